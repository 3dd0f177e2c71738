//! Which timer fires next.
//!
//! Deadlines are derived from the state, so none is ever cancelled or forgotten.

use super::World;
use crate::app::program::Verb;
use crate::app::{Process, Running};
use crate::base::{Millis, Time, earliest};
use crate::kafka::{ConsumerId, GroupId, TopicPartition};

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
    pub const fn end_of(time: Time) -> Self {
        Self {
            time,
            timer: Timer::LAST,
        }
    }

    /// `self < other`, which the page would make two calls of.
    #[inline(always)]
    pub fn is_before(self, other: Self) -> bool {
        self.time.0 < other.time.0 || (self.time.0 == other.time.0 && self.timer < other.timer)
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

/// How much the world does that it need not. Tests hold the quickest mode to the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Diligence {
    #[default]
    Quick,
    /// After each change, every ledger looks at every partition and every deadline is worked out again.
    Thorough,
    /// As `Thorough`, and every idle tick is fired too.
    Ticking,
}

/// The next deadline of each timer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Agenda {
    pub diligence: Diligence,
    /// The first of the timers that belong to no consumer.
    shared: Option<Due>,
    /// Two of the candidates for that, which take a look at every group to find.
    coordinators: Option<Due>,
    offsets_check: Option<Time>,
    /// Whether a consumer that is up may put the latter off, merely by being idle.
    has_ageing_commits: bool,
    /// By consumer.
    consumers: Vec<Deadlines>,
    /// By consumer: its `Deadlines::rank`.
    ranks: Vec<u64>,
    /// The index of the first of the lowest ranks.
    first: usize,
}

/// When one consumer next has something to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Deadlines {
    /// Its client's heartbeats and other background work.
    background: Option<Time>,
    /// Its loop.
    steps: Option<Time>,
}

impl Deadlines {
    /// A number that is lower for an earlier deadline, and within a millisecond for background work.
    #[inline(always)]
    fn rank(self) -> u64 {
        // Even the end of time ranks before no deadline at all.
        let even = |time: Time| 2 * time.0.min(i64::MAX - 1) as u64;
        let background = match self.background {
            Some(time) => even(time),
            None => u64::MAX,
        };
        match self.steps {
            Some(time) if even(time) < background => even(time) + 1,
            _ => background,
        }
    }
}

/// Makes `first` the earlier of itself and a timer.
#[inline(always)]
fn consider(first: &mut Option<Due>, time: Option<Time>, timer: Timer) {
    if let Some(time) = time {
        let due = Due { time, timer };
        if !matches!(*first, Some(first) if first.is_before(due)) {
            *first = Some(due);
        }
    }
}

impl Agenda {
    #[inline(always)]
    pub fn is_ticking(&self) -> bool {
        matches!(self.diligence, Diligence::Ticking)
    }

    /// The time before which only consumers have anything to do.
    pub fn consumers_alone_until(&self) -> Time {
        self.shared.map_or(Time(i64::MAX), |due| due.time)
    }

    /// The first of the consumers' timers.
    #[inline(always)]
    pub fn first_of_consumers(&self) -> Option<Due> {
        let id = ConsumerId::at(self.first);
        let Deadlines { background, steps } = *self.consumers.get(self.first)?;
        let (time, timer) = if self.ranks[self.first] & 1 == 1 {
            (steps?, Timer::Loop(id))
        } else {
            (background?, Timer::Background(id))
        };
        Some(Due { time, timer })
    }

    /// Sets a loop's deadline, when nothing else can have changed.
    #[inline(always)]
    pub fn plan_loop(&mut self, id: ConsumerId, steps: Option<Time>) {
        self.set(
            id,
            Deadlines {
                steps,
                ..self.consumers[id.index()]
            },
        );
    }

    #[inline(always)]
    fn set(&mut self, id: ConsumerId, deadlines: Deadlines) {
        let (index, rank) = (id.index(), deadlines.rank());
        let lowest = self.ranks[self.first];
        self.consumers[index] = deadlines;
        self.ranks[index] = rank;
        if rank < lowest || (rank == lowest && index < self.first) {
            self.first = index;
        } else if index == self.first && rank > lowest {
            self.find_first();
        }
    }

