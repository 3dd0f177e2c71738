//! The page around the playground. It alone owns the URL, storage, files and window-wide keys.

mod course;
mod embed;
mod files;
mod links;
mod lists;
mod present;
mod storage;

use super::course::{Player, Shelf};
use super::lab::{Lab, Origin};
use super::playground::playground;
use super::sidebar::Invitation;
use super::widgets::{button, icon_button, icons, live, paragraph};
use crate::course::{Place, Route};
use crate::session::{Pace, Session};
use crate::ui::prelude::*;
use crate::view::examples::EXAMPLES;
use crate::view::words::course as words;
use crate::view::words::page;
use course::Course;
use wasm_bindgen::prelude::{JsCast, wasm_bindgen};
use web_sys::{Element, HtmlElement, KeyboardEvent};

/// `paths` and `texts` are the course's files, for a page that can fetch none.
#[wasm_bindgen]
pub fn mount_page(
    root: HtmlElement,
    paths: Vec<String>,
    texts: Vec<String>,
    witness: js_sys::Function,
) {
    let shelf = Shelf {
        inlined: paths.into_iter().zip(texts).collect(),
        ..Shelf::default()
    };
    root.set_text_content(None);
    leptos::mount::mount_to(root, || page(shelf, witness)).forget();
}

fn page(shelf: Shelf, witness: js_sys::Function) -> AnyView {
    let saved = storage::load();
    // The way out, should the saved work be what makes the engine panic.
    let is_afresh = links::address().1 == "afresh";
    if is_afresh {
        links::replace(&Route::default());
    }
    let has_work = !saved.history.past.is_empty() && !is_afresh;
    let mut session = Session::default();
    session.history = saved.history;
    let lab = Lab::new(session, witness);
    lab.draft.set(saved.draft);
    lab.set_aside.set(saved.set_aside);
    // Saved work is the newest entry of the history, so it can be had back whatever opens in its place.
    let is_shared = links::open_from_address(lab);
    if !is_shared {
        let refused_link = lab.rejection.get_untracked();
        if !(has_work && lab.change(Origin::Opening, Session::undo)) {
            let refused_work = lab.rejection.get_untracked();
            lab.open_story(EXAMPLES[0].text);
            lab.rejection.set(refused_work);
        }
        lab.rejection
            .update(|rejection| *rejection = refused_link.or(rejection.take()));
    }
    let course = Course::new(Player::provide(lab, shelf));
    course.follow(is_shared);
    provide_context(Invitation(words::PATH_INVITATION, "#lessons"));
    let is_saved = storage::keep(lab);
    window_event_listener(leptos::ev::hashchange, move |_| {
        course.follow(links::open_from_address(lab))
    });
    window_event_listener(leptos::ev::keydown, move |event| key(course, &event));

    let history = move || {
        let (can_undo, can_redo) = lab.watch(|session, _| {
            (
                !session.history.past.is_empty(),
                !session.history.future.is_empty(),
            )
        });
        let undo = icon_button(
            icons::UNDO,
            page::UNDO,
            can_undo.then_some(move || lab.undo()),
        );
        let redo = icon_button(
            icons::REDO,
            page::REDO,
            can_redo.then_some(move || lab.redo()),
        );
        vec![undo, redo].view()
    };
    let warning = move || {
        (!is_saved.get())
            .then(|| paragraph("unsaved", page::UNSAVED))
            .view()
    };
    let actions = vec![
        live(history),
        files::open_button(course),
        button("button", page::SAVE, move || files::save(lab)),
        button("button present", words::PRESENT, move || {
            present::set(course, true)
        }),
        embed::embed_button(lab, course.route),
        links::share_button(lab, course.route),
    ];
    let is_listed = move || course.listed.read().is_some();
    let is_presenting = Memo::new(move |_| course.route.read().is_presenting && !is_listed());
    let mode = move || {
        if is_presenting.get() {
            "presenting"
        } else if is_listed() {
            "browsing"
        } else {
            ""
        }
    };
    parts![
        el("header", "masthead")
            .live_attr("data-mode", mode)
            .child(el("h1", "").child(page::NAME))
            .child(
                el("nav", "")
                    .attr("aria-label", words::SECTIONS)
                    .child(live(move || sections(course)))
            )
            .child(el("div", "actions").child(actions))
            .child(live(move || is_presenting
                .get()
                .then(|| present::bar(course))
                .view()))
            .child(live(warning)),
        el("main", "")
            .live_attr("data-mode", mode)
            .live_attr("aria-busy", move || course
                .is_fetching
                .get()
                .then_some("true"))
            .child(live(move || lists::page(course)))
            .child(playground(lab))
    ]
    .view()
}

fn sections(course: Course) -> AnyView {
    let own = match course.route.get().place {
        Place::Sandbox => Place::Sandbox,
        Place::Challenges | Place::Challenge(_) => Place::Challenges,
        Place::Practice(_) => Place::Practice(None),
        _ => Place::Lessons,
    };
    let section = |(place, name): (Place, &'static str)| {
        el("a", "")
            .attr("aria-current", (place == own).then_some("page"))
            .attr("href", format!("#{}", Route::to(place.clone())))
            .child(name)
    };
    let sections = [
        (Place::Lessons, words::LESSONS),
        (Place::Challenges, words::CHALLENGES),
        (Place::Practice(None), words::PRACTICE),
        (Place::Sandbox, words::SANDBOX),
    ];
    list(sections.map(section))
}

fn key(course: Course, event: &KeyboardEvent) {
    let lab = course.player.lab;
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let is_within = |selector| {
        target
            .as_ref()
            .is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
    };
    if is_within("input, textarea, select, dialog")
        || event.alt_key()
        || lab.dialog.read_untracked().is_some()
    {
        return;
    }
    let is_free = !is_within("button, a, summary, [tabindex='0']");
    let is_presenting = course.route.read_untracked().is_presenting;
    match (
        event.key().to_ascii_lowercase().as_str(),
        event.ctrl_key() || event.meta_key(),
        event.shift_key(),
    ) {
        _ if course.listed.read_untracked().is_some() || event.default_prevented() => return,
        (key, false, _) if is_presenting && present::key(course, key, is_free) => {}
        ("z", true, false) => lab.undo(),
        ("z", true, true) | ("y", true, false) => lab.redo(),
        (" ", false, false) if is_free && lab.playing.get_untracked() => lab.pause(),
        (" ", false, false) if is_free => lab.play(),
        ("arrowright", false, false) if is_free => lab.forward(Pace::NextEvent),
        _ => return,
    }
    event.prevent_default();
}
