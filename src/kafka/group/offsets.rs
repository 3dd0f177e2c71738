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
        self.commit(partition).map(|commit| commit.offset)
    }

    pub fn commits(&self) -> impl Iterator<Item = (TopicPartition, Offset)> {
        self.offsets
            .iter()
            .map(|(partition, commit)| (partition, commit.offset))
    }

    /// What storing `offsets` would do to each partition.
    pub(in crate::kafka) fn changes(
        &self,
        offsets: impl Iterator<Item = (TopicPartition, Offset)>,
    ) -> impl Iterator<Item = OffsetChange> {
        offsets.map(|(partition, to)| OffsetChange {
            partition,
            from: self.committed(partition),
            to,
        })
    }

    /// Stores offsets as they come: Kafka does not compare a commit with the log.
    pub(in crate::kafka) fn store(
        &mut self,
        offsets: impl Iterator<Item = (TopicPartition, Offset)>,
        time: Time,
        cause: Cause,
    ) {
        if self.state == GroupState::Dead {
            self.state = GroupState::Empty;
        }
        for (partition, offset) in offsets {
            let commit = self.offsets.get_or_insert(
                partition,
                Commit {
                    offset,
                    time,
                    cause,
                    has_epoch: false,
                },
            );
            commit.time = commit.time.max(time);
            if commit.offset != offset {
                commit.offset = offset;
                commit.cause = cause;
                commit.has_epoch = false;
            }
        }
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
        let changes = self.changes(offsets.iter().copied()).collect();
        let cause = journal.note(
            Event::OffsetsAltered {
                group: self.id,
                changes,
            },
            Cause::Command,
        );
        self.store(offsets.iter().copied(), journal.now(), cause);
        for &(partition, _) in offsets {
            self.store_epoch(partition, false);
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
            if from != Some(to) {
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
        self.store(offsets.iter().copied(), journal.now(), cause);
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
