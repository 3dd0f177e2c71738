//! Text that has been typed into the editor and not run.

use super::document::{Change, DocumentEvent, DocumentState, Origin};
use leptos::prelude::*;

/// The editor's unrun edits.
#[derive(Clone, Copy)]
pub struct EditorState {
    /// The editor's text, where it is not the scenario's.
    pub draft: RwSignal<Option<String>>,
    /// The last draft that the scenario moved on from.
    pub set_aside: RwSignal<Option<String>>,
}

impl EditorState {
    pub(super) fn new(document: DocumentState) -> Self {
        let editor = Self {
            draft: RwSignal::new(None),
            set_aside: RwSignal::new(None),
        };
        document.listen(move |event| match event {
            DocumentEvent::Changed(Change {
                origin: Origin::Editor,
                ..
            }) => editor.draft.set(None),
            DocumentEvent::Changed(Change {
                has_new_text: true, ..
            }) => editor.replace_draft(None),
            DocumentEvent::Changed(_) | DocumentEvent::Interrupted => {}
        });
        Effect::new(move || {
            // The document hands over its own text at each change or refusal, so the draft follows that.
            document.track();
            document.rejection.track();
            if let Some(draft) = &*editor.draft.read()
                && !document.is_busy()
            {
                document.keep_text(draft);
            }
        });
        editor
    }

    /// Gives the editor other text, and keeps the draft that it had within reach.
    pub fn replace_draft(self, new: Option<String>) {
        if let Some(old) = self.draft.get_untracked() {
            self.set_aside.set(Some(old));
        }
        self.draft.set(new);
    }

    /// Makes the draft that was set aside the editor's text again.
    pub fn bring_back(self) {
        let draft = self.set_aside.write().take();
        self.draft.set(draft);
    }
}
