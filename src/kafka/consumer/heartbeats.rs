//! What a heartbeat tells the client: of a rebalance, of its removal or, under KIP-848, of its partitions.

use super::{Consumer, Membership};
use crate::base::{Arrange, Time};
use crate::kafka::config::GroupProtocol;
use crate::kafka::group::{Group, GroupState, Member, Silence};
use crate::kafka::{Broker, Journal, TopicId};

impl Consumer {
    /// Whether it believes that it is a member, and is not in the middle of a join.
    fn is_settled(&self) -> bool {
        matches!(
            self.membership,
            Membership::Stable(_) | Membership::MustRejoin(..)
        )
    }

    /// Whether its timer of heartbeats runs.
    pub(super) fn sends_heartbeats(&self) -> bool {
        self.is_settled()
            && (self.busy_since.is_none() || self.config.behaviour().has_heartbeat_thread())
    }

    /// For a client with no heartbeat thread that is in `poll` again: the next one follows an empty fetch.
    pub(super) fn resume_idle_heartbeats(&mut self, now: Time, broker: &mut Broker) {
        if self.config.behaviour().has_heartbeat_thread() || !self.is_settled() {
            return;
        }
        let left = self.last_heartbeat + self.config.heartbeat_interval - now;
        self.heartbeat.next = now + self.config.whole_polls(left);
        let is_in_time = self
            .member(broker)
            .and_then(Member::session_deadline)
            .is_none_or(|end| self.heartbeat.next < end);
        if is_in_time {
            self.set_silence(None, broker);
        }
    }

    /// For a client with no heartbeat thread, between two records: sends one if the interval has passed.
    pub fn heartbeat_if_due(&mut self, broker: &mut Broker, journal: &mut Journal<'_>) {
        if self.is_settled()
            && journal.now() >= self.last_heartbeat + self.config.heartbeat_interval
        {
            self.send_heartbeat(false, broker, journal);
        }
    }

    /// When a client with no heartbeat thread may next send one.
    pub fn own_heartbeat_due(&self) -> Option<Time> {
        let has_thread = self.config.behaviour().has_heartbeat_thread();
        (!has_thread).then(|| self.last_heartbeat + self.config.heartbeat_interval)
    }

    /// A heartbeat has been answered with no news.
    pub(super) fn note_heartbeat(&mut self, at: Time, broker: &mut Broker) {
        self.mark_seen(at, broker);
        if !self.config.behaviour().has_heartbeat_thread()
            && matches!(self.membership, Membership::Stable(_))
        {
            self.last_heartbeat = at;
        }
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
                if !is_classic || !self.is_settled() || group.generation() == self.generation =>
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
            // One that is late must be fired, since the coordinator watches its session until then.
            GroupProtocol::Classic
                if matches!(self.member(broker)?.silenced, Some((Silence::AtWork, _))) =>
            {
                Time(0)
            }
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
        self.note_heartbeat(journal.now(), broker);
        if self.busy_since.is_none() {
            self.resume_idle_heartbeats(journal.now(), broker);
        }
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
