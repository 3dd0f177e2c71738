//! The Java consumer, under the classic protocol. Kafka's `ClassicKafkaConsumer`.
//!
//! `poll` blocks in Java. Here it is entered, woken once for each thing that it has to do, and left.
//! Every `*_due` method says when there is next something to do, and every `pass_idle_*` method
//! accounts for the ticks that change nothing but timestamps.

mod background;
mod commits;
mod fetcher;
mod membership;

pub use fetcher::{Assigned, Position};
pub use membership::Membership;

use super::config::ConsumerConfig;
use super::record::ConsumerRecord;
use super::{Broker, CommitKind, ConsumerId, GroupId, Journal, KafkaError, Offset, Removal, TopicId, TopicPartition};
use crate::base::{Cause, Millis, Ticker, Time, earliest};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Consumer {
    pub id: ConsumerId,
    pub group: GroupId,
    pub config: ConsumerConfig,
    pub topics: Rc<[TopicId]>,
    client_id: Rc<str>,
    membership: Membership,
    /// Sorted by partition.
    assignment: Vec<Assigned>,
    /// The partition counts that this client last heard of.
    metadata: Vec<(TopicId, u16)>,
    metadata_refresh: Ticker,
    heartbeat: Ticker,
    auto_commit: Option<Ticker>,
    /// When `poll` last returned records; none while inside it.
    busy_since: Option<Time>,
}

/// What one wake inside `poll` came to.
#[derive(Debug)]
pub enum Wake {
    Idle,
    /// It moved a rebalance on, committed, or found a position.
    Worked,
    /// It is about to return these. `hand_over` does.
    Records(Vec<ConsumerRecord>),
}

impl Consumer {
    /// A consumer that has subscribed and is entering its first `poll`.
    pub fn new(
        (id, client_id): (ConsumerId, Rc<str>),
        group: GroupId,
        topics: Rc<[TopicId]>,
        config: ConsumerConfig,
        broker: &Broker,
        (now, cause): (Time, Cause),
    ) -> Self {
        Self {
            id,
            group,
            client_id,
            membership: Membership::Out(cause),
            assignment: Vec::new(),
            metadata: topics.iter().map(|&topic| (topic, broker.topic(topic).partition_count())).collect(),
            metadata_refresh: Ticker::after(now, config.metadata_max_age),
            heartbeat: Ticker::after(now, config.heartbeat_interval),
            auto_commit: config.auto_commit.map(|interval| Ticker::after(now, interval)),
            busy_since: None,
            topics,
            config,
        }
    }

    pub fn membership(&self) -> Membership {
        self.membership
    }

    pub fn assignment(&self) -> &[Assigned] {
        &self.assignment
    }

    pub fn assigned(&self, partition: TopicPartition) -> Option<&Assigned> {
        let index = self.assignment.binary_search_by_key(&partition, |assigned| assigned.partition).ok()?;
        Some(&self.assignment[index])
    }

    pub fn positions(&self) -> impl Iterator<Item = (TopicPartition, Offset)> + Clone {
        self.assignment.iter().filter_map(|assigned| Some((assigned.partition, assigned.offset()?)))
    }

    pub fn enter_poll(&mut self, now: Time) {
        self.busy_since = None;
        // Neither a reset nor an auto-commit has a thread of its own: one that fell due meanwhile happens now.
        self.reset_retries().for_each(|retry| retry.next = retry.next.max(now));
        if let Some(ticker) = &mut self.auto_commit {
            let every_poll = self.config.auto_commit == Some(Millis::ZERO);
            ticker.next = if every_poll { now } else { ticker.next.max(now) };
        }
    }

    /// Does the first thing that `poll` has to do, in Kafka's order.
    pub fn wake(&mut self, broker: &mut Broker, journal: &mut Journal<'_>) -> Result<Wake, KafkaError> {
        if self.has_rebalance_work(broker) {
            self.rebalance(broker, journal)?;
            return Ok(Wake::Worked);
        }
        if self.auto_commit_if_due(broker, journal) || self.update_positions(broker, journal)? {
            return Ok(Wake::Worked);
        }
        let records = self.collect_fetch(broker);
        Ok(if records.is_empty() { Wake::Idle } else { Wake::Records(records) })
    }

    /// When `wake` next has something to do, as things stand.
    pub fn wake_due(&self, broker: &Broker, now: Time) -> Option<Time> {
        if self.has_rebalance_work(broker) {
            return Some(now);
        }
        let fetch = self.fetch_due(broker, now);
        if fetch == Some(now) {
            return fetch;
        }
        earliest(fetch, self.auto_commit.filter(|_| self.commit_would_matter(broker)).map(|ticker| ticker.next))
    }

    /// The next time that `poll` wakes by itself, usefully or not.
    pub fn next_wake_tick(&self) -> Option<Time> {
        earliest(self.auto_commit.map(|ticker| ticker.next), self.next_reset_retry())
    }

    pub fn pass_idle_wakes(&mut self, until: Time, broker: &mut Broker) {
        if let Some(last) = self.auto_commit.as_mut().and_then(|ticker| ticker.pass(until)) {
            self.repeat_commit(last, broker);
        }
        for retry in self.reset_retries() {
            retry.pass(until);
        }
    }

    /// `close()`: auto-commits every position, processed or not, and leaves the group.
    pub fn close(&mut self, broker: &mut Broker, journal: &mut Journal<'_>, cause: Cause) {
        if self.auto_commit.is_some() {
            self.commit_positions(CommitKind::Close, broker, journal, cause);
        }
        self.revoke(false, journal, cause);
        self.leave(Removal::Closed, broker, journal, cause);
    }

    /// `kill -9`: the coordinator hears nothing, and waits for the session to run out.
    pub fn kill(&mut self, broker: &mut Broker, cause: Cause) {
        if let Some(member) =
            self.membership.member().and_then(|id| broker.coordinator.group_mut(self.group).member_mut(id))
        {
            member.silenced = Some(cause);
        }
    }
}
