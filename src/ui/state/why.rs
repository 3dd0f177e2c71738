//! The last "Why?", which outlasts a visit to one of its causes.

use super::document::{Change, DocumentEvent, DocumentState};
use super::question::{Answering, QuestionState};
use super::selection::{Selection, Tab};
use crate::script::link::Cursor;
use crate::script::{Question, WhySubject};
use leptos::prelude::*;

/// The last "Why?", and where it was asked.
#[derive(Clone, Copy)]
pub struct WhyState {
    document: DocumentState,
    selection: Selection,
    pub question: QuestionState,
    pub asked_at: RwSignal<Cursor>,
}

impl WhyState {
    pub(super) fn new(document: DocumentState, selection: Selection) -> Self {
        let why = Self {
            document,
            selection,
            question: QuestionState::new(document),
            asked_at: RwSignal::default(),
        };
        document.listen(move |event| {
            if let DocumentEvent::Changed(Change {
                has_new_text: true, ..
            }) = event
            {
                why.forget();
            }
        });
        why
    }

    /// Asks about the present moment, and turns to the answer.
    pub fn ask(self, why_subject: WhySubject) {
        self.document.interrupt();
        self.asked_at
            .set(self.document.peek(|session| session.run().cursor()));
        self.question.ask(&Question::Why(why_subject));
        self.selection.tab.set(Tab::Why);
    }

    /// Drops the question and its answer.
    pub fn forget(self) {
        self.question.end(Answering::Unasked);
    }
}
