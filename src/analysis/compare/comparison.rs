//! The answer to `compare`.

use crate::app::Fault;
use crate::base::Time;
use crate::kafka::GroupId;
use crate::run::timeline::Mark;
use crate::script::Variation;
use crate::world::World;
use std::rc::Rc;

/// How the incident went under one variation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    /// None for the original.
    pub alternative: Option<Alternative>,
    /// A scenario that gives this side. Empty for the original.
    pub text: Rc<str>,
    pub world: World,
    pub marks: Vec<Mark>,
    /// The original's faults that never fired here. With any, the side has no verdict.
    pub missed: Vec<Fault>,
}

/// How the incident went for one group, as it was and under each variation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub group: GroupId,
    /// The original first.
    pub sides: Vec<Side>,
    /// Only if the sides are the reset policies.
    pub policies_apply: Option<PoliciesApply>,
}

/// From when each side has its own `auto.offset.reset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PoliciesApply {
    FromFirstCommit(Time),
    /// The group never had a commit.
    Throughout,
}

/// A variation that is to be tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    pub variation: Variation,
    /// Its index in `PRESETS`, if it is one of those.
    pub preset: Option<usize>,
}
