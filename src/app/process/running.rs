//! A consumer that is up: its threads, and when each next has something to do.

use super::containers::Failures;
use super::thread::Thread;
use super::workers::Workers;
use crate::app::program::Verb;
use crate::app::{
    AckMode, Application, Deployment, Ending, Handling, Journal, OnAssign, OnRevoke, Side,
    Whereabouts,
};
use crate::base::{Cause, Millis, Ticker, Time, earliest};
use crate::kafka::client::Container;
use crate::kafka::consumer::{Consumer, Membership, SeekTarget};
use crate::kafka::record::ConsumerRecord;
use crate::kafka::transaction::Producer;
use crate::kafka::{Broker, Offset, TopicId, TopicPartition};
use litemap::LiteMap;

/// The state of a process that is up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Running {
    pub client: Consumer,
    pub(super) handling: Handling,
    pub(super) on_assign: OnAssign,
    pub(super) on_revoke: OnRevoke,
    pub(super) ack_mode: Option<AckMode>,
    /// Spring's `fixTxOffsets`.
    pub(super) fixes_offsets: bool,
    /// KafkaJS's `autoCommitInterval`.
    pub(super) commit_interval: Option<Millis>,
    pub(super) delays: Vec<(TopicId, Millis)>,
    /// Whether the application stores each record's offset once it has handled the record.
    pub(super) stores_offsets: bool,
    /// Whether nothing that others can see happens between one record and the next.
    pub(super) takes_strides: bool,
    pub(super) main: Thread,
    pub(super) wait: Wait,
    pub(super) workers: Workers,
    /// The offsets that the polling thread is to commit, and when it last did.
    pub(super) waiting: LiteMap<TopicPartition, Offset>,
    pub(super) last_commit: Time,
    /// Those that it is to make before its next poll.
    pub(super) seeks: Vec<(TopicPartition, SeekTarget)>,
    pub(super) failures: Failures,
    pub(super) stopping: Option<Cause>,
    /// How it ends once its workers have finished.
    pub(super) closing: Option<(Ending, Option<Whereabouts>, Cause)>,
    /// Until when, and why.
    pub(super) frozen: Option<(Time, Cause)>,
    /// For a loop with `txn`.
    pub(super) producer: Option<Producer>,
}

/// What the main thread is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wait {
    /// The present step takes effect at this time.
    Step(Time),
    /// Inside `poll`, which returns empty at each tick.
    Poll(Ticker),
    /// After an exception, it polls again at this time.
    Backoff(Time),
    /// Inside its rebalance listener.
    Workers,
}

/// Why the main thread is neither polling nor at work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// Until this time.
    ToRetry(Time),
    ForWorkers,
}

impl Running {
    pub fn new(
        client: Consumer,
        producer: Option<Producer>,
        deployment: &Deployment,
        broker: &Broker,
        now: Time,
    ) -> Self {
        let program = &deployment.program;
        let is_kafkajs = deployment.container() == Some(Container::KafkaJs);
        let keeps_books = program.has(Verb::SaveOffset) || program.has(Verb::Outbox);
        let interval = deployment.settings.get("auto.commit.interval.ms");
        let delay = |(name, length): (String, Millis)| Some((broker.find_topic(&name)?.id, length));
        let workers = deployment.value("workers").number() as usize;
        Self {
            wait: Wait::Poll(Ticker::after(now, client.config.poll_timeout)),
            client,
            handling: deployment.handling(broker),
            on_assign: deployment.on_assign(),
            on_revoke: deployment.on_revoke(),
            ack_mode: deployment.ack_mode(),
            fixes_offsets: deployment.value("fix-tx-offsets").is("true"),
            commit_interval: interval.filter(|_| is_kafkajs).map(|it| it.millis()),
            delays: deployment.delays().into_iter().filter_map(delay).collect(),
            stores_offsets: deployment.stores_after_each(),
            takes_strides: !(is_kafkajs || keeps_books || deployment.stores_after_each()),
            main: Thread::at_poll(program.clone()),
            workers: Workers::new(workers, program.has(Verb::CommitDone)),
            waiting: LiteMap::new_vec(),
            last_commit: now,
            seeks: Vec::new(),
            failures: Failures::default(),
            stopping: None,
            closing: None,
            frozen: None,
            producer,
        }
    }

