//! The client's side of a rebalance, which moves on only inside `poll`. Kafka's `ConsumerCoordinator`.

use super::{Assigned, Consumer};
use crate::base::Cause;
use crate::kafka::client::{Fetching, RebalanceCommit};
use crate::kafka::config::GroupProtocol;
use crate::kafka::group::Group;
use crate::kafka::group::{GroupState, JoinRequest, Member};
use crate::kafka::{
    Broker, CommitKind, Event, Journal, KafkaError, MemberId, Offset, Removal, TopicPartition,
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
    /// Another has taken its `group.instance.id`. Its next poll throws.
    Fenced,
    /// It named its partitions itself.
    Manual,
}

impl Membership {
    #[inline(always)]
    pub fn member(self) -> Option<MemberId> {
        match self {
            Self::Out(_) | Self::Fenced | Self::Manual => None,
            Self::Joining(id) | Self::Stable(id) | Self::MustRejoin(id, _) => Some(id),
        }
    }
}

impl Consumer {
    /// This client as its coordinator sees it, if it is a member still.
    pub fn member<'a>(&self, broker: &'a Broker) -> Option<&'a Member> {
        broker
            .coordinator
            .group(self.group)
            .member(self.membership.member()?)
    }

    /// Whether the partitions that it reads are its own, and not only so in its belief.
    pub fn is_rightful(&self, broker: &Broker) -> bool {
        self.membership == Membership::Manual
            || (self.membership.member().is_some() && self.dismissal(broker).is_none())
    }

    /// Whether it believes that it has joined the group's present generation, and is right.
    #[inline]
    pub(super) fn is_current_in(&self, group: &Group) -> bool {
        matches!(self.membership, Membership::Stable(id) if group.member(id).is_some())
            && (self.config.protocol != GroupProtocol::Classic
                || group.generation() == self.generation)
    }

    /// Whether neither it nor its group has any part of a rebalance left to do.
    pub fn is_at_rest(&self, broker: &Broker) -> bool {
        let group = broker.coordinator.group(self.group);
        group.state() == GroupState::Stable && self.told.is_none() && self.is_current_in(group)
    }

    /// Whether `rebalance` has anything to do now.
    pub(super) fn has_rebalance_work(&self, broker: &Broker) -> bool {
        let has_work = match self.membership {
            Membership::Stable(_) | Membership::Manual => self.told.is_some(),
            Membership::Joining(_) => self
                .member(broker)
                .is_none_or(|member| member.awaiting.is_none()),
            Membership::Out(_) | Membership::MustRejoin(..) | Membership::Fenced => true,
        };
        has_work
            && !(self.config.behaviour().fetching() == Fetching::ByPartition
                && self.assignment.iter().any(Assigned::has_buffered))
    }

    /// The partitions that it keeps, if its next wake gives up any while it is a member, and so calls the listener.
    pub fn kept_by_next_revocation(&self, broker: &Broker) -> Option<Vec<TopicPartition>> {
        if !self.has_rebalance_work(broker) {
            return None;
        }
        let is_stable = broker.coordinator.group(self.group).state() == GroupState::Stable;
        let kept = match (self.membership, self.member(broker)) {
            (Membership::MustRejoin(..), _) if !self.config.is_cooperative() => Vec::new(),
            (Membership::Joining(_), Some(member)) if is_stable || member.is_answered => {
                member.partitions()
            }
            (Membership::Stable(_), _) => self.told.clone()?,
            _ => return None,
        };
        self.partitions()
            .any(|at| !kept.contains(&at))
            .then_some(kept)
    }

    /// Sends the next request of a rebalance, or takes its outcome.
    pub(super) fn rebalance(
        &mut self,
        on_revoke: &[(TopicPartition, Offset)],
        broker: &mut Broker,
        journal: &mut Journal<'_>,
    ) -> Result<(), KafkaError> {
        let group = broker.coordinator.group(self.group);
        let cause = group.rebalance_cause();
        match (self.membership, group.state(), self.member(broker)) {
            (Membership::Fenced, ..) => return Err(KafkaError::FencedInstanceId),
            (Membership::Stable(_), ..) => self.reconcile(on_revoke, broker, journal, cause),
            (Membership::Joining(id), GroupState::CompletingRebalance, Some(_)) => {
                let plan = group.is_leader(id).then(|| self.assign(group, broker));
                broker
                    .coordinator
                    .group_mut(self.group)
                    .sync(id, plan, journal.now());
            }
            (Membership::Joining(id), GroupState::Stable, Some(_)) => {
                self.finish_join(id, on_revoke, broker, journal);
                broker
                    .coordinator
                    .group_mut(self.group)
                    .sync(id, None, journal.now());
                self.mark_seen(journal.now(), broker);
            }
            (Membership::Joining(id), _, Some(member)) if member.is_answered => {
                self.finish_join(id, on_revoke, broker, journal)
            }
            (Membership::Out(cause) | Membership::MustRejoin(_, cause), ..) => {
                self.join(on_revoke, broker, journal, cause)?
            }
            _ => self.join(on_revoke, broker, journal, cause)?,
        }
        Ok(())
    }

    /// Sends a JoinGroup or, under `group.protocol=consumer`, the first heartbeat.
    fn join(
        &mut self,
        on_revoke: &[(TopicPartition, Offset)],
        broker: &mut Broker,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) -> Result<(), KafkaError> {
        let protocol = self.config.protocol;
        let was_joining = self.is_joining();
        let keeps = self.config.is_cooperative();
        let commits_first = match self.config.behaviour().rebalance_commit() {
            RebalanceCommit::Everything => true,
            // An eager member is about to give up every partition.
            RebalanceCommit::GivenUp => !keeps,
        };
        if protocol == GroupProtocol::Classic && !was_joining && commits_first {
            self.auto_commit_now(CommitKind::Rebalance, broker, journal, cause);
        }
        if !keeps && !was_joining {
            self.commit_on_revoke(&[], on_revoke, broker, journal, cause);
            self.previous = self.partitions().collect();
            // A member that rejoins revokes even an empty assignment.
            let had_any = self.revoke(&[], journal, cause);
            if !had_any && matches!(self.membership, Membership::MustRejoin(..)) {
                journal.note(
                    Event::Revoked {
                        consumer: self.id,
                        partitions: Vec::new(),
                        lost: false,
                        was_announced: false,
                    },
                    cause,
                );
            }
        }
        self.set_membership(self.dismissal(broker).unwrap_or(self.membership), broker);
        let id = match self.membership {
            Membership::Fenced => return Err(KafkaError::FencedInstanceId),
            Membership::Joining(id) | Membership::MustRejoin(id, _) => {
                broker.coordinator.group_mut(self.group).rejoin(
                    id,
                    self.join_request(),
                    journal,
                    cause,
                );
                id
            }
            _ => {
                self.revoke(&[], journal, cause);
                broker.coordinator.join(
                    self.group,
                    protocol,
                    self.join_request(),
                    journal,
                    cause,
                )?
            }
        };
        self.membership = Membership::Joining(id);
        if protocol == GroupProtocol::Consumer {
            self.membership = Membership::Stable(id);
            self.heartbeat.restart(journal.now());
            self.send_heartbeat(true, broker, journal);
            // It takes its first assignment even if that is empty.
            self.told.get_or_insert_default();
        }
        Ok(())
    }

    fn join_request(&self) -> JoinRequest {
        let holds = self.config.is_cooperative();
        JoinRequest {
            consumer: self.id,
            client_id: self.client_id.clone(),
            instance_id: self.config.instance_id.clone(),
            topics: self.topics.clone(),
            assignors: self
                .config
                .behaviour()
                .offered_assignors(self.config.assignors.to_vec())
                .into(),
            previous: if holds {
                self.partitions().collect()
            } else {
                self.previous.clone()
            },
            holds,
            session_timeout: self.config.session_timeout,
            rebalance_timeout: self.config.max_poll_interval,
        }
    }

    /// Takes the assignment that a classic rebalance has given it.
    fn finish_join(
        &mut self,
        id: MemberId,
        on_revoke: &[(TopicPartition, Offset)],
        broker: &mut Broker,
        journal: &mut Journal<'_>,
    ) {
        let group = broker.coordinator.group(self.group);
        let partitions = group.member(id).map(Member::partitions).unwrap_or_default();
        let cause = group.rebalance_cause();
        self.generation = group.generation();
        self.membership = Membership::Stable(id);
        self.commit_on_revoke(&partitions, on_revoke, broker, journal, cause);
        self.commit_given_up(&partitions, broker, journal, cause);
        if self.take(&partitions, journal, cause) {
            self.membership = Membership::MustRejoin(id, cause);
        }
        self.heartbeat.restart(journal.now());
        self.resume_idle_heartbeats(journal.now(), broker);
        if let Some(ticker) = &mut self.auto_commit {
            ticker.restart(journal.now());
        }
    }

    /// Under `group.protocol=consumer`: takes the assignment that it was told of, and says so at once.
    fn reconcile(
        &mut self,
        on_revoke: &[(TopicPartition, Offset)],
        broker: &mut Broker,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        match self.config.behaviour().rebalance_commit() {
            RebalanceCommit::Everything => {
                self.auto_commit_now(CommitKind::Rebalance, broker, journal, cause)
            }
            RebalanceCommit::GivenUp => {
                let kept = self.told.clone().unwrap_or_default();
                self.commit_given_up(&kept, broker, journal, cause);
            }
        }
        if let Some(partitions) = self.told.take() {
            self.commit_on_revoke(&partitions, on_revoke, broker, journal, cause);
            self.take(&partitions, journal, cause);
            self.heartbeat.restart(journal.now());
            self.send_heartbeat(true, broker, journal);
        }
    }

    /// A static member only falls silent, so that it can come back to its partitions.
    pub(super) fn leave(
        &mut self,
        reason: Removal,
        broker: &mut Broker,
        journal: &mut Journal<'_>,
        mut cause: Cause,
    ) {
        let Some(id) = self.membership.member() else {
            return;
        };
        let group = broker.coordinator.group_mut(self.group);
        if self.config.instance_id.is_none() {
            group.remove_member(id, reason, journal, cause);
            cause = group.rebalance_cause();
        } else if self.config.protocol == GroupProtocol::Consumer {
            group.step_out(id);
            self.mark_seen(journal.now(), broker);
        }
        self.set_membership(Membership::Out(cause), broker);
    }
}
