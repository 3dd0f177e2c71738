//! Which timer fires next.
//!
//! Deadlines are derived from the state, so none is ever cancelled or forgotten.

use super::World;
use crate::app::program::Verb;
use crate::app::{Process, Running};
use crate::base::{Millis, Time, earliest};
use crate::kafka::{Broker, ConsumerId, GroupId, TopicPartition};

/// Timers due in the same millisecond fire in this order. Stored moments depend on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timer {
    RetentionCheck,
    Cleaner,
    OffsetsCheck,
    TransactionsCheck,
    Feed(u32),
    Coordinator(GroupId),
    Background(ConsumerId),
    Loop(ConsumerId),
}

impl Timer {
    /// Comes after every timer that can fire. A new variant belongs before `Loop`, or must take its place here.
    const LAST: Self = Self::Loop(ConsumerId(u16::MAX));
}

/// A timer and when it fires. The earlier of two is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Due {
    pub time: Time,
    pub timer: Timer,
}

impl Due {
    /// The place after every timer of a millisecond.
    pub fn end_of(time: Time) -> Self {
        Self {
            time,
            timer: Timer::LAST,
        }
    }

    /// The last time at which `timer` would come before this.
    pub fn last_before(self, timer: Timer) -> Time {
        if timer < self.timer {
            self.time
        } else {
            self.time - Millis::ONE
        }
    }
}

/// The next deadline of each timer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Agenda {
    /// Fire every idle tick too: the reference that tests hold the lazy mode to.
    pub ticking: bool,
    /// The first of the timers that belong to no consumer.
    shared: Option<Due>,
    /// By consumer.
    consumers: Vec<Deadlines>,
}

/// When one consumer next has something to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Deadlines {
    /// Its client's heartbeats and other background work.
    background: Option<Time>,
    /// Its loop.
    steps: Option<Time>,
}

impl Agenda {
    /// The time before which only the loops of consumers have anything to do.
    pub fn loops_alone_until(&self) -> Option<Time> {
        if self.ticking {
            return None;
        }
        let shared = self.shared.map(|due| due.time);
        let backgrounds = self.consumers.iter().map(|due| due.background);
        Some(backgrounds.fold(shared, earliest).unwrap_or(Time(i64::MAX)))
    }

    /// The consumer whose loop is due first, and when.
    #[inline(always)]
    pub fn first_loop(&self) -> Option<(ConsumerId, Time)> {
        let mut first = None;
        let mut soonest = i64::MAX;
        for index in 0..self.consumers.len() {
            if let Some(time) = self.consumers[index].steps
                && time.0 < soonest
            {
                first = Some((ConsumerId::at(index), time));
                soonest = time.0;
            }
        }
        first
    }

    /// Sets a loop's deadline, when nothing else can have changed.
    #[inline(always)]
    pub fn plan_loop(&mut self, id: ConsumerId, due: Time) {
        self.consumers[id.index()].steps = Some(due);
    }
}

impl World {
    /// Chooses between firing every idle tick and computing them. Only tests do the former.
    pub fn set_ticking(&mut self, ticking: bool) {
        self.agenda.ticking = ticking;
        self.plan_all();
    }

    /// When the next action is due, if any is.
    pub fn next_action(&self) -> Option<Time> {
        self.next_due().map(|due| due.time)
    }

    /// Whether a producer, a consumer or a rebalance has something left to do. Expiry is not work, but
    /// the timeout of a dead consumer's transaction is: others wait for it.
    pub fn has_work(&self) -> bool {
        let busy = |process| self.deadlines(process, false) != Deadlines::default();
        let is_orphan = |process: &Process| {
            // A restart fences the old transaction only if the new loop has one too.
            (process.running().is_none() || !process.deployment.program.has(Verb::Txn))
                && self
                    .broker
                    .transactions
                    .find(&process.name)
                    .is_some_and(|it| it.open.is_some())
                && self.open_transactions().all(|own| *own != *process.name)
        };
        if !self.agenda.ticking && self.agenda.first_loop().is_some() {
            return true;
        }
        let groups = self.broker.coordinator.groups();
        self.processes
            .iter()
            .any(|process| busy(process) || is_orphan(process))
            || !self.feeds.is_empty()
            || groups.iter().any(|group| group.deadline(false).is_some())
    }

