//! What a heartbeat tells the client: of a rebalance, of its removal or, under KIP-848, of its partitions.

use super::{Consumer, Membership};
use crate::base::{Arrange, Time};
use crate::kafka::config::GroupProtocol;
use crate::kafka::group::{Group, GroupState, Silence};
use crate::kafka::{Broker, Journal, TopicId, TopicPartition};

impl Consumer {
    pub(super) fn sends_heartbeats(&self) -> bool {
        matches!(
            self.membership,
            Membership::Stable(_) | Membership::MustRejoin(..)
        )
    }

    pub(super) fn mark_seen(&self, at: Time, broker: &mut Broker) {
        let group = broker.coordinator.group_mut(self.group);
        if let Some(member) = self.membership.member().and_then(|id| group.member_mut(id)) {
            member.seen(at);
        }
    }

    /// What the coordinator's answer to any request would make of the membership, if it no longer accepts it.
    pub(super) fn dismissal(&self, broker: &Broker) -> Option<Membership> {
        let (group, is_classic) = (
            broker.coordinator.group(self.group),
            self.config.protocol == GroupProtocol::Classic,
        );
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
        self.sends_heartbeats().then_some(())?;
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
        self.come_to(self.after_heartbeat(broker), broker);
        let (Membership::Stable(id), GroupProtocol::Consumer) =
            (self.membership, self.config.protocol)
        else {
            return;
        };
        let (topics, interval) = (
            subscribed(broker.coordinator.group(self.group), broker),
            broker.config().assignment_interval,
        );
        broker.coordinator.group_mut(self.group).heartbeat(
            (id, acknowledges),
            topics,
            interval,
            journal,
        );
        let is_news = |given: &&Vec<TopicPartition>| {
            self.told.is_some()
                || !given
                    .iter()
                    .eq(self.assignment.iter().map(|assigned| &assigned.partition))
        };
        let member = self.member(broker);
        let must_answer = member.is_some_and(|member| !member.revoking.is_empty());
        self.told = member
            .map(|member| &member.assignment)
            .filter(|given| must_answer || is_news(given))
            .cloned();
    }

    /// A member that stays on the coordinator's list while its client is out is heard from no more.
    pub(super) fn come_to(&mut self, membership: Membership, broker: &mut Broker) {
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
