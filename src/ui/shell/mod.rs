//! The page around the playground. It alone owns the URL, storage, files and window-wide keys.

mod address;
mod catalog;
mod download;
mod fetching;
mod files;
mod keys;
mod masthead;
mod navigation;
mod pages;
mod picture;
mod present;
mod progress;
mod share;
mod storage;

use super::lesson::{CourseFiles, Player};
use super::playground::Playground;
use super::state::{self, DocumentState, EditorState, Origin};
use crate::course::Route;
use crate::session::Session;
use crate::view::examples::EXAMPLES;
use leptos::ev;
use leptos::prelude::*;
use masthead::Masthead;
use navigation::Navigation;
use pages::CoursePage;
use progress::ProgressState;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlElement;

/// `paths` and `texts` are the course's files, for a page that can fetch none.
/// `keep_text` is told each scenario before it is run.
#[wasm_bindgen]
pub fn mount_page(
    root: HtmlElement,
    paths: Vec<String>,
    texts: Vec<String>,
    keep_text: js_sys::Function,
) {
    let files = CourseFiles {
        inlined: paths.into_iter().zip(texts).collect(),
        ..CourseFiles::default()
    };
    root.set_text_content(None);
    mount_to(root, || view! { <Page files keep_text /> }.into_any()).forget();
}

/// The whole page.
#[component]
fn Page(files: CourseFiles, keep_text: js_sys::Function) -> impl IntoView {
    let is_shared = open_first_scenario(keep_text);
    let player = Player::provide(files);
    let navigation = Navigation::new(player, ProgressState::load());
    provide_context(navigation);
    navigation.follow(is_shared);
    let is_saved = storage::keep_work();
    let dialogs = expect_context();
    window_event_listener(ev::hashchange, move |_| {
        navigation.follow(address::open_shared(player.document, dialogs))
    });
    window_event_listener(ev::keydown, move |event| {
        keys::take(navigation, dialogs, &event)
    });

    let mode = Signal::derive(move || {
        if navigation.page.read().is_some() {
            "browsing"
        } else if navigation.is_presenting() {
            "presenting"
        } else {
            ""
        }
    });
    view! {
        <Masthead mode is_saved />
        <main
            data-mode=move || mode.get()
            aria-busy=move || navigation.is_fetching.get().then_some("true")
        >
            <CoursePage />
            <Playground />
        </main>
    }
}

/// Makes the playground's state, and opens the address's scenario, or else the saved work, or else the first example.
/// Says whether it was the address's.
fn open_first_scenario(keep_text: js_sys::Function) -> bool {
    let saved = storage::load_work();
    // The way out, should the saved work be what makes the engine panic.
    let is_afresh = address::fragment() == "afresh";
    if is_afresh {
        address::replace(&Route::default());
    }
    let has_work = !saved.history.past.is_empty() && !is_afresh;
    let mut session = Session::default();
    session.history = saved.history;
    state::provide(session, keep_text);
    let document = expect_context::<DocumentState>();
    let editor = expect_context::<EditorState>();
    editor.draft.set(saved.draft);
    editor.set_aside.set(saved.set_aside);

    // Saved work is the newest entry of the history, so it can be had back whatever opens in its place.
    if address::open_shared(document, expect_context()) {
        return true;
    }
    let refused_link = document.rejection.get_untracked();
    let is_resumed = has_work && document.change(Origin::Opening, Session::undo);
    let refused_work = document.rejection.get_untracked();
    if !is_resumed {
        document.open_story(EXAMPLES[0].text);
    }
    document.rejection.set(refused_link.or(refused_work));
    false
}
