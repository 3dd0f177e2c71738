//! Text that is in the editor and has not been run.

use super::document::{Change, DocumentEvent, DocumentState, Origin};
use crate::saved::Edits;
use crate::script::link::{Cursor, Document};
use leptos::prelude::*;

/// The editor's unrun edits.
#[derive(Clone, Copy)]
pub struct EditorState {
    document: DocumentState,
    pub edits: RwSignal<Edits>,
    /// A file that could not be opened. It is shown so that it can be corrected, and is no edit of this scenario.
    pub refused_file: RwSignal<Option<String>>,
    /// Drafts that undo can bring back, each with the document at which it was discarded.
    discarded: RwSignal<Vec<(Document, String)>, LocalStorage>,
}

impl EditorState {
    pub(super) fn new(document: DocumentState) -> Self {
        let editor = Self {
            document,
            edits: RwSignal::default(),
            refused_file: RwSignal::default(),
            discarded: RwSignal::new_local(Vec::new()),
        };
        document.listen(move |event| {
            if let DocumentEvent::Changed(Change {
                has_new_text: true, ..
            }) = event
            {
                editor.move_on();
            }
        });
        Effect::new(move || {
            // The document hands over its own text at each change or refusal, so the draft follows that.
            document.track();
            document.rejection.track();
            if let Some(text) = editor.text()
                && !document.is_busy()
            {
                document.keep_text(&text);
            }
        });
        editor
    }

    /// What the editor shows, where that is not the scenario.
    pub fn text(self) -> Option<String> {
        let draft = self.edits.read().draft.clone();
        self.refused_file.get().or(draft)
    }

    /// Sets the draft aside, unless it is what has just been run.
    fn move_on(self) {
        match self.edits.get_untracked().draft {
            Some(draft) => self.type_in(draft),
            None => self.refused_file.set(None),
        }
        self.edits.write().replace_draft(None);
    }

    /// Takes the editor's whole text.
    pub fn type_in(self, text: String) {
        let is_edited = self.document.peek(|session| *session.script().text != text);
        self.refused_file.set(None);
        self.edits.write().draft = is_edited.then_some(text);
    }

    /// Runs the editor's text to its end.
    pub fn run(self) {
        let scenario = self.document.peek(|session| session.script().text.clone());
        let edited = Document {
            text: untrack(|| self.text()).map_or(scenario, Into::into),
            cursor: Cursor::END,
        };
        self.document
            .change_paused(Origin::Editor, |session| session.open(&edited));
    }

    /// Puts an earlier draft back in the editor, and sets the present one aside.
    pub fn bring_back(self, draft: String) {
        self.edits.write().replace_draft(Some(draft.clone()));
        self.type_in(draft);
    }

    /// Takes the refused file, or else the draft, out of the editor.
    pub fn discard(self) {
        if self.refused_file.write().take().is_some() {
            return;
        }
        if let Some(draft) = self.edits.write().draft.take() {
            let present = self.document.peek(|session| session.document());
            self.discarded.write().push((present, draft));
        }
    }

    /// Whether the next undo brings back a discarded draft.
    pub fn has_just_discarded(self) -> bool {
        let present = self.document.watch(|session| session.document());
        let discarded = self.discarded.read();
        discarded.last().is_some_and(|(at, _)| *at == present)
    }

    /// Takes back the last discarding, or else the scenario's last change.
    pub fn undo(self) {
        if !untrack(|| self.has_just_discarded()) {
            return self.document.undo();
        }
        let last = self.discarded.write().pop();
        if let Some((_, draft)) = last {
            self.bring_back(draft);
        }
    }
}
