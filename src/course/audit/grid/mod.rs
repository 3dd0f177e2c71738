//! Tries many values of a task's allowed settings, and holds the judge's verdict on each to a slower check.
//!
//! It takes seconds, and does not pause, so only the command line has it.

mod answers;
mod exhaustive;
mod waits;

use crate::course::{Judge, Standing, Step};
use crate::script::{Instruction, Question, Script, parse};
use crate::session::Run;
use exhaustive::{Referee, confirms, has_many_cases};
use std::ops::Range;

pub use exhaustive::Refusal;
pub use waits::passing_wait;

/// How the grid of one task came out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    pub tried: usize,
    /// By the judge.
    pub accepted: usize,
    /// The first for each goal.
    pub disputes: Vec<Dispute>,
}

/// An answer on which the judge and the exhaustive check disagree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dispute {
    /// Of the goal.
    pub span: Range<usize>,
    /// The line that gives the settings.
    pub answer: String,
    /// Why the exhaustive check refuses it. None if it is the judge that does.
    pub refusal: Option<Refusal>,
}

/// A judge that has got as far as the first goal that is unmet.
fn judged(step: &Step, script: &Script, run: &Run) -> Judge {
    let mut judge = Judge::of_goals(step, script, run);
    while !judge.work(1) && judge.first_unmet().is_none() {}
    judge
}

/// Whether a proof judges the task, and no search does. The exhaustive check could only repeat that proof.
fn is_left_to_proof(step: &Step) -> bool {
    let checks = || step.goals.iter().flat_map(|goal| &goal.checks);
    let is_proof = |line: Instruction| matches!(line, Instruction::Ask(Question::Prove(..)));
    let mut lines = checks().flat_map(|check| answers::instructions(&check.lines));
    lines.any(is_proof) && checks().all(|check| check.search.is_none())
}

/// Nothing is tried if the step allows no setting, or is left to a proof.
pub fn grid(step: &Step) -> Grid {
    let mut grid = Grid::default();
    if is_left_to_proof(step) {
        return grid;
    }
    for answer in answers::of(step) {
        let text = format!("{}{}", step.scene.text, answer.lines);
        let mut run = Run::default();
        let Ok(script) = parse(&text) else { continue };
        if run.to_end(&script).is_err()
            || !matches!(Standing::of(step, &script, &run), Standing::Within(_))
        {
            continue;
        }
        grid.tried += 1;
        let judge = judged(step, &script, &run);
        let referee = Referee::new(step, &script, &run);
        let mut disputed = Vec::new();
        if let Some(index) = judge.first_unmet() {
            let goal = &step.goals[index];
            if has_many_cases(goal)
                && !confirms(&judge.findings[index])
                && referee.refusal(goal).is_none()
            {
                disputed.push((goal, None));
            }
        } else {
            grid.accepted += 1;
            for goal in step.goals.iter().filter(|goal| has_many_cases(goal)) {
                if let Some(refusal) = referee.refusal(goal) {
                    disputed.push((goal, Some(refusal)));
                }
            }
        }
        for (goal, refusal) in disputed {
            if grid.disputes.iter().all(|known| known.span != goal.span) {
                grid.disputes.push(Dispute {
                    span: goal.span.clone(),
                    answer: answer.settings.clone(),
                    refusal,
                });
            }
        }
    }
    grid
}
