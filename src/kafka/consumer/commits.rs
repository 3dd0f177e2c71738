//! `commitSync`, auto-commit, stored offsets, and offsets sent with a transaction.

use super::Assigned;
use super::Position;
use super::{Consumer, Membership};
use crate::base::{Cause, Time};
use crate::kafka::client::{OffsetStore, RebalanceCommit};
use crate::kafka::config::GroupProtocol;
use crate::kafka::group::Group;
use crate::kafka::record::ConsumerRecord;
use crate::kafka::transaction::Producer;
use crate::kafka::{Broker, CommitKind, Event, Journal, KafkaError, Offset, TopicPartition};

impl Assigned {
    /// What a commit that names no offsets would hold for it.
    #[inline(always)]
    fn committable(&self, store: OffsetStore, group: &Group) -> Option<Offset> {
        match store {
            OffsetStore::Positions => self.offset(),
            OffsetStore::OnPoll | OffsetStore::ByApplication => self
                .stored
                .filter(|&stored| Some(stored) > group.committed(self.partition)),
        }
    }
}

impl Consumer {
    /// What a commit that names no offsets would hold.
    pub fn committable(&self, broker: &Broker) -> impl Iterator<Item = (TopicPartition, Offset)> {
        let group = broker.coordinator.group(self.group);
        let store = self.config.behaviour().offset_store();
        self.assignment.iter().filter_map(move |assigned| {
            Some((assigned.partition, assigned.committable(store, group)?))
        })
    }

    /// `store_offsets`, which the application calls under `OffsetStore::ByApplication`.
    pub fn store(&mut self, record: &ConsumerRecord) {
        if let Some(assigned) = self
            .assignment
            .iter_mut()
            .find(|assigned| assigned.partition == record.partition)
        {
            assigned.stored = Some(record.offset + 1);
        }
    }

    /// Commits what is `committable`. Says whether that changed an offset or failed.
    pub fn commit_positions(
        &mut self,
        kind: CommitKind,
        broker: &mut Broker,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) -> bool {
        let mut positions = Vec::with_capacity(self.assignment.len());
        let (group, store) = (
            broker.coordinator.group(self.group),
            self.config.behaviour().offset_store(),
        );
        for assigned in &self.assignment {
            if let Some(offset) = assigned.committable(store, group) {
                positions.push((assigned.partition, offset));
            }
        }
        let mattered = self.commit(&positions, kind, broker, journal, cause);
        self.store_epochs(broker);
        mattered
    }

    /// A commit of the positions carries their leader epochs. One of bare offsets has none.
    fn store_epochs(&self, broker: &mut Broker) {
        if self.refusal(broker).is_none() {
            let group = broker.coordinator.group_mut(self.group);
            for assigned in &self.assignment {
                if assigned.has_read {
                    group.store_epoch(assigned.partition, true);
                }
            }
        }
    }

    /// Why a commit would fail now. Which partitions the member owns plays no part.
    pub fn refusal(&self, broker: &Broker) -> Option<KafkaError> {
        let group = broker.coordinator.group(self.group);
        if self.is_current_in(group) {
            return None;
        }
        let is_empty = group.state().is_inactive();
        let is_listed = || {
            group
                .members()
                .iter()
                .any(|member| member.has_left && member.request.consumer == self.id)
        };
        match (self.membership, self.dismissal(broker)) {
            (Membership::Manual, _) => (!is_empty).then_some(KafkaError::UnknownMember),
            (Membership::Joining(_), _) => Some(KafkaError::RebalanceInProgress),
            (Membership::Stable(_) | Membership::MustRejoin(..), None) => None,
            (Membership::Fenced, _) => Some(KafkaError::NotInGroup),
            (_, Some(Membership::Fenced)) => Some(KafkaError::FencedInstanceId),
            // A client that knows it is out sends no epoch, so its commit passes for an operator's.
            (Membership::Out(_), _)
                if self.config.protocol == GroupProtocol::Consumer && is_empty =>
            {
                None
            }
            (Membership::Out(_), _) if is_listed() => Some(KafkaError::StaleMemberEpoch),
            _ if self.config.protocol == GroupProtocol::Consumer => {
                Some(KafkaError::UnknownConsumerMember)
            }
            (Membership::Out(_), _) => Some(KafkaError::NotInGroup),
            _ => Some(KafkaError::UnknownMember),
        }
    }

    /// Commits these offsets. Says whether that changed any or failed.
    pub fn commit(
        &mut self,
        offsets: &[(TopicPartition, Offset)],
        kind: CommitKind,
        broker: &mut Broker,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) -> bool {
        if offsets.is_empty() {
            return false;
        }
        if let Some(error) = self.refusal(broker) {
            if error != KafkaError::RebalanceInProgress {
                self.set_membership(self.dismissal(broker).unwrap_or(self.membership), broker);
            }
            journal.note(
                Event::CommitFailed {
                    consumer: self.id,
                    kind,
                    error,
                },
                self.dismissal_cause(broker),
            );
            return true;
        }
        self.mark_committing(journal.now(), broker);
        broker
            .coordinator
            .group_mut(self.group)
            .accept(offsets, self.id, kind, journal, cause)
    }

