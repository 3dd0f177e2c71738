//! Why a segment has gone, or is still here.

use super::evidence::Evidence;
use super::explanation::{Clue, Diagnosis};
use super::reason::{KeptBecause, Reason};
use crate::app::Event;
use crate::base::Millis;
use crate::kafka::Event::{
    RecordsDeleted, SegmentsDeleted, TopicAltered, TopicCreated, TopicDeleted,
};
use crate::kafka::{Offset, TopicPartition};
use crate::world::World;

impl Evidence {
    /// What first took the record at this offset out of reach.
    pub(super) fn deletion(&self, at: TopicPartition, offset: Offset) -> Option<&Clue> {
        self.first(|what| match *what {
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

    /// Explains the segment that holds this offset.
    pub(super) fn of_segment(
        &self,
        at: TopicPartition,
        offset: Offset,
        world: &World,
    ) -> Diagnosis<'_> {
        let broker = world.broker();
        let config = &broker.topic(at.topic).config;
        let log = broker.log(at);
        let configured = self.last(None, |what| match *what {
            Event::Kafka(TopicCreated { topic, .. } | TopicAltered { topic }) => topic == at.topic,
            _ => false,
        });
        let segment = log.segments_from(offset).next().unwrap_or(log.active());
        if let Some(deletion) = segment.deletion {
            let removal = self.first(|what| match *what {
                Event::Kafka(SegmentsDeleted { partition, to, .. }) => {
                    partition == at && offset < to
                }
                _ => false,
            });
            let reason = Reason::Deleted(deletion.reason);
            return Diagnosis::new(reason, &[configured, removal], self.deletion(at, offset));
        }
        let deletable_from = log
            .forecast(config)
            .find(|(live, _)| live.base == segment.base)
            .and_then(|(_, from)| from)
            .filter(|from| from.0 < i64::MAX);
        let is_old_enough = segment
            .largest_timestamp
            .zip(config.retention)
            .is_some_and(|(newest, retention)| newest + retention + Millis::ONE <= world.now());
        let keeping = match deletable_from {
            Some(from) if from <= world.now() => {
                KeptBecause::AwaitsCheck(broker.check_from(at.topic, from))
            }
            _ if segment.base == segment.end => KeptBecause::Empty,
            _ if !config.deletes => KeptBecause::NoDeletePolicy,
            _ if is_old_enough => KeptBecause::Shielded,
            Some(from) => KeptBecause::TooYoung(broker.check_from(at.topic, from)),
            None => KeptBecause::NoLimitReached,
        };
        Diagnosis::new(Reason::Kept(keeping), &[], configured)
    }
}
