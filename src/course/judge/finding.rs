//! What the judge reports.

use crate::analysis::prove::Proof;
use crate::base::{EventId, Millis};
use crate::script::Diagnostic;
use crate::session::Mismatch;

/// How a goal's checks, or a choice's, came out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CheckResult {
    pub holds: bool,
    /// The first expectation that failed. None also if the check could not run.
    pub mismatch: Option<Mismatch>,
    /// If that was about a proof: the proof, and the index of the verdict.
    pub proof: Option<(Proof, usize)>,
    /// Whether the copy differed from the playground, which therefore does not show what was found.
    pub looks_ahead: bool,
    pub search: Option<SearchFailure>,
    /// The first line that names what is not there, or cannot run, placed in the lesson's file.
    /// In a goal, that may only mean that the learner has yet to make the thing.
    pub slip: Option<Diagnostic>,
}

/// Why a search does not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchFailure {
    Case(FailingCase),
    /// The topic had no record to try.
    NoRecord,
    /// It passed its limit on steps, which proves nothing.
    TooLong,
}

/// The earliest case in which a search's lines fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailingCase {
    /// How long after the start of the search it begins.
    pub after: Millis,
    /// The author's words for what happens then, if any.
    pub label: String,
    /// In a search over records, the one that it is about.
    pub record: Option<EventId>,
    /// A whole scenario that fails in the same way.
    pub scenario: String,
}
