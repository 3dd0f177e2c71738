//! Undo and redo.

use crate::script::link::Document;
use std::rc::Rc;

/// The documents that undo and redo lead to. Each is packed: small, and ready to be stored.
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
        match motion {
            Motion::Continued => {}
            Motion::New => {
                remember(&mut self.past, previous);
                let excess = self.past.len().saturating_sub(MOST_DOCUMENTS);
                self.past.drain(..excess);
                self.future.clear();
            }
            Motion::Undo => {
                self.past.pop();
                remember(&mut self.future, previous);
            }
            Motion::Redo => {
                self.future.pop();
                remember(&mut self.past, previous);
            }
        }
    }
}

fn remember(documents: &mut Vec<Rc<str>>, document: &Document) {
    // Before anything was opened there is nothing to come back to.
    if !document.text.is_empty() {
        documents.push(document.pack().into());
    }
}
