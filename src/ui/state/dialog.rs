//! Which dialog is open.

use super::document::{DocumentEvent, DocumentState};
use crate::import::Work;
use crate::kafka::{GroupId, Offset, TopicId, TopicPartition};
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
    Import,
    Rehearse(GroupId),
    Title,
    /// That of the present moment.
    Caption,
    RemoveTopic(TopicId),
    RemoveGroup(GroupId),
}

/// The one dialog that a playground may have open.
#[derive(Clone, Copy)]
pub struct DialogState {
    document: DocumentState,
    shown: RwSignal<Option<Dialog>>,
    /// The one to open when the run that is under way has ended.
    next: StoredValue<Option<Dialog>>,
    /// The importer's text. It may hold passwords, so it is kept here and nowhere else.
    pub paste: RwSignal<String>,
    pub work: RwSignal<Work>,
}

impl DialogState {
    pub(super) fn new(document: DocumentState) -> Self {
        let state = Self {
            document,
            shown: RwSignal::new(None),
            next: StoredValue::new(None),
            paste: RwSignal::default(),
            work: RwSignal::default(),
        };
        document.listen(move |event| match event {
            // A dialog describes the world as it was when it opened.
            DocumentEvent::Changed(_) => match state.next.write_value().take() {
                Some(next) => state.shown.set(Some(next)),
                None => state.close(),
            },
            DocumentEvent::Leaving | DocumentEvent::Interrupted => state.next.set_value(None),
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

    /// Opens a dialog about the scenario that has just been opened, once that has run.
    pub fn open_after_run(self, dialog: Dialog) {
        if untrack(|| self.document.is_busy()) {
            self.close();
            self.next.set_value(Some(dialog));
        } else {
            self.open(dialog);
        }
    }

    /// Opens the importer, with this text after any that it has.
    pub fn import(self, text: &str) {
        self.paste.update(|paste| {
            if !paste.is_empty() {
                paste.push_str("\n\n");
            }
            paste.push_str(text);
        });
        self.open(Dialog::Import);
    }

    pub fn open_form(self, subject: Subject) {
        self.open(Dialog::Form(subject));
    }

    pub fn close(self) {
        self.shown.maybe_update(|shown| shown.take().is_some());
    }
}
