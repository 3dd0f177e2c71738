//! Which timer fires next, and the idle ticks that are computed instead of fired.
//!
//! Deadlines are derived from the state, so none is ever cancelled or forgotten. Before a timer fires,
//! every idle tick that would have come earlier is accounted for.

use super::World;
use crate::app::program::Verb;
use crate::app::{Ending, Process, Running, Scene, Turn};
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
            timer: Timer::Loop(ConsumerId(u16::MAX)),
        }
    }

    /// The last time at which `timer` would come before this.
    fn last_before(self, timer: Timer) -> Time {
        if timer < self.timer {
            self.time
        } else {
            self.time - Millis::ONE
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Agenda {
    /// Fire every idle tick too: the reference that tests hold the lazy mode to.
    ticking: bool,
    /// The first of the timers that belong to no consumer.
    shared: Option<Due>,
    /// For each consumer, its background's and its loop's deadline.
    consumers: Vec<[Option<Time>; 2]>,
}

impl Agenda {
    /// The time before which only the loops of consumers have anything to do.
    pub fn loops_alone_until(&self) -> Option<Time> {
        let others = self
            .consumers
            .iter()
            .map(|[background, _]| *background)
            .fold(self.shared.map(|due| due.time), earliest);
        (!self.ticking).then_some(others.unwrap_or(Time(i64::MAX)))
    }

    #[inline(always)]
    pub fn first_loop(&self) -> Option<(ConsumerId, Time)> {
        let (mut first, mut soonest) = (None, i64::MAX);
        for index in 0..self.consumers.len() {
            if let Some(time) = self.consumers[index][1]
                && time.0 < soonest
            {
                (first, soonest) = (Some((ConsumerId::at(index), time)), time.0);
            }
        }
        first
    }

    #[inline(always)]
    pub fn plan_loop(&mut self, id: ConsumerId, due: Time) {
        self.consumers[id.index()][1] = Some(due);
    }
}

/// What firing a timer came to.
pub(super) struct Fired {
    /// Whether it counts as an action.
    pub acted: bool,
    /// Whether Kafka's side may have changed.
    pub shared: bool,
    /// The consumer whose loop took a step.
    pub stepped: Option<ConsumerId>,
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
        let busy = |process| self.deadlines(process, false) != [None, None];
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
        (!self.agenda.ticking && self.agenda.first_loop().is_some())
            || self
                .processes
                .iter()
                .any(|process| busy(process) || is_orphan(process))
            || !self.feeds.is_empty()
            || self
                .broker
                .coordinator
                .groups()
                .iter()
                .any(|group| group.deadline(false).is_some())
    }

    #[inline]
    pub(super) fn next_due(&self) -> Option<Due> {
        let mut first = self.agenda.shared;
        for (index, &[background, steps]) in self.agenda.consumers.iter().enumerate() {
            let id = ConsumerId::at(index);
            for (time, timer) in [
                (background, Timer::Background(id)),
                (steps, Timer::Loop(id)),
            ] {
                if let Some(due) = time
                    .map(|time| Due { time, timer })
                    .filter(|&due| first.is_none_or(|first| due < first))
                {
                    first = Some(due);
                }
            }
        }
        first
    }

    fn deadlines(&self, process: &Process, ticking: bool) -> [Option<Time>; 2] {
        let Some(running) = process.running() else {
            return [None, None];
        };
        if let Some(until) = running.frozen_until() {
            return [None, Some(until)];
        }
        // What fell due during a freeze happens as it ends.
        let due = [
            running.client.background_due(&self.broker),
            running.due(&self.broker, self.now()),
        ];
        let due = due.map(|due| due.map(|due| due.max(self.now())));
        if !ticking {
            return due;
        }
        [
            earliest(due[0], Some(running.client.next_background_tick())),
            earliest(due[1], running.next_tick()),
        ]
    }

    /// Whether an idle consumer will repeat this commit before it expires. Only one that names its own
    /// partitions can be reading while its commits age.
    pub fn renews(&self, group: GroupId, partition: TopicPartition, expiry: Time) -> bool {
        let running = self
            .processes
            .iter()
            .filter(|process| process.group == group)
            .filter_map(Process::running);
        let mut periods = running
            .filter(|it| it.client.positions().any(|(at, _)| at == partition))
            .filter_map(Running::renews_every);
        periods.any(|period| self.now() + period + Millis::ONE < expiry)
    }

    pub(super) fn plan_all(&mut self) {
        let (
            ticking,
            broker @ Broker {
                coordinator,
                transactions,
                ..
            },
        ) = (self.agenda.ticking, &self.broker);
        let checks = match ticking {
            true => [
                broker.next_retention_check(),
                broker.next_cleaner_wake(),
                coordinator.next_offsets_check(),
                transactions.next_check(),
            ]
            .map(Some),
            false => {
                let offsets = coordinator.offsets_check_due(&|group, partition, expiry| {
                    self.renews(group, partition, expiry)
                });
                [
                    broker.retention_due(),
                    broker.cleaner_due(),
                    offsets,
                    transactions.check_due(),
                ]
            }
        };
        let checks = checks.into_iter().zip([
            Timer::RetentionCheck,
            Timer::Cleaner,
            Timer::OffsetsCheck,
            Timer::TransactionsCheck,
        ]);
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
            .resize(self.processes.len(), [None, None]);
        (0..self.processes.len()).for_each(|index| self.plan(ConsumerId::at(index)));
    }

    fn plan(&mut self, id: ConsumerId) {
        self.agenda.consumers[id.index()] = self.deadlines(self.process(id), self.agenda.ticking);
    }

    /// Moves the clock to `place`, past the idle ticks that come before it.
    pub(super) fn pass_idle_ticks(&mut self, place: Due) {
        self.journal.move_to(place.time);
        if self.agenda.ticking {
            return;
        }
        self.broker
            .pass_idle_retention_checks(place.last_before(Timer::RetentionCheck));
        self.broker
            .pass_idle_cleaner_wakes(place.last_before(Timer::Cleaner));
        self.broker
            .transactions
            .pass_idle_checks(place.last_before(Timer::TransactionsCheck));
        self.broker
            .coordinator
            .pass_idle_offsets_checks(place.last_before(Timer::OffsetsCheck));
        for process in &mut self.processes {
            let id = process.id;
            let Some(running) = process
                .running_mut()
                .filter(|running| running.frozen_until().is_none())
            else {
                continue;
            };
            running
                .client
                .pass_idle_background(place.last_before(Timer::Background(id)), &mut self.broker);
            running.pass_idle_turns(place.last_before(Timer::Loop(id)), &mut self.broker);
        }
    }

    pub(super) fn fire(&mut self, due: Due) -> Fired {
        self.pass_idle_ticks(due);
        let World {
            broker, journal, ..
        } = self;
        let acted = match due.timer {
            Timer::RetentionCheck => broker.check_retention(journal),
            // A cleaning passes over all that is left of a log, at less than a step's cost for each batch.
            Timer::Cleaner => broker
                .run_cleaner(journal)
                .inspect(|&batches| self.steps += batches as u64 / 4)
                .is_some(),
            Timer::TransactionsCheck => broker.check_transactions(journal),
            Timer::OffsetsCheck => broker.coordinator.check_offsets(journal),
            Timer::Coordinator(group) => {
                broker.coordinator.group_mut(group).on_deadline(journal);
                true
            }
            Timer::Feed(index) => {
                let feed = &mut self.feeds[index as usize];
                feed.send(1, broker, &mut self.source, &mut self.random, journal);
                if feed.remaining() == 0 {
                    self.feeds.remove(index as usize);
                }
                true
            }
            Timer::Background(id) => self.processes[id.index()]
                .running_mut()
                .is_some_and(|running| running.client.run_background(broker, journal)),
            Timer::Loop(id) => return self.fire_loop(id),
        };
        self.take_stock();
        Fired {
            acted,
            shared: acted,
            stepped: None,
        }
    }

    fn fire_loop(&mut self, id: ConsumerId) -> Fired {
        let app = self.app_index(self.process(id).group);
        let (broker, app, source, journal) = (
            &mut self.broker,
            &mut self.apps[app],
            &mut self.source,
            &mut self.journal,
        );
        let turn = self.processes[id.index()].run_loop(&mut Scene {
            broker,
            app,
            source,
            journal,
        });
        let fired = Fired {
            acted: turn != Turn::Idle,
            shared: !matches!(turn, Turn::Idle | Turn::LocalStep),
            stepped: (!matches!(turn, Turn::Idle | Turn::Polling)).then_some(id),
        };
        match turn {
            Turn::Ends(ending, at, cause) => self.end(id, (ending, at, cause)),
            Turn::Freezes(length, at, cause) => self.processes[id.index()].freeze(
                (length, at, cause),
                &mut self.broker,
                &mut self.journal,
            ),
            Turn::Rewound(held) => {
                self.let_go(id, &held);
                if let Some(cause) = self.process(id).running().and_then(Running::stop_cause) {
                    self.end(id, (Ending::Stopped, None, cause));
                }
            }
            _ => {}
        }
        if fired.shared || self.agenda.ticking {
            self.take_stock();
        } else {
            // A record that a local step gives up on is lost at that instant.
            self.report_losses();
            self.plan(id);
        }
        fired
    }
}
