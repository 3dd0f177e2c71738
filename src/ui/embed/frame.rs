//! The compact playground: the chosen panels in one column, over the playback bar.

use crate::script::Instruction;
use crate::ui::course::{self, Player};
use crate::ui::errand::Stage;
use crate::ui::lab::Lab;
use crate::ui::playground::toasts;
use crate::ui::prelude::*;
use crate::ui::widgets::{live, paragraph, span};
use crate::ui::{console, consumers, damage, dialogs, panels, tape, transport};
use crate::view::guide::Guide;
use crate::view::words::page as words;

/// `chosen` names the panels, or is empty to leave the choice to the scenario.
pub fn frame(lab: Lab, chosen: &str) -> AnyView {
    let player = expect_context::<Player>();
    let has_lesson = Memo::new(move |_| player.lesson_state.read().is_some());
    let panel = |name: &str, is_needed: fn(Lab) -> bool, draw: fn(Lab) -> AnyView| {
        let (is_free, is_chosen) = (
            chosen.is_empty(),
            chosen.split(' ').any(|word| word == name),
        );
        // The answer to a "Why?" has nowhere else to go.
        let is_details = name == "details";
        let is_shown = Memo::new(move |_| {
            is_chosen
                || is_free && (has_lesson.get() || is_needed(lab))
                || is_details && !matches!(*lab.why.stage.read(), Stage::Unasked)
        });
        live(move || is_shown.get().then(|| untrack(|| draw(lab))).view())
    };
    let column = vec![
        panel("guide", has_captions, guide),
        panel(
            "damage",
            |lab| lab.watch(|_, focus| focus.app.is_some()),
            damage::strip,
        ),
        panel("tape", |_| true, tape::tapes),
        panel("consumers", |_| false, consumers::card),
        panel("details", |_| false, panels::card),
    ];
    let foot = vec![
        transport::bar(lab),
        panel("console", |_| false, console::console),
        toasts(lab),
        dialogs::host(lab),
    ];
    let is_busy = move || lab.busy.read().is_some().then_some("true");
    el("div", "playground")
        .live_attr("aria-busy", is_busy)
        .child(el("div", "column").child(column))
        .child(foot)
        .view()
}

fn has_captions(lab: Lab) -> bool {
    lab.watch(|session, _| {
        session
            .script()
            .statements
            .iter()
            .any(|at| matches!(at.instruction, Instruction::Say(_)))
    })
}

fn guide(lab: Lab) -> AnyView {
    let player = expect_context::<Player>();
    let has_lesson = Memo::new(move |_| player.lesson_state.read().is_some());
    live(move || {
        if has_lesson.get() {
            untrack(|| course::panel(player))
        } else {
            story(lab)
        }
    })
}

/// Unlike the page's guide it has no button, which would lead on to other examples.
fn story(lab: Lab) -> AnyView {
    let caption = move || {
        let (Guide { part, text, .. }, title) = lab.watch(|session, focus| {
            (
                Guide::of(session, focus),
                session.script().title().map(String::from),
            )
        });
        let title = title.map(|title| span("name", title));
        let part = part.map(|(part, parts)| span("eyebrow", words::part(part, parts)));
        parts![
            el("header", "").child(title).child(part),
            paragraph("caption", &text)
        ]
        .view()
    };
    el("section", "guide story")
        .attr("aria-label", words::GUIDE)
        .child(live(caption))
        .view()
}
