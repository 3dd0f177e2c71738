//! The source system: every event that the broker has accepted, in the order produced.

use super::Amount;
use crate::base::{Chunks, EventId, Symbol, Symbols};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    symbols: Symbols,
    /// By symbol, for those that are numbers.
    numbers: Chunks<Option<Amount>>,
    /// Each event's key and value.
    events: Chunks<(Symbol, Symbol)>,
}

impl Source {
    pub(super) fn intern(&mut self, text: Option<&str>) -> Symbol {
        let symbol = self.symbols.intern(text);
        if self.numbers.len() <= symbol.index() {
            *self.numbers.reach(symbol.index(), None) = text.and_then(Amount::parse);
        }
        symbol
    }

    pub(super) fn name_event(&mut self, key: Symbol, value: Symbol) -> EventId {
        self.events.push((key, value));
        EventId::at(self.events.len() - 1)
    }

    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub fn event_count(&self) -> usize {
        self.events.len()
    }

    pub fn key(&self, event: EventId) -> Symbol {
        self.events[event.index()].0
    }

    pub fn value(&self, event: EventId) -> Symbol {
        self.events[event.index()].1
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
