//! A consumer client, under either group protocol. What differs between client libraries is in `client`.
//!
//! `poll` blocks in Java. Here it is entered, woken once for each thing that it has to do, and left.
//! Every `*_due` method says when there is next something to do, and every `pass_idle_*` method
//! accounts for the ticks that change nothing but timestamps.

mod assignment;
mod background;
mod commits;
mod fetcher;
mod heartbeats;
mod leader;
mod membership;
mod positions;
mod steering;

pub use membership::Membership;
pub use positions::{Assigned, Position};
pub use steering::SeekTarget;

use super::client::AutoCommitTimer;
use super::config::{ConsumerConfig, GroupProtocol};
use super::group::Silence;
use super::record::ConsumerRecord;
use super::{
    Broker, CommitKind, ConsumerId, GroupId, Journal, KafkaError, Offset, Removal, TopicId,
    TopicPartition,
};
use crate::base::{Cause, Millis, Ticker, Time, earliest};
use std::rc::Rc;

/// One instance of a client library, from `subscribe` to `close`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Consumer {
    pub id: ConsumerId,
    pub group: GroupId,
    pub config: ConsumerConfig,
    pub topics: Rc<[TopicId]>,
    client_id: Rc<str>,
    membership: Membership,
    /// That in which it last got its partitions.
    generation: u32,
    /// Under `group.protocol=consumer`: an assignment that a heartbeat has brought, for `poll` to take.
    told: Option<Vec<TopicPartition>>,
    /// What it had before an eager rebalance, for the sticky assignor.
    previous: Vec<TopicPartition>,
    /// Sorted by partition.
    assignment: Vec<Assigned>,
    /// The partition counts that this client last heard of.
    metadata: Vec<(TopicId, u16)>,
    metadata_refresh: Ticker,
    heartbeat: Ticker,
    /// At most one of these two is set: the timer inside `poll`, or the one on a thread of its own.
    auto_commit: Option<Ticker>,
    background_commit: Option<Ticker>,
    /// When `poll` last returned records; none while inside it.
    busy_since: Option<Time>,
    /// A client with no heartbeat thread counts the interval from here.
    last_heartbeat: Time,
    /// The partitions that `pause` has named, whether or not it still has them.
    paused: Option<Vec<TopicPartition>>,
    /// Whether the listener for revoked partitions is under way.
    is_revoking: bool,
}