    /// The timer that fires next.
    #[inline]
    pub(super) fn next_due(&self) -> Option<Due> {
        let mut first = self.agenda.shared;
        for (index, &Deadlines { background, steps }) in self.agenda.consumers.iter().enumerate() {
            let id = ConsumerId::at(index);
            for (time, timer) in [
                (background, Timer::Background(id)),
                (steps, Timer::Loop(id)),
            ] {
                let Some(time) = time else { continue };
                let due = Due { time, timer };
                if first.is_none_or(|first| due < first) {
                    first = Some(due);
                }
            }
        }
        first
    }

    /// When a consumer's loop next has something to do.
    pub fn loop_due(&self, process: &Process) -> Option<Time> {
        let app = &self.apps[self.app_index(process.group)];
        process.running()?.due(app, &self.broker, self.now())
    }

    /// With `ticking`, the ticks that change nothing count too.
    fn deadlines(&self, process: &Process, ticking: bool) -> Deadlines {
        let Some(running) = process.running() else {
            return Deadlines::default();
        };
        if let Some(until) = running.frozen_until() {
            return Deadlines {
                background: None,
                steps: Some(until),
            };
        }
        // What fell due during a freeze happens as it ends.
        let from_now = |due: Option<Time>| due.map(|due| due.max(self.now()));
        let mut background = from_now(running.client.background_due(&self.broker));
        let mut steps = from_now(self.loop_due(process));
        if ticking {
            background = earliest(background, Some(running.client.next_background_tick()));
            steps = earliest(steps, running.next_tick());
        }
        Deadlines { background, steps }
    }

    /// Whether an idle consumer will repeat this commit before it expires. Only one that names its own
    /// partitions can be reading while its commits age.
    pub fn renews(&self, group: GroupId, partition: TopicPartition, expiry: Time) -> bool {
        let running = self.consumers_of(group).filter_map(Process::running);
        let mut periods = running
            .filter(|it| it.client.positions().any(|(at, _)| at == partition))
            .filter_map(Running::renews_every);
        periods.any(|period| self.now() + period + Millis::ONE < expiry)
    }

    /// When each of the broker's periodic checks next fires.
    fn periodic_checks(&self) -> [(Option<Time>, Timer); 4] {
        let broker = &self.broker;
        let Broker {
            coordinator,
            transactions,
            ..
        } = broker;
        if self.agenda.ticking {
            return [
                (Some(broker.next_retention_check()), Timer::RetentionCheck),
                (Some(broker.next_cleaner_wake()), Timer::Cleaner),
                (Some(coordinator.next_offsets_check()), Timer::OffsetsCheck),
                (Some(transactions.next_check()), Timer::TransactionsCheck),
            ];
        }
        let renews = |group, partition, expiry| self.renews(group, partition, expiry);
        [
            (broker.retention_due(), Timer::RetentionCheck),
            (broker.cleaner_due(), Timer::Cleaner),
            (coordinator.offsets_check_due(&renews), Timer::OffsetsCheck),
            (transactions.check_due(), Timer::TransactionsCheck),
        ]
    }

    /// Works out every deadline again.
    pub(super) fn plan_all(&mut self) {
        let ticking = self.agenda.ticking;
        let coordinator = &self.broker.coordinator;
        let checks = self.periodic_checks().into_iter();
        let feeds = self
            .feeds
            .iter()
            .zip(0..)
            .map(|(feed, index)| (Some(feed.due), Timer::Feed(index)));
        let groups = coordinator
            .groups()
            .iter()
            .map(|group| (group.deadline(ticking), Timer::Coordinator(group.id)));
        let all = checks.chain(feeds).chain(groups);
        self.agenda.shared = all
            .filter_map(|(time, timer)| Some(Due { time: time?, timer }))
            .min();
        self.agenda
            .consumers
            .resize(self.processes.len(), Deadlines::default());
        for index in 0..self.processes.len() {
            self.plan(ConsumerId::at(index));
        }
    }

    /// Works out one consumer's deadlines again.
    pub(super) fn plan(&mut self, id: ConsumerId) {
        self.agenda.consumers[id.index()] = self.deadlines(self.process(id), self.agenda.ticking);
    }
}
