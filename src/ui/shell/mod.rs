//! The page around the playground. It alone owns the URL, storage, files and window-wide keys.

mod files;
mod links;
mod storage;

use super::lab::{Lab, Origin};
use super::playground::playground;
use super::widgets::{button, icon_button, icons, live, paragraph};
use crate::study::{Pace, Session};
use crate::view::examples::EXAMPLES;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

pub fn mount_page() {
    let Some(root) = document().get_element_by_id("replay-lab") else { return };
    root.set_text_content(None);
    leptos::mount::mount_to(root.unchecked_into(), page).forget();
}

fn page() -> AnyView {
    let saved = storage::load();
    let has_work = !saved.history.past.is_empty();
    let mut session = Session::default();
    session.history = saved.history;
    let lab = Lab::new(session);
    lab.draft.set(saved.draft);
    lab.set_aside.set(saved.set_aside);
    // Saved work is the newest entry of the history, so it can be had back whatever opens in its place.
    if !links::open_from_address(lab) {
        let refused_link = lab.rejection.get_untracked();
        if !(has_work && lab.change(Origin::Opening, Session::undo)) {
            let refused_work = lab.rejection.get_untracked();
            lab.open_story(EXAMPLES[0].text);
            lab.rejection.set(refused_work);
        }
        lab.rejection.update(|rejection| *rejection = refused_link.or(rejection.take()));
    }
    let is_saved = storage::keep(lab);
    window_event_listener(leptos::ev::hashchange, move |_| _ = links::open_from_address(lab));
    window_event_listener(leptos::ev::keydown, move |event| key(lab, &event));

    let history = move || {
        let (can_undo, can_redo) =
            lab.watch(|session, _| (!session.history.past.is_empty(), !session.history.future.is_empty()));
        let undo = icon_button(icons::UNDO, "Undo", can_undo.then_some(move || lab.undo()));
        let redo = icon_button(icons::REDO, "Redo", can_redo.then_some(move || lab.redo()));
        vec![undo, redo].into_any()
    };
    let warning = move || {
        (!is_saved.get())
            .then(|| paragraph("unsaved", "This browser is not keeping your work. Save or share it before you reload."))
            .into_any()
    };
    view! {
        <header class="masthead">
            <h1>"Replay Lab"</h1>
            <p class="tagline">"One simulated Kafka broker, and what its consumers do to a business"</p>
            <div class="actions">{live(history)} {files::open_button(lab)} {button("button", "Save", move || files::save(lab))} {links::share_button(lab)}</div>
            {live(warning)}
        </header>
        <main>{playground(lab)}</main>
    }
    .into_any()
}

fn key(lab: Lab, event: &KeyboardEvent) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_within =
        |selector| target.as_ref().is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()));
    if is_within("input, textarea, select, dialog") || event.alt_key() || lab.dialog.read_untracked().is_some() {
        return;
    }
    let is_free = !is_within("button, a, summary, [tabindex]");
    match (event.key().to_ascii_lowercase().as_str(), event.ctrl_key() || event.meta_key(), event.shift_key()) {
        ("z", true, false) => lab.undo(),
        ("z", true, true) | ("y", true, false) => lab.redo(),
        (" ", false, false) if is_free && lab.playing.get_untracked() => lab.pause(),
        (" ", false, false) if is_free => lab.play(),
        ("arrowright", false, false) if is_free => lab.forward(Pace::NextEvent),
        _ => return,
    }
    event.prevent_default();
}
