//! A group's committed offsets and their expiry. Kafka's `OffsetMetadataManager`.

use super::{Group, GroupState};
use crate::base::{Cause, Millis, Time};
use crate::kafka::config::GroupProtocol;
use crate::kafka::{
    CommitKind, ConsumerId, Event, GroupId, Journal, Offset, OffsetChange, ProducerId,
    TopicPartition,
};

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

pub type Renewal<'a> = &'a dyn Fn(GroupId, TopicPartition, Time) -> bool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Staged {
    producer: ProducerId,
    partition: TopicPartition,
    offset: Offset,
}

impl Group {
    pub fn commit(&self, partition: TopicPartition) -> Option<&Commit> {
        self.offsets.get(&partition)
    }

    pub fn committed(&self, partition: TopicPartition) -> Option<Offset> {
        self.commit(partition).map(|commit| commit.offset)
    }

    pub fn commits(&self) -> impl Iterator<Item = (TopicPartition, Offset)> {
        self.offsets
            .iter()
            .map(|(&partition, commit)| (partition, commit.offset))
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
            let commit = self.offsets.entry(partition).or_insert(Commit {
                offset,
                time,
                cause,
                has_epoch: false,
            });
            let (cause, has_epoch) = if commit.offset == offset {
                (commit.cause, commit.has_epoch)
            } else {
                (cause, false)
            };
            *commit = Commit {
                offset,
                time: time.max(commit.time),
                cause,
                has_epoch,
            };
        }
    }

    pub fn store_epoch(&mut self, partition: TopicPartition, has_epoch: bool) {
        self.offsets
            .entry(partition)
            .and_modify(|commit| commit.has_epoch = has_epoch);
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
        offsets
            .iter()
            .for_each(|&(partition, _)| self.store_epoch(partition, false));
    }

    /// Stores a consumer's offsets, and says whether that changed any.
    pub(in crate::kafka) fn accept(
        &mut self,
        offsets: &[(TopicPartition, Offset)],
        (consumer, kind): (ConsumerId, CommitKind),
        journal: &mut Journal<'_>,
        mut cause: Cause,
    ) -> bool {
        let changes: Vec<_> = self
            .changes(offsets.iter().copied())
            .filter(|at| at.from != Some(at.to))
            .collect();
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
    pub fn stager_of(&self, partition: TopicPartition) -> Option<ProducerId> {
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
            self.accept(
                &offsets,
                (consumer, CommitKind::Transaction),
                journal,
                cause,
            );
        }
    }

    /// The time from which a commit's age is counted, if it can expire at all.
    fn expiry_base(&self, partition: TopicPartition, commit: &Commit) -> Option<Time> {
        match self.state {
            _ if self.stager_of(partition).is_some() => None,
            _ if self.protocol == GroupProtocol::Consumer => {
                (!self.subscribes_to(partition.topic)).then_some(commit.time)
            }
            GroupState::Empty => Some(self.emptied.unwrap_or(commit.time)),
            GroupState::Stable if !self.subscribes_to(partition.topic) => Some(commit.time),
            _ => None,
        }
    }

    fn is_abandoned(&self) -> bool {
        self.state == GroupState::Empty && self.offsets.is_empty() && self.staged.is_empty()
    }

    /// From when a check would expire an offset or delete the group. `is_renewed` says whether a commit that
    /// expires at this time is sure to be made again before then, and from then on.
    pub(in crate::kafka) fn expires_from(
        &self,
        retention: Millis,
        is_renewed: Renewal<'_>,
    ) -> Option<Time> {
        if self.is_abandoned() {
            return Some(Time(0));
        }
        let expiry = |(&partition, commit): (_, &Commit)| {
            let expiry = self.expiry_base(partition, commit)? + retention;
            (self.emptied.is_some() || !is_renewed(self.id, partition, expiry)).then_some(expiry)
        };
        self.offsets.iter().filter_map(expiry).min()
    }

    pub(in crate::kafka) fn expire_offsets(
        &mut self,
        retention: Millis,
        journal: &mut Journal<'_>,
    ) -> bool {
        let now = journal.now();
        if self
            .expires_from(retention, &|_, _, _| false)
            .is_none_or(|from| from > now)
        {
            return false;
        }
        let expired = |(&partition, commit)| {
            self.expiry_base(partition, commit)
                .is_some_and(|base| base + retention <= now)
                .then_some(partition)
        };
        let partitions: Vec<TopicPartition> = self.offsets.iter().filter_map(expired).collect();
        self.offsets
            .retain(|partition, _| !partitions.contains(partition));
        let mut cause = Cause::Setting;
        if !partitions.is_empty() {
            cause = journal.note(
                Event::OffsetsExpired {
                    group: self.id,
                    partitions,
                },
                cause,
            );
        }
        if self.is_abandoned() {
            self.delete(journal, cause);
        }
        true
    }

    /// Forgets a group that is empty, offsets and all.
    pub fn delete(&mut self, journal: &mut Journal<'_>, cause: Cause) {
        *self = Self::dead(self.id, &self.name);
        journal.note(Event::GroupDeleted { group: self.id }, cause);
    }
}
