//! `commitSync` and auto-commit.

use super::{Consumer, Membership};
use crate::base::{Cause, Time};
use crate::kafka::{Broker, CommitKind, Event, Journal, KafkaError, Offset, TopicPartition};

impl Consumer {
    /// Commits every position, so the whole of the last poll. Says whether that changed or failed.
    pub fn commit_positions(
        &mut self,
        kind: CommitKind,
        broker: &mut Broker,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) -> bool {
        let positions: Vec<(TopicPartition, Offset)> = self.positions().collect();
        let mattered = self.commit(&positions, kind, broker, journal, cause);
        self.store_epochs(broker);
        mattered
    }

    /// A commit of the positions carries their leader epochs. One of bare offsets has none.
    fn store_epochs(&self, broker: &mut Broker) {
        if self.member(broker).is_some() {
            for assigned in self.assignment.iter().filter(|assigned| assigned.has_read) {
                broker.coordinator.group_mut(self.group).store_epoch(assigned.partition, true);
            }
        }
    }

    /// Commits these offsets. Says whether that changed any or failed.
    pub fn commit(
        &mut self,
        offsets: &[(TopicPartition, Offset)],
        kind: CommitKind,
        broker: &mut Broker,
        journal: &mut Journal<'_>,
        mut cause: Cause,
    ) -> bool {
        if offsets.is_empty() {
            return false;
        }
        // An eager member holds partitions only in the generation that assigned them, so being a member is enough.
        if self.member(broker).is_none() {
            let (error, cause) = match self.membership {
                Membership::Out(cause) => (KafkaError::NotInGroup, cause),
                _ => (KafkaError::UnknownMember, broker.coordinator.group(self.group).rebalance_cause()),
            };
            self.membership = Membership::Out(cause);
            journal.note(Event::CommitFailed { consumer: self.id, kind, error }, cause);
            return true;
        }
        self.mark_seen(journal.now(), broker);
        let group = broker.coordinator.group_mut(self.group);
        let changes: Vec<_> = group.changes(offsets.iter().copied()).filter(|at| at.from != Some(at.to)).collect();
        let changed = !changes.is_empty();
        if changed {
            cause = journal.note(Event::Committed { consumer: self.id, kind, changes }, cause);
        }
        group.store(offsets.iter().copied(), journal.now(), cause);
        changed
    }

    pub(super) fn auto_commit_if_due(&mut self, broker: &mut Broker, journal: &mut Journal<'_>) -> bool {
        self.auto_commit.as_mut().and_then(|ticker| ticker.pass(journal.now())).is_some()
            && self.commit_positions(CommitKind::Auto, broker, journal, Cause::Setting)
    }

    /// Whether committing the positions would change an offset, or fail.
    pub fn commit_would_matter(&self, broker: &Broker) -> bool {
        let (group, removed) = (broker.coordinator.group(self.group), self.member(broker).is_none());
        self.positions().any(|(partition, offset)| removed || group.committed(partition) != Some(offset))
    }

    /// Accounts for a commit, made at `time`, that repeated what was already stored.
    pub fn repeat_commit(&self, time: Time, broker: &mut Broker) {
        if self.positions().next().is_some() {
            self.mark_seen(time, broker);
            broker.coordinator.group_mut(self.group).store(self.positions(), time, Cause::Setting);
            self.store_epochs(broker);
        }
    }
}
