//! A question about the run that is answered in the background.

use super::document::DocumentState;
use super::scheduler::{Task, Work};
use crate::analysis::{Answerer, Finding, Inquiry};
use crate::base::Problem;
use crate::script::{Question, Script};
use crate::session::Session;
use crate::text::Message;
use crate::view::findings;
use leptos::prelude::*;
use std::ops::ControlFlow;
use std::rc::Rc;

/// How far the answer to a question is.
#[derive(Clone)]
pub enum Answering {
    Unasked,
    /// With how far it has got.
    Busy(Message),
    Cancelled,
    Refused(Problem),
    Answered(Rc<Finding>),
}

/// One question at a time, and its answer. The work ends with the component that made this.
#[derive(Clone, Copy)]
pub struct QuestionState {
    document: DocumentState,
    task: Task,
    pub answering: RwSignal<Answering, LocalStorage>,
    /// What is known before the whole answer is. It stays if the work is cancelled.
    first_part: RwSignal<Option<Rc<Finding>>, LocalStorage>,
}

impl QuestionState {
    pub fn new(document: DocumentState) -> Self {
        Self {
            document,
            task: Task::new(),
            answering: RwSignal::new_local(Answering::Unasked),
            first_part: RwSignal::new_local(None),
        }
    }

    /// Begins to answer a question about the present moment, in place of any earlier one.
    pub fn ask(self, question: &Question) {
        match Answerer::get() {
            Some(answerer) => {
                self.start(|session| (answerer.begin)(question, session.script(), session.run()))
            }
            None => self.task.start(WaitingQuestion {
                state: self,
                question: question.clone(),
            }),
        }
    }

    /// As `ask`, for a question that the language has no line for.
    pub fn start(self, begin: impl FnOnce(&Session) -> Result<Inquiry, Problem>) {
        self.first_part.set(None);
        match self.document.peek(begin) {
            Ok(inquiry) => self.task.start(RunningInquiry {
                state: self,
                inquiry,
                script: self.document.peek(Session::shared_script),
            }),
            Err(problem) => self.end(Answering::Refused(problem)),
        }
    }

    /// Stops any work, and leaves the question so.
    pub fn end(self, answering: Answering) {
        self.task.cancel();
        self.answering.set(answering);
    }

    pub fn is_asked(self) -> bool {
        !matches!(*self.answering.read(), Answering::Unasked)
    }

    /// The answer, once there is one.
    pub fn finding(self) -> Option<Rc<Finding>> {
        match &*self.answering.read() {
            Answering::Answered(finding) => Some(finding.clone()),
            _ => None,
        }
    }

    /// The answer or, until there is one, its first part.
    pub fn finding_so_far(self) -> Option<Rc<Finding>> {
        let first_part = || self.first_part.get().filter(|_| self.is_asked());
        self.finding().or_else(first_part)
    }
}

/// A question that was asked before the code that answers it had arrived.
struct WaitingQuestion {
    state: QuestionState,
    question: Question,
}

impl Work for WaitingQuestion {
    fn step(&mut self) -> ControlFlow<()> {
        if Answerer::get().is_none() {
            return ControlFlow::Continue(());
        }
        self.state.ask(&self.question);
        ControlFlow::Break(())
    }

    fn report_wait(&self, notice: Message) {
        self.state.answering.set(Answering::Busy(notice));
    }
}

/// The work of answering.
struct RunningInquiry {
    state: QuestionState,
    inquiry: Inquiry,
    script: Rc<Script>,
}

impl Work for RunningInquiry {
    fn step(&mut self) -> ControlFlow<()> {
        const STEPS_BETWEEN_LOOKS: u32 = 64;
        let Some(answerer) = Answerer::get() else {
            return ControlFlow::Continue(());
        };
        for _ in 0..STEPS_BETWEEN_LOOKS {
            let end = match (answerer.step)(&mut self.inquiry, &self.script) {
                Ok(None) => continue,
                Ok(Some(finding)) => Answering::Answered(Rc::new(finding)),
                Err(problem) => Answering::Refused(problem),
            };
            self.state.end(end);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn report(&self) {
        if self.state.first_part.read_untracked().is_none() {
            self.state
                .first_part
                .set(self.inquiry.first_part().map(Rc::new));
        }
        self.state
            .answering
            .set(Answering::Busy(findings::progress(&self.inquiry)));
    }
}
