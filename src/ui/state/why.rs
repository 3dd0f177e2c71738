//! The last "Why?", which lasts until the run moves on.

use super::document::{Change, DocumentEvent, DocumentState, Origin};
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
    /// Whether the next move is to one of the answer's causes.
    is_leaving_for_cause: StoredValue<bool>,
}

impl WhyState {
    pub(super) fn new(document: DocumentState, selection: Selection) -> Self {
        let why = Self {
            document,
            selection,
            question: QuestionState::new(document),
            asked_at: RwSignal::default(),
            is_leaving_for_cause: StoredValue::new(false),
        };
        document.listen(move |event| {
            if let DocumentEvent::Changed(change) = event {
                why.follow(change);
            }
        });
        why
    }

    /// An answer speaks of the moment at which it was asked, so it goes when the run has moved on.
    fn follow(self, change: Change) {
        let was_leaving = std::mem::take(&mut *self.is_leaving_for_cause.write_value());
        let is_visit = was_leaving && change.origin == Origin::Timeline;
        if change.has_new_text || !(is_visit || self.is_at_question()) {
            self.forget();
        }
    }

    /// Whether the run stands where the question was asked.
    pub fn is_at_question(self) -> bool {
        self.document.peek(|session| session.run().cursor()) == self.asked_at.get_untracked()
    }

    /// Goes to the moment of one of the causes, and keeps the answer.
    pub fn visit(self, cause: Cursor) {
        self.is_leaving_for_cause.set_value(true);
        self.document.seek(cause, false);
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
