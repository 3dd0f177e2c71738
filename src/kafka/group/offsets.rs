//! A group's committed offsets and their expiry. Kafka's `OffsetMetadataManager`.

use super::{Group, GroupState};
use crate::base::{Cause, Millis, Time};
use crate::kafka::{Event, Journal, Offset, OffsetChange, TopicPartition};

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

impl Group {
    pub fn commit(&self, partition: TopicPartition) -> Option<&Commit> {
        self.offsets.get(&partition)
    }

    pub fn committed(&self, partition: TopicPartition) -> Option<Offset> {
        self.commit(partition).map(|commit| commit.offset)
    }

    pub fn commits(&self) -> impl Iterator<Item = (TopicPartition, Offset)> {
        self.offsets.iter().map(|(&partition, commit)| (partition, commit.offset))
    }

    /// What storing `offsets` would do to each partition.
    pub(in crate::kafka) fn changes(
        &self,
        offsets: impl Iterator<Item = (TopicPartition, Offset)>,
    ) -> impl Iterator<Item = OffsetChange> {
        offsets.map(|(partition, to)| OffsetChange { partition, from: self.committed(partition), to })
    }

    /// Stores offsets as they come: Kafka does not compare a commit with the log.
    pub(in crate::kafka) fn store(
        &mut self,
        offsets: impl Iterator<Item = (TopicPartition, Offset)>,
        time: Time,
        cause: Cause,
    ) {
        for (partition, offset) in offsets {
            let commit = self.offsets.entry(partition).or_insert(Commit { offset, time, cause, has_epoch: false });
            let (cause, has_epoch) =
                if commit.offset == offset { (commit.cause, commit.has_epoch) } else { (cause, false) };
            *commit = Commit { offset, time: time.max(commit.time), cause, has_epoch };
        }
    }

    pub fn store_epoch(&mut self, partition: TopicPartition, has_epoch: bool) {
        self.offsets.entry(partition).and_modify(|commit| commit.has_epoch = has_epoch);
    }

    /// An operator's commit, for a group that is inactive. It creates one that does not exist.
    pub fn alter_offsets(&mut self, offsets: &[(TopicPartition, Offset)], journal: &mut Journal<'_>) {
        let changes = self.changes(offsets.iter().copied()).collect();
        let cause = journal.note(Event::OffsetsAltered { group: self.id, changes }, Cause::Command);
        self.store(offsets.iter().copied(), journal.now(), cause);
        offsets.iter().for_each(|&(partition, _)| self.store_epoch(partition, false));
        self.state = GroupState::Empty;
    }

    /// The time from which a commit's age is counted, if it can expire at all.
    fn expiry_base(&self, partition: TopicPartition, commit: &Commit) -> Option<Time> {
        match self.state {
            GroupState::Empty => Some(self.emptied.unwrap_or(commit.time)),
            GroupState::Stable if !self.subscribes_to(partition.topic) => Some(commit.time),
            _ => None,
        }
    }

    /// From when a check would expire an offset or delete the group.
    pub(in crate::kafka) fn expires_from(&self, retention: Millis) -> Option<Time> {
        if self.state == GroupState::Empty && self.offsets.is_empty() {
            return Some(Time(0));
        }
        let bases = self.offsets.iter().filter_map(|(&partition, commit)| self.expiry_base(partition, commit));
        bases.min().map(|base| base + retention)
    }

    pub(in crate::kafka) fn expire_offsets(&mut self, retention: Millis, journal: &mut Journal<'_>) -> bool {
        let now = journal.now();
        if self.expires_from(retention).is_none_or(|from| from > now) {
            return false;
        }
        let expired = |(&partition, commit)| {
            self.expiry_base(partition, commit).is_some_and(|base| base + retention <= now).then_some(partition)
        };
        let partitions: Vec<TopicPartition> = self.offsets.iter().filter_map(expired).collect();
        self.offsets.retain(|partition, _| !partitions.contains(partition));
        let mut cause = Cause::Setting;
        if !partitions.is_empty() {
            cause = journal.note(Event::OffsetsExpired { group: self.id, partitions }, cause);
        }
        if self.state == GroupState::Empty && self.offsets.is_empty() {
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
