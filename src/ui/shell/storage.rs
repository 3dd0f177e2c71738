//! The browser's two stores, and the moments at which the work is written to them.

use super::address;
use crate::saved::{Browser, Store, WallTime};
use crate::ui::state::{DeskState, DocumentState, EditorState, PlaybackState, Selection};
use leptos::ev;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::Storage;

impl Store for Storage {
    fn keys(&self) -> Vec<String> {
        let indices = 0..self.length().unwrap_or(0);
        indices.filter_map(|index| self.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.set_item(key, value).is_ok()
    }

    fn remove(&self, key: &str) {
        _ = self.remove_item(key);
    }
}

fn allowed(storage: Result<Option<Storage>, JsValue>) -> Option<Rc<dyn Store>> {
    Some(Rc::new(storage.ok()??))
}

/// Local storage, which all tabs share.
pub fn shared() -> Option<Rc<dyn Store>> {
    allowed(window().local_storage())
}

/// Session storage, which is this tab's.
pub fn own() -> Option<Rc<dyn Store>> {
    allowed(window().session_storage())
}

/// A number of 53 random bits.
pub fn random() -> u64 {
    (js_sys::Math::random() * js_sys::Number::MAX_SAFE_INTEGER) as u64
}

pub fn browser() -> Browser {
    Browser {
        shared: shared(),
        own: own(),
        now: || WallTime(js_sys::Date::now() as u64),
        seed: random(),
    }
}

/// Saves after every change, or after the last of a quick series.
pub fn keep_work() {
    let state = expect_context::<DeskState>();
    let document = expect_context::<DocumentState>();
    let selection = expect_context::<Selection>();
    let editor = expect_context::<EditorState>();
    let playback = expect_context::<PlaybackState>();
    Effect::new(move || {
        selection.track();
        editor.edits.track();
        if !playback.is_racing() {
            state.note();
        }
    });
    Effect::new(move || {
        if !document.is_busy() && state.desk.read().record_tab() {
            address::clear_shared();
        }
    });
    window_event_listener(ev::pagehide, move |_| {
        if playback.is_racing() {
            state.note();
            state.desk.read_untracked().record_tab();
        }
        state.desk.write_untracked().release();
    });
    // Another tab has changed the list, and may have made room.
    window_event_listener(ev::storage, move |_| state.desk.write().try_again());
}
