//! `seek`, `pause` and `resume`: how an application steers its client.

use super::{Assigned, Consumer, Position};
use crate::base::{Cause, Time};
use crate::kafka::client::Pausing;
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Broker, Event, Journal, Offset, Placement, SeekReason, TopicPartition};
use std::fmt;

/// Where a `seek` leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeekTarget {
    Earliest,
    Latest,
    Offset(Offset),
}

impl fmt::Display for SeekTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Earliest => f.write_str("earliest"),
            Self::Latest => f.write_str("latest"),
            Self::Offset(offset) => offset.fmt(f),
        }
    }
}

impl Assigned {
    /// Drops what is fetched from `offset` on.
    fn cut_buffer(&mut self, offset: Offset) {
        if let Position::At { next, fetched } = &mut self.position {
            *fetched = offset.clamp(*next, *fetched);
        }
    }
}

impl Consumer {
    /// Moves the position in a partition, and returns it. None if the partition is not its own.
    pub fn seek(
        &mut self,
        partition: TopicPartition,
        target: SeekTarget,
        reason: SeekReason,
        broker: &Broker,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) -> Option<Offset> {
        let index = self.partitions().position(|own| own == partition)?;
        let log = broker.log(partition);
        let offset = match target {
            SeekTarget::Earliest => log.start(),
            SeekTarget::Latest => log.visible_end(self.config.reads_committed),
            SeekTarget::Offset(offset) => offset,
        };
        let stored = self.assignment[index].stored;
        self.place(
            index,
            offset,
            Placement::Seek(target, reason),
            journal,
            cause,
        );
        self.assignment[index].stored = stored;
        Some(offset)
    }

    /// The partitions that it has been given since the last call.
    pub fn take_new_partitions(&mut self) -> Vec<(TopicPartition, Cause)> {
        let mut new = Vec::new();
        for assigned in &mut self.assignment {
            if std::mem::take(&mut assigned.is_new) {
                new.push((assigned.partition, assigned.cause));
            }
        }
        new
    }

    /// `pause` or `resume`, for its present partitions.
    pub fn set_paused(&mut self, is_paused: bool, journal: &mut Journal<'_>) {
        self.paused = is_paused.then(|| self.partitions().collect());
        for assigned in &mut self.assignment {
            assigned.is_paused = is_paused;
            if is_paused {
                assigned.cut_buffer(Offset(0));
            }
        }
        journal.note(
            Event::Paused {
                consumer: self.id,
                is_paused,
            },
            Cause::Command,
        );
    }

    /// Whether a `pause` is in force.
    pub fn has_paused(&self) -> bool {
        self.paused.as_ref().is_some_and(|paused| {
            !paused.is_empty() || self.config.behaviour().pausing() == Pausing::Everything
        })
    }

    /// Whether a partition that it is given now is paused.
    pub(super) fn is_paused(&self, partition: TopicPartition) -> bool {
        let is_for_all = self.config.behaviour().pausing() == Pausing::Everything;
        self.paused
            .as_ref()
            .is_some_and(|paused| is_for_all || paused.contains(&partition))
    }

    /// For partitions that it gives up.
    pub(super) fn end_pause_of(&mut self, revoked: &[TopicPartition]) {
        if let Some(paused) = &mut self.paused
            && self.config.behaviour().pausing() == Pausing::UntilRevoked
        {
            paused.retain(|partition| !revoked.contains(partition));
        }
    }

    /// Pauses the partition of a record that `poll` was about to return, at that record.
    pub fn delay(&mut self, record: &ConsumerRecord, until: Time, journal: &mut Journal<'_>) {
        let ConsumerRecord {
            partition, offset, ..
        } = *record;
        let mut own = self.assignment.iter_mut();
        if let Some(assigned) = own.find(|assigned| assigned.partition == partition) {
            assigned.cut_buffer(offset);
            assigned.delayed_until = Some(until);
        }
        let length = until - journal.now();
        journal.note(
            Event::Delayed {
                consumer: self.id,
                partition,
                offset,
                length,
            },
            Cause::Setting,
        );
    }

    /// Says whether any partition's delay has ended.
    pub(super) fn end_delays(&mut self, now: Time) -> bool {
        let mut any = false;
        for assigned in &mut self.assignment {
            any |= assigned
                .delayed_until
                .take_if(|until| *until <= now)
                .is_some();
        }
        any
    }
}
