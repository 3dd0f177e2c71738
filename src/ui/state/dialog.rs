//! Which dialog is open.

use super::document::{DocumentEvent, DocumentState};
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::view::forms::Subject;
use leptos::prelude::*;

/// A dialog, with what it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Form(Subject),
    /// Perhaps from one record.
    Replay(GroupId, Option<(TopicPartition, Offset)>),
    Compare(GroupId),
    Prove(GroupId),
}

/// The one dialog that a playground may have open.
#[derive(Clone, Copy)]
pub struct DialogState {
    document: DocumentState,
    shown: RwSignal<Option<Dialog>>,
}

impl DialogState {
    pub(super) fn new(document: DocumentState) -> Self {
        let state = Self {
            document,
            shown: RwSignal::new(None),
        };
        document.listen(move |event| match event {
            // A dialog describes the world as it was when it opened.
            DocumentEvent::Changed(_) => state.close(),
            DocumentEvent::Leaving | DocumentEvent::Interrupted => {}
        });
        state
    }

    /// The dialog that is open.
    pub fn shown(self) -> Option<Dialog> {
        self.shown.get()
    }

    /// Opens a dialog, and stops playback under it.
    pub fn open(self, dialog: Dialog) {
        self.document.interrupt();
        self.shown.set(Some(dialog));
    }

    pub fn open_form(self, subject: Subject) {
        self.open(Dialog::Form(subject));
    }

    pub fn close(self) {
        self.shown.maybe_update(|shown| shown.take().is_some());
    }
}
