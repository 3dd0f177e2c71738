//! The timeline, playback, the clock, jumps of time, and the line that answers the last action.

use super::dialogs::Dialog;
use super::lab::Lab;
use super::timeline;
use super::widgets::{button, icon, icon_button, icons, live, paragraph, span};
use crate::kafka::ConsumerId;
use crate::session::Pace;
use crate::ui::prelude::*;
use crate::view::answer::Answer;
use crate::view::forms::Subject;
use crate::view::words::format::clock;
use crate::view::words::page as words;

pub fn bar(lab: Lab) -> AnyView {
    let answer = Memo::new(move |_| lab.watch(Answer::of));
    let toggle = move |_| {
        if lab.playing.get() {
            lab.pause()
        } else {
            lab.play()
        }
    };
    let play = move || {
        let (path, text) = if lab.playing.get() {
            (icons::PAUSE, words::PAUSE)
        } else {
            (icons::PLAY, words::PLAY)
        };
        parts![icon(path), text].view()
    };
    // Steps the consumer that the user has picked, if it is up, or else whichever moves first.
    let is_up = move |id: &ConsumerId| {
        lab.world(|world| {
            world
                .processes()
                .get(id.index())
                .is_some_and(|at| at.running().is_some())
        })
    };
    let step = move || lab.forward(Pace::Step(lab.choice.get().consumer.filter(is_up)));
    let sentence = move || {
        answer.with(|Answer { sentence, .. }| {
            paragraph(format!("told {}", sentence.tone.name()), &sentence.text)
        })
    };
    let jump = |(label, line): (&'static str, &'static str)| {
        button("button", label, move || lab.act(line))
    };
    el("section", "transport")
        .attr("aria-label", words::PLAYBACK)
        .child(timeline::scrubber(lab))
        .child(
            el("div", "actions playback")
                .child(icon_button(
                    icons::BACK,
                    words::STEP_BACK,
                    Some(move || lab.step_back()),
                ))
                .child(
                    push_button("button primary play")
                        .on(ev::click, toggle)
                        .child(live(play)),
                )
                .child(button("button", words::STEP, step))
                .child(button("button", words::NEXT_EVENT, move || {
                    lab.forward(Pace::NextEvent)
                })),
        )
        .child(
            el("div", "answer")
                .child(el("div", "").attr("role", "status").child(live(sentence)))
                .child(live(move || span("written", answer.read().line.clone()))),
        )
        .child(live(move || {
            span(
                "clock",
                lab.watch(|_, focus| clock(focus.world.now(), focus.world)),
            )
        }))
        .child(
            el("div", "actions jumps")
                .children(words::JUMPS.into_iter().map(jump))
                .child(icon_button(
                    icons::MORE,
                    words::OTHER_JUMP,
                    Some(move || lab.dialog.set(Some(Dialog::Form(Subject::Jump)))),
                )),
        )
        .view()
}