    /// What lies behind a refusal.
    pub fn dismissal_cause(&self, broker: &Broker) -> Cause {
        match self.membership {
            Membership::Out(cause) => cause,
            _ => broker.coordinator.group(self.group).rebalance_cause(),
        }
    }

    /// In a classic group a commit counts as a heartbeat.
    fn mark_committing(&self, time: Time, broker: &mut Broker) {
        if self.config.protocol == GroupProtocol::Classic {
            self.mark_seen(time, broker);
        }
    }

    /// `sendOffsetsToTransaction`. The group metadata that goes with it fences a member that has been put out.
    pub fn send_offsets(
        &self,
        offsets: &[(TopicPartition, Offset)],
        producer: Producer,
        broker: &mut Broker,
        now: Time,
    ) -> Result<(), KafkaError> {
        let is_stale = broker.coordinator.group(self.group).generation() != self.generation
            && self.is_joining();
        if broker.transactions.is_fenced(producer) {
            return Err(KafkaError::ProducerFenced);
        } else if !self.is_rightful(broker) || is_stale {
            return Err(KafkaError::StaleGroupMetadata);
        }
        broker.transactions.open(producer, now)?.offsets = Some((self.group, self.id));
        broker
            .coordinator
            .group_mut(self.group)
            .stage(producer.id, offsets);
        Ok(())
    }

    /// `unsubscribe()`, as far as it matters before `close()`: that then has no positions to auto-commit.
    pub fn forget_auto_commit(&mut self) {
        self.config.auto_commit = None;
    }

    /// Commits what is `committable`, if auto-commit is on.
    pub(super) fn auto_commit_now(
        &mut self,
        kind: CommitKind,
        broker: &mut Broker,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        if self.config.auto_commit.is_some() {
            self.commit_positions(kind, broker, journal, cause);
        }
    }

    /// Auto-commits the partitions that are not `kept`, if the client does that as it gives them up.
    pub(super) fn commit_given_up(
        &mut self,
        kept: &[TopicPartition],
        broker: &mut Broker,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        if self.config.auto_commit.is_none() {
            return;
        }
        match self.config.behaviour().rebalance_commit() {
            RebalanceCommit::Everything => {}
            RebalanceCommit::GivenUp => {
                let given_up = self
                    .committable(broker)
                    .filter(|(at, _)| !kept.contains(at));
                let offsets: Vec<_> = given_up.collect();
                self.commit(&offsets, CommitKind::Rebalance, broker, journal, cause);
            }
        }
    }

    /// Commits for the application's listener, if any partition is not `kept`. One that is lost gets no such call.
    pub(super) fn commit_on_revoke(
        &mut self,
        kept: &[TopicPartition],
        offsets: &[(TopicPartition, Offset)],
        broker: &mut Broker,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        if self.membership.member().is_some() && self.partitions().any(|at| !kept.contains(&at)) {
            self.commit(offsets, CommitKind::Listener, broker, journal, cause);
        }
    }

    /// Looks at the timer inside `poll`. Says whether a commit changed an offset or failed.
    pub(super) fn auto_commit_if_due(
        &mut self,
        broker: &mut Broker,
        journal: &mut Journal<'_>,
    ) -> bool {
        let Some(ticker) = &mut self.auto_commit else {
            return false;
        };
        let is_due = ticker.pass(journal.now()).is_some();
        is_due && self.commit_when_idle(CommitKind::Auto, broker, journal)
    }

    /// A commit with no new records behind it. Those that fail while a cooperative member rejoins are passed over.
    pub fn commit_when_idle(
        &mut self,
        kind: CommitKind,
        broker: &mut Broker,
        journal: &mut Journal<'_>,
    ) -> bool {
        !self.is_joining() && self.commit_positions(kind, broker, journal, Cause::Setting)
    }

    pub fn is_joining(&self) -> bool {
        matches!(self.membership, Membership::Joining(_))
    }

    /// Whether `commit_when_idle` would change an offset, or fail.
    pub fn idle_commit_would_matter(&self, broker: &Broker) -> bool {
        let group = broker.coordinator.group(self.group);
        if self.is_joining() {
            return false;
        }
        let fails = self.refusal(broker).is_some();
        let store = self.config.behaviour().offset_store();
        self.assignment.iter().any(|assigned| match assigned.committable(store, group) {
    Some(offset) => fails || !matches!(group.committed(assigned.partition), Some(old) if old.0 == offset.0),
    None => false,
})
    }

    /// Accounts for an idle commit, made at `time`, that repeated what was already stored.
    pub fn repeat_commit(&self, time: Time, broker: &mut Broker) {
        if !self.config.behaviour().repeats_commits_when_idle() || self.is_joining() {
            return;
        }
        let has_epochs = self.refusal(broker).is_none();
        let group = broker.coordinator.group_mut(self.group);
        let mut has_any = false;
        for assigned in &self.assignment {
            if let Position::At { next, .. } = assigned.position {
                group
                    .store(assigned.partition, next, time, Cause::Setting)
                    .has_epoch |= has_epochs && assigned.has_read;
                has_any = true;
            }
        }
        if has_any {
            self.mark_committing(time, broker);
        }
    }
}
