//! Runs an incident again under a revision.

use super::as_written::{AsWritten, Fit};
use super::record::Incident;
use super::retold::Retold;
use super::revision::Revision;
use crate::analysis::draft::Draft;
use crate::app::Fault;
use crate::base::Problem;

/// An incident as it went under a revision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::analysis) struct Version {
    pub draft: Draft,
    /// The original's faults that never fired here. With any, it is not the same incident.
    pub missed: Vec<Fault>,
}

/// Makes a version a step at a time. It keeps the original's lines if it can, so that a change with no bearing
/// changes nothing, and otherwise starts again and retells them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::analysis) struct Retelling {
    revision: Revision,
    attempt: Attempt,
    /// Of the first attempt, once that has been given up.
    spent: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Attempt {
    AsWritten(AsWritten),
    Retold(Retold),
}

impl Retelling {
    pub fn new(revision: Revision) -> Self {
        Self {
            attempt: Attempt::AsWritten(AsWritten::new(revision.clone())),
            revision,
            spent: 0,
        }
    }

    /// What it has cost so far.
    pub fn effort(&self) -> u64 {
        let draft = match &self.attempt {
            Attempt::AsWritten(attempt) => attempt.draft(),
            Attempt::Retold(attempt) => attempt.draft(),
        };
        self.spent + draft.effort()
    }

    /// Returns the version once the whole incident has been run.
    pub fn step(&mut self, incident: &Incident) -> Result<Option<Version>, Problem> {
        let attempt = match &mut self.attempt {
            Attempt::AsWritten(attempt) => attempt,
            Attempt::Retold(attempt) => return attempt.step(incident),
        };
        match attempt.step(incident) {
            Fit::SoFar => Ok(None),
            Fit::Whole => Ok(Some(Version {
                draft: attempt.draft().clone(),
                missed: Vec::new(),
            })),
            Fit::Broken => {
                self.spent = attempt.draft().effort();
                self.attempt = Attempt::Retold(Retold::new(self.revision.clone()));
                Ok(None)
            }
        }
    }
}
