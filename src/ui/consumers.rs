//! The consumers of the group in focus, and the loop of one of them.

use super::dialogs::Dialog;
use super::lab::Lab;
use super::widgets::{badge, button, icon_button, icons, live, paragraph, span};
use crate::app::{Fault, FaultKind, Process};
use crate::run::restart;
use crate::ui::prelude::*;
use crate::view::consumer::{self, ConsumerRow};
use crate::view::focus::{Choice, Focus};
use crate::view::forms::Subject;
use crate::view::listing::{self, CodeLine, Dialect};
use crate::view::words::page::settings_of;
use crate::view::words::panels as words;
use crate::view::words::rebalance;
use crate::world::Command;

pub fn card(lab: Lab) -> AnyView {
    let (whole, as_spring) = (RwSignal::new(false), RwSignal::new(false));
    let draw = move || lab.watch(|_, focus| contents(lab, focus, whole, as_spring));
    el("section", "card consumers")
        .attr("aria-label", words::CONSUMERS)
        .child(live(draw))
        .view()
}

fn contents(
    lab: Lab,
    focus: Focus<'_>,
    whole: RwSignal<bool>,
    as_spring: RwSignal<bool>,
) -> AnyView {
    let form = move |subject| move || lab.dialog.set(Some(Dialog::Form(subject)));
    let Some(group) = focus.app.map(|app| app.group) else {
        return paragraph("empty", words::NO_GROUP);
    };
    let (mut shown, others): (Vec<_>, Vec<_>) = consumer::rows(focus)
        .into_iter()
        .partition(|row| row.is_shown);
    let other = |row: ConsumerRow| {
        let choice = Choice {
            group: Some(group),
            consumer: Some(row.badge.id),
        };
        push_button("consumer-row")
            .on(ev::click, move |_| lab.choice.set(choice))
            .child(badge(row.badge))
            .child(" ")
            .child(paused(row.is_paused))
            .child(span("dim", row.status))
    };
    let main = match focus.process.zip(shown.pop()) {
        Some((process, row)) => {
            let chip = |setting| button("chip", setting, form(Subject::Group(Some(group))));

            let dialects = Dialect::all_for(process, focus.world);
            let chosen = usize::from(as_spring.get()) % dialects.len();
            let (dialect, other) = (dialects[chosen], dialects[(chosen + 1) % dialects.len()]);
            let switch = (other != dialect).then(|| {
                button("link", words::as_dialect(other), move || {
                    as_spring.set(other == Dialect::Spring)
                })
            });
            let fold = words::fold(dialect, whole.get());
            let fold = (dialect != Dialect::Spring)
                .then(|| button("link", fold, move || whole.set(!whole.get())));
            let lines = listing::of(process, focus.world, dialect, whole.get());
            parts![
                heading(lab, process, row),
                el("div", "code")
                    .attr("tabindex", "0")
                    .attr("role", "group")
                    .attr("aria-label", words::loop_in(dialect))
                    .child(el("div", "views").child(switch).child(fold))
                    .children(lines.into_iter().map(|line| code_line(lab, process, line)))
                    .child(paragraph("hint", words::MARGIN_HINT))
                    .child(
                        el("div", "chips").children(
                            consumer::settings(process, focus.world)
                                .into_iter()
                                .map(chip)
                        )
                    )
            ]
            .view()
        }
        None => paragraph("empty", words::NO_CONSUMERS),
    };
    let rebalance = rebalance::summary(focus.world.broker().coordinator.group(group), focus.world)
        .filter(|_| !others.is_empty());
    parts![
        main,
        rebalance.map(|summary| paragraph("rebalance", &summary)),
        el("div", "others").children(others.into_iter().map(other)),
        el("footer", "")
            .child(button(
                "button small",
                words::EDIT_GROUP,
                form(Subject::Group(Some(group)))
            ))
            .child(focus.process.map(|process| button(
                "button small",
                words::ARM,
                form(Subject::Fault(process.id))
            )))
            .child(button(
                "button small",
                words::ADD_CONSUMER,
                form(Subject::NewConsumer(group))
            ))
            .child(button("button small", words::PROVE, move || lab
                .dialog
                .set(Some(Dialog::Prove(group)))))
    ]
    .view()
}

fn paused(is_paused: bool) -> Option<AnyView> {
    is_paused.then(|| span("tag paused", words::PAUSED))
}

/// Acting on a consumer keeps it in view, whatever the others then do.
fn command(lab: Lab, process: &Process, command: Command) -> impl Fn() + use<> {
    let choice = Choice {
        group: Some(process.group),
        consumer: Some(process.id),
    };
    move || {
        lab.choice.set(choice);
        lab.act(&command.to_string());
    }
}

fn heading(lab: Lab, process: &Process, row: ConsumerRow) -> AnyView {
    let (id, name) = (process.id, process.name.to_string());
    let settings = icon_button(
        icons::SETTINGS,
        settings_of(&name),
        Some(move || lab.dialog.set(Some(Dialog::Form(Subject::Consumer(id))))),
    );
    // The same number of buttons either way, so that the focus stays where it was.
    let (stop, crash) = match row.badge.is_down {
        true => (
            button(
                "button",
                words::START,
                command(lab, process, restart::start(process)),
            ),
            "button danger muted",
        ),
        false => (
            button(
                "button",
                words::STOP,
                command(lab, process, Command::Stop(name.clone())),
            ),
            "button danger",
        ),
    };
    parts![
        el("header", "")
            .child(
                el("h2", "")
                    .child(badge(row.badge))
                    .child(" ")
                    .child(paused(row.is_paused))
                    .child(span("status", row.status))
            )
            .child(
                el("div", "actions")
                    .child(settings)
                    .child(stop)
                    .child(button(
                        crash,
                        words::CRASH,
                        command(lab, process, Command::Crash(name))
                    ))
            ),
        row.is_outdated
            .then(|| paragraph("outdated", words::OUTDATED))
    ]
    .view()
}

fn code_line(lab: Lab, process: &Process, line: CodeLine) -> AnyView {
    let CodeLine {
        indent,
        code,
        point,
        is_current,
        is_fatal,
        armed,
        note,
        ..
    } = line;
    let margin = point.map(|point| {
        let name = process.name.to_string();
        let toggle = command(
            lab,
            process,
            match armed {
                Some(point) => Command::Disarm {
                    name,
                    point: Some(point),
                    output: None,
                },
                None => Command::Arm {
                    name,
                    fault: Fault {
                        kind: FaultKind::Crash,
                        point,
                        of: None,
                        nth: 1,
                    },
                    output: None,
                },
            },
        );
        let label = words::breakpoint(&point);
        push_button("margin")
            .attr("title", words::ARM_HERE)
            .attr("aria-label", label)
            .attr("aria-pressed", armed.is_some().to_string())
            .on(ev::click, move |_| toggle())
    });
    let class = if is_fatal {
        "line fatal"
    } else if armed.is_some() {
        "line armed"
    } else {
        "line"
    };
    el("div", class)
        .attr("aria-current", is_current.then_some("step"))
        .child(margin)
        .child(
            el("code", "")
                .style("--indent", indent.to_string())
                .child(code),
        )
        .child(span("note", note))
        .view()
}
