//! Which lost events a backfill would mend.

use super::ledger::Entry;
use super::program::{Effect, Verb};
use super::{Application, Source};
use crate::base::{EventId, EventSet, Time};
use crate::kafka::Broker;

/// What the present loop would find of a lost event, if it would repeat none of its effects for certain.
#[derive(Clone, Copy)]
struct Prospect {
    /// Only its idempotency key can then stop a second charge.
    is_charged: bool,
    /// Whether a charge, an email or a published record is missing.
    lacks_outside_effect: bool,
}

impl Application {
    /// The lost events for which a backfill would land something that is missing, repeat nothing, and put no row
    /// back to an older value.
    pub fn mendable(&self, broker: &Broker, source: &Source, now: Time) -> EventSet {
        let program = &self.deployment.program;
        let handling = self.deployment.handling(broker);
        let checks_seen = program.has(Verb::SkipIfSeen);
        let adds = self.has_effect(Effect::Increment);
        let upserts = self.has_effect(Effect::Upsert);
        let prospects = self.ledger.classes(|entry| self.prospect(entry?));
        let is_helped = |event: EventId| {
            let Some(prospect) = *prospects.of(event) else {
                return false;
            };
            let key = || source.key(event);
            let is_in_row = (adds || upserts) && self.table.was_reloaded_with(event, key());
            let is_passed_over = handling.always_throws_on(event, source)
                || self.failures_left(event, source) > 0
                || (checks_seen && self.seen.holds(event, now));
            let repeats = (adds && is_in_row)
                || (prospect.is_charged && !self.outside.keys.holds(event, now));
            let mends_row = !is_in_row && (adds || (upserts && self.table.version(key()) <= event));
            !is_passed_over && !repeats && (prospect.lacks_outside_effect || mends_row)
        };
        // A plain upsert is safe only if the row's last event is written after it.
        let overwrites = program.has(Verb::Effect(Effect::Upsert));
        let right = overwrites.then(|| self.right_table(source));
        let keeps_order = |event: EventId| {
            let last = right.as_ref().map(|right| right.version(source.key(event)));
            last.is_none_or(|last| last <= event || is_helped(last))
        };
        let events = 0..source.event_count() as u32;
        EventSet::ascending(events.filter(|&at| is_helped(EventId(at)) && keeps_order(EventId(at))))
    }

    fn prospect(&self, entry: &Entry) -> Option<Prospect> {
        if !entry.is_harmed() {
            return None;
        }
        let program = &self.deployment.program;
        let mut prospect = Prospect {
            is_charged: false,
            lacks_outside_effect: false,
        };
        for effect in program.effects() {
            if entry.times(effect) == 0 {
                prospect.lacks_outside_effect |= !effect.writes_table();
            } else if effect == Effect::Charge && !program.has(Verb::Effect(effect)) {
                prospect.is_charged = true;
            } else if !effect.is_idempotent() {
                return None;
            }
        }
        Some(prospect)
    }
}
