//! A consumer that is up: its two threads, and when each next has something to do.

use super::thread::Thread;
use super::worker::Worker;
use crate::app::{Deployment, Handling, Journal, Side, Whereabouts};
use crate::base::{Cause, Millis, Ticker, Time, earliest};
use crate::kafka::Broker;

use crate::kafka::consumer::{Consumer, Membership};
use crate::kafka::record::ConsumerRecord;
use crate::kafka::transaction::Producer;

/// The state of a process that is up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Running {
    pub client: Consumer,
    pub(super) handling: Handling,
    /// Whether the application stores each record's offset once it has handled the record.
    pub(super) stores_offsets: bool,
    pub(super) poll_timeout: Millis,
    pub(super) main: Thread,
    pub(super) wait: Wait,
    pub(super) worker: Worker,
    pub(super) stopping: Option<Cause>,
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
}

impl Running {
    pub fn new(
        client: Consumer,
        producer: Option<Producer>,
        deployment: &Deployment,
        broker: &Broker,
        now: Time,
    ) -> Self {
        let poll_timeout = deployment.value("poll.timeout").millis();
        let store = client.config.behaviour().offset_store();
        Self {
            client,
            stores_offsets: store.is_left_to_application(),
            handling: deployment.handling(broker),
            poll_timeout,
            main: Thread::at_poll(deployment.program.clone()),
            wait: Wait::Poll(Ticker::after(now, poll_timeout)),
            worker: Worker::default(),
            stopping: None,
            frozen: None,
            producer,
        }
    }

    /// Whether its loop commits again after an empty poll.
    pub(super) fn commits_when_idle(&self) -> bool {
        self.main.program.commits_every_turn()
            && self.client.config.behaviour().repeats_commits_when_idle()
    }

    /// The longest that it now goes without repeating its commit, if it is idle and repeats it at all.
    pub fn renews_every(&self) -> Option<Millis> {
        let is_idle = self.is_polling() && self.frozen.is_none();
        if !is_idle || !self.client.config.behaviour().repeats_commits_when_idle() {
            None
        } else if self.commits_when_idle() {
            Some(self.poll_timeout)
        } else {
            self.client.config.auto_commit
        }
    }

    pub fn frozen_until(&self) -> Option<Time> {
        self.frozen.map(|(until, _)| until)
    }

    /// Whether `stop` would close it at once.
    pub fn is_interruptible(&self) -> bool {
        self.frozen.is_none() && (self.is_polling() || self.main.is_stuck())
    }

    /// The worker, if it has a task, and then the main thread.
    fn threads(&self) -> impl Iterator<Item = &Thread> {
        self.worker.task().into_iter().chain([&self.main])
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
        self.client.close(broker, journal, cause);
    }

    pub fn main(&self) -> &Thread {
        &self.main
    }

    /// What the worker is doing, if anything, and how many more tasks are in its queue.
    pub fn worker(&self) -> Option<(&Thread, usize)> {
        self.worker.task().map(|task| (task, self.worker.queued()))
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
        self.stopping.is_some()
    }

    pub fn stop_cause(&self) -> Option<Cause> {
        self.stopping
    }

    /// Asks it to close when its loop next comes round.
    pub fn stop_after_turn(&mut self, cause: Cause) {
        self.stopping = Some(cause);
    }

    /// The records that are in this process's memory and not finished with.
    pub fn held(&self) -> impl Iterator<Item = &ConsumerRecord> {
        self.main.held().iter().chain(self.worker.held())
    }

    /// The record that each thread is working on.
    pub fn in_hand(&self) -> impl Iterator<Item = &ConsumerRecord> {
        self.threads().filter_map(Thread::record)
    }

    /// Where a crash at this instant would find it.
    pub fn whereabouts(&self) -> Option<Whereabouts> {
        let busy = if self.is_polling() {
            self.worker.task()
        } else {
            Some(&self.main)
        };
        busy.map(|thread| thread.at(Side::Before))
    }

    /// When the loop next has something to do, as things stand.
    pub fn due(&self, broker: &Broker, now: Time) -> Option<Time> {
        let main = match self.wait {
            _ if self.frozen.is_some() => return self.frozen_until(),
            Wait::Step(due) => (!self.main.is_stuck()).then_some(due),
            Wait::Poll(timeout) => {
                let commits =
                    self.commits_when_idle() && self.client.idle_commit_would_matter(broker);
                earliest(
                    self.client.wake_due(broker, now),
                    commits.then_some(timeout.next),
                )
            }
        };
        earliest(main, self.worker.due())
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
        let commits = self.commits_when_idle();
        let Wait::Poll(timeout) = &mut self.wait else {
            return;
        };
        if let Some(last) = timeout.pass(until)
            && commits
        {
            self.client.repeat_commit(last, broker);
        }
        self.client.pass_idle_wakes(until, broker);
    }
}
