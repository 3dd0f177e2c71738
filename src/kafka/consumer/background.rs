//! What goes on whether or not the application polls: heartbeats, the poll timeout, metadata.

use super::{Consumer, Membership};
use crate::base::{Cause, Time, earliest};
use crate::kafka::group::GroupState;
use crate::kafka::{Broker, Event, Journal, Removal};

impl Consumer {
    /// When the client will leave its group unless it polls first.
    pub fn poll_deadline(&self) -> Option<Time> {
        self.membership.member().and(self.busy_since).map(|since| since + self.config.max_poll_interval)
    }

    fn sends_heartbeats(&self) -> bool {
        matches!(self.membership, Membership::Stable(_) | Membership::MustRejoin(..))
    }

    /// What the answer to a heartbeat would make of the membership.
    fn after_heartbeat(&self, broker: &Broker) -> Membership {
        let group = broker.coordinator.group(self.group);
        match (self.membership, self.member(broker)) {
            (Membership::Stable(_) | Membership::MustRejoin(..), None) => Membership::Out(group.rebalance_cause()),
            (Membership::Stable(id), _) if group.state() == GroupState::PreparingRebalance => {
                Membership::MustRejoin(id, group.rebalance_cause())
            }
            (unchanged, _) => unchanged,
        }
    }

    fn metadata_is_stale(&self, broker: &Broker) -> bool {
        self.metadata.iter().any(|&(topic, count)| broker.topic(topic).partition_count() != count)
    }

    /// When `run_background` next has something to do, as things stand.
    pub fn background_due(&self, broker: &Broker) -> Option<Time> {
        let news = (self.after_heartbeat(broker) != self.membership).then_some(self.heartbeat.next);
        let refresh = self.metadata_is_stale(broker).then_some(self.metadata_refresh.next);
        earliest(earliest(news, refresh), self.poll_deadline())
    }

    pub fn next_background_tick(&self) -> Time {
        let refresh = self.metadata_refresh.next;
        if self.sends_heartbeats() { refresh.min(self.heartbeat.next) } else { refresh }
    }

    pub fn pass_idle_background(&mut self, until: Time, broker: &mut Broker) {
        self.metadata_refresh.pass(until);
        if self.sends_heartbeats()
            && let Some(last) = self.heartbeat.pass(until)
        {
            self.mark_seen(last, broker);
        }
    }

    pub(super) fn mark_seen(&self, at: Time, broker: &mut Broker) {
        let group = broker.coordinator.group_mut(self.group);
        if let Some(member) = self.membership.member().and_then(|id| group.member_mut(id)) {
            member.seen(at);
        }
    }

    /// Does what is due, and says whether any of it mattered.
    pub fn run_background(&mut self, broker: &mut Broker, journal: &mut Journal<'_>) -> bool {
        let (now, before) = (journal.now(), self.membership);
        if self.poll_deadline().is_some_and(|deadline| deadline <= now) {
            self.leave(Removal::PollTimeout, broker, journal, Cause::Setting);
        }
        if self.sends_heartbeats() && self.heartbeat.pass(now).is_some() {
            self.mark_seen(now, broker);
            self.membership = self.after_heartbeat(broker);
        }
        let refreshed = self.metadata_refresh.pass(now).is_some() && self.metadata_is_stale(broker);
        if refreshed {
            self.refresh_metadata(broker, journal);
        }
        refreshed || self.membership != before
    }

    fn refresh_metadata(&mut self, broker: &Broker, journal: &mut Journal<'_>) {
        for (topic, count) in &mut self.metadata {
            *count = broker.topic(*topic).partition_count();
        }
        // Only the leader compares its metadata with the assignment.
        if let Membership::Stable(id) = self.membership
            && broker.coordinator.group(self.group).is_leader(id)
        {
            let cause = journal.note(Event::PartitionsDiscovered { consumer: self.id }, Cause::Setting);
            self.membership = Membership::MustRejoin(id, cause);
        }
    }
}
