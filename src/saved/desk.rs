//! One tab's work: the entry that it has open, and when and where that is stored.
//!
//! A tab stores an entry only while no other has it open or has changed it. Otherwise its changes make a new one.

use super::entry::{read_revision, write_revision};
use super::shelf::Shelf;
use super::{Contents, Entry, Fields, LessonStep, Store, WallTime, version1};
use crate::session::{EntryId, History, Revision};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use std::rc::Rc;

const TAB: &str = "replay-lab.v2.tab";

/// What a desk needs of the browser. It may forbid either store.
pub struct Browser {
    /// Local storage.
    pub shared: Option<Rc<dyn Store>>,
    /// Session storage.
    pub own: Option<Rc<dyn Store>>,
    pub now: fn() -> WallTime,
    /// Must differ from tab to tab.
    pub seed: u64,
}

/// Why some work is not being kept for the next visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    Forbidden,
    Full,
}

impl Browser {
    /// For an embedded playground, which keeps its entries only in memory.
    pub fn without_storage() -> Self {
        Self {
            shared: None,
            own: None,
            now: WallTime::default,
            seed: 0,
        }
    }
}

/// The entries, as one tab works with them.
pub struct Desk {
    shelf: Option<Shelf>,
    own_store: Option<Rc<dyn Store>>,
    now: fn() -> WallTime,
    random: Pcg32,
    /// The entry on the playground, as last noted. It is in the list only once it has been changed.
    pub current: Entry,
    /// What a lesson has taken the place of.
    pub sandbox: Option<Revision>,
    /// Entries that local storage has refused. They last as long as the tab.
    unkept: Vec<Entry>,
}

impl Desk {
    pub fn new(browser: Browser) -> Self {
        Self {
            shelf: browser.shared.map(Shelf::new),
            own_store: browser.own,
            now: browser.now,
            random: Pcg32::seed_from_u64(browser.seed),
            current: Entry::default(),
            sandbox: None,
            unkept: Vec::new(),
        }
    }

    /// Reads what is stored, and returns the work to go on with: this tab's, or else the latest outside a lesson.
    /// `step` is the lesson's step that the address names.
    pub fn load(&mut self, step: Option<LessonStep>) -> Option<Entry> {
        let record = self.own_store.as_ref().and_then(|store| store.get(TAB));
        let record = Fields::read(&record.unwrap_or_default());
        let unkept = record.all("unkept").into_iter();
        self.unkept = unkept.filter_map(Entry::read).collect();
        self.try_again();

        let shared_store = self.shelf.as_ref().map(|shelf| shelf.store.clone());
        let own_old_work = self.migrate(self.own_store.clone(), step);
        self.migrate(shared_store, None);
        let (old_entry, old_sandbox) = own_old_work.unzip();

        let sandbox = record.text("sandbox").and_then(|text| read_revision(&text));
        self.sandbox = sandbox.or(old_sandbox.flatten());
        let own = record.text("current").and_then(|text| Entry::read(&text));
        own.or(old_entry)
            .or_else(|| self.list().into_iter().find(|entry| entry.step.is_none()))
    }

    /// Moves version 1's work into the list. Returns what it had on the playground, and what a lesson had replaced.
    fn migrate(
        &mut self,
        store: Option<Rc<dyn Store>>,
        step: Option<LessonStep>,
    ) -> Option<(Entry, Option<Revision>)> {
        let store = store?;
        let mut slot = version1::read(&*store, (self.now)())?;
        slot.present.step = step.filter(|_| slot.sandbox.is_some());
        let present = slot.present.id();
        let sandbox = slot.sandbox.as_ref().map(Entry::revision);
        for entry in [Some(slot.present), slot.sandbox].into_iter().flatten() {
            if self.find(entry.id()).is_none() {
                self.keep(entry);
            }
        }
        if self.unkept.is_empty() {
            version1::remove(&*store);
        }
        Some((self.find(present)?, sandbox))
    }

    /// An entry for something that is about to be opened.
    pub fn blank(&mut self) -> Entry {
        Entry::blank(EntryId(self.random.next_u64()))
    }

    /// Whether the entry will be gone when the tab closes.
    pub fn is_unkept(&self, id: EntryId) -> bool {
        self.unkept.iter().any(|entry| entry.id() == id)
    }

    pub fn shortage(&self) -> Option<Shortage> {
        let shortage = match self.shelf {
            Some(_) => Shortage::Full,
            None => Shortage::Forbidden,
        };
        (!self.unkept.is_empty()).then_some(shortage)
    }

    pub fn find(&self, id: EntryId) -> Option<Entry> {
        let unkept = self.unkept.iter().find(|entry| entry.id() == id);
        unkept.cloned().or_else(|| self.shelf.as_ref()?.get(id))
    }

    /// Those of the entries in the list.
    pub fn ids(&self) -> Vec<EntryId> {
        let mut ids = self.shelf.as_ref().map(Shelf::ids).unwrap_or_default();
        ids.retain(|&id| !self.is_unkept(id));
        ids.extend(self.unkept.iter().map(Entry::id));
        ids
    }

    /// Every entry, the last to be changed first.
    pub fn list(&self) -> Vec<Entry> {
        let found = self.ids().into_iter().filter_map(|id| self.find(id));
        let mut entries: Vec<Entry> = found.collect();
        Entry::latest_first(&mut entries);
        entries
    }

