//! Making a step's effect take hold: in the table or the outside world, and in the ledger.

use super::ledger::Slot;
use super::program::{Effect, Operation};
use super::{Application, Guard, Handling, Landing, Source};
use crate::base::{EventId, Time};

/// What came of an operation.
pub(super) enum Outcome {
    /// For the Nth time.
    Landed(Effect, u16),
    Spared(Guard),
    Marked,
}

impl Application {
    /// Makes an operation take hold for an event, and says what came of it.
    #[inline]
    pub(super) fn perform(
        &mut self,
        operation: Operation,
        event: EventId,
        handling: Handling,
        now: Time,
        source: &Source,
    ) -> Outcome {
        let mut is_outdated = false;
        let effect = match operation {
            Operation::Land(effect) => effect,
            Operation::LandGuarded(effect) if effect.writes_table() => {
                is_outdated = self.table.version(source.row_key(effect, event)) > event;
                effect
            }
            Operation::LandGuarded(effect) => {
                let landings = self.outside.of_mut(effect);
                if landings.keys.holds(event, now) {
                    landings.refused += 1;
                    return Outcome::Spared(Guard::IdempotencyKey(effect));
                }
                landings.keys.keep(event, now + handling.key_ttl);
                effect
            }
            Operation::MarkSeen => {
                self.seen.keep(event, now + handling.seen_ttl);
                return Outcome::Marked;
            }
        };
        // Leaving a newer row alone is all that the event is owed, so it counts as landed.
        let nth = self.ledger.land(Slot::of(effect), event, source);
        if is_outdated {
            return Outcome::Spared(Guard::Version);
        }
        if effect.writes_table() {
            self.table.write(effect, event, handling.bug, source);
        }
        let landing = Landing {
            at: now,
            event,
            nth,
        };
        self.outside.land(effect, landing, source);
        Outcome::Landed(effect, nth)
    }

    /// Counts an event that has been published to this topic for good, and returns how often it now has been.
    pub(super) fn count_published(
        &mut self,
        topic: &str,
        event: EventId,
        now: Time,
        source: &Source,
    ) -> u16 {
        let nth = self.ledger.land(self.ledger.slot_of(topic), event, source);
        let landing = Landing {
            at: now,
            event,
            nth,
        };
        self.outside.land(Effect::PUBLISH, landing, source);
        nth
    }
}