    /// Whether its loop commits again after an empty poll. A container commits only what is new.
    pub(super) fn commits_when_idle(&self) -> bool {
        let program = &self.main.program;
        program.commits_every_turn()
            && self.handling.container.is_none()
            && self.client.config.behaviour().repeats_commits_when_idle()
            && (self.workers.is_idle() || !program.has(Verb::Drain))
    }

    /// The longest that it now goes without repeating its commit, if it is idle and repeats it at all.
    pub fn renews_every(&self) -> Option<Millis> {
        let is_idle = self.is_polling() && self.frozen.is_none();
        if !is_idle || !self.client.config.behaviour().repeats_commits_when_idle() {
            None
        } else if self.commits_when_idle() {
            Some(self.client.config.poll_timeout)
        } else {
            self.client.config.auto_commit
        }
    }

    pub fn frozen_until(&self) -> Option<Time> {
        self.frozen.map(|(until, _)| until)
    }

    /// Whether `stop` would close it at once.
    pub fn is_interruptible(&self) -> bool {
        self.is_ready_to_stop() && !self.must_drain()
    }

    /// Whether it has no turn to finish first.
    pub(super) fn is_ready_to_stop(&self) -> bool {
        let is_held_for_ever = self.waiting_for() == Some(Waiting::ForWorkers)
            && self.workers.due().is_none()
            && !self.workers.is_idle();
        self.frozen.is_none()
            && (matches!(self.wait, Wait::Poll(_) | Wait::Backoff(_))
                || self.main.is_stuck()
                || is_held_for_ever)
    }

    pub fn waiting_for(&self) -> Option<Waiting> {
        match self.wait {
            Wait::Backoff(until) => Some(Waiting::ToRetry(until)),
            Wait::Step(until) if self.main.is_retrying() => Some(Waiting::ToRetry(until)),
            Wait::Step(_) if self.main.is_at_drain() && !self.workers.is_idle() => {
                Some(Waiting::ForWorkers)
            }
            Wait::Workers => Some(Waiting::ForWorkers),
            Wait::Step(_) | Wait::Poll(_) => None,
        }
    }

    /// The workers that have a task, and then the main thread.
    pub fn threads(&self) -> impl Iterator<Item = &Thread> {
        self.workers.tasks().chain([&self.main])
    }

    /// The poison record that a thread is retrying for ever.
    pub fn stuck_on(&self) -> Option<&ConsumerRecord> {
        self.threads().find(|thread| thread.is_stuck())?.record()
    }

    pub(super) fn freeze(&mut self, until: Time, broker: &mut Broker, cause: Cause) {
        self.frozen = Some((until.max(self.frozen_until().unwrap_or(until)), cause));
        self.client.freeze(broker, cause);
    }

    /// Closing the producer aborts what it has open.
    pub(super) fn close(&mut self, broker: &mut Broker, journal: &mut Journal, cause: Cause) {
        if let Some(producer) = self.producer {
            _ = broker.end_transaction(producer, false, journal, cause);
        }
        // A container commits what it has counted as done. A listener that could not wait for the workers does not.
        if self.ack_mode.is_some() {
            self.commit_waiting(broker, journal);
        }
        // Spring unsubscribes first.
        if self.handling.container == Some(Container::Spring) {
            self.client.forget_auto_commit();
        }
        let is_cut_short = self.on_revoke == OnRevoke::Drain && !self.workers.is_idle();
        let on_revoke = if is_cut_short {
            Vec::new()
        } else {
            self.offsets_on_revoke(broker)
        };
        self.client.close(&on_revoke, broker, journal, cause);
    }

    pub fn main(&self) -> &Thread {
        &self.main
    }

    /// What the workers are doing, oldest first.
    pub fn tasks(&self) -> impl Iterator<Item = &Thread> {
        self.workers.tasks()
    }

    /// When each of those takes its next step.
    pub fn task_deadlines(&self) -> impl Iterator<Item = Option<Time>> {
        self.workers.deadlines()
    }

    /// How many tasks wait for a worker.
    pub fn queued(&self) -> usize {
        self.workers.queued()
    }

    pub fn is_in_container(&self) -> bool {
        self.handling.container.is_some()
    }

