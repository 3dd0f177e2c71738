//! The followed event as one group met it, and the clues that several kinds of answer need.

use super::evidence::Evidence;
use super::explanation::Clue;
use super::turning_points::{EventCopy, TurningPoints};
use crate::app::ledger::Entry;
use crate::app::{Application, Event};
use crate::kafka::Event::Positioned;
use crate::kafka::record::Record;
use crate::kafka::{ConsumerId, GroupId};
use crate::world::World;

/// One group's part in the story of the followed event.
pub(super) struct GroupEvent<'a> {
    pub evidence: &'a Evidence,
    pub world: &'a World,
    pub app: &'a Application,
    pub entry: &'a Entry,
    pub points: TurningPoints,
    /// Those on the topics that the group reads.
    pub copies: Vec<EventCopy>,
}

impl<'a> GroupEvent<'a> {
    /// None if no event is followed, or the group's ledger does not have it.
    pub fn new(evidence: &'a Evidence, group: GroupId, world: &'a World) -> Option<Self> {
        let app = world.app(group)?;
        let is_read = |copy: &EventCopy| {
            let topic = copy.partition.topic;
            app.reads(topic, world.processes()) || world.broker().topic(topic).deleted
        };
        Some(Self {
            evidence,
            world,
            app,
            entry: app.ledger.entry(evidence.event?)?,
            points: evidence.turning_points(group),
            copies: evidence.copies.iter().copied().filter(is_read).collect(),
        })
    }

    /// Whether a consumer is one of the group's.
    pub fn is_own(&self, consumer: ConsumerId) -> bool {
        self.world.process(consumer).group == self.app.group
    }

    pub fn record(&self, copy: &EventCopy) -> &'a Record {
        self.world.broker().log(copy.partition).record(copy.offset)
    }

    /// What wrote the first copy.
    pub fn written(&self) -> Option<&'a Clue> {
        self.evidence.clue(self.copies.first()?.written)
    }

    pub fn first_landing(&self) -> Option<&'a Clue> {
        self.evidence.clue(self.points.first_landing)
    }

    /// What last put the group back behind the event.
    pub fn rewind(&self) -> Option<&'a Clue> {
        self.evidence.clue(self.points.rewind)
    }

    /// What last took the group's committed offset past the event.
    pub fn commit(&self) -> Option<&'a Clue> {
        self.evidence.clue(self.points.committed)
    }

    /// The line that last gave the group its code and settings, up to `until`.
    pub fn deploy(&self, until: Option<&Clue>) -> Option<&'a Clue> {
        self.evidence.deploy(self.app.group, until)
    }

    /// The last time that one of the group's consumers could not handle the event.
    pub fn poisoning(&self) -> Option<&'a Clue> {
        self.evidence.last(None, |what| match *what {
            Event::Poisoned {
                consumer, event, ..
            } => Some(event) == self.evidence.event && self.is_own(consumer),
            _ => false,
        })
    }

    /// The last time up to `until` that the group found its place in one of the event's partitions.
    pub fn positioning(&self, until: Option<&Clue>) -> Option<&'a Clue> {
        self.evidence.last(until, |what| match *what {
            Event::Kafka(Positioned {
                consumer,
                partition,
                ..
            }) => self.is_own(consumer) && self.copies.iter().any(|it| it.partition == partition),
            _ => false,
        })
    }
}
