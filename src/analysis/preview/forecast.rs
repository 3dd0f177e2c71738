//! The answer to `preview`.

use super::trial::Trial;
use crate::base::Millis;
use crate::kafka::GroupId;
use crate::run::replay::Hindrance;

/// What a replay would do to a group, and to those that read what it writes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    /// The replayed group, and then those downstream.
    pub groups: Vec<GroupId>,
    /// The warnings and refusals that the reset would print.
    pub remarks: Vec<String>,
    pub hindrances: Vec<Hindrance>,
    pub stopping: Stopping,
    /// Records of the requested window that are no longer in the log.
    pub gone: u64,
    /// Whether any consumer is started after the reset.
    pub starts: bool,
    /// From the present on, so with all that the stop does. None if there is nothing to reset.
    pub replay: Option<Trial>,
    /// From the replay's end on, if records then wait for stopped groups downstream, and those are started.
    pub later: Option<Trial>,
    /// The group's effects in a usual minute so far.
    pub usual: Option<u32>,
}

/// What comes of emptying the group before the reset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopping {
    pub takes: Millis,
    /// Whether its consumers have any effect before they close.
    pub has_effects: bool,
    /// Events that its consumers hold at present, and have not finished when they close.
    pub dropped: u32,
    /// Those among them that are lost at the replay's end.
    pub lost: u32,
}
