//! Commands that take many steps. They run one step a call, so that a caller can pause or give up.

use super::agenda::Due;
use super::{Notice, RepeatedFailure, World};
use crate::app::{Event, Feed, Happening, Production, Running};
use crate::base::{Limit, Millis, Problem, Time, literal};
use crate::kafka::{self, ConsumerId, Removal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task(Goal);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Goal {
    Produce(Box<Feed>),
    /// `actions` is how many are left to do at `until`, if not all.
    Advance {
        until: Time,
        actions: Option<u32>,
    },
    Settle(Setbacks),
    NextEvent,
    Step(Option<ConsumerId>, Setbacks),
}

/// Each consumer's setbacks since it last committed. Too many, and its work will never end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Setbacks(Vec<(ConsumerId, RepeatedFailure)>);

impl Setbacks {
    const HOPELESS: usize = 5;

    fn hopeless_after(
        &mut self,
        event: &Event,
        world: &World,
    ) -> Option<(ConsumerId, RepeatedFailure)> {
        use kafka::Event::{CommitFailed, Committed, MemberRemoved, PollTimedOut};
        let setback = match *event {
            Event::Kafka(Committed { consumer, .. }) => {
                self.0.retain(|&(other, _)| other != consumer);
                return None;
            }
            Event::Kafka(
                PollTimedOut { consumer, .. }
                | MemberRemoved {
                    consumer,
                    reason: Removal::RebalanceTimeout,
                    ..
                },
            ) => (consumer, RepeatedFailure::Evicted),
            Event::Kafka(CommitFailed { consumer, .. }) => {
                let process = world.process(consumer);
                process
                    .deployment
                    .assign
                    .as_ref()
                    .and(process.running())
                    .filter(|running| running.is_polling())?;
                (consumer, RepeatedFailure::CommitFails)
            }
            Event::TransactionFailed { consumer, .. } => {
                (consumer, RepeatedFailure::TransactionFails)
            }
            _ => return None,
        };
        self.0.push(setback);
        (self.0.iter().filter(|&&other| other == setback).count() >= Self::HOPELESS)
            .then_some(setback)
    }
}

impl Task {
    pub(super) fn settle() -> Self {
        Self(Goal::Settle(Setbacks::default()))
    }

    pub fn next_event() -> Self {
        Self(Goal::NextEvent)
    }

    /// Whether the task would carry the clock to this time with nothing to do on the way.
    pub fn idles_until(&self, time: Time, world: &World) -> bool {
        let goes_on = match self.0 {
            Goal::Produce(_) => false,
            Goal::Advance { until, actions } => {
                time < until || (time == until && actions != Some(0))
            }
            Goal::NextEvent => world.has_future(),
            Goal::Settle(_) | Goal::Step(..) => world.has_work(),
        };
        goes_on && world.now() < time && world.next_action().is_none_or(|due| due >= time)
    }

    /// The time before which no routine step can end the task.
    pub(super) fn runs_until(&self) -> Option<Time> {
        match self.0 {
            Goal::Advance { until, .. } => Some(until),
            Goal::Settle(_) => Some(Time(i64::MAX)),
            Goal::Produce(_) | Goal::NextEvent | Goal::Step(..) => None,
        }
    }

    pub(super) fn step(consumer: Option<ConsumerId>) -> Self {
        Self(Goal::Step(consumer, Setbacks::default()))
    }
}

/// What one call of `work` did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: bool,
    pub acted: bool,
    /// Whether a log, a position or a commit may have moved.
    pub shared: bool,
    /// The consumer whose loop took a step.
    pub stepped: Option<ConsumerId>,
}

/// Whether `next` stops for it. The rest are the plumbing of what is worth seeing.
pub fn is_worth_seeing(event: &Event) -> bool {
    use kafka::Event::{
        GroupDeleted, JoinCompleted, NoCommitFound, RebalanceStarted, TargetComputed,
    };
    !matches!(
        event,
        Event::Kafka(
            RebalanceStarted { .. }
                | JoinCompleted { .. }
                | NoCommitFound { .. }
                | GroupDeleted { .. }
                | TargetComputed { .. }
        )
    )
}

impl World {
    /// The last time that the limits allow.
    pub(super) fn horizon(&self) -> Time {
        const YEAR: Millis = Millis::HOUR.times(365 * 24 + 6);
        self.broker.started() + YEAR.times(Limit::Years.most() as i64)
    }

    pub(super) fn check_time(&self, time: Time, word: &str) -> Result<(), Problem> {
        Limit::Years.check(if time > self.horizon() { u64::MAX } else { 0 }, word)
    }

    /// Whether anything at all will happen if time runs on.
    pub fn has_future(&self) -> bool {
        self.next_action()
            .is_some_and(|time| time <= self.horizon())
    }

    pub(super) fn plan_advance(
        &self,
        length: Millis,
        actions: Option<u32>,
    ) -> Result<Task, Problem> {
        let until = self.now() + length;
        self.check_time(until, &literal::print_duration(length))?;
        Ok(Task(Goal::Advance { until, actions }))
    }

