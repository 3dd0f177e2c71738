//! What a heartbeat tells the client: of a rebalance, of its removal or, under KIP-848, of its partitions.

use super::{Consumer, Membership};
use crate::base::{Arrange, Time};
use crate::kafka::config::GroupProtocol;
use crate::kafka::group::{Group, GroupState, Silence};
use crate::kafka::{Broker, Journal, TopicId};

impl Consumer {
    pub(super) fn sends_heartbeats(&self) -> bool {
        matches!(
            self.membership,
            Membership::Stable(_) | Membership::MustRejoin(..)
        )
    }

    /// Renews the member's session.
    pub(super) fn mark_seen(&self, at: Time, broker: &mut Broker) {
        let group = broker.coordinator.group_mut(self.group);
        if let Some(member) = self.membership.member().and_then(|id| group.member_mut(id)) {
            member.seen(at);
        }
    }

    /// What the coordinator's answer to any request would make of the membership, if it no longer accepts it.
    pub(super) fn dismissal(&self, broker: &Broker) -> Option<Membership> {
        let group = broker.coordinator.group(self.group);
        let is_classic = self.config.protocol == GroupProtocol::Classic;
        let is_replaced = || {
            is_classic
                && self
                    .config
                    .instance_id
                    .as_ref()
                    .is_some_and(|id| group.static_member(id).is_some())
        };
        match group.member(self.membership.member()?) {
            None if is_replaced() => Some(Membership::Fenced),
            Some(_)
                if !is_classic
                    || !self.sends_heartbeats()
                    || group.generation() == self.generation =>
            {
                None
            }
            _ => Some(Membership::Out(group.rebalance_cause())),
        }
    }

    /// What the answer to a heartbeat would make of the membership.
    fn after_heartbeat(&self, broker: &Broker) -> Membership {
        let group = broker.coordinator.group(self.group);
        self.dismissal(broker).unwrap_or(match self.membership {
            Membership::Stable(id) if group.state() == GroupState::PreparingRebalance => {
                Membership::MustRejoin(id, group.rebalance_cause())
            }
            unchanged => unchanged,
        })
    }

    /// The first heartbeat that will change something, as things stand.
    pub(super) fn heartbeat_due(&self, broker: &Broker) -> Option<Time> {
        if !self.sends_heartbeats() {
            return None;
        }
        let group = broker.coordinator.group(self.group);
        let has_grown = || {
            group
                .known_topics()
                .iter()
                .any(|&(id, count)| broker.topic(id).partition_count() != count)
        };
        let from = match self.config.protocol {
            _ if self.after_heartbeat(broker) != self.membership => Time(0),
            GroupProtocol::Classic => return None,
            GroupProtocol::Consumer if has_grown() => Time(0),
            GroupProtocol::Consumer => group.heartbeat_matters_from(
                self.member(broker)?,
                broker.config().assignment_interval,
            )?,
        };
        Some(self.heartbeat.first_from(from))
    }

    /// `acknowledges` if it reports an assignment that the client has just taken.
    pub(super) fn send_heartbeat(
        &mut self,
        acknowledges: bool,
        broker: &mut Broker,
        journal: &mut Journal<'_>,
    ) {
        self.mark_seen(journal.now(), broker);
        self.set_membership(self.after_heartbeat(broker), broker);
        if self.config.protocol != GroupProtocol::Consumer {
            return;
        }
        let Membership::Stable(id) = self.membership else {
            return;
        };
        let topics = subscribed(broker.coordinator.group(self.group), broker);
        let interval = broker.config().assignment_interval;
        broker.coordinator.group_mut(self.group).heartbeat(
            id,
            acknowledges,
            topics,
            interval,
            journal,
        );
        let Some(member) = self.member(broker) else {
            self.told = None;
            return;
        };
        let must_answer = !member.revoking.is_empty();
        let is_news = !member.assignment.iter().copied().eq(self.partitions());
        if must_answer || is_news || self.told.is_some() {
            self.told = Some(member.assignment.clone());
        }
    }

    /// A member that stays on the coordinator's list while its client is out is heard from no more.
    pub(super) fn set_membership(&mut self, membership: Membership, broker: &mut Broker) {
        if let Membership::Out(cause) = membership {
            self.set_silence(Some((Silence::Away, cause)), broker);
            self.told = None;
        }
        self.membership = membership;
    }
}

/// The topics that any member reads, by name, with their partition counts.
pub(super) fn subscribed(group: &Group, broker: &Broker) -> Vec<(TopicId, u16)> {
    let topics = broker
        .topics()
        .filter(|topic| group.subscribes_to(topic.id));
    let mut topics: Vec<_> = topics
        .map(|topic| (topic.id, topic.partition_count()))
        .collect();
    topics.arrange_by_key(|&(id, _)| &broker.topic(id).name);
    topics
}
