//! A group's committed offsets. Kafka's `OffsetMetadataManager`.

use super::{Group, GroupState};
use crate::base::{Cause, Time};
use crate::kafka::{
    CommitKind, ConsumerId, Event, Journal, Offset, OffsetChange, ProducerId, TopicPartition,
};

/// A group's committed offset for one partition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commit {
    pub offset: Offset,
    /// When it was last written, changed or not.
    pub time: Time,
    /// The happening that last changed it.
    pub cause: Cause,
    /// Whether it names the leader epoch, which with one broker is always 0.
    pub has_epoch: bool,
}

/// An offset that was sent with a transaction, and becomes a commit only if that commits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Staged {
    producer: ProducerId,
    partition: TopicPartition,
    offset: Offset,
}

impl Group {
    pub fn commit(&self, partition: TopicPartition) -> Option<&Commit> {
        self.offsets.get(partition)
    }

    pub fn committed(&self, partition: TopicPartition) -> Option<Offset> {
        Some(self.offsets.get(partition)?.offset)
    }

    pub fn commits(&self) -> impl Iterator<Item = (TopicPartition, Offset)> {
        self.offsets
            .iter()
            .map(|(partition, commit)| (partition, commit.offset))
    }

    /// Stores an offset as it comes: Kafka does not compare a commit with the log. `cause` counts only if it moves.
    pub(in crate::kafka) fn store(
        &mut self,
        partition: TopicPartition,
        offset: Offset,
        time: Time,
        cause: Cause,
    ) -> &mut Commit {
        if let GroupState::Dead = self.state {
            self.state = GroupState::Empty;
        }
        let first = Commit {
            offset,
            time,
            cause,
            has_epoch: false,
        };
        let commit = self.offsets.get_or_insert(partition, first);
        if commit.time.0 < time.0 {
            commit.time = time;
        }
        if commit.offset.0 != offset.0 {
            *commit = Commit {
                time: commit.time,
                ..first
            };
        }
        commit
    }

    /// Records whether the partition's commit names a leader epoch.
    pub fn store_epoch(&mut self, partition: TopicPartition, has_epoch: bool) {
        if let Some(commit) = self.offsets.get_mut(partition) {
            commit.has_epoch = has_epoch;
        }
    }

    /// An operator's commit, for a group that is inactive. It creates one that does not exist.
    pub fn alter_offsets(
        &mut self,
        offsets: &[(TopicPartition, Offset)],
        journal: &mut Journal<'_>,
    ) {
        let change = |&(partition, to): &(TopicPartition, Offset)| OffsetChange {
            partition,
            from: self.committed(partition),
            to,
        };
        let changes = offsets.iter().map(change).collect();
        let cause = journal.note(
            Event::OffsetsAltered {
                group: self.id,
                changes,
            },
            Cause::Command,
        );
        if let GroupState::Dead = self.state {
            self.state = GroupState::Empty;
        }
        for &(partition, offset) in offsets {
            self.store(partition, offset, journal.now(), cause)
                .has_epoch = false;
        }
    }

    /// Stores a consumer's offsets, and says whether that changed any.
    pub(in crate::kafka) fn accept(
        &mut self,
        offsets: &[(TopicPartition, Offset)],
        consumer: ConsumerId,
        kind: CommitKind,
        journal: &mut Journal<'_>,
        mut cause: Cause,
    ) -> bool {
        let mut changes = Vec::new();
        for &(partition, to) in offsets {
            let from = self.committed(partition);
            if !matches!(from, Some(from) if from.0 == to.0) {
                changes.push(OffsetChange {
                    partition,
                    from,
                    to,
                });
            }
        }
        let changed = !changes.is_empty();
        if changed {
            cause = journal.note(
                Event::Committed {
                    consumer,
                    kind,
                    changes,
                },
                cause,
            );
        }
        let now = journal.now();
        for &(partition, offset) in offsets {
            self.store(partition, offset, now, cause);
        }
        changed
    }

    /// Holds offsets until the producer's transaction ends.
    pub(in crate::kafka) fn stage(
        &mut self,
        producer: ProducerId,
        offsets: &[(TopicPartition, Offset)],
    ) {
        self.staged.retain(|old| {
            old.producer != producer || offsets.iter().all(|&(at, _)| at != old.partition)
        });
        self.staged
            .extend(offsets.iter().map(|&(partition, offset)| Staged {
                producer,
                partition,
                offset,
            }));
    }

    /// The producer whose open transaction has an offset for the partition. A new owner waits for it.
    pub fn staging_producer(&self, partition: TopicPartition) -> Option<ProducerId> {
        self.staged
            .iter()
            .find(|staged| staged.partition == partition)
            .map(|staged| staged.producer)
    }

    /// A transaction has ended: its offsets are this consumer's commit or, with none, are dropped.
    pub(in crate::kafka) fn settle_offsets(
        &mut self,
        producer: ProducerId,
        committer: Option<ConsumerId>,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        let own = self
            .staged
            .extract_if(.., |staged| staged.producer == producer);
        let offsets: Vec<_> = own
            .map(|staged| (staged.partition, staged.offset))
            .collect();
        if let Some(consumer) = committer {
            self.accept(&offsets, consumer, CommitKind::Transaction, journal, cause);
        }
    }
}
