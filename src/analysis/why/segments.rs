//! Why a segment has gone, or is still here.

use super::evidence::Evidence;
use super::explanation::{Clue, Diagnosis, Suspect};
use super::reason::{KeptBecause, Reason};
use crate::app::Event;
use crate::base::{Millis, Time};
use crate::kafka::Event::{RecordsDeleted, SegmentsDeleted, TopicDeleted};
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
        let segment = log.segments_from(offset).next().unwrap_or(log.active());
        if let Some(deletion) = segment.deletion {
            let removal = self.first(|what| match *what {
                Event::Kafka(SegmentsDeleted { partition, to, .. }) => {
                    partition == at && offset < to
                }
                _ => false,
            });
            let reason = Reason::Deleted(deletion.reason);
            return Diagnosis::new(reason, &[removal], self.deletion(at, offset));
        }
        let deletable_from = log
            .forecast(config)
            .find(|(live, _)| live.base == segment.base)
            .and_then(|(_, from)| from)
            .filter(|from| from.0 < i64::MAX);
        let is_past_retention = |time: Time| {
            let retention = config.retention;
            retention.is_some_and(|retention| time + retention + Millis::ONE <= world.now())
        };
        let check = |from| broker.check_from(at.topic, from);
        let keeping = match deletable_from {
            Some(from) if from <= world.now() => KeptBecause::AwaitsCheck(check(from)),
            _ if segment.base == segment.end => KeptBecause::Empty,
            _ if !config.deletes => KeptBecause::NoDeletePolicy,
            _ if segment.largest_timestamp.is_some_and(is_past_retention) => KeptBecause::Shielded,
            Some(from) if offset < log.end() && is_past_retention(log.record(offset).timestamp) => {
                KeptBecause::NewerRecord(check(from))
            }
            Some(from) => KeptBecause::TooYoung(check(from)),
            None => KeptBecause::NoTimeLimit,
        };
        let diagnosis = Diagnosis::new(Reason::Kept(keeping), &[], None);
        let setting = match keeping {
            KeptBecause::NoDeletePolicy => "cleanup.policy",
            KeptBecause::NewerRecord(_) => "segment.ms",
            KeptBecause::NoTimeLimit | KeptBecause::TooYoung(_) => "retention.ms",
            KeptBecause::Empty | KeptBecause::Shielded | KeptBecause::AwaitsCheck(_) => {
                return diagnosis;
            }
        };
        diagnosis.suspecting(Suspect::Setting(setting, usize::MAX))
    }
}