    pub(super) fn plan_production(
        &mut self,
        topic: &str,
        production: &Production,
    ) -> Result<Task, Problem> {
        Ok(Task(Goal::Produce(Box::new(
            self.new_feed(topic, production)?,
        ))))
    }

    /// Does one step of a task.
    pub fn work(
        &mut self,
        task: &mut Task,
        notices: &mut Vec<Notice>,
    ) -> Result<Progress, Problem> {
        let mut finish = |notice: Option<Notice>| {
            notice.into_iter().for_each(|notice| notices.push(notice));
            Ok(Progress {
                done: true,
                ..Progress::default()
            })
        };
        let wants_step = matches!(task.0, Goal::Step(..));
        let reported = self.happenings().len();
        match &mut task.0 {
            Goal::Produce(feed) => Ok(self.produce_some(feed)),
            Goal::Advance { until, actions } => self.advance_some(*until, actions),
            Goal::NextEvent if !self.has_future() => finish(Some(Notice::NothingToCome)),
            Goal::NextEvent => {
                let progress = self.fire_next("next")?;
                Ok(Progress {
                    done: self.happenings()[reported..]
                        .iter()
                        .any(|new| is_worth_seeing(&new.what)),
                    ..progress
                })
            }
            Goal::Settle(_) | Goal::Step(..) if !self.has_work() => {
                let stuck = self
                    .processes
                    .iter()
                    .find(|process| process.running().and_then(Running::stuck_on).is_some());
                let stuck = stuck
                    .map(|process| Notice::NeverSettles(process.id, RepeatedFailure::Poisoned));
                finish(stuck.or(wants_step.then_some(Notice::NoStepToTake)))
            }
            Goal::Settle(setbacks) | Goal::Step(_, setbacks) => {
                let progress = self.fire_next(if wants_step { "step" } else { "settle" })?;
                let hopeless = self.happenings()[reported..]
                    .iter()
                    .find_map(|new| setbacks.hopeless_after(&new.what, self));
                hopeless.into_iter().for_each(|(consumer, failure)| {
                    notices.push(Notice::NeverSettles(consumer, failure))
                });
                let stepped = |id| matches!(task.0, Goal::Step(wanted, _) if wanted.is_none_or(|wanted| wanted == id));
                Ok(Progress {
                    done: hopeless.is_some() || progress.stepped.is_some_and(stepped),
                    ..progress
                })
            }
        }
    }

    fn produce_some(&mut self, feed: &mut Feed) -> Progress {
        // Few enough to stay in the processor's cache until the ledgers have seen them.
        const SLICE: u64 = 1024;
        feed.send(
            SLICE,
            &mut self.broker,
            &mut self.source,
            &mut self.random,
            &mut self.journal,
        );
        let waits = feed.remaining() > 0 && feed.due > self.now();
        if waits {
            self.feeds.push(feed.clone());
        }
        self.take_stock();
        Progress {
            done: waits || feed.remaining() == 0,
            shared: true,
            ..Progress::default()
        }
    }

    fn advance_some(
        &mut self,
        until: Time,
        actions: &mut Option<u32>,
    ) -> Result<Progress, Problem> {
        let last = if *actions == Some(0) {
            until - Millis::ONE
        } else {
            until
        };
        let Some(due) = self.next_due().filter(|due| due.time <= last) else {
            self.pass_idle_ticks(Due::end_of(last));
            self.journal.move_to(until);
            return Ok(Progress {
                done: true,
                ..Progress::default()
            });
        };
        let mut progress = self.fire_counted(due, "advance")?;
        if let Some(left) = actions
            .as_mut()
            .filter(|_| progress.acted && due.time == until)
        {
            *left -= 1;
            progress.done = *left == 0;
        }
        Ok(progress)
    }

    fn fire_next(&mut self, word: &str) -> Result<Progress, Problem> {
        let Some(due) = self.next_due() else {
            return Ok(Progress::default());
        };
        self.check_time(due.time, word)?;
        self.fire_counted(due, word)
    }

    #[inline]
    fn fire_counted(&mut self, due: Due, word: &str) -> Result<Progress, Problem> {
        Limit::Steps.check(self.steps + 1, word)?;
        self.check_records(0, word)?;
        // Joining is far more work than a step, and a group that does it for ever should reach the limit as soon.
        const STEPS_PER_JOIN: u64 = 100;
        let reported = self.happenings().len();
        let fired = self.fire(due);
        let is_join =
            |new: &Happening| matches!(new.what, Event::Kafka(kafka::Event::MemberJoined { .. }));
        let has_joined = fired.shared && self.happenings()[reported..].iter().any(is_join);
        self.steps += if has_joined {
            STEPS_PER_JOIN
        } else {
            u64::from(fired.acted)
        };
        // Every ledger then looks at each of its partitions.
        if fired.shared {
            self.steps += self
                .apps
                .iter()
                .map(|app| app.ledger.partition_count())
                .sum::<usize>() as u64
                / 16;
        }
        self.journal.moment.actions += u32::from(fired.acted);
        Ok(Progress {
            done: false,
            acted: fired.acted,
            shared: fired.shared,
            stepped: fired.stepped,
        })
    }
}
