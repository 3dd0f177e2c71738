//! The record, the line and the row that are marked as belonging together.

use super::document::{Change, DocumentEvent, DocumentState, Origin};
use crate::view::tie::Tie;
use leptos::prelude::*;

/// What the user is pointing at, and what they have selected.
#[derive(Clone, Copy)]
pub struct TieState {
    pub pointed: RwSignal<Option<Tie>>,
    pub selected: RwSignal<Option<Tie>>,
    /// The one of the two that shows.
    pub shown: Memo<Option<Tie>>,
}

impl TieState {
    pub(super) fn new(document: DocumentState) -> Self {
        let pointed = RwSignal::new(None);
        let selected = RwSignal::new(None);
        document.listen(move |event| {
            if let DocumentEvent::Changed(Change {
                origin: Origin::Opening,
                ..
            }) = event
            {
                pointed.set(None);
                selected.set(None);
            }
        });
        Self {
            pointed,
            selected,
            shown: Memo::new(move |_| pointed.get().or(selected.get())),
        }
    }
}
