//! When a group's offsets expire, and when the group itself is deleted.

use super::{Commit, Group, GroupState};
use crate::base::{Cause, Millis, Time};
use crate::kafka::config::GroupProtocol;
use crate::kafka::{Event, GroupId, Journal, TopicPartition};

/// Says whether a group's commit that would expire at this time is sure to be made again before then.
pub type Renewal<'a> = &'a dyn Fn(GroupId, TopicPartition, Time) -> bool;

impl Group {
    /// The time from which a commit's age is counted, if it can expire at all.
    fn expiry_base(&self, partition: TopicPartition, commit: &Commit) -> Option<Time> {
        match self.state {
            _ if self.staging_producer(partition).is_some() => None,
            _ if self.protocol == GroupProtocol::Consumer => {
                (!self.subscribes_to(partition.topic)).then_some(commit.time)
            }
            GroupState::Empty => Some(self.emptied.unwrap_or(commit.time)),
            GroupState::Stable if !self.subscribes_to(partition.topic) => Some(commit.time),
            GroupState::Stable
            | GroupState::PreparingRebalance
            | GroupState::CompletingRebalance
            | GroupState::Dead
            | GroupState::Assigning
            | GroupState::Reconciling => None,
        }
    }

    /// Whether all its commits are safe from expiry for as long as its members stay.
    pub fn keeps_its_commits(&self) -> bool {
        let mut partitions = self.offsets.partitions().iter();
        self.state == GroupState::Stable && partitions.all(|at| self.subscribes_to(at.topic))
    }

    /// Whether the group has nothing left, so that the next check deletes it.
    fn is_abandoned(&self) -> bool {
        self.state == GroupState::Empty
            && self.offsets.partitions().is_empty()
            && self.staged.is_empty()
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
        let expiry = |(partition, commit): (_, &Commit)| {
            let expiry = self.expiry_base(partition, commit)? + retention;
            (self.emptied.is_some() || !is_renewed(self.id, partition, expiry)).then_some(expiry)
        };
        self.offsets.iter().filter_map(expiry).min()
    }

    /// Runs the check for this group, and says whether it changed anything.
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
        let expired = |(partition, commit)| {
            self.expiry_base(partition, commit)
                .is_some_and(|base| base + retention <= now)
                .then_some(partition)
        };
        let partitions: Vec<TopicPartition> = self.offsets.iter().filter_map(expired).collect();
        for &partition in &partitions {
            self.offsets.remove(partition);
        }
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
