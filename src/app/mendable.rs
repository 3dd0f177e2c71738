//! Which lost events a backfill would mend.

use super::ledger::Entry;
use super::program::{Effect, EffectKind, Verb};
use super::{Application, Source, Table};
use crate::base::{EventId, EventSet, Time};
use crate::kafka::Broker;

/// What the present loop would find of a lost event, if it would repeat none of its effects for certain.
#[derive(Clone, Default)]
struct Prospect {
    /// The outside effects that have landed. Only its idempotency key can stop each from landing again.
    landed: Vec<Effect>,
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
        let writers: Vec<Effect> = program.effects().filter(|it| it.writes_table()).collect();
        let prospects = self.ledger.classes(|entry| self.prospect(entry?));
        let is_helped = |event: EventId| {
            let Some(prospect) = prospects.of(event) else {
                return false;
            };
            let is_passed_over = handling.always_throws_on(event, source)
                || self.failures_left(event, source) > 0
                || (checks_seen && self.seen.holds(event, now));
            let has_key = |&effect: &Effect| self.outside.of(effect).keys.holds(event, now);
            let mut repeats = !prospect.landed.iter().all(has_key);
            let mut mends_row = false;
            for &effect in &writers {
                let key = source.row_key(effect, event);
                let adds = effect.kind == EffectKind::Increment;
                let is_in_row = self.table.was_reloaded_with(event, key);
                repeats |= adds && is_in_row;
                mends_row |= !is_in_row && (adds || self.table.version(key) <= event);
            }
            !is_passed_over && !repeats && (prospect.lacks_outside_effect || mends_row)
        };
        // A plain upsert is safe only if the row's last event is written after it.
        let overwrites =
            |effect: &&Effect| effect.is_idempotent() && program.has(Verb::Effect(**effect));
        let overwriters: Vec<&Effect> = writers.iter().filter(overwrites).collect();
        let right = if overwriters.is_empty() {
            Table::default()
        } else {
            self.right_table(source)
        };
        let keeps_order = |event: EventId| {
            overwriters.iter().all(|&&effect| {
                let last = right.version(source.row_key(effect, event));
                last <= event || is_helped(last)
            })
        };
        let events = 0..source.event_count() as u32;
        EventSet::ascending(events.filter(|&at| is_helped(EventId(at)) && keeps_order(EventId(at))))
    }

    fn prospect(&self, entry: &Entry) -> Option<Prospect> {
        if !entry.is_harmed() {
            return None;
        }
        let program = &self.deployment.program;
        let mut prospect = Prospect::default();
        for effect in program.effects() {
            if entry.times(effect) == 0 {
                prospect.lacks_outside_effect |= !effect.writes_table();
            } else if !effect.writes_table()
                && program.has(Verb::Guarded(effect))
                && !program.has(Verb::Effect(effect))
            {
                prospect.landed.push(effect);
            } else if !effect.is_idempotent() {
                return None;
            }
        }
        Some(prospect)
    }
}
