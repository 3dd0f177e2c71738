//! Commands that take many steps. They run one step a call, so that a caller can pause or give up.

use super::agenda::Due;
use super::{Notice, Output, World};
use crate::app::{Event, Feed, Happening, Production};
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
    Settle(Evictions),
    NextEvent,
    Step(Option<ConsumerId>, Evictions),
}

/// How often each consumer has been evicted since it last committed: the one way for work never to end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Evictions(Vec<ConsumerId>);

impl Evictions {
    const HOPELESS: usize = 5;

    fn hopeless_after(&mut self, event: &Event) -> Option<ConsumerId> {
        match *event {
            Event::Kafka(kafka::Event::Committed { consumer, .. }) => self.0.retain(|&evicted| evicted != consumer),
            Event::Kafka(kafka::Event::MemberRemoved {
                consumer,
                reason: Removal::PollTimeout | Removal::RebalanceTimeout,
                ..
            }) => {
                self.0.push(consumer);
                return (self.0.iter().filter(|&&evicted| evicted == consumer).count() >= Self::HOPELESS)
                    .then_some(consumer);
            }
            _ => {}
        }
        None
    }
}

impl Task {
    pub(super) fn settle() -> Self {
        Self(Goal::Settle(Evictions::default()))
    }

    pub(super) fn next_event() -> Self {
        Self(Goal::NextEvent)
    }

    pub(super) fn step(consumer: Option<ConsumerId>) -> Self {
        Self(Goal::Step(consumer, Evictions::default()))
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
    use kafka::Event::{GroupDeleted, JoinCompleted, NoCommitFound, RebalanceStarted};
    !matches!(
        event,
        Event::Kafka(RebalanceStarted { .. } | JoinCompleted { .. } | NoCommitFound { .. } | GroupDeleted { .. })
    )
}

impl World {
    /// The last time that the limits allow.
    fn horizon(&self) -> Time {
        const YEAR: Millis = Millis::HOUR.times(365 * 24 + 6);
        self.broker.started() + YEAR.times(Limit::Years.most() as i64)
    }

    fn check_time(&self, time: Time, word: &str) -> Result<(), Problem> {
        Limit::Years.check(if time > self.horizon() { u64::MAX } else { 0 }, word)
    }

    /// Whether anything at all will happen if time runs on.
    pub fn has_future(&self) -> bool {
        self.next_action().is_some_and(|time| time <= self.horizon())
    }

    pub(super) fn plan_advance(&self, length: Millis, actions: Option<u32>) -> Result<Task, Problem> {
        let until = self.now() + length;
        self.check_time(until, &literal::print_duration(length))?;
        Ok(Task(Goal::Advance { until, actions }))
    }

    pub(super) fn plan_production(&mut self, topic: &str, production: &Production) -> Result<Task, Problem> {
        let (id, now) = (self.find_log(topic, production.partition.unwrap_or(0))?.partition().topic, self.now());
        let ordered = self.records_ordered.saturating_add(production.count);
        Limit::Records.check(ordered, "count")?;
        Limit::LedgerEntries.check(ordered * self.apps.len() as u64, "count")?;
        let waits = production.count.saturating_sub(1) / production.batch;
        self.check_time(now + production.every.unwrap_or_default().times(waits as i64), "every")?;
        let feed = Feed::new(id, production, now, &mut self.source)?;
        self.records_ordered = ordered;
        Ok(Task(Goal::Produce(Box::new(feed))))
    }

    /// Does one step of a task.
    pub fn work(&mut self, task: &mut Task, output: &mut Output) -> Result<Progress, Problem> {
        let mut finish = |notice: Option<Notice>| {
            notice.into_iter().for_each(|notice| output.notice(notice));
            Ok(Progress { done: true, ..Progress::default() })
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
                    done: self.happenings()[reported..].iter().any(|new| is_worth_seeing(&new.what)),
                    ..progress
                })
            }
            Goal::Settle(_) | Goal::Step(..) if !self.has_work() => finish(wants_step.then_some(Notice::NoStepToTake)),
            Goal::Settle(evictions) | Goal::Step(_, evictions) => {
                let progress = self.fire_next(if wants_step { "step" } else { "settle" })?;
                let hopeless = self.happenings()[reported..].iter().find_map(|new| evictions.hopeless_after(&new.what));
                hopeless.into_iter().for_each(|consumer| output.notice(Notice::NeverSettles(consumer)));
                let stepped = |id| matches!(task.0, Goal::Step(wanted, _) if wanted.is_none_or(|wanted| wanted == id));
                Ok(Progress { done: hopeless.is_some() || progress.stepped.is_some_and(stepped), ..progress })
            }
        }
    }

    fn produce_some(&mut self, feed: &mut Feed) -> Progress {
        // Few enough to stay in the processor's cache until the ledgers have seen them.
        const SLICE: u64 = 1024;
        feed.send(SLICE, &mut self.broker, &mut self.source, &mut self.random, &mut self.journal);
        let waits = feed.remaining() > 0 && feed.due > self.now();
        if waits {
            self.feeds.push(feed.clone());
        }
        self.take_stock();
        Progress { done: waits || feed.remaining() == 0, shared: true, ..Progress::default() }
    }

    fn advance_some(&mut self, until: Time, actions: &mut Option<u32>) -> Result<Progress, Problem> {
        let last = if *actions == Some(0) { until - Millis::ONE } else { until };
        let Some(due) = self.next_due().filter(|due| due.time <= last) else {
            self.pass_idle_ticks(Due::end_of(last));
            self.journal.move_to(until);
            return Ok(Progress { done: true, ..Progress::default() });
        };
        let mut progress = self.fire_counted(due, "advance")?;
        if let Some(left) = actions.as_mut().filter(|_| progress.acted && due.time == until) {
            *left -= 1;
            progress.done = *left == 0;
        }
        Ok(progress)
    }

    fn fire_next(&mut self, word: &str) -> Result<Progress, Problem> {
        let Some(due) = self.next_due() else { return Ok(Progress::default()) };
        self.check_time(due.time, word)?;
        self.fire_counted(due, word)
    }

    #[inline]
    fn fire_counted(&mut self, due: Due, word: &str) -> Result<Progress, Problem> {
        Limit::Steps.check(self.steps + 1, word)?;
        // Joining is far more work than a step, and a group that does it for ever should reach the limit as soon.
        const STEPS_PER_JOIN: u64 = 100;
        let reported = self.happenings().len();
        let fired = self.fire(due);
        let is_join = |new: &Happening| matches!(new.what, Event::Kafka(kafka::Event::MemberJoined { .. }));
        let has_joined = fired.shared && self.happenings()[reported..].iter().any(is_join);
        self.steps += if has_joined { STEPS_PER_JOIN } else { u64::from(fired.acted) };
        self.journal.moment.actions += u32::from(fired.acted);
        Ok(Progress { done: false, acted: fired.acted, shared: fired.shared, stepped: fired.stepped })
    }
}
