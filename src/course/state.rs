//! Where a learner is in a lesson. The scenario itself is in the playground's session.

use super::audit::Entry;
use super::{CheckResult, Judge, Lesson, Standing, Step, StepKind, WayOn, follows, provenance};
use crate::script::link::{Cursor, Document};
use crate::session::Session;
use std::rc::Rc;

/// A learner's place in a lesson, and what they have done in that step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonState {
    pub lesson: Rc<Lesson>,
    /// That of the present step.
    pub index: usize,
    /// The choice that the learner has made.
    pub picked: Option<usize>,
    /// Whether the step's own run, or its solution, has been put on the playground. For a task that is not yet solved,
    /// the playground's text decides.
    pub is_shown: bool,
    /// By choice or by goal, as last judged.
    pub findings: Vec<CheckResult>,
    /// Whether those are out of date, and the new ones are taking a while.
    pub is_judging: bool,
    /// It stays so, whatever the learner then tries.
    pub is_solved: bool,
    /// Whether none of the task's solutions works from where the learner has got to.
    pub is_dead_end: bool,
    /// How many hints, or parts of the answer, have been asked for.
    pub revealed: usize,
    /// The last moment at which the playground was on this step.
    pub bookmark: Option<Document>,
    /// What an audit has found wrong with the lesson, in any step.
    pub flaws: Vec<Entry>,
}

/// How far the playground has got with a prediction's run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayState {
    Away,
    Playing,
    Over,
}

impl LessonState {
    /// At the beginning of a step, or of the last if there are fewer.
    pub fn at(lesson: Rc<Lesson>, index: usize) -> Self {
        let index = index.min(lesson.steps.len() - 1);
        Self {
            index,
            is_shown: lesson.steps[index].kind == StepKind::Teach,
            lesson,
            ..Self::default()
        }
    }

    /// At the beginning of another step of the same lesson, or of this one.
    pub fn restarted_at(&self, index: usize) -> Self {
        Self {
            flaws: self.flaws.clone(),
            ..Self::at(self.lesson.clone(), index)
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
        let step = self.step();
        let mut text = provenance::heading(self.index) + &step.scene.text;
        if self.is_shown {
            text += &step.watch.text;
            if let Some(solution) = step.solutions.first() {
                text += provenance::PLAYED;
                text += &solution.lines.text;
            }
        }
        Document {
            text: text.into(),
            cursor: Cursor {
                statements: self.beginning(),
                within: None,
            },
        }
    }

    /// The step's scenario with the lines of one of its options, standing where the step begins.
    pub fn document_with(&self, option: usize) -> Document {
        let start = self.restarted_at(self.index).document();
        let text = format!("{}{}", start.text, self.step().options[option].lines.text);
        Document {
            text: text.into(),
            ..start
        }
    }

    pub fn standing(&self, session: &Session) -> Standing {
        if provenance::is_foreign(&session.script().text, self.index) {
            return Standing::Away;
        }
        Standing::of(self.step(), session.script(), session.run())
    }

    /// How far the playground has got with this step's run.
    pub fn play_state(&self, session: &Session) -> PlayState {
        let played = self.step().played().script().ok();
        match played.and_then(|played| follows(session.script(), &played)) {
            Some(end) if session.run().cursor().statements >= end => PlayState::Over,
            Some(_) => PlayState::Playing,
            None => PlayState::Away,
        }
    }

    /// The choice that the run bears out: of several, the learner's. A check with a slip counts only if no other holds.
    pub fn right(&self) -> Option<usize> {
        if self.step().kind != StepKind::Predict {
            return None;
        }
        let is_sure = |finding: &CheckResult| finding.holds && finding.slip.is_none();
        let has_sure = self.findings.iter().any(is_sure);
        let is_right = |&index: &usize| {
            let finding = self.findings.get(index);
            finding.is_some_and(|finding| is_sure(finding) || (finding.holds && !has_sure))
        };
        let mut choices = self.picked.into_iter().chain(0..self.findings.len());
        choices.find(is_right)
    }

    /// Notes where the playground stands, and returns what must now be judged.
    pub fn observe(&mut self, session: &Session) -> Option<Judge> {
        let is_task = self.step().is_task();
        let is_on_step = match self.standing(session) {
            Standing::Within(_) => {
                is_task || !self.is_shown || self.play_state(session) != PlayState::Away
            }
            Standing::Away | Standing::Breach(_) => false,
        };
        if is_on_step {
            self.bookmark = Some(session.document());
        } else if self.bookmark == Some(session.document()) {
            // It was stored before the lesson was rewritten, and no longer leads back.
            self.bookmark = None;
        }
        if is_task && is_on_step && !self.is_solved {
            self.is_shown = provenance::has_played_solution(&session.script().text);
            Some(Judge::of_goals(
                self.step(),
                session.script(),
                session.run(),
            ))
        } else if self.step().kind == StepKind::Predict && self.is_shown && self.findings.is_empty()
        {
            Some(Judge::of_choices(self.step()))
        } else {
            None
        }
    }

    /// The search that tells whether the task can still be solved. None unless the learner has tried and not solved it.
    pub fn way_on(&self, session: &Session) -> Option<WayOn> {
        let is_open = self.step().is_task() && !self.is_solved && !self.is_shown;
        let has_tried = matches!(self.standing(session), Standing::Within(1..));
        (is_open && has_tried).then(|| WayOn::of(self.step(), session.script(), session.run()))
    }

    /// Takes in what a judge has found.
    pub fn judged(&mut self, findings: Vec<CheckResult>) {
        if self.step().is_task() && findings.iter().all(|finding| finding.holds) {
            self.is_solved = true;
        }
        self.findings = findings;
        self.is_judging = false;
    }

    /// How many parts of the answer there are to reveal: itself, and that to the follow-up.
    pub fn parts_of_answer(&self) -> usize {
        1 + usize::from(self.step().follow_up.is_some())
    }

    /// Whether the learner has done what the step asks. A solution that was played does not count.
    pub fn is_finished(&self) -> bool {
        match self.step().kind {
            StepKind::Teach => true,
            StepKind::Say => self.revealed > 0,
            StepKind::Predict => !self.findings.is_empty(),
            StepKind::Break | StepKind::Fix | StepKind::Task => self.is_solved && !self.is_shown,
        }
    }

    /// Whether the last step is finished. Earlier ones may have been skipped.
    pub fn is_done(&self) -> bool {
        self.is_last() && self.is_finished()
    }
}
