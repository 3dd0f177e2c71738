//! Reads what version 1 stored: one slot of work, in local storage and again in each tab's.
//!
//! Under `replay-lab.v1.`, `past` holds packed documents, one a line, the last of which is the present
//! one; `future` holds those that redo leads to; `draft` the editor's text, if it has not been run;
//! `aside` the draft before that; and `sandbox` the packed document that a lesson has taken the place of.

use super::{Contents, Edits, Entry, Store, WallTime};
use crate::session::{EntryId, History, Revision};
use std::hash::{DefaultHasher, Hash, Hasher};

const KEYS: [&str; 5] = [
    "replay-lab.v1.past",
    "replay-lab.v1.future",
    "replay-lab.v1.draft",
    "replay-lab.v1.aside",
    "replay-lab.v1.sandbox",
];

/// The slot's work, as entries.
pub(super) struct Slot {
    pub present: Entry,
    /// If there is one, `present` was in a lesson.
    pub sandbox: Option<Entry>,
}

pub(super) fn read(store: &dyn Store, now: WallTime) -> Option<Slot> {
    let values = KEYS.map(|key| store.get(key).filter(|text| !text.is_empty()));
    // The same work gets the same id, whichever store it is found in, and however often.
    let mut hasher = DefaultHasher::new();
    values.hash(&mut hasher);
    let id = EntryId(hasher.finish());

    let [past, future, draft, aside, sandbox] = values;
    let revisions = |text: Option<String>| -> Vec<Revision> {
        let revision = |packed: &str| Revision {
            entry: id,
            packed: packed.into(),
        };
        text.unwrap_or_default().lines().map(revision).collect()
    };
    let mut past = revisions(past);
    let present = Entry {
        changed: now,
        contents: Contents {
            packed: past.pop()?.packed,
            group: None,
            edits: Edits {
                draft,
                set_aside: Vec::from_iter(aside),
            },
        },
        history: History {
            entry: id,
            past,
            future: revisions(future),
        },
        ..Entry::default()
    };
    let sandbox = sandbox.map(|packed| {
        let mut entry = Entry::blank(EntryId(!id.0));
        // It is the one that a new visit opens.
        entry.changed = WallTime(now.0 + 1);
        entry.contents.packed = packed.into();
        entry
    });
    Some(Slot { present, sandbox })
}

pub(super) fn remove(store: &dyn Store) {
    for key in KEYS {
        store.remove(key);
    }
}
