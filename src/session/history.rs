//! Undo and redo. Each entry is a packed document: small, and ready to be stored.

use crate::script::link::Document;
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Oldest first.
    pub past: Vec<Rc<str>>,
    /// Farthest first.
    pub future: Vec<Rc<str>>,
}

/// How a change of document bears on the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Motion {
    New,
    /// Goes on with the last change, as playback does, so that one undo takes back both.
    Continued,
    Undo,
    Redo,
}

const MOST_ENTRIES: usize = 200;

impl History {
    pub(super) fn record(&mut self, motion: Motion, left: &Document) {
        // Before anything was opened there is nothing to come back to.
        let entry = || (!left.text.is_empty()).then(|| left.pack().into());
        match motion {
            Motion::Continued => {}
            Motion::New => {
                self.past.extend(entry());
                self.past
                    .drain(..self.past.len().saturating_sub(MOST_ENTRIES));
                self.future.clear();
            }
            Motion::Undo => {
                self.past.pop();
                self.future.extend(entry());
            }
            Motion::Redo => {
                self.future.pop();
                self.past.extend(entry());
            }
        }
    }
}