    /// Notes that another entry is now on the playground.
    pub fn take_up(&mut self, entry: Entry) {
        self.release();
        self.current = entry;
        self.claim_current();
    }

    fn claim_current(&mut self) {
        if let Some(shelf) = &mut self.shelf
            && self.current.replaces.is_some()
        {
            shelf.claim(self.current.id(), (self.now)());
        }
    }

    /// Lets another tab go on with the present entry.
    pub fn release(&mut self) {
        if let Some(shelf) = &mut self.shelf {
            shelf.release();
        }
    }

    /// Takes in what is on the playground. `is_edited` if the user has changed the scenario's text since the last time.
    /// If that makes a new entry, the history is given its id.
    pub fn note(&mut self, contents: Contents, history: &mut History, is_edited: bool) {
        let is_edited = is_edited || contents.edits != self.current.contents.edits;
        if !is_edited && history.entry == EntryId::default() {
            // Nothing has been opened yet.
            return;
        }
        let has_moved = contents != self.current.contents;
        self.current.contents = contents;
        if is_edited || (has_moved && self.is_current_own()) {
            let mut entry = self.current.clone();
            entry.history = history.of_entry();
            // The time also tells one version from the next.
            entry.changed = (self.now)().max(WallTime(entry.changed.0 + 1));
            if self.is_unkept(entry.id()) && !self.is_current_own() {
                entry.become_copy(self.blank().id());
            }
            self.current = self.keep(entry);
            history.renumber(self.current.id());
            self.claim_current();
        }
        self.current.history = history.clone();
    }

    /// Whether this is the very version that is on the playground.
    fn is_current(&self, entry: &Entry) -> bool {
        entry.id() == self.current.id() && entry.changed == self.current.changed
    }

    /// Whether the present entry is in the list, and this tab's to write.
    fn is_current_own(&self) -> bool {
        let is_free = |shelf: &Shelf| shelf.is_free(&self.current, (self.now)());
        if self.is_unkept(self.current.id()) {
            self.unkept.iter().any(|entry| self.is_current(entry))
        } else {
            self.current.replaces.is_some() && self.shelf.as_ref().is_some_and(is_free)
        }
    }

    /// Puts an entry in the list, under a new id if its own is not free. Returns it as it stands there.
    fn keep(&mut self, mut entry: Entry) -> Entry {
        self.unkept.retain(|other| other.id() != entry.id());
        if let Some(shelf) = &self.shelf {
            if !shelf.is_free(&entry, (self.now)()) {
                entry.become_copy(EntryId(self.random.next_u64()));
            } else if let Some(stored) = shelf.get(entry.id()) {
                // Any tab may have renamed it.
                entry.name = stored.name;
            }
            if shelf.set(&entry) {
                entry.replaces = Some(entry.changed);
                return entry;
            }
        }
        self.unkept.push(entry.clone());
        entry
    }

    /// Offers local storage the entries that it has refused, since it may now have room.
    pub fn try_again(&mut self) {
        for entry in self.unkept.clone() {
            self.keep_again(entry);
        }
    }

    fn keep_again(&mut self, entry: Entry) {
        let kept = self.keep(entry);
        if self.is_current(&kept) {
            self.current.replaces = kept.replaces;
            self.claim_current();
        }
    }

    /// Stores what this tab needs to go on after a reload. Says whether that worked.
    pub fn record_tab(&self) -> bool {
        // Until the first scenario has been opened, the old record must stay.
        let has_opened = !self.current.contents.packed.is_empty();
        let Some(store) = self.own_store.as_ref().filter(|_| has_opened) else {
            return false;
        };
        let mut record = Fields::default();
        record.add("current", &self.current.write());
        let sandbox = self.sandbox.as_ref().map(write_revision);
        record.add_some("sandbox", sandbox.as_deref());
        for entry in &self.unkept {
            record.add("unkept", &entry.write());
        }
        let is_written = store.set(TAB, &record.to_string());
        // An old record would hide the newer entry in the list.
        if !is_written && self.unkept.is_empty() {
            store.remove(TAB);
        }
        is_written
    }

    /// With no name, the entry goes by its scenario's title. Says whether there was room.
    pub fn rename(&mut self, id: EntryId, name: &str) -> bool {
        let name = Some(name.trim().to_string()).filter(|name| !name.is_empty());
        if let Some(shelf) = &self.shelf
            && let Some(mut stored) = shelf.get(id)
        {
            stored.name = name.clone();
            if !shelf.set(&stored) {
                return false;
            }
        }
        for entry in self.unkept.iter_mut().chain([&mut self.current]) {
            if entry.id() == id {
                entry.name = name.clone();
            }
        }
        true
    }

    /// Takes an entry out of the list, and returns it for `restore`. A tab that has it open keeps it on the screen.
    pub fn delete(&mut self, id: EntryId) -> Option<Entry> {
        let entry = self.find(id)?;
        self.unkept.retain(|other| other.id() != id);
        // Behind an entry that was not kept, another tab may have stored a version that the list did not show.
        if let Some(shelf) = self
            .shelf
            .as_ref()
            .filter(|shelf| shelf.has_origin_of(&entry))
        {
            shelf.remove(id);
        }
        self.try_again();
        Some(entry)
    }

    /// Puts a deleted entry back.
    pub fn restore(&mut self, mut entry: Entry) {
        entry.replaces = None;
        self.keep_again(entry);
    }
}
