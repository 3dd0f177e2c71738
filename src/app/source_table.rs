//! What an application's table should hold, worked out from the source system and the ledger.

use super::ledger::{Entry, Fate};
use super::program::Effect;
use super::{Amount, Application, Source, Table};
use crate::base::{EventId, Symbol};

/// Events that the source has, and whose write to the table is still to come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unwritten {
    pub events: u32,
    /// Those among them that are dead-lettered. The others are pending.
    pub dead_letters: u32,
}

impl Unwritten {
    fn add(&mut self, is_dead_letter: bool) {
        self.events += 1;
        self.dead_letters += u32::from(is_dead_letter);
    }
}

/// The unwritten events of one row.
#[derive(Clone, Copy, Default)]
pub struct Backlog {
    pub all: Unwritten,
    /// Those that a reload has put into the row already.
    pub reloaded: Unwritten,
}

/// How far some rows are above their right values, in all.
#[derive(Clone, Copy, Default)]
pub struct Drift {
    pub by_repeats: Amount,
    pub by_losses: Amount,
}

/// Whether the group may yet handle the event.
fn is_waiting(entry: &Entry) -> bool {
    entry.has(Fate::Pending) || entry.has(Fate::DeadLettered)
}

impl Application {
    /// The table that a handler with no bug leaves after handling every event that is not aborted, once and in the
    /// order produced. Of an event that is pending or dead-lettered, it has only the writes that have landed.
    pub fn right_table(&self, source: &Source) -> Table {
        self.source_table(false, source)
    }

    /// The keys at which the table is not the `right_table`.
    pub fn wrong_keys(&self, source: &Source) -> Vec<Symbol> {
        self.table.differences(&self.right_table(source)).collect()
    }

    /// The `right_table` or, if `is_present`, the source's present state, which has the unwritten events too.
    pub(super) fn source_table(&self, is_present: bool, source: &Source) -> Table {
        let has_gaps = !is_present && self.ledger.tally().of(Fate::Compacted) > 0;
        let backlogs = if has_gaps {
            self.backlogs(source)
        } else {
            Vec::new()
        };
        // The record that replaced a compacted one makes up for its upsert, but only once it has been handled.
        let awaits_successor = |effect, event| {
            let backlog = backlogs.get(source.row_key(effect, event).index());
            backlog.is_some_and(|backlog| backlog.all.events > backlog.all.dead_letters)
        };
        let writes = self.ledger.classes(|entry| match entry {
            Some(entry) => (self.writes(entry, is_present), entry.has(Fate::Compacted)),
            None => (Vec::new(), false),
        });
        let mut table = Table::default();
        for event in (0..source.event_count()).map(EventId::at) {
            let (effects, is_compacted) = writes.of(event);
            for &effect in effects {
                if !(*is_compacted && effect.is_idempotent() && awaits_successor(effect, event)) {
                    table.write(effect, event, false, source);
                }
            }
        }
        table
    }

    /// What the event does to the `source_table`.
    fn writes(&self, entry: &Entry, is_present: bool) -> Vec<Effect> {
        if entry.is_aborted() {
            return Vec::new();
        }
        let has_landed = |effect| entry.times(effect) > 0;
        let is_due = is_present || !is_waiting(entry);
        let mut writes = Vec::new();
        for effect in self.loop_for(entry).effects() {
            if effect.writes_table() && (is_due || has_landed(effect)) {
                writes.push(effect);
            }
        }
        if writes.is_empty() {
            // What an earlier loop wrote stays right until a later one writes instead.
            for effect in Effect::all() {
                if effect.writes_table() && has_landed(effect) {
                    writes.push(effect);
                }
            }
        }
        writes
    }

    /// The events whose write is still to come, each with whether it is dead-lettered.
    fn unwritten(&self, source: &Source) -> impl Iterator<Item = (EventId, bool)> {
        let tally = self.ledger.tally();
        let has_any = tally.of(Fate::Pending) + tally.of(Fate::DeadLettered) > 0;
        let unwritten = self.ledger.classes(|entry| {
            let entry = entry.filter(|entry| self.writes(entry, true) != self.writes(entry, false));
            entry.map(|entry| entry.has(Fate::DeadLettered))
        });
        let events = (0..if has_any { source.event_count() } else { 0 }).map(EventId::at);
        events.filter_map(move |event| Some((event, (*unwritten.of(event))?)))
    }

    /// By key, as far as the last that has an unwritten event.
    pub fn backlogs(&self, source: &Source) -> Vec<Backlog> {
        let mut backlogs = Vec::new();
        for (event, is_dead_letter) in self.unwritten(source) {
            for key in source.row_keys(event) {
                while backlogs.len() <= key.index() {
                    backlogs.push(Backlog::default());
                }
                let backlog = &mut backlogs[key.index()];
                backlog.all.add(is_dead_letter);
                if self.table.is_reloaded_ahead(event, key) {
                    backlog.reloaded.add(is_dead_letter);
                }
            }
        }
        backlogs
    }

    /// By how much the repeats and the losses of an `increment` have moved the rows that are wrong now.
    pub fn drift(&self, effect: Effect, wrong_keys: &[Symbol], source: &Source) -> Drift {
        let extra_times = self.ledger.classes(|entry| match entry {
            Some(entry) if entry.is_harmed() && self.lacks(entry, effect) => -1,
            Some(entry) => i32::from(entry.times(effect).saturating_sub(1)),
            None => 0,
        });
        let mut drift = Drift::default();
        for event in (0..source.event_count()).map(EventId::at) {
            let extra = *extra_times.of(event);
            if extra != 0
                && wrong_keys
                    .binary_search(&source.row_key(effect, event))
                    .is_ok()
            {
                let part = if extra > 0 {
                    &mut drift.by_repeats
                } else {
                    &mut drift.by_losses
                };
                *part += source.amount(effect, event).times(extra);
            }
        }
        drift
    }

    /// The unwritten events that a reload has put into the table already.
    pub fn reloaded_early(&self, source: &Source) -> Unwritten {
        let mut sum = Unwritten::default();
        for (event, is_dead_letter) in self.unwritten(source) {
            if source
                .row_keys(event)
                .any(|key| self.table.is_reloaded_ahead(event, key))
            {
                sum.add(is_dead_letter);
            }
        }
        sum
    }
}
