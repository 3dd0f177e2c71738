//! The client's side of an eager rebalance. Kafka's `ConsumerCoordinator`.

use super::{Assigned, Consumer};
use crate::base::{Arrange, Cause};
use crate::kafka::group::{Group, GroupState, JoinRequest, Member};
use crate::kafka::{
    Broker, CommitKind, Event, Journal, KafkaError, MemberId, Removal, TopicId, TopicPartition, assignor,
};

/// What the client believes about its place in the group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Membership {
    /// Not a member, for this cause. It joins at its next poll.
    Out(Cause),
    Joining(MemberId),
    Stable(MemberId),
    /// It has heard of a rebalance, and rejoins at its next poll.
    MustRejoin(MemberId, Cause),
}

impl Membership {
    pub fn member(self) -> Option<MemberId> {
        match self {
            Self::Out(_) => None,
            Self::Joining(id) | Self::Stable(id) | Self::MustRejoin(id, _) => Some(id),
        }
    }
}

impl Consumer {
    /// This client as its coordinator sees it, if it is a member still.
    pub fn member<'a>(&self, broker: &'a Broker) -> Option<&'a Member> {
        broker.coordinator.group(self.group).member(self.membership.member()?)
    }

    pub(super) fn has_rebalance_work(&self, broker: &Broker) -> bool {
        match self.membership {
            Membership::Stable(_) => false,
            Membership::Joining(_) => self.member(broker).is_none_or(|member| member.awaiting.is_none()),
            Membership::Out(_) | Membership::MustRejoin(..) => true,
        }
    }

    /// Sends the next request of a rebalance, or takes its outcome.
    pub(super) fn rebalance(&mut self, broker: &mut Broker, journal: &mut Journal<'_>) -> Result<(), KafkaError> {
        let group = broker.coordinator.group(self.group);
        match (self.membership, group.state(), self.member(broker)) {
            (Membership::Joining(id), GroupState::CompletingRebalance, Some(_)) => {
                let plan = group.is_leader(id).then(|| self.assign(group, broker));
                broker.coordinator.group_mut(self.group).sync(id, plan, journal.now());
            }
            (Membership::Joining(id), GroupState::Stable, Some(member)) => {
                self.take_assignment(member, group, journal);
                broker.coordinator.group_mut(self.group).sync(id, None, journal.now());
            }
            (Membership::Out(cause) | Membership::MustRejoin(_, cause), ..) => self.join(broker, journal, cause)?,
            _ => self.join(broker, journal, broker.coordinator.group(self.group).rebalance_cause())?,
        }
        Ok(())
    }

    fn join(&mut self, broker: &mut Broker, journal: &mut Journal<'_>, cause: Cause) -> Result<(), KafkaError> {
        if self.auto_commit.is_some() {
            self.commit_positions(CommitKind::Rebalance, broker, journal, cause);
        }
        self.revoke(true, journal, cause);
        let group = broker.coordinator.group_mut(self.group);
        let id = match self.membership.member().filter(|&id| group.rejoin(id, journal, cause)) {
            Some(id) => id,
            None => broker.coordinator.join(self.group, self.join_request(), journal, cause)?,
        };
        self.membership = Membership::Joining(id);
        Ok(())
    }

    fn join_request(&self) -> JoinRequest {
        JoinRequest {
            consumer: self.id,
            client_id: self.client_id.clone(),
            topics: self.topics.clone(),
            session_timeout: self.config.session_timeout,
            rebalance_timeout: self.config.max_poll_interval,
        }
    }

    /// The leader's work. It goes by its own metadata, which may be stale.
    fn assign(&mut self, group: &Group, broker: &Broker) -> Vec<(MemberId, Vec<TopicPartition>)> {
        let mut members: Vec<&Member> = group.members().iter().collect();
        members.arrange_by_key(|member| &member.name);
        let subscriptions: Vec<&[TopicId]> = members.iter().map(|member| &*member.request.topics).collect();
        for &topic in subscriptions.iter().copied().flatten() {
            if self.metadata.iter().all(|&(known, _)| known != topic) {
                self.metadata.push((topic, broker.topic(topic).partition_count()));
            }
        }
        self.metadata.arrange();
        members.iter().map(|member| member.id).zip(assignor::range(&subscriptions, &self.metadata)).collect()
    }

    fn take_assignment(&mut self, member: &Member, group: &Group, journal: &mut Journal<'_>) {
        let event = Event::Assigned { consumer: self.id, partitions: member.assignment.clone() };
        let cause = journal.note(event, group.rebalance_cause());
        self.assignment = member.assignment.iter().map(|&partition| Assigned::new(partition, cause)).collect();
        self.membership = Membership::Stable(member.id);
        self.heartbeat.restart(journal.now());
        if let Some(ticker) = &mut self.auto_commit {
            ticker.restart(journal.now());
        }
    }

    /// Gives up every partition, with its position and whatever was fetched from it.
    pub(super) fn revoke(&mut self, rejoining: bool, journal: &mut Journal<'_>, cause: Cause) {
        let partitions: Vec<TopicPartition> = self.assignment.drain(..).map(|assigned| assigned.partition).collect();
        // A member that rejoins revokes even an empty assignment.
        if !partitions.is_empty() || (rejoining && matches!(self.membership, Membership::MustRejoin(..))) {
            let lost = self.membership.member().is_none();
            journal.note(Event::Revoked { consumer: self.id, partitions, lost }, cause);
        }
    }

    pub(super) fn leave(&mut self, reason: Removal, broker: &mut Broker, journal: &mut Journal<'_>, cause: Cause) {
        if let Some(id) = self.membership.member() {
            let group = broker.coordinator.group_mut(self.group);
            group.remove_member(id, reason, journal, cause);
            self.membership = Membership::Out(group.rebalance_cause());
        }
    }
}
