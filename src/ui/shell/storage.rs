//! Keeps the work across a reload: for this tab in session storage, and for the next in local storage.
//!
//! Under `replay-lab.v1.`, `past` holds packed documents, one a line, the last of which is the present
//! one; `future` holds those that redo leads to; `draft` the editor's text, if it has not been run;
//! `aside` the draft before that; and `sandbox` the packed document that a lesson has taken the place of.
//! `progress`, which all tabs share, is in local storage alone.

use crate::course::Progress;
use crate::session::History;
use crate::ui::lab::Lab;
use crate::ui::prelude::*;
use std::rc::Rc;
use web_sys::Storage;

const KEYS: [&str; 4] = [
    "replay-lab.v1.past",
    "replay-lab.v1.future",
    "replay-lab.v1.draft",
    "replay-lab.v1.aside",
];
const SANDBOX: &str = "replay-lab.v1.sandbox";
const PROGRESS: &str = "replay-lab.v1.progress";
/// Of undo and of redo, each. The present document is kept whatever its size.
const HISTORY_BYTES: usize = 200_000;

#[derive(Default)]
pub struct Saved {
    pub history: History,
    pub draft: Option<String>,
    pub set_aside: Option<String>,
}

fn stores() -> impl Iterator<Item = Storage> {
    [window().session_storage(), window().local_storage()]
        .into_iter()
        .flatten()
        .flatten()
}

pub fn load() -> Saved {
    let read = |store: Storage| {
        let [past, future, draft, set_aside] = KEYS.map(|key| {
            store
                .get_item(key)
                .ok()
                .flatten()
                .filter(|text| !text.is_empty())
        });
        let entries = |text: String| text.lines().map(Rc::from).collect();
        Some(Saved {
            history: History {
                past: entries(past?),
                future: future.map(entries).unwrap_or_default(),
            },
            draft,
            set_aside,
        })
    };
    stores().find_map(read).unwrap_or_default()
}

pub fn sandbox() -> Option<String> {
    stores()
        .find_map(|store| store.get_item(SANDBOX).ok()?)
        .filter(|packed| !packed.is_empty())
}

pub fn keep_sandbox(packed: Option<&str>) {
    stores().for_each(|store| drop(store.set_item(SANDBOX, packed.unwrap_or_default())));
}

pub fn progress() -> Option<Progress> {
    Progress::read(&window().local_storage().ok()??.get_item(PROGRESS).ok()??).ok()
}

/// Says whether that worked.
pub fn keep_progress(progress: &Progress) -> bool {
    window()
        .local_storage()
        .ok()
        .flatten()
        .is_some_and(|store| store.set_item(PROGRESS, &progress.to_string()).is_ok())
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

/// Saves after every change, or after the last of a quick series. The signal says whether that works.
pub fn keep(lab: Lab) -> RwSignal<bool> {
    let is_saved = RwSignal::new(true);
    let save = move || {
        let [draft, set_aside] =
            [lab.draft, lab.set_aside].map(|text| text.get().unwrap_or_default());
        let values = lab.watch(|session, _| {
            // While the first scenario is still being run, there is none to save over the old.
            let present = Some(session.document())
                .filter(|document| !document.text.is_empty())?
                .pack();
            Some([
                [recent(&session.history.past), vec![&present]]
                    .concat()
                    .join("\n"),
                recent(&session.history.future).join("\n"),
                draft,
                set_aside,
            ])
        });
        let Some(values) = values else { return };
        let write = |store: Storage| {
            KEYS.iter()
                .zip(&values)
                .all(|(key, value)| store.set_item(key, value).is_ok())
        };
        let written = stores().map(write).filter(|&written| written).count();
        is_saved.set(written > 0);
        if written > 0 {
            super::links::clear_address();
        }
    };
    effect(move || _ = (!lab.is_racing.get()).then(save));
    window_event_listener(ev::pagehide, move |_| {
        _ = lab.is_racing.get_untracked().then(save)
    });
    is_saved
}
