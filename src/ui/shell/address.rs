//! The address's fragment: a place in the course, or a share link that holds a whole scenario.

use crate::course::{Place, Route};
use crate::script::link::{Document, PREFIX};
use crate::session::Rejection;
use crate::ui::state::{DialogState, DocumentState, Origin};
use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The address without its fragment, and the fragment.
fn parts() -> (String, String) {
    let href = window().location().href().unwrap_or_default();
    let (page, fragment) = href.split_once('#').unwrap_or((&href, ""));
    (page.into(), fragment.into())
}

/// The address without its fragment.
pub fn page() -> String {
    parts().0
}

/// What follows the `#`.
pub fn fragment() -> String {
    parts().1
}

/// Opens the scenario that the address holds. Says whether it held one that could be opened.
pub fn open_shared(document: DocumentState, dialogs: DialogState) -> bool {
    let fragment = fragment();
    if !fragment.starts_with(PREFIX) {
        return false;
    }
    dialogs.close();
    match Document::from_link(&fragment) {
        Ok(shared) => document.open(&shared),
        Err(problem) => {
            document.reject(Origin::Opening, Rejection::of(problem));
            false
        }
    }
}

/// Once the work is saved, a link left in the address would only overrule it at the next reload.
pub fn clear_shared() {
    if fragment().starts_with(PREFIX) {
        replace_with(&page());
    }
}

/// The address changes a moment before the page hears of it, and must not be written over meanwhile.
pub fn is_at(place: &Place) -> bool {
    Route::read(&fragment()).place == *place
}

/// Goes there, as a link would.
pub fn go(route: &Route) {
    _ = window().location().set_hash(&route.to_string());
}

/// Writes the route into the address, with no new entry in the browser's history.
pub fn replace(route: &Route) {
    replace_with(&format!("{}#{route}", page()));
}

fn replace_with(address: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(address));
    }
}
