//! The answer to `prove`.

use crate::app::ledger::Fate;
use crate::script::Bounds;
use std::rc::Rc;

/// The harms that a proof is about.
pub const HARMS: [Fate; 2] = [Fate::Lost, Fate::Duplicated];

/// The key by which `expect proof` asks about each of `HARMS`.
const KEYS: [&str; 2] = ["can-lose", "can-duplicate"];

/// Whether a harm can happen within the bounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Yes(Counterexample),
    No,
    /// None was found, but the search was cut short or a schedule never settled.
    Unknown,
}

/// A schedule that does harm: one with the fewest faults, and among those the earliest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// A whole scenario, whose last line expects the harm.
    pub text: Rc<str>,
    /// Its lines that are faults.
    pub faults: Vec<String>,
    /// The events harmed, as the language spells them.
    pub events: String,
}

/// What faults can do to a group, and how much was tried to find that out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub group: String,
    pub bounds: Bounds,
    /// By `HARMS`.
    pub verdicts: [Verdict; 2],
    /// The runs that were followed to their end.
    pub schedules: u64,
    /// The faults that led to the same state as another.
    pub merged: u64,
    /// The runs with no end.
    pub unsettled: u64,
    pub is_cut_short: bool,
}

impl Verdict {
    /// As the language spells it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Yes(_) => "yes",
            Self::No => "no",
            Self::Unknown => "unknown",
        }
    }
}

impl Proof {
    /// The index of the verdict that a key of `expect proof` asks about.
    pub(crate) fn verdict_index(key: &str) -> Option<usize> {
        KEYS.iter().position(|known| *known == key)
    }
}