/// Who a consumer is.
pub struct Identity {
    pub id: ConsumerId,
    pub client_id: Rc<str>,
    pub group: GroupId,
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
        identity: Identity,
        topics: Rc<[TopicId]>,
        config: ConsumerConfig,
        broker: &Broker,
        now: Time,
        cause: Cause,
    ) -> Self {
        let Identity {
            id,
            client_id,
            group,
        } = identity;
        let commits = config
            .auto_commit
            .map(|interval| Ticker::after(now, interval));
        let heartbeat = match config.protocol {
            GroupProtocol::Classic => config.idle_heartbeat_interval(),
            GroupProtocol::Consumer => broker.config().heartbeat_interval,
        };
        let (auto_commit, background_commit) = match config.behaviour().auto_commit_timer() {
            AutoCommitTimer::InsidePoll => (commits, None),
            AutoCommitTimer::Background if config.auto_commit != Some(Millis::ZERO) => {
                (None, commits)
            }
            AutoCommitTimer::Background | AutoCommitTimer::BetweenRecords => (None, None),
        };
        Self {
            id,
            group,
            client_id,
            membership: Membership::Out(cause),
            generation: 0,
            told: None,
            previous: Vec::new(),
            assignment: Vec::new(),
            metadata: topics
                .iter()
                .map(|&topic| (topic, broker.topic(topic).partition_count()))
                .collect(),
            metadata_refresh: Ticker::after(now, config.metadata_max_age),
            heartbeat: Ticker::after(now, heartbeat),
            auto_commit,
            background_commit,
            busy_since: None,
            last_heartbeat: now,
            paused: None,
            is_revoking: false,
            topics,
            config,
        }
    }

    /// `assign()` in place of `subscribe()`: it reads these, sorted, and never joins its group.
    pub fn assign_manually(&mut self, partitions: &[TopicPartition], cause: Cause) {
        self.assignment = partitions
            .iter()
            .map(|&partition| Assigned::just_taken(partition, false, cause))
            .collect();
        self.membership = Membership::Manual;
        self.metadata = Vec::new();
    }

    pub fn membership(&self) -> Membership {
        self.membership
    }

    pub fn assignment(&self) -> &[Assigned] {
        &self.assignment
    }

    /// Its state for one partition, if it has that partition.
    pub fn assigned(&self, partition: TopicPartition) -> Option<&Assigned> {
        // Most assignments are one run of neighbours.
        let first = self.assignment.first()?.partition;
        let guess = partition.partition.wrapping_sub(first.partition);
        if let Some(assigned) = self.assignment.get(usize::from(guess))
            && assigned.partition == partition
        {
            return Some(assigned);
        }
        if partition < first || partition > self.assignment.last()?.partition {
            return None;
        }
        let index = self
            .assignment
            .binary_search_by_key(&partition, |assigned| assigned.partition)
            .ok()?;
        Some(&self.assignment[index])
    }

    /// The next offset to hand out, for each partition that has one.
    pub fn positions(&self) -> impl Iterator<Item = (TopicPartition, Offset)> + Clone {
        self.assignment
            .iter()
            .filter_map(|assigned| Some((assigned.partition, assigned.offset()?)))
    }

    /// The timer of auto-commit, on whichever thread it runs.
    pub fn commit_timer(&self) -> Option<Ticker> {
        self.auto_commit.or(self.background_commit)
    }

    /// The application has called `poll`.
    pub fn enter_poll(&mut self, broker: &mut Broker, now: Time) {
        self.busy_since = None;
        if self.is_joining() {
            self.set_silence(None, broker);
        }
        self.resume_idle_heartbeats(now, broker);
        self.catch_up(now);
    }

    /// Brings the overdue timers of `poll` forward to `now`.
    fn catch_up(&mut self, now: Time) {
        // Neither a reset nor an auto-commit has a thread of its own: one that fell due meanwhile happens now.
        if self.may_retry_resets() {
            for retry in self.reset_retries() {
                retry.next = retry.next.max(now);
            }
        }
        if let Some(ticker) = &mut self.auto_commit {
            let every_poll = self.config.auto_commit == Some(Millis::ZERO);
            ticker.next = if every_poll {
                now
            } else {
                ticker.next.max(now)
            };
        }
    }

    /// Does the first thing that `poll` has to do, in Kafka's order. If that is to give up partitions, it first
    /// commits `on_revoke`, as the application's listener would.
    pub fn wake(
        &mut self,
        on_revoke: &[(TopicPartition, Offset)],
        broker: &mut Broker,
        journal: &mut Journal<'_>,
    ) -> Result<Wake, KafkaError> {
        if self.has_rebalance_work(broker) {
            self.rebalance(on_revoke, broker, journal)
                .map_err(|error| self.config.behaviour().own_error(error))?;
            return Ok(Wake::Worked);
        }
        if self.auto_commit_if_due(broker, journal)
            || self.end_delays(journal.now())
            || self.update_positions(broker, journal)?
        {
            return Ok(Wake::Worked);
        }
        let records = self.collect_fetch(broker);
        if !records.is_empty() {
            Ok(Wake::Records(records))
        } else if self.pass_buffered() {
            Ok(Wake::Worked)
        } else {
            Ok(Wake::Idle)
        }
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
        let commit = self
            .auto_commit
            .filter(|_| self.idle_commit_would_matter(broker));
        earliest(fetch, commit.map(|ticker| ticker.next))
    }

    /// The next time that `poll` wakes by itself, usefully or not.
    pub fn next_wake_tick(&self) -> Option<Time> {
        let commit = self.auto_commit.map(|ticker| ticker.next);
        if self.may_retry_resets() {
            earliest(commit, self.next_reset_retry())
        } else {
            commit
        }
    }

    /// Accounts for the wakes up to and including `until`, none of which matters.
    pub fn pass_idle_wakes(&mut self, until: Time, broker: &mut Broker) {
        if let Some(ticker) = &mut self.auto_commit
            && let Some(last) = ticker.pass(until)
        {
            self.repeat_commit(last, broker);
        }
        if self.may_retry_resets() {
            for retry in self.reset_retries() {
                retry.pass(until);
            }
        }
    }

    /// `close()`: auto-commits every position, processed or not, and leaves the group.
    pub fn close(
        &mut self,
        on_revoke: &[(TopicPartition, Offset)],
        broker: &mut Broker,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) {
        self.auto_commit_now(CommitKind::Close, broker, journal, cause);
        if self.membership != Membership::Manual {
            self.commit_on_revoke(&[], on_revoke, broker, journal, cause);
            self.revoke(&[], journal, cause);
        }
        self.leave(Removal::Closed, broker, journal, cause);
    }

    /// `kill -9`: the coordinator hears nothing, and waits for the session to run out.
    pub fn kill(&mut self, broker: &mut Broker, cause: Cause) {
        self.set_silence(Some((Silence::Dead, cause)), broker);
    }

    /// Every thread stalls until `thaw`.
    pub fn freeze(&mut self, broker: &mut Broker, cause: Cause) {
        self.set_silence(Some((Silence::Frozen, cause)), broker);
    }

    /// Whatever fell due meanwhile happens now.
    pub fn thaw(&mut self, broker: &mut Broker, now: Time, cause: Cause) {
        self.set_silence(
            self.silence_while_busy().map(|silence| (silence, cause)),
            broker,
        );
        let tickers = [&mut self.heartbeat, &mut self.metadata_refresh]
            .into_iter()
            .chain(&mut self.background_commit);
        for ticker in tickers {
            ticker.next = ticker.next.max(now);
        }
        self.catch_up(now);
    }

    /// The application has left `poll`, or is at work in one of its callbacks.
    pub fn become_busy(&mut self, broker: &mut Broker, now: Time) {
        self.busy_since = Some(now);
        if let Some(silence) = self.silence_while_busy() {
            self.set_silence(Some((silence, Cause::Setting)), broker);
        }
    }

    fn silence_while_busy(&self) -> Option<Silence> {
        self.busy_since?;
        if self.is_joining() {
            Some(Silence::Busy)
        } else {
            (!self.config.behaviour().has_heartbeat_thread()).then_some(Silence::AtWork)
        }
    }

    /// Records on the coordinator's side why this member sends no heartbeats, or that it does again.
    fn set_silence(&self, silence: Option<(Silence, Cause)>, broker: &mut Broker) {
        let group = broker.coordinator.group_mut(self.group);
        if let Some(member) = self.membership.member().and_then(|id| group.member_mut(id)) {
            member.silenced = silence;
        }
    }
}
