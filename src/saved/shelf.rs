//! The entries that all tabs share, each under a key of its own, and the claim that a tab has on the one it has open.

use super::{Entry, WallTime};
use crate::session::EntryId;
use std::rc::Rc;

const ENTRY: &str = "replay-lab.v2.entry.";
const CLAIM: &str = "replay-lab.v2.claim.";
/// A tab that crashes cannot give up its claim, so one that has not been renewed for this long does not count.
const CLAIM_MILLIS: u64 = 60 * 60 * 1000;

/// One of a browser's stores of text.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether the value was taken. If not, the old one stays.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

/// The entries in local storage, as one tab sees them.
pub(super) struct Shelf {
    pub store: Rc<dyn Store>,
    /// The entry that this tab has claimed.
    claimed: Option<EntryId>,
}

fn key(prefix: &str, id: EntryId) -> String {
    format!("{prefix}{}", id.0)
}

impl Shelf {
    pub fn new(store: Rc<dyn Store>) -> Self {
        Self {
            store,
            claimed: None,
        }
    }

    pub fn ids(&self) -> Vec<EntryId> {
        let id = |key: &String| key.strip_prefix(ENTRY)?.parse().ok().map(EntryId);
        self.store.keys().iter().filter_map(id).collect()
    }

    pub fn get(&self, id: EntryId) -> Option<Entry> {
        let mut entry = Entry::read(&self.store.get(&key(ENTRY, id))?)?;
        entry.replaces = Some(entry.changed);
        Some(entry)
    }

    /// Says whether there was room.
    pub fn set(&self, entry: &Entry) -> bool {
        self.store.set(&key(ENTRY, entry.id()), &entry.write())
    }

    pub fn remove(&self, id: EntryId) {
        self.store.remove(&key(ENTRY, id));
    }

    fn is_claimed_elsewhere(&self, id: EntryId, now: WallTime) -> bool {
        let claim = self.store.get(&key(CLAIM, id));
        let renewed = claim.and_then(|time| time.parse::<u64>().ok());
        self.claimed != Some(id) && renewed.is_some_and(|time| now.0.abs_diff(time) < CLAIM_MILLIS)
    }

    /// Whether what is stored under the entry's id is just what the entry grew from.
    pub fn has_origin_of(&self, entry: &Entry) -> bool {
        self.get(entry.id()).map(|stored| stored.changed) == entry.replaces
    }

    /// Whether this tab may store the entry: no other has it open, or has changed or deleted it meanwhile.
    pub fn is_free(&self, entry: &Entry, now: WallTime) -> bool {
        let is_new = entry.replaces.is_none();
        self.has_origin_of(entry) && (is_new || !self.is_claimed_elsewhere(entry.id(), now))
    }

    /// Makes or renews this tab's one claim, unless another tab was first.
    pub fn claim(&mut self, id: EntryId, now: WallTime) {
        if self.claimed != Some(id) {
            self.release();
        }
        if !self.is_claimed_elsewhere(id, now) {
            self.store.set(&key(CLAIM, id), &now.0.to_string());
            self.claimed = Some(id);
        }
    }

    pub fn release(&mut self) {
        if let Some(id) = self.claimed.take() {
            self.store.remove(&key(CLAIM, id));
        }
    }
}
