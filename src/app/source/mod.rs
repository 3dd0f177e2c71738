//! The source system: every event that the broker has accepted, in the order produced.

mod contents;
mod effects;
mod names;

use super::{Amount, Quirks};
use crate::base::{Chunks, EventId, Symbol, Symbols};
use crate::kafka::TopicId;
use crate::kafka::record::{ProducerRecord, record_bytes};
use contents::{Content, Contents};
use effects::Declared;
use std::rc::Rc;

/// Each event's key and value. It is the truth that tables are compared with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    symbols: Symbols,
    /// By symbol, for those that are numbers.
    numbers: Chunks<Option<Amount>>,
    /// By symbol, for those that are values: the first topic that it was sent to.
    origins: Chunks<Option<TopicId>>,
    shown_fields: Vec<(TopicId, Rc<str>)>,
    declared: Vec<Declared>,
    /// By event.
    keys: Chunks<Symbol>,
    contents: Contents,
    /// By event, as far as the last that has a copy.
    copies_of: Chunks<u16>,
    /// Each kind that some events have. Most events have none.
    quirks: Rc<Vec<Quirks>>,
    /// The records that repeat an event: retried, published on, dead-lettered or redriven.
    copies: u64,
    most_copies: u16,
}

/// Counts from 1 into the source's quirks. A scenario has fewer commands than this can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct QuirksId(u16);

impl QuirksId {
    pub const NONE: Self = Self(0);
}

impl Source {
    pub(super) fn intern(&mut self, text: Option<&str>) -> Symbol {
        let symbol = self.symbols.intern(text);
        if self.numbers.len() <= symbol.index() {
            *self.numbers.reach(symbol.index(), None) = text.and_then(Amount::parse);
        }
        symbol
    }

    pub(super) fn intern_quirks(&mut self, quirks: Quirks) -> QuirksId {
        if quirks == Quirks::default() {
            return QuirksId::NONE;
        }
        let known = self.quirks.iter().position(|&known| known == quirks);
        let index = known.unwrap_or(self.quirks.len());
        if known.is_none() {
            Rc::make_mut(&mut self.quirks).push(quirks);
        }
        QuirksId(index as u16 + 1)
    }

    /// Adds an event, and returns its name.
    #[inline]
    pub(super) fn name_event(&mut self, key: Symbol, value: Symbol, quirks: QuirksId) -> EventId {
        let event = EventId::at(self.keys.len());
        self.keys.push(key);
        self.contents.push(event, Content { value, quirks });
        if !self.declared.is_empty() {
            self.work_out(event);
        }
        event
    }

    /// Notes that one more record repeats the event.
    pub(super) fn count_copy(&mut self, event: EventId) {
        let copies = self.copies_of.reach(event.index(), 0);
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

    /// Each that some `produce` has asked for.
    pub fn kinds_of_quirks(&self) -> &[Quirks] {
        &self.quirks
    }

    pub fn has_quirks(&self, event: EventId) -> bool {
        self.contents.of(event).quirks != QuirksId::NONE
    }

    pub fn quirks(&self, event: EventId) -> Quirks {
        match self.contents.of(event).quirks {
            QuirksId::NONE => Quirks::default(),
            QuirksId(number) => self.quirks[usize::from(number) - 1],
        }
    }

    pub fn is_poison(&self, event: EventId) -> bool {
        self.quirks(event).is_poison
    }

    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub fn event_count(&self) -> usize {
        self.keys.len()
    }

    pub fn key(&self, event: EventId) -> Symbol {
        self.keys[event.index()]
    }

    pub fn value(&self, event: EventId) -> Symbol {
        self.contents.of(event).value
    }
}
