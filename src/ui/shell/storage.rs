//! Keeps the work across a reload: for this tab in session storage, and for the next in local storage.
//!
//! Under `replay-lab.v1.`, `past` holds packed documents, one a line, the last of which is the present
//! one; `future` holds those that redo leads to; `draft` the editor's text, if it has not been run;
//! `aside` the draft before that; and `sandbox` the packed document that a lesson has taken the place of.

use super::address;
use crate::session::History;
use crate::ui::state::{DocumentState, EditorState, PlaybackState};
use leptos::ev;
use leptos::prelude::*;
use std::rc::Rc;
use web_sys::Storage;

const WORK_KEYS: [&str; 4] = [
    "replay-lab.v1.past",
    "replay-lab.v1.future",
    "replay-lab.v1.draft",
    "replay-lab.v1.aside",
];
const SANDBOX_KEY: &str = "replay-lab.v1.sandbox";
/// Of undo and of redo, each. The present document is kept whatever its size.
const HISTORY_BYTES: usize = 200_000;

/// The work as an earlier visit left it.
#[derive(Default)]
pub struct SavedWork {
    pub history: History,
    pub draft: Option<String>,
    pub set_aside: Option<String>,
}

/// Those that the browser allows, this tab's first.
fn stores() -> impl Iterator<Item = Storage> {
    [window().session_storage(), window().local_storage()]
        .into_iter()
        .flatten()
        .flatten()
}

pub fn load_work() -> SavedWork {
    let read = |store: Storage| {
        let [past, future, draft, set_aside] = WORK_KEYS.map(|key| {
            store
                .get_item(key)
                .ok()
                .flatten()
                .filter(|text| !text.is_empty())
        });
        let entries = |text: String| text.lines().map(Rc::from).collect();
        let history = History {
            past: entries(past?),
            future: future.map(entries).unwrap_or_default(),
        };
        Some(SavedWork {
            history,
            draft,
            set_aside,
        })
    };
    stores().find_map(read).unwrap_or_default()
}

/// The packed document that a lesson has taken the place of.
pub fn load_sandbox() -> Option<String> {
    stores()
        .find_map(|store| store.get_item(SANDBOX_KEY).ok()?)
        .filter(|packed| !packed.is_empty())
}

pub fn keep_sandbox(packed: Option<&str>) {
    for store in stores() {
        _ = store.set_item(SANDBOX_KEY, packed.unwrap_or_default());
    }
}

/// The last of the entries, as many as fit.
fn recent(entries: &[Rc<str>]) -> Vec<&str> {
    let mut bytes = 0;
    let kept = entries.iter().rev().take_while(|entry| {
        bytes += entry.len();
        bytes <= HISTORY_BYTES
    });
    entries[entries.len() - kept.count()..]
        .iter()
        .map(|entry| &**entry)
        .collect()
}

/// What goes under each of `WORK_KEYS`. None while the first scenario is still being run.
fn work_values(document: DocumentState, editor: EditorState) -> Option<[String; 4]> {
    let draft = editor.draft.get().unwrap_or_default();
    let set_aside = editor.set_aside.get().unwrap_or_default();
    document.watch(|session| {
        let present = session.document();
        if present.text.is_empty() {
            return None;
        }
        let packed = present.pack();
        let mut past = recent(&session.history.past);
        past.push(&packed);
        Some([
            past.join("\n"),
            recent(&session.history.future).join("\n"),
            draft,
            set_aside,
        ])
    })
}

/// Saves after every change, or after the last of a quick series. The signal says whether that works.
pub fn keep_work() -> RwSignal<bool> {
    let document = expect_context::<DocumentState>();
    let editor = expect_context::<EditorState>();
    let playback = expect_context::<PlaybackState>();
    let is_saved = RwSignal::new(true);
    let save = move || {
        let Some(values) = work_values(document, editor) else {
            return;
        };
        let mut is_written = false;
        for store in stores() {
            is_written |= WORK_KEYS
                .iter()
                .zip(&values)
                .all(|(key, value)| store.set_item(key, value).is_ok());
        }
        is_saved.set(is_written);
        if is_written {
            address::clear_shared();
        }
    };
    Effect::new(move || {
        if !playback.is_racing() {
            save();
        }
    });
    window_event_listener(ev::pagehide, move |_| {
        if playback.is_racing() {
            save();
        }
    });
    is_saved
}
