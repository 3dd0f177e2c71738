//! Undo and redo.

use crate::script::link::Document;
use std::rc::Rc;

/// Tells one piece of work from another. The default stands for none, before anything is opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EntryId(pub u64);

/// A document that was once on the playground. It is packed: small, and ready to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    pub entry: EntryId,
    pub packed: Rc<str>,
}

/// The documents that undo and redo lead to. They may go back through several entries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// The entry that the present document belongs to.
    pub entry: EntryId,
    /// Oldest first.
    pub past: Vec<Revision>,
    /// Farthest first.
    pub future: Vec<Revision>,
}

/// How a change of document bears on the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Motion {
    New,
    /// Goes on with the last change, as playback does, so that one undo takes back both.
    Continued,
    Undo,
    Redo,
    /// To another entry, which has this history of its own.
    Switch(History),
}

impl Motion {
    /// That of a move of the cursor, which may go on with the last one.
    pub fn of_move(continued: bool) -> Self {
        if continued {
            Self::Continued
        } else {
            Self::New
        }
    }
}

const MOST_DOCUMENTS: usize = 200;

impl History {
    /// Notes a change, which has replaced the document `previous`.
    pub(super) fn record(&mut self, motion: Motion, previous: &Document) {
        // Before anything was opened there is nothing to come back to.
        let is_something = self.entry != EntryId::default() || !previous.text.is_empty();
        let entry = self.entry;
        let left = || {
            is_something.then(|| Revision {
                entry,
                packed: previous.pack().into(),
            })
        };
        match motion {
            Motion::Continued => {}
            Motion::New => {
                self.past.extend(left());
                self.future.clear();
            }
            Motion::Undo => {
                self.entry = self.past.pop().map_or(entry, |reached| reached.entry);
                self.future.extend(left());
            }
            Motion::Redo => {
                self.entry = self.future.pop().map_or(entry, |reached| reached.entry);
                self.past.extend(left());
            }
            Motion::Switch(other) => {
                self.past.extend(left());
                self.past.extend(other.past);
                self.future = other.future;
                self.entry = other.entry;
            }
        }
        let excess = self.past.len().saturating_sub(MOST_DOCUMENTS);
        self.past.drain(..excess);
    }

    /// The part that stays within the present entry.
    pub fn of_entry(&self) -> Self {
        let own = |revisions: &[Revision]| {
            let other = revisions.iter().rposition(|at| at.entry != self.entry);
            revisions[other.map_or(0, |index| index + 1)..].to_vec()
        };
        Self {
            entry: self.entry,
            past: own(&self.past),
            future: own(&self.future),
        }
    }

    /// Gives the present entry another id.
    pub fn renumber(&mut self, id: EntryId) {
        for revision in self.past.iter_mut().chain(&mut self.future) {
            if revision.entry == self.entry {
                revision.entry = id;
            }
        }
        self.entry = id;
    }

    /// How an entry stood when it was last left.
    pub fn last_of(&self, entry: EntryId) -> Option<&Revision> {
        let mut revisions = self.future.iter().chain(&self.past);
        revisions.rfind(|revision| revision.entry == entry)
    }
}
