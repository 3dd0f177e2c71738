//! What a `why` asks about.

use crate::base::{EventId, Noun, Problem, Symbol, Wanted};
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::script::WhySubject;
use crate::world::World;

/// A `WhySubject` whose names have been looked up in one world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Event(GroupId, EventId),
    Row(GroupId, Symbol),
    Stall(GroupId),
    Segment(TopicPartition, Offset),
}

impl Subject {
    pub(super) fn find(why_subject: &WhySubject, world: &World) -> Result<Self, Problem> {
        match *why_subject {
            WhySubject::Event(ref group, event) => {
                let app = world.find_app(group)?;
                if app.ledger.entry(event).is_none() {
                    return Err(Problem::unknown(Noun::Event, &event.to_string(), []));
                }
                Ok(Self::Event(app.group, event))
            }
            WhySubject::Row(ref group, ref key) => {
                let app = world.find_app(group)?;
                let source = world.source();
                let mut keys = app
                    .ledger
                    .entries()
                    .flat_map(|(event, _)| source.row_keys(event));
                let key = keys
                    .find(|&own| source.symbols().shown(own) == key)
                    .ok_or_else(|| Problem::unknown(Noun::Key, key, []))?;
                Ok(Self::Row(app.group, key))
            }
            WhySubject::Stall(ref group) => Ok(Self::Stall(world.find_app(group)?.group)),
            WhySubject::Segment(ref topic, partition, offset) => {
                let log = world.find_log(topic, partition)?;
                if !(log.first()..=log.end()).contains(&offset) {
                    let wanted = if offset < log.first() {
                        Wanted::AtLeast(log.first().to_string())
                    } else {
                        Wanted::AtMost(log.end().to_string())
                    };
                    return Err(Problem::invalid(&offset.to_string(), wanted));
                }
                Ok(Self::Segment(log.partition(), offset))
            }
        }
    }

    /// None for a segment.
    pub fn group(self) -> Option<GroupId> {
        match self {
            Self::Event(group, _) | Self::Row(group, _) | Self::Stall(group) => Some(group),
            Self::Segment(..) => None,
        }
    }
}
