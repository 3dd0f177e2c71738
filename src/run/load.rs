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

/// One group's minutes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Minutes {
    /// Oldest first.
    earlier: Chunks<Minute, 64>,
    /// Apart from them, since every effect changes it.
    last: Option<Minute>,
}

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
            .flat_map(|minutes| minutes.earlier.iter().chain(&minutes.last))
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
    #[inline]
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
        if let Some(last) = &minutes.last
            && now.0 - last.start.0 >= Millis::MINUTE.0
        {
            minutes.earlier.push(*last);
            minutes.last = None;
            if minutes.earlier.len() == MOST_MINUTES {
                minutes.earlier = thinned(&minutes.earlier);
            }
        }
        let minute = minutes.last.get_or_insert_with(|| Minute {
            start: now - Millis(now.0 % Millis::MINUTE.0),
            effects: 0,
            repeats: 0,
            has_backfill: false,
        });
        minute.effects += effects;
        minute.repeats += repeats;
        minute
    }
}

/// Keeps the busier of every two, so that peaks survive.
fn thinned(minutes: &Chunks<Minute, 64>) -> Chunks<Minute, 64> {
    let mut kept = Chunks::default();
    for first in (0..minutes.len()).step_by(2) {
        kept.push(std::cmp::max_by_key(
            minutes[first],
            minutes[first + 1],
            |minute| minute.effects,
        ));
    }
    kept
}
