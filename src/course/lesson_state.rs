//! Where a learner is in a lesson. The scenario itself is in the playground's session.

use super::{Finding, Judge, Lesson, Standing, Step, StepKind, follows};
use crate::script::link::{Cursor, Document};
use crate::session::Session;
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonState {
    pub lesson: Rc<Lesson>,
    pub index: usize,
    pub picked: Option<usize>,
    /// Whether the step's own run, or its solution, has been put on the playground.
    pub is_shown: bool,
    /// By choice or by goal, as last judged.
    pub findings: Vec<Finding>,
    /// Whether those are out of date, and the new ones are taking a while.
    pub is_judging: bool,
    /// It stays so, whatever the learner then tries.
    pub is_solved: bool,
    /// How many hints, or parts of the answer, have been asked for.
    pub revealed: usize,
    /// The last moment at which the playground was on this step.
    pub bookmark: Option<Document>,
}

/// How far the playground has got with a prediction's run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    Away,
    Playing,
    Over,
}

impl LessonState {
    pub fn at(lesson: Rc<Lesson>, index: usize) -> Self {
        Self {
            index: index.min(lesson.steps.len() - 1),
            lesson,
            ..Self::default()
        }
    }

    pub fn step(&self) -> &Step {
        &self.lesson.steps[self.index]
    }

    pub fn is_last(&self) -> bool {
        self.index + 1 == self.lesson.steps.len()
    }

    /// The number of the scene's statements.
    pub fn beginning(&self) -> usize {
        self.step()
            .scene
            .script()
            .map_or(0, |scene| scene.statements.len())
    }

    /// The step's scenario, standing where the step begins.
    pub fn document(&self) -> Document {
        let text = if self.is_shown {
            self.step().played().text
        } else {
            self.step().scene.text.clone()
        };
        Document {
            text: text.into(),
            cursor: Cursor {
                statements: self.beginning(),
                within: None,
            },
        }
    }

    pub fn standing(&self, session: &Session) -> Standing {
        Standing::of(self.step(), session.script(), session.run())
    }

    pub fn watch(&self, session: &Session) -> Watch {
        match self
            .step()
            .played()
            .script()
            .ok()
            .and_then(|played| follows(session.script(), &played))
        {
            Some(end) if session.run().cursor().statements >= end => Watch::Over,
            Some(_) => Watch::Playing,
            None => Watch::Away,
        }
    }

    /// The choice that the run bears out.
    pub fn right(&self) -> Option<usize> {
        self.findings
            .iter()
            .position(|finding| finding.holds)
            .filter(|_| self.step().kind == StepKind::Predict)
    }

    /// Notes where the playground stands, and returns what must now be judged.
    pub fn observe(&mut self, session: &Session) -> Option<Judge> {
        let (is_task, standing) = (self.step().is_task(), self.standing(session));
        let is_on_step = match standing {
            Standing::Within(_) => is_task || !self.is_shown || self.watch(session) != Watch::Away,
            _ => false,
        };
        if is_on_step {
            self.bookmark = Some(session.document());
        }
        match is_task {
            true if is_on_step && !self.is_solved => Some(Judge::of_goals(
                self.step(),
                session.script(),
                session.run(),
            )),
            false if self.is_shown && self.findings.is_empty() => {
                Some(Judge::of_choices(self.step()))
            }
            _ => None,
        }
    }

    pub fn judged(&mut self, findings: Vec<Finding>) {
        self.is_solved |= self.step().is_task() && findings.iter().all(|finding| finding.holds);
        (self.findings, self.is_judging) = (findings, false);
    }

    /// How many parts of the answer there are to reveal: itself, and that to the follow-up.
    pub fn parts_of_answer(&self) -> usize {
        1 + usize::from(self.step().follow_up.is_some())
    }

    /// Whether the lesson counts as done. A challenge does not if its solution was shown.
    pub fn is_done(&self) -> bool {
        self.is_last()
            && match self.step().kind {
                StepKind::Say => self.revealed > 0,
                StepKind::Predict => self.right().is_some(),
                _ => self.is_solved && !(self.lesson.is_challenge && self.is_shown),
            }
    }
}