    pub fn is_polling(&self) -> bool {
        matches!(self.wait, Wait::Poll(_))
    }

    /// Whether it has yet to become a member of its group.
    pub fn is_joining(&self) -> bool {
        matches!(
            self.client.membership(),
            Membership::Out(_) | Membership::Joining(_) | Membership::MustRejoin(..)
        )
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.is_some() || self.closing.is_some()
    }

    /// Whether nothing keeps it from polling and handling records as they come.
    pub fn is_unhindered(&self) -> bool {
        self.frozen.is_none()
            && !self.is_stopping()
            && self.waiting_for().is_none()
            && self.seeks.is_empty()
            && self.delays.is_empty()
    }

    pub fn handling(&self) -> &Handling {
        &self.handling
    }

    pub fn stop_cause(&self) -> Option<Cause> {
        self.stopping
    }

    /// Asks it to close when its loop next comes round.
    pub fn stop_after_turn(&mut self, broker: &mut Broker, journal: &mut Journal, cause: Cause) {
        self.stopping = Some(cause);
        if self.is_ready_to_stop() {
            self.begin_draining(&[], broker, journal, cause);
            self.closing = Some((Ending::Stopped, None, cause));
        }
    }

    /// The records that are in this process's memory and not finished with.
    pub fn held(&self) -> impl Iterator<Item = &ConsumerRecord> {
        self.main.held().iter().chain(self.workers.held())
    }

    /// The record that each thread is working on.
    pub fn in_hand(&self) -> impl Iterator<Item = &ConsumerRecord> {
        self.threads().filter_map(Thread::record)
    }

    /// Where a crash at this instant would find it.
    pub fn whereabouts(&self) -> Option<Whereabouts> {
        let busy = if matches!(self.wait, Wait::Step(_)) {
            Some(&self.main)
        } else {
            self.tasks().next()
        };
        busy.map(|thread| thread.at(Side::Before))
    }

    /// When the loop next has something to do, as things stand.
    pub fn due(&self, app: &Application, broker: &Broker, now: Time) -> Option<Time> {
        let main = match self.wait {
            _ if self.frozen.is_some() => return self.frozen_until(),
            Wait::Poll(_) if self.commits_at_once() && self.has_waiting_offsets() => Some(now),
            Wait::Poll(timeout) => match self.client.wake_due(broker, now) {
                Some(due) if due <= timeout.next => Some(due),
                _ if self.empty_turn_would_matter(app, broker) => Some(timeout.next),
                due => due,
            },
            Wait::Step(_) | Wait::Backoff(_) | Wait::Workers => self.main_due(now),
        };
        earliest(main, self.workers.due())
    }

    /// When the main thread goes on, if it is outside `poll`.
    pub(super) fn main_due(&self, now: Time) -> Option<Time> {
        match self.wait {
            Wait::Step(_) if self.main.is_stuck() => None,
            Wait::Step(due) if !self.main.is_at_drain() => Some(due),
            Wait::Step(_) => self.workers.is_idle().then_some(now),
            Wait::Workers => self.workers.due().is_none().then_some(now),
            Wait::Backoff(until) => Some(until),
            Wait::Poll(_) => None,
        }
    }

    fn empty_turn_would_matter(&self, app: &Application, broker: &Broker) -> bool {
        (self.commits_when_idle() && self.client.idle_commit_would_matter(broker))
            || self.has_waiting_offsets()
            || !self.idle_offsets(broker).is_empty()
            || (!app.books.outbox.is_empty() && self.main.program.relay().is_some())
    }

    /// The next time that a waiting loop wakes by itself, usefully or not.
    pub fn next_tick(&self) -> Option<Time> {
        let Wait::Poll(timeout) = self.wait else {
            return None;
        };
        earliest(Some(timeout.next), self.client.next_wake_tick())
    }

    /// Accounts for the empty turns up to and including `until`.
    pub fn pass_idle_turns(&mut self, until: Time, broker: &mut Broker) {
        let Wait::Poll(timeout) = &mut self.wait else {
            return;
        };
        if let Some(last) = timeout.pass(until)
            && self.commits_when_idle()
        {
            self.client.repeat_commit(last, broker);
        }
        self.client.pass_idle_wakes(until, broker);
    }
}
