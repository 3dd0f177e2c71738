//! The source system: every event that the broker has accepted, in the order produced.

use super::Amount;
use crate::base::{Chunks, EventId, Symbol, Symbols};
use crate::kafka::record::{ProducerRecord, record_bytes};

/// Each event's key and value. It is the truth that tables are compared with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    symbols: Symbols,
    /// By symbol, for those that are numbers.
    numbers: Chunks<Option<Amount>>,
    events: Chunks<EventData>,
    /// The records that repeat an event: retried, published on, dead-lettered or redriven.
    copies: u64,
    most_copies: u16,
}

/// What the source knows of one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct EventData {
    key: Symbol,
    value: Symbol,
    copies: u16,
    is_poison: bool,
}

impl Source {
    pub(super) fn intern(&mut self, text: Option<&str>) -> Symbol {
        let symbol = self.symbols.intern(text);
        if self.numbers.len() <= symbol.index() {
            *self.numbers.reach(symbol.index(), None) = text.and_then(Amount::parse);
        }
        symbol
    }

    /// Adds an event, and returns its name.
    pub(super) fn name_event(&mut self, key: Symbol, value: Symbol, is_poison: bool) -> EventId {
        self.events.push(EventData {
            key,
            value,
            copies: 0,
            is_poison,
        });
        EventId::at(self.events.len() - 1)
    }

    /// Notes that one more record repeats the event.
    pub(super) fn count_copy(&mut self, event: EventId) {
        let copies = &mut self.events[event.index()].copies;
        *copies = copies.saturating_add(1);
        self.copies += 1;
        self.most_copies = self.most_copies.max(*copies);
    }

    /// How many copies there are in all, and of the event that has most.
    pub fn copies(&self) -> (u64, u16) {
        (self.copies, self.most_copies)
    }

    /// The event as the record at `offset_delta` of a batch.
    pub(super) fn record(&self, event: EventId, offset_delta: usize) -> ProducerRecord {
        let key = self.key(event);
        let length = |symbol| self.symbols.text(symbol).map(str::len);
        let bytes = record_bytes(offset_delta, length(key), length(self.value(event)));
        ProducerRecord {
            event,
            key,
            is_tombstone: self.value(event) == Symbol::NULL,
            bytes,
        }
    }

    pub fn is_poison(&self, event: EventId) -> bool {
        self.events[event.index()].is_poison
    }

    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub fn event_count(&self) -> usize {
        self.events.len()
    }

    pub fn key(&self, event: EventId) -> Symbol {
        self.events[event.index()].key
    }

    pub fn value(&self, event: EventId) -> Symbol {
        self.events[event.index()].value
    }

    /// The event's value, if it is a number.
    pub fn number(&self, event: EventId) -> Option<Amount> {
        self.numbers[self.value(event).index()]
    }

    /// What `charge` and `increment` make of the event: nothing, if its value is no number.
    pub fn amount(&self, event: EventId) -> Amount {
        self.number(event).unwrap_or_default()
    }
}
