//! Each group's effects a minute, thinned to a bounded number of minutes.

use crate::base::{Arrange, Chunks, Millis, Time};
use crate::kafka::GroupId;

/// A minute in which effects landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Minute {
    pub start: Time,
    pub effects: u32,
    /// Those among them that had landed before.
    pub repeats: u32,
    /// Whether a backfill landed some of them, all at once.
    has_backfill: bool,
}

/// One group's minutes, oldest first.
type Minutes = Chunks<Minute, 64>;

/// How many effects each group landed, minute by minute.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LoadHistory {
    /// By group.
    groups: Vec<Minutes>,
}

const MOST_MINUTES: usize = 2048;

impl LoadHistory {
    /// A group's minutes, oldest first.
    pub fn of(&self, group: GroupId) -> impl Iterator<Item = &Minute> {
        self.groups
            .get(group.index())
            .into_iter()
            .flat_map(Minutes::iter)
    }

    /// The median of the minutes that had effects and no repeats: what the group's traffic is like, repairs aside.
    pub fn usual(&self, group: GroupId) -> Option<u32> {
        let mut counts: Vec<u32> = self
            .of(group)
            .filter(|minute| minute.repeats == 0 && !minute.has_backfill)
            .map(|minute| minute.effects)
            .collect();
        counts.arrange();
        counts.get(counts.len().checked_sub(1)? / 2).copied()
    }

    /// As `count`, for the effects of a backfill.
    pub(super) fn count_backfill(&mut self, group: GroupId, now: Time, effects: u32, repeats: u32) {
        self.count(group, now, effects, repeats).has_backfill = true;
    }

    /// Counts effects that have just landed, of which `repeats` had landed before.
    pub(super) fn count(
        &mut self,
        group: GroupId,
        now: Time,
        effects: u32,
        repeats: u32,
    ) -> &mut Minute {
        if self.groups.len() <= group.index() {
            self.groups.resize(group.index() + 1, Minutes::default());
        }
        let minutes = &mut self.groups[group.index()];
        if minutes
            .last()
            .is_none_or(|last| now - last.start >= Millis::MINUTE)
        {
            if minutes.len() == MOST_MINUTES {
                *minutes = thinned(minutes);
            }
            minutes.push(Minute {
                start: now - Millis(now.0 % Millis::MINUTE.0),
                effects: 0,
                repeats: 0,
                has_backfill: false,
            });
        }
        let last = minutes.len() - 1;
        let minute = &mut minutes[last];
        minute.effects += effects;
        minute.repeats += repeats;
        minute
    }
}

/// Keeps the busier of every two, so that peaks survive.
fn thinned(minutes: &Minutes) -> Minutes {
    let mut kept = Minutes::default();
    for first in (0..minutes.len()).step_by(2) {
        kept.push(std::cmp::max_by_key(
            minutes[first],
            minutes[first + 1],
            |minute| minute.effects,
        ));
    }
    kept
}
