//! The page around the playground. It alone owns the URL, storage, files and window-wide keys.

mod address;
mod answers;
mod catalog;
mod download;
mod fetching;
mod files;
mod keys;
mod language;
mod listed;
mod masthead;
mod navigation;
mod pages;
mod picture;
mod preferences;
mod present;
mod progress;
mod scenarios;
mod search;
mod share;
mod storage;

use super::download::Part;
use super::lesson::{CourseFiles, Player};
use super::playground::Playground;
use super::state::{self, DeskState, StageState};
use crate::course::{Place, Route};
use crate::saved::LessonStep;
use crate::view::examples::EXAMPLES;
use leptos::ev;
use leptos::prelude::*;
use masthead::Masthead;
use navigation::Navigation;
use pages::CoursePage;
use progress::ProgressState;
use search::CourseSearch;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlElement;

/// `read` gives the course's files, and `search` searches them. `keep_text` is told each scenario before it is run.
#[wasm_bindgen]
pub fn mount_page(
    root: HtmlElement,
    read: js_sys::Function,
    search: js_sys::Function,
    keep_text: js_sys::Function,
) {
    let files = CourseFiles {
        base: String::new(),
        read,
    };
    root.set_text_content(None);
    mount_to(root, || {
        view! { <Page files search keep_text /> }.into_any()
    })
    .forget();
}

/// The whole page.
#[component]
fn Page(
    files: CourseFiles,
    search: js_sys::Function,
    keep_text: js_sys::Function,
) -> impl IntoView {
    state::provide(storage::browser(), keep_text);
    preferences::keep();
    CourseSearch::provide(search);
    let player = Player::provide(files);
    let navigation = Navigation::new(player, ProgressState::load());
    provide_context(navigation);
    open_first_scenario(navigation);
    storage::keep_work();
    let dialogs = expect_context();
    let editor = expect_context();
    let switches = expect_context();
    window_event_listener(ev::hashchange, move |_| navigation.follow());
    window_event_listener(ev::popstate, move |_| navigation.follow_history());
    window_event_listener(ev::keydown, move |event| {
        keys::take(navigation, dialogs, editor, switches, &event)
    });

    let stage = expect_context::<StageState>();
    Effect::new(move || stage.is_presenting.set(navigation.is_presenting()));
    let mode = Signal::derive(move || {
        if navigation.hides_playground() {
            "browsing"
        } else if navigation.is_presenting() {
            "presenting"
        } else if stage.is_simple() {
            "simple"
        } else {
            ""
        }
    });
    let is_busy = move || navigation.is_fetching.get() && !Part::Next.has_failed();
    view! {
        <Masthead mode />
        <main
            data-mode=move || mode.get()
            aria-busy=move || is_busy().then_some("true")
        >
            <CoursePage />
            <Playground />
        </main>
    }
}

/// Opens the address's scenario, or else the saved work, or else the first example. Then follows the address.
fn open_first_scenario(navigation: Navigation) {
    let state = expect_context::<DeskState>();
    let rejection = navigation.player.document.rejection;
    let Route { place, step, .. } = Route::read(&address::fragment());
    let step = (place != Place::Playground).then(|| LessonStep::at(Route::step_of(place, step)));
    let saved = state.desk.write().load(step);
    // It can then be had back, whatever opens in its place.
    if let Some(entry) = &saved {
        state.recall(entry);
    }
    if address::shared().is_some_and(|link| navigation.open_link(&link)) {
        return;
    }
    // The way out, should the saved work be what makes the engine panic.
    let is_afresh = address::fragment() == "afresh";
    if is_afresh {
        address::replace(&Route::default());
    }
    let refused_link = rejection.get_untracked();
    let is_resumed = !is_afresh && saved.is_some_and(|entry| state.resume(entry));
    let refused_work = rejection.get_untracked();
    if !is_resumed {
        state.open_story(&EXAMPLES[0].text());
        // It takes the first picture's place, which no empty playground may do meanwhile.
        navigation.player.document.complete();
    }
    navigation.follow();
    if let Some(refused) = refused_link.or(refused_work) {
        rejection.set(Some(refused));
    }
}
