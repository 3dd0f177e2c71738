//! Crashes, exceptions and stalls that are armed to fire at one point of a loop.

use super::program::StepName;
use crate::base::{EventId, Millis};

/// What a fault does to a process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// `kill -9`.
    Crash,
    /// An exception that leaves the loop, so that `finally` calls `close()`.
    Throw,
    /// Every thread stalls for this long, and then carries on.
    Freeze(Millis),
}

impl FaultKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Crash => "crash",
            Self::Throw => "throw",
            Self::Freeze(_) => "freeze",
        }
    }
}

/// Whether a fault fires before its step or after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The last instant before the step takes effect: its time is already spent.
    Before,
    /// Before the next step, even one that takes no time.
    After,
}

impl Side {
    pub fn name(self) -> &'static str {
        match self {
            Self::Before => "before",
            Self::After => "after",
        }
    }
}

/// A place in a loop, such as `after charge`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub side: Side,
    pub step: StepName,
}

/// A fault that waits for a consumer to reach a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub point: Point,
    /// Only for this event; outside `each`, for a poll that holds it.
    pub of: Option<EventId>,
    /// The match that fires it, counting down to 1.
    pub nth: u32,
}
