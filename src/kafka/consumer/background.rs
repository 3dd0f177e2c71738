//! What goes on whether or not the application polls: heartbeats, the poll timeout, metadata, background commits.

use super::{Consumer, Membership};
use crate::base::{Cause, Time, earliest};
use crate::kafka::config::GroupProtocol;
use crate::kafka::{Broker, CommitKind, Event, Journal, Removal};

impl Consumer {
    /// When the client will leave its group unless it polls first.
    pub fn poll_deadline(&self) -> Option<Time> {
        if !self.sends_heartbeats() {
            return None;
        }
        let expiry = self.busy_since? + self.config.max_poll_interval;
        let waits_for_heartbeat = self.config.protocol == GroupProtocol::Consumer
            && self.config.behaviour().notices_poll_timeout_at_heartbeat();
        if waits_for_heartbeat {
            Some(self.heartbeat.first_from(expiry))
        } else {
            Some(expiry)
        }
    }

    pub fn metadata_is_stale(&self, broker: &Broker) -> bool {
        self.config.protocol == GroupProtocol::Classic
            && self
                .metadata
                .iter()
                .any(|&(topic, count)| broker.topic(topic).partition_count() != count)
    }

    /// The background timer commits nothing during a rebalance.
    fn background_commit_would_matter(&self, broker: &Broker) -> bool {
        matches!(self.membership, Membership::Stable(_) | Membership::Manual)
            && self.idle_commit_would_matter(broker)
    }

    /// When `run_background` next has something to do, as things stand.
    pub fn background_due(&self, broker: &Broker) -> Option<Time> {
        let refresh = self
            .metadata_is_stale(broker)
            .then_some(self.metadata_refresh.next);
        let commit = self
            .background_commit
            .filter(|_| self.background_commit_would_matter(broker));
        let own = earliest(self.poll_deadline(), commit.map(|ticker| ticker.next));
        earliest(earliest(self.heartbeat_due(broker), refresh), own)
    }

    /// The next time that a background timer ticks, usefully or not.
    pub fn next_background_tick(&self) -> Time {
        let mut next = self.metadata_refresh.next;
        if let Some(commit) = self.background_commit {
            next = next.min(commit.next);
        }
        if self.sends_heartbeats() {
            next = next.min(self.heartbeat.next);
        }
        next
    }

    /// Accounts for the background ticks up to and including `until`, none of which matters.
    pub fn pass_idle_background(&mut self, until: Time, broker: &mut Broker) {
        self.metadata_refresh.pass(until);
        if let Some(ticker) = &mut self.background_commit {
            ticker.pass(until);
        }
        if self.sends_heartbeats()
            && let Some(last) = self.heartbeat.pass(until)
        {
            self.note_heartbeat(last, broker);
        }
    }

    /// Does what is due, and says whether any of it mattered.
    pub fn run_background(&mut self, broker: &mut Broker, journal: &mut Journal<'_>) -> bool {
        let now = journal.now();
        let before = self.membership;
        if self.poll_deadline().is_some_and(|deadline| deadline <= now) {
            let cause = journal.note(
                Event::PollTimedOut {
                    consumer: self.id,
                    protocol: self.config.protocol,
                },
                Cause::Setting,
            );
            self.leave(Removal::PollTimeout, broker, journal, cause);
        }
        let mut mattered = false;
        if self.sends_heartbeats() && self.heartbeat.next <= now {
            mattered = self.heartbeat_due(broker).is_some_and(|due| due <= now);
            self.heartbeat.pass(now);
            self.send_heartbeat(false, broker, journal);
        }
        if self.metadata_refresh.pass(now).is_some() && self.metadata_is_stale(broker) {
            self.refresh_metadata(broker, journal);
            mattered = true;
        }
        let commits = self
            .background_commit
            .as_mut()
            .and_then(|ticker| ticker.pass(now))
            .is_some();
        if commits && self.background_commit_would_matter(broker) {
            mattered |=
                self.commit_positions(CommitKind::Background, broker, journal, Cause::Setting);
        }
        mattered || self.membership != before
    }

    fn refresh_metadata(&mut self, broker: &Broker, journal: &mut Journal<'_>) {
        for (topic, count) in &mut self.metadata {
            *count = broker.topic(*topic).partition_count();
        }
        // Only the leader compares its metadata with the assignment.
        if let Membership::Stable(id) = self.membership
            && broker.coordinator.group(self.group).is_leader(id)
        {
            let cause = journal.note(
                Event::PartitionsDiscovered { consumer: self.id },
                Cause::Setting,
            );
            self.membership = Membership::MustRejoin(id, cause);
        }
    }
}
