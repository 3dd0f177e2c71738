//! The names that `topic ... show=FIELD` gives to events.

use super::Source;
use crate::base::{EventId, Json, Symbol};
use crate::kafka::TopicId;
use std::rc::Rc;

/// A longer name would push the rest of a sentence out of sight.
const LONGEST_NAME: usize = 40;

impl Source {
    /// Names the topic's records by this field of their values.
    pub fn show(&mut self, topic: TopicId, field: &str) {
        self.shown_fields.retain(|(other, _)| *other != topic);
        self.shown_fields.push((topic, field.into()));
    }

    pub fn shown_field(&self, topic: TopicId) -> Option<&Rc<str>> {
        let (_, field) = self.shown_fields.iter().find(|(own, _)| *own == topic)?;
        Some(field)
    }

    /// As `intern`, for a value that is sent to this topic.
    pub(in crate::app) fn intern_value(&mut self, text: Option<&str>, topic: TopicId) -> Symbol {
        let symbol = self.intern(text);
        self.origins
            .reach(symbol.index(), None)
            .get_or_insert(topic);
        symbol
    }

    /// What the event's value has in the field that its topic shows. An event keeps its name wherever a copy of it
    /// goes, so one from a topic that shows nothing takes the field of any other.
    pub fn name_of(&self, event: EventId) -> Option<String> {
        if self.shown_fields.is_empty() || event.index() >= self.event_count() {
            return None;
        }
        let value = self.value(event);
        let json = Json::parse(self.symbols.text(value)?)?;
        let found = match self.origins[value.index()].and_then(|topic| self.shown_field(topic)) {
            Some(field) => json.field(field),
            None => self
                .shown_fields
                .iter()
                .find_map(|(_, field)| json.field(field)),
        };
        // A backtick would begin the code face in a sentence.
        let plain = |c: char| if c == '`' || c.is_control() { '\'' } else { c };
        let name: String = found?
            .text()
            .chars()
            .take(LONGEST_NAME)
            .map(plain)
            .collect();
        (!name.trim().is_empty()).then_some(name)
    }

    /// The distinct values that went to this topic before any other, the latest first.
    pub fn values_of(&self, topic: TopicId) -> impl Iterator<Item = &str> {
        let symbols = (0..self.origins.len()).rev();
        symbols
            .filter(move |&index| self.origins[index] == Some(topic))
            .filter_map(|index| self.symbols.text(Symbol::at(index)))
    }
}
