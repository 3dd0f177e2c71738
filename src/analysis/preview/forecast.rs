//! The answer to `preview`.

use crate::app::Amount;
use crate::app::ledger::Fate;
use crate::base::{Millis, Symbol};
use crate::kafka::GroupId;
use crate::world::World;

/// What one group would go through, from the reset on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Impact {
    /// Deliveries of events that it had already had, and of others.
    pub read_again: u64,
    pub read_anew: u64,
    pub emails_repeated: u64,
    pub overcharged: Amount,
    pub published_again: u64,
    /// Events that cease to be lost, and those that become so.
    pub recovered: u32,
    pub skipped: u32,
    /// Rows that cease to be wrong, and those that become so.
    pub repaired: usize,
    pub spoilt: usize,
}

/// What a replay would do to a group, and to those that read what it writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub group: GroupId,
    /// The warnings and refusals that the reset would print.
    pub remarks: Vec<String>,
    pub impact: Impact,
    /// The other groups that would receive something that this one publishes.
    pub downstream: Vec<(GroupId, Impact)>,
    /// Records of the requested window that are no longer in the log.
    pub gone: u64,
    /// None if it would not catch up, or has nobody to do so.
    pub catch_up: Option<Millis>,
    /// Effects in the busiest minute, and in a usual one so far.
    pub peak: u32,
    pub usual: Option<u32>,
    pub has_consumer: bool,
    pub is_cut_short: bool,
}

impl Impact {
    /// What a group went through from one state of the world to a later one.
    pub fn between(group: GroupId, before: &World, after: &World) -> Self {
        let Some((old, new)) = before.app(group).zip(after.app(group)) else {
            return Self::default();
        };
        let was_wrong = old.wrong_keys(before.source());
        let is_wrong = new.wrong_keys(after.source());
        let only_in_first = |one: &[Symbol], other: &[Symbol]| {
            one.iter()
                .filter(|key| other.binary_search(key).is_err())
                .count()
        };
        let mut impact = Self {
            emails_repeated: new.outside.repeated_emails - old.outside.repeated_emails,
            overcharged: new.outside.overcharged + old.outside.overcharged.times(-1),
            published_again: new.outside.repeated_publishes - old.outside.repeated_publishes,
            repaired: only_in_first(&was_wrong, &is_wrong),
            spoilt: only_in_first(&is_wrong, &was_wrong),
            ..Self::default()
        };
        for (event, entry) in new.ledger.entries() {
            let earlier = old.ledger.entry(event);
            let had = earlier.map_or(0, |earlier| earlier.deliveries());
            let was_lost = earlier.is_some_and(|earlier| earlier.has(Fate::Lost));
            let is_new = had == 0 && entry.deliveries() > 0;
            impact.read_anew += u64::from(is_new);
            impact.read_again += u64::from(entry.deliveries() - had) - u64::from(is_new);
            impact.recovered += u32::from(was_lost && !entry.has(Fate::Lost));
            impact.skipped += u32::from(!was_lost && entry.has(Fate::Lost));
        }
        impact
    }
}
