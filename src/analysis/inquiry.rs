//! A question about a run, being answered a step at a time so that a page can show progress and give up.

use super::compare::{CompareRunner, Comparison};
use super::preview::{Forecast, PreviewRunner, Rehearsal, RehearsalRunner};
use super::prove::{Proof, ProveRunner};
use super::why::{Explanation, WhyRunner};
use crate::base::Problem;
use crate::run::Execution;
use crate::run::timeline::{Mark, marks};
use crate::script::{Question, Script};

/// The answer to a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Proof(Proof),
    Explanation(Explanation),
    Forecast(Forecast),
    Rehearsal(Box<Rehearsal>),
    Comparison(Comparison),
    Marks(Vec<Mark>),
}

/// A question that is being answered. The timeline needs no runner, and has its answer from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inquiry {
    Prove(Box<ProveRunner>),
    Why(Box<WhyRunner>),
    Preview(Box<PreviewRunner>),
    Rehearse(Box<RehearsalRunner>),
    Compare(Box<CompareRunner>),
    Timeline(Vec<Mark>),
}

impl Inquiry {
    /// `execution` is that of `script`, as far as the moment that the question is about.
    pub fn new(
        question: &Question,
        script: &Script,
        execution: &Execution,
    ) -> Result<Self, Problem> {
        Ok(match question {
            Question::Prove(group, bounds) => Self::Prove(Box::new(ProveRunner::new(
                execution.world(),
                group,
                *bounds,
            )?)),
            Question::Why(why_subject) => {
                Self::Why(Box::new(WhyRunner::new(why_subject, execution)?))
            }
            Question::Preview {
                group,
                target,
                partitions,
            } => Self::Preview(Box::new(PreviewRunner::of_question(
                execution,
                group,
                *target,
                partitions.as_ref(),
            )?)),
            Question::Compare(group, alternatives) => Self::Compare(Box::new(CompareRunner::new(
                execution,
                group,
                alternatives,
            )?)),
            Question::Timeline => Self::Timeline(marks(script, execution)),
        })
    }

    /// What its next step counts for, against the limit on steps.
    pub(crate) fn cost(&self) -> u64 {
        match self {
            // A proof copies and compares worlds as it goes.
            Self::Prove(_) => 10,
            // Every mark is kept with the answer.
            Self::Timeline(marks) => 50 * marks.len() as u64,
            Self::Why(runner) => runner.is_on_first_run().into(),
            Self::Preview(_) | Self::Rehearse(_) | Self::Compare(_) => 1,
        }
    }

    /// What it has spent of `Execution::trial_allowance`.
    pub(crate) fn trial_effort(&self) -> u64 {
        match self {
            Self::Why(runner) => runner.trial_effort(),
            Self::Prove(_)
            | Self::Preview(_)
            | Self::Rehearse(_)
            | Self::Compare(_)
            | Self::Timeline(_) => 0,
        }
    }

    /// The part of the answer that is known already, if one is worth showing.
    pub fn first_part(&self) -> Option<Finding> {
        match self {
            Self::Why(runner) => runner.causes().cloned().map(Finding::Explanation),
            Self::Prove(_)
            | Self::Preview(_)
            | Self::Rehearse(_)
            | Self::Compare(_)
            | Self::Timeline(_) => None,
        }
    }

    /// Does about one action's worth of work. `script` is the same as for `new`.
    pub fn step(&mut self, script: &Script) -> Result<Option<Finding>, Problem> {
        Ok(match self {
            Self::Prove(runner) => runner.step().map(Finding::Proof),
            Self::Why(runner) => runner.step(script)?.map(Finding::Explanation),
            Self::Preview(runner) => runner.step().map(Finding::Forecast),
            Self::Rehearse(runner) => runner.step().map(Box::new).map(Finding::Rehearsal),
            Self::Compare(runner) => runner.step(script)?.map(Finding::Comparison),
            Self::Timeline(marks) => Some(Finding::Marks(std::mem::take(marks))),
        })
    }
}