    #[inline]
    fn find_first(&mut self) {
        let (mut first, mut lowest) = (0, u64::MAX);
        for index in 0..self.ranks.len() {
            if self.ranks[index] < lowest {
                (first, lowest) = (index, self.ranks[index]);
            }
        }
        self.first = first;
    }
}

impl World {
    /// Only tests ask for more than the least.
    pub fn set_diligence(&mut self, diligence: Diligence) {
        self.agenda.diligence = diligence;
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
        let is_planned = |due: &Deadlines| due.steps.is_some();
        if !self.feeds.is_empty()
            || (!self.agenda.is_ticking() && self.agenda.consumers.iter().any(is_planned))
        {
            return true;
        }
        let groups = self.broker.coordinator.groups();
        self.processes
            .iter()
            .any(|process| busy(process) || is_orphan(process))
            || groups.iter().any(|group| group.deadline(false).is_some())
    }

    /// The timer that fires next.
    #[inline]
    pub(super) fn next_due(&self) -> Option<Due> {
        match (self.agenda.shared, self.agenda.first_of_consumers()) {
            (Some(shared), Some(own)) if own.time.0 < shared.time.0 => Some(own),
            (shared, own) => shared.or(own),
        }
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

    /// Works out every deadline again.
    pub(super) fn plan_all(&mut self) {
        let coordinator = &self.broker.coordinator;
        let is_ageing = |process: &Process| {
            process.running().is_some() && !coordinator.group(process.group).keeps_its_commits()
        };
        self.agenda.has_ageing_commits = self.processes.iter().any(is_ageing);
        self.plan_offsets_check();
        self.plan_coordinators();
        self.plan_shared();
        let count = self.processes.len();
        self.agenda.consumers.resize(count, Deadlines::default());
        self.agenda.ranks.resize(count, u64::MAX);
        for index in 0..count {
            self.plan(ConsumerId::at(index));
        }
        self.idle.forget();
        self.survey();
    }

    /// Works out again the shared deadlines that a routine action, in this group or by a feed, can have moved.
    pub(super) fn plan_shared_after(&mut self, group: Option<GroupId>, has_written: bool) {
        let mut has_moved = has_written || !self.broker.transactions.registrations().is_empty();
        if self.agenda.has_ageing_commits {
            has_moved = true;
            self.plan_offsets_check();
        }
        if let Some(group) = group {
            let was_first = self
                .agenda
                .coordinators
                .is_some_and(|due| due.timer == Timer::Coordinator(group));
            if was_first
                || self
                    .broker
                    .coordinator
                    .group(group)
                    .deadline(false)
                    .is_some()
            {
                has_moved = true;
                self.plan_coordinators();
            }
        }
        if has_moved {
            self.plan_shared();
        }
    }

    fn plan_offsets_check(&mut self) {
        let renews = |group, partition, expiry| self.renews(group, partition, expiry);
        self.agenda.offsets_check = self.broker.coordinator.offsets_check_due(&renews);
    }

    fn plan_coordinators(&mut self) {
        let mut first = None;
        for group in self.broker.coordinator.groups() {
            consider(
                &mut first,
                group.deadline(self.agenda.is_ticking()),
                Timer::Coordinator(group.id),
            );
        }
        self.agenda.coordinators = first;
    }

    /// Finds the first of the timers that belong to no consumer.
    fn plan_shared(&mut self) {
        let broker = &self.broker;
        let [retention, cleaner, offsets, transactions] = if self.agenda.is_ticking() {
            broker.next_checks().map(Some)
        } else {
            [
                broker.retention_due(),
                broker.cleaner_due(),
                self.agenda.offsets_check,
                broker.transactions.check_due(),
            ]
        };
        let mut first = self.agenda.coordinators;
        for (index, feed) in self.feeds.iter().enumerate() {
            consider(&mut first, Some(feed.due), Timer::Feed(index as u32));
        }
        consider(&mut first, retention, Timer::RetentionCheck);
        consider(&mut first, cleaner, Timer::Cleaner);
        consider(&mut first, offsets, Timer::OffsetsCheck);
        consider(&mut first, transactions, Timer::TransactionsCheck);
        self.agenda.shared = first;
    }

    /// Works out one consumer's deadlines again.
    pub(super) fn plan(&mut self, id: ConsumerId) {
        self.agenda.set(
            id,
            self.deadlines(self.process(id), self.agenda.is_ticking()),
        );
        self.idle.watch(&self.processes[id.index()]);
    }
}
