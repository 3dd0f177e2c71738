//! Why a segment has gone, or is still here.

use super::watch::{Clue, Watch};
use super::{Case, Keeping, Reason};
use crate::app::Event;
use crate::base::Millis;
use crate::kafka::Event::{
    RecordsDeleted, SegmentsDeleted, TopicAltered, TopicCreated, TopicDeleted,
};
use crate::kafka::{Offset, TopicPartition};
use crate::world::World;

impl Watch {
    /// What first took the record at this offset out of reach.
    pub(super) fn deletion(&self, at: TopicPartition, offset: Offset) -> Option<&Clue> {
        self.all().find(|clue| match clue.happening.what {
            Event::Kafka(
                SegmentsDeleted {
                    partition, to: end, ..
                }
                | RecordsDeleted {
                    partition,
                    before: end,
                },
            ) => partition == at && offset < end,
            Event::Kafka(TopicDeleted { topic }) => topic == at.topic,
            _ => false,
        })
    }

    pub(super) fn of_segment<'a>(
        &'a self,
        at: TopicPartition,
        offset: Offset,
        world: &World,
    ) -> Case<'a> {
        let (broker, topic, log) = (
            world.broker(),
            world.broker().topic(at.topic),
            world.broker().log(at),
        );
        let declared = self.last(None, |what| matches!(*what, Event::Kafka(TopicCreated { topic, .. } | TopicAltered { topic }) if topic == at.topic));
        let segment = log.segments_from(offset).next().unwrap_or(log.active());
        if let Some(deletion) = segment.deletion {
            let removal = self.all().find(|clue| matches!(clue.happening.what, Event::Kafka(SegmentsDeleted { partition, to, .. }) if partition == at && offset < to));
            return (
                Reason::Deleted(deletion.reason),
                vec![declared, removal],
                self.deletion(at, offset),
            );
        }
        let from = log
            .forecast(&topic.config)
            .find(|(live, _)| live.base == segment.base)
            .and_then(|(_, from)| from);
        let own = segment
            .largest_timestamp
            .zip(topic.config.retention)
            .map(|(newest, retention)| newest + retention + Millis::ONE);
        let keeping = match from.filter(|from| from.0 < i64::MAX) {
            Some(from) if from <= world.now() => {
                Keeping::AwaitsCheck(broker.check_from(at.topic, from))
            }
            _ if segment.base == segment.end => Keeping::Empty,
            _ if !topic.config.deletes => Keeping::NoDeletePolicy,
            _ if own.is_some_and(|own| own <= world.now()) => Keeping::Shielded,
            Some(from) => Keeping::TooYoung(broker.check_from(at.topic, from)),
            None => Keeping::NoLimitReached,
        };
        (Reason::Kept(keeping), Vec::new(), declared)
    }
}
