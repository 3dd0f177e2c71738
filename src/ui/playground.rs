//! A whole playground. It touches nothing outside its own element.

use super::lab::{Lab, Origin};
use super::widgets::{button, complaints, icon_button, icons, live, span};
use super::{console, consumers, damage, dialogs, panels, sidebar, tape, transport};
use crate::view::diagnostic::Complaint;
use leptos::prelude::*;

pub fn playground(lab: Lab) -> AnyView {
    let is_busy = move || lab.busy.read().is_some().then_some("true");
    view! {
        <div class="playground" aria-busy=is_busy>
            <div class="side">{sidebar::guide(lab)} {sidebar::menus(lab)}</div>
            <div class="stage">
                {damage::strip(lab)} {tape::tapes(lab)}
                <div class="workbench">{consumers::card(lab)} {panels::card(lab)}</div>
            </div>
            {transport::bar(lab)} {console::console(lab)}
            {toasts(lab)}
            {dialogs::host(lab)}
        </div>
    }
    .into_any()
}

pub fn toasts(lab: Lab) -> AnyView {
    view! { <div class="toasts">{live(move || rejection(lab))} {live(move || progress(lab))}</div> }.into_any()
}

/// The console and the editor show their own.
fn rejection(lab: Lab) -> AnyView {
    let rejection = lab.rejection.get().filter(|(origin, _)| !matches!(origin, Origin::Console | Origin::Editor));
    let Some((origin, rejection)) = rejection else { return ().into_any() };
    let is_opening = origin == Origin::Opening;
    let title = if is_opening {
        "That could not be opened. Your work is as it was."
    } else {
        "That could not be done. Nothing has changed."
    };
    view! {
        <div class="toast bad" role="alert">
            <header><strong>{title}</strong> {icon_button(icons::CROSS, "Dismiss", Some(move || lab.rejection.set(None)))}</header>
            {complaints(Complaint::all_of(&rejection).into_iter().take(3).collect(), is_opening)}
        </div>
    }
    .into_any()
}

fn progress(lab: Lab) -> AnyView {
    let Some(reached) = lab.busy.get() else { return ().into_any() };
    view! {
        <div class="toast progress">
            <header><strong role="status">"Running"</strong> {span("dim", reached)} {button("button", "Cancel", move || lab.cancel())}</header>
        </div>
    }
    .into_any()
}
