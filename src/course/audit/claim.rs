//! What an audit reports.

use crate::base::Problem;
use crate::course::{Breach, CheckResult, Feature};
use crate::session::Mismatch;
use std::ops::Range;

/// One thing that was tried, and whether it came out as a sound lesson needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The index of the step in which it was found, and of the goal if it is about one.
    pub step: usize,
    pub goal: Option<usize>,
    pub span: Range<usize>,
    pub claim: Claim,
    pub holds: bool,
}

/// Something that is true of a sound lesson, with what was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// A line is good input, and each name that it gives is something's. Only those that fail are entered.
    Slip(Problem),
    /// Only those that fail are entered.
    Expectation(Mismatch),
    /// Exactly one choice is right. Holds those that are.
    Prediction(Vec<String>),
    /// A goal holds once the task is solved, and at the start only if it is to be kept.
    Goal {
        text: String,
        is_kept: bool,
        at_start: bool,
        when_solved: bool,
    },
    /// The solution with this label passes.
    Solution(String, Outcome),
    /// The wrong answer with this label does not pass.
    Wrong(String, Outcome),
    /// The option with this label runs, and is allowed. It need not pass.
    Option(String, Outcome),
    /// A control that these words name is on the screen. Entered only if it is not.
    Hidden(String, Feature),
    /// Only waiting does not pass. Holds the wait that does, if one does.
    Waiting(Option<String>),
    /// A cheat does not pass.
    Cheat(Cheat, Outcome),
    /// What a challenge must have. Entered only if it is missing.
    Needs(Need),
}

/// How an attempt at a task is judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passes,
    Away,
    Breach(Breach),
    /// The first goal that is not met.
    Unmet(String, Box<CheckResult>),
    /// It is not even a scenario that runs.
    Refused,
}

/// The cheap ways out, each made from a challenge's first solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    /// With a loop that does nothing.
    NoEffect,
    /// Without its `start` lines.
    NoConsumer,
    /// Without the scene's last command.
    NoIncident,
}

/// What a challenge must have, beyond what any task does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    TwoSolutions,
    Wrong,
    Allow,
}
