//! The answer to `prove`.

use super::Scope;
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

/// A schedule that does harm: under the group's own settings if any does, and then with the fewest faults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// A whole scenario, whose last line expects the harm.
    pub text: Rc<str>,
    /// Its lines that are faults.
    pub faults: Vec<String>,
    /// The events harmed, as the language spells them.
    pub events: String,
    /// Whether records arrive so that an auto-commit falls among their steps.
    pub meets_commit: bool,
    /// The settings that it has changed, as the language spells them. Empty under the group's own.
    pub pace: String,
}

/// What faults can do to a group, and how much was tried to find that out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub group: String,
    /// What its records hold, if the group has effects of the scenario's own.
    pub value: Option<String>,
    pub bounds: Bounds,
    pub scope: Scope,
    /// By `HARMS`.
    pub verdicts: [Verdict; 2],
    /// The runs that were followed to their end, or to a state that an earlier one had been in.
    pub schedules: u64,
    /// The choices that led to the same state as another.
    pub merged: u64,
    /// The runs with no end.
    pub unsettled: u64,
    /// The runs that ended with records in a partition that a rebalance had left to no consumer.
    pub stalled: u64,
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
    /// Whether one of these harms has no counterexample yet.
    pub(super) fn lacks_any(&self, harms: &[Fate]) -> bool {
        let mut verdicts = HARMS.iter().zip(&self.verdicts);
        verdicts.any(|(harm, verdict)| harms.contains(harm) && *verdict == Verdict::Unknown)
    }

    /// The index of the verdict that a key of `expect proof` asks about.
    pub(crate) fn verdict_index(key: &str) -> Option<usize> {
        KEYS.iter().position(|known| *known == key)
    }
}
