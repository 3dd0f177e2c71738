//! The answer to `why`.

use super::reason::Reason;
use super::remedies::Advice;
use super::subject::Subject;
use crate::analysis::rerun::RerunStep;
use crate::app::Happening;
use crate::run::timeline::Stop;
use crate::script::Script;
use crate::world::World;

/// A happening that may help to explain the subject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub happening: Happening,
    /// Just after it.
    pub stop: Stop,
    /// The index of the statement during which it happened.
    pub(super) statement: usize,
}

impl Clue {
    pub(super) fn new(happening: &Happening, script: &Script, step: RerunStep) -> Self {
        Self {
            happening: happening.clone(),
            stop: Stop::after(script, step.statement, happening.at),
            statement: step.statement,
        }
    }
}

/// What is to blame: a run without it has ended otherwise. A statement is given by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    Command(usize),
    /// With the statement that gives it its value, unless that is a default.
    Setting(&'static str, Option<usize>),
    /// Each suspect was taken away in turn, and the outcome stayed the same.
    NoSingleCause,
}

impl Root {
    pub fn statement(self) -> Option<usize> {
        match self {
            Self::Command(statement) => Some(statement),
            Self::Setting(_, statement) => statement,
            Self::NoSingleCause => None,
        }
    }
}

/// Where a chain of causes ends. It is not blamed until a run has confirmed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suspect {
    Command(usize),
    /// With the last statement that can have given it the value that mattered.
    Setting(&'static str, usize),
}

/// Why the subject is as it is, and the happenings that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub subject: Subject,
    pub reason: Reason,
    /// Oldest first.
    pub clues: Vec<Clue>,
    pub root: Option<Root>,
    /// None if nothing is wrong, and while the remedies are still being tried.
    pub advice: Option<Advice>,
    /// The world that it was asked of.
    pub world: Box<World>,
}

/// An explanation whose causes have not been followed yet.
pub(super) struct Diagnosis<'a> {
    pub reason: Reason,
    /// Any of them may not have been found.
    pub clues: Vec<Option<&'a Clue>>,
    /// One more clue: that whose causes lead to the first suspect.
    pub origin: Option<&'a Clue>,
    /// One that no happening leads to, and that comes before all others.
    pub suspect: Option<Suspect>,
}

impl<'a> Diagnosis<'a> {
    pub fn new(reason: Reason, clues: &[Option<&'a Clue>], origin: Option<&'a Clue>) -> Self {
        Self {
            reason,
            clues: clues.to_vec(),
            origin,
            suspect: None,
        }
    }

    pub fn suspecting(self, suspect: Suspect) -> Self {
        Self {
            suspect: Some(suspect),
            ..self
        }
    }
}
