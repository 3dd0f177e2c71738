//! Events that are remembered for a while: a gateway's idempotency keys, or a seen table.

use crate::base::{Chunks, EventId, Time};

/// A set of events, each of which is forgotten at a time of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    /// By event: when it is forgotten.
    expiries: Chunks<Time>,
}

const NEVER_KEPT: Time = Time(i64::MIN);

impl Keys {
    pub fn holds(&self, event: EventId, now: Time) -> bool {
        self.expiries
            .get(event.index())
            .is_some_and(|&expiry| now < expiry)
    }

    pub(super) fn keep(&mut self, event: EventId, until: Time) {
        *self.expiries.reach(event.index(), NEVER_KEPT) = until;
    }

    /// How many are held, and how many have been forgotten.
    pub fn count(&self, now: Time) -> (usize, usize) {
        let kept = || self.expiries.iter().filter(|&&expiry| expiry != NEVER_KEPT);
        let held = kept().filter(|&&expiry| now < expiry).count();
        (held, kept().count() - held)
    }
}
