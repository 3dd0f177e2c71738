//! What a goal asks of the playground.

use super::Passage;
use crate::base::{EventId, Millis};
use crate::kafka::Offset;
use std::ops::Range;

/// Lines that run on a copy of the playground, and whose expectations must hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Check {
    pub lines: Passage,
    /// Whether the copy has the learner's commands without their waits, and so stands where the step began.
    pub is_rewound: bool,
    /// It begins where `lines` end.
    pub search: Option<Search>,
}

/// Lines that must hold in every case of some kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub cases: Cases,
    /// How far ahead the cases may begin.
    pub window: Millis,
    /// Whether the goal speaks only of the window. Otherwise that stands for all time to come.
    pub ends_with_window: bool,
    pub lines: Passage,
    /// Of its directive, with the rest of that line.
    pub span: Range<usize>,
}

/// What a search runs over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cases {
    /// Holds the author's words for what happens at the moment, if any, such as `the outage begins`.
    Moments(String),
    /// Those of the topic with this name.
    Records(String),
}

/// A record that a search is trying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TriedRecord {
    pub event: EventId,
    pub partition: usize,
    pub offset: Offset,
}

impl Search {
    /// Its lines, with the record's names and numbers in place.
    pub(super) fn lines_for(&self, record: TriedRecord) -> Passage {
        self.lines
            .replace("$event", &record.event.to_string())
            .replace("$partition", &record.partition.to_string())
            .replace("$offset", &record.offset.to_string())
            .replace("$next", &(record.offset + 1).to_string())
    }
}
