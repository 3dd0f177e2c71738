//! The consumers of the group in focus, and the loop of one of them.

use super::dialogs::Dialog;
use super::lab::Lab;
use super::widgets::{badge, button, icon_button, icons, live, paragraph, span};
use crate::app::{Fault, FaultKind, Process};
use crate::study::restart;
use crate::view::consumer::{self, ConsumerRow};
use crate::view::focus::{Choice, Focus};
use crate::view::forms::Subject;
use crate::view::listing::{self, CodeLine, Dialect};
use crate::view::words::rebalance;
use crate::world::Command;
use leptos::prelude::*;

pub fn card(lab: Lab) -> AnyView {
    let (whole, as_spring) = (RwSignal::new(false), RwSignal::new(false));
    let draw = move || lab.watch(|_, focus| contents(lab, focus, whole, as_spring));
    view! { <section class="card consumers" aria-label="Consumers">{live(draw)}</section> }.into_any()
}

fn contents(lab: Lab, focus: Focus<'_>, whole: RwSignal<bool>, as_spring: RwSignal<bool>) -> AnyView {
    let form = move |subject| move || lab.dialog.set(Some(Dialog::Form(subject)));
    let Some(group) = focus.app.map(|app| app.group) else {
        return paragraph("empty", "A group's consumers and their code show here.");
    };
    let (mut shown, others): (Vec<_>, Vec<_>) = consumer::rows(focus).into_iter().partition(|row| row.is_shown);
    let other = |row: ConsumerRow| {
        let choice = Choice { group: Some(group), consumer: Some(row.badge.id) };
        view! {
            <button type="button" class="consumer-row" on:click=move |_| lab.choice.set(choice)>{badge(row.badge)} " " {paused(row.is_paused)} {span("dim", row.status)}</button>
        }
    };
    let main = match focus.process.zip(shown.pop()) {
        Some((process, row)) => {
            let chip = |setting| button("chip", setting, form(Subject::Group(Some(group))));

            let dialects = Dialect::all_for(process, focus.world);
            let chosen = usize::from(as_spring.get()) % dialects.len();
            let (dialect, other) = (dialects[chosen], dialects[(chosen + 1) % dialects.len()]);
            let switch = (other != dialect).then(|| {
                button("link", format!("As {}", other.name()), move || as_spring.set(other == Dialect::Spring))
            });
            let handler = if dialect == Dialect::Python { "except" } else { "catch" };
            let fold = format!("{} try/{handler}", if whole.get() { "Fold" } else { "Show" });
            let fold = (dialect != Dialect::Spring).then(|| button("link", fold, move || whole.set(!whole.get())));
            let lines = listing::of(process, focus.world, dialect, whole.get());
            view! {
                {heading(lab, process, row)}
                <div class="code" prop:tabIndex=0 role="group" aria-label=format!("Its loop, in {}", dialect.name())>
                    <div class="views">{switch} {fold}</div>
                    {lines.into_iter().map(|line| code_line(lab, process, line)).collect::<Vec<_>>()}
                    {paragraph("hint", "A circle in the margin arms a crash, like a breakpoint.")}
                    <div class="chips">{consumer::settings(process, focus.world).into_iter().map(chip).collect::<Vec<_>>()}</div>
                </div>
            }
            .into_any()
        }
        None => paragraph("empty", "This group has no consumers yet."),
    };
    let rebalance =
        rebalance::summary(focus.world.broker().coordinator.group(group), focus.world).filter(|_| !others.is_empty());
    view! {
        {main}
        {rebalance.map(|summary| paragraph("rebalance", &summary))}
        <div class="others">{others.into_iter().map(other).collect_view()}</div>
        <footer>
            {button("button small", "Edit loop and group", form(Subject::Group(Some(group))))}
            {focus.process.map(|process| button("button small", "Arm a fault", form(Subject::Fault(process.id))))}
            {button("button small", "Add consumer", form(Subject::NewConsumer(group)))}
            {button("button small", "Prove", move || lab.dialog.set(Some(Dialog::Prove(group))))}
        </footer>
    }
    .into_any()
}

fn paused(is_paused: bool) -> Option<AnyView> {
    is_paused.then(|| span("tag paused", "paused"))
}

/// Acting on a consumer keeps it in view, whatever the others then do.
fn command(lab: Lab, process: &Process, command: Command) -> impl Fn() + use<> {
    let choice = Choice { group: Some(process.group), consumer: Some(process.id) };
    move || {
        lab.choice.set(choice);
        lab.act(&command.to_string());
    }
}

fn heading(lab: Lab, process: &Process, row: ConsumerRow) -> AnyView {
    let (id, name) = (process.id, process.name.to_string());
    let settings = icon_button(
        icons::SETTINGS,
        format!("Settings of {name}"),
        Some(move || lab.dialog.set(Some(Dialog::Form(Subject::Consumer(id))))),
    );
    // The same number of buttons either way, so that the focus stays where it was.
    let (stop, crash) = match row.badge.is_down {
        true => (button("button", "Start", command(lab, process, restart::start(process))), "button danger muted"),
        false => (button("button", "Stop", command(lab, process, Command::Stop(name.clone()))), "button danger"),
    };
    view! {
        <header>
            <h2>{badge(row.badge)} " " {paused(row.is_paused)} {span("status", row.status)}</h2>
            <div class="actions">{settings} {stop} {button(crash, "Crash", command(lab, process, Command::Crash(name)))}</div>
        </header>
        {row.is_outdated.then(|| paragraph("outdated", "It runs the group's earlier code and settings, until it starts again."))}
    }
    .into_any()
}

fn code_line(lab: Lab, process: &Process, line: CodeLine) -> AnyView {
    let CodeLine { indent, code, point, is_current, is_fatal, armed, note, .. } = line;
    let margin = point.map(|point| {
        let name = process.name.to_string();
        let toggle = command(lab, process, match armed {
            Some(point) => Command::Disarm { name, point: Some(point), output: None },
            None => Command::Arm { name, fault: Fault { kind: FaultKind::Crash, point, of: None, nth: 1 }, output: None },
        });
        let label = format!("Breakpoint {} {}", point.side.name(), point.step);
        view! { <button type="button" class="margin" title="Arm a crash here" aria-label=label aria-pressed=armed.is_some().to_string() on:click=move |_| toggle()></button> }
    });
    let class = if is_fatal {
        "line fatal"
    } else if armed.is_some() {
        "line armed"
    } else {
        "line"
    };
    view! {
        <div class=class aria-current=is_current.then_some("step")>
            {margin}
            <code style:--indent=indent.to_string()>{code}</code>
            {span("note", note)}
        </div>
    }
    .into_any()
}
