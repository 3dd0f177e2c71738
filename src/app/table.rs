//! An application's table: one row a key.

use super::program::{Effect, EffectKind};
use super::{Amount, Source};
use crate::base::{Chunks, EventId, Symbol};

/// The value that a table holds for one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Number(Amount),
    Text(Symbol),
    /// Text as the bug writes it.
    Garbled(Symbol),
}

impl Row {
    pub fn text(self, source: &Source) -> String {
        match self {
            Self::Number(amount) => amount.to_string(),
            Self::Text(symbol) => source.symbols().shown(symbol).into(),
            Self::Garbled(symbol) => format!("{}?", source.symbols().shown(symbol)),
        }
    }
}

/// The table that `increment` and `upsert` write.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// By key.
    rows: Chunks<Option<Row>, 256>,
    /// By key: the event that last wrote the row. It outlasts a deletion, or an older event would undo that.
    versions: Chunks<EventId, 256>,
    /// By key: the first event after those that the last reload of the row knew.
    reloads: Chunks<EventId, 256>,
}

impl Table {
    pub fn row(&self, key: Symbol) -> Option<Row> {
        self.rows.get(key.index()).copied().flatten()
    }

    pub fn rows(&self) -> impl Iterator<Item = (Symbol, Row)> {
        self.rows
            .iter()
            .enumerate()
            .filter_map(|(key, row)| Some((Symbol::at(key), (*row)?)))
    }

    /// The keys, of either table, at which the two differ.
    pub fn differences(&self, other: &Table) -> impl Iterator<Item = Symbol> {
        (0..self.rows.len().max(other.rows.len()))
            .map(Symbol::at)
            .filter(|&key| self.row(key) != other.row(key))
    }

    /// The event that last wrote the key's row.
    pub fn version(&self, key: Symbol) -> EventId {
        self.versions
            .get(key.index())
            .copied()
            .unwrap_or(EventId(0))
    }

    /// Whether a reload has taken the event, which has this key, from the source.
    pub(super) fn was_reloaded_with(&self, event: EventId, key: Symbol) -> bool {
        let next = self.reloads.get(key.index());
        next.is_some_and(|&next| event < next)
    }

    /// Whether the row still has the event from a reload.
    pub(super) fn is_reloaded_ahead(&self, event: EventId, key: Symbol) -> bool {
        self.was_reloaded_with(event, key) && event <= self.version(key)
    }

    /// Sets the rows that are wanted to those of `present`. Returns how many it changed.
    pub(super) fn reload(&mut self, present: &Table, is_wanted: impl Fn(Symbol) -> bool) -> u32 {
        let mut changed = 0;
        for key in (0..self.rows.len().max(present.rows.len())).map(Symbol::at) {
            if !is_wanted(key) {
                continue;
            }
            let version = present.version(key);
            *self.reloads.reach(key.index(), EventId(0)) = EventId(version.0 + 1);
            if self.row(key) != present.row(key) {
                self.set(key, present.row(key), version);
                changed += 1;
            }
        }
        changed
    }

    fn set(&mut self, key: Symbol, row: Option<Row>, version: EventId) {
        *self.rows.reach(key.index(), None) = row;
        *self.versions.reach(key.index(), EventId(0)) = version;
    }

    /// Applies an effect, if it is one on the table.
    pub fn write(&mut self, effect: Effect, event: EventId, bug: bool, source: &Source) {
        let key = source.row_key(effect, event);
        let value = source.value(event);
        let error = if bug { Amount::ONE } else { Amount::ZERO };
        let row = match (effect.kind, source.number(effect, event)) {
            (EffectKind::Increment, number) => {
                let sum = if let Some(Row::Number(sum)) = self.row(key) {
                    sum
                } else {
                    Amount::ZERO
                };
                Some(Row::Number(sum + number.unwrap_or_default() + error))
            }
            (EffectKind::Upsert, _) if value == Symbol::NULL => None,
            (EffectKind::Upsert, Some(number)) => Some(Row::Number(number + error)),
            (EffectKind::Upsert, None) if bug => Some(Row::Garbled(value)),
            (EffectKind::Upsert, None) => Some(Row::Text(value)),
            (EffectKind::Charge | EffectKind::Email | EffectKind::Publish, _) => return,
        };
        self.set(key, row, event);
    }
}
