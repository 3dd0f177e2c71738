//! Commands that take many steps. They run one step a call, so that a caller can pause or give up.

use super::Touched;
use super::World;
use super::repeated_failures::FailureCounts;
use crate::app::{Feed, Production};
use crate::base::{Limit, Millis, Problem, Time, Trouble, literal};
use crate::kafka::ConsumerId;

/// What is left to do of a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task(pub(super) Goal);

/// What ends a task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Produce(Box<Feed>),
    /// `actions` is how many are left to do at `until`, if not all.
    Advance {
        until: Time,
        actions: Option<u32>,
    },
    Settle(FailureCounts),
    NextEvent,
    Step(Option<ConsumerId>, FailureCounts),
}

impl Task {
    pub(super) fn settle() -> Self {
        Self(Goal::Settle(FailureCounts::default()))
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
    pub fn runs_until(&self) -> Option<Time> {
        match self.0 {
            Goal::Advance { until, .. } => Some(until),
            Goal::Settle(_) => Some(Time(i64::MAX)),
            Goal::Produce(_) | Goal::NextEvent | Goal::Step(..) => None,
        }
    }

    pub(super) fn step(consumer: Option<ConsumerId>) -> Self {
        Self(Goal::Step(consumer, FailureCounts::default()))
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
    /// All that has moved, if it was a routine action. Otherwise anything may have.
    pub touched: Option<Touched>,
}

impl World {
    /// The last time that the limits allow.
    pub(super) fn horizon(&self) -> Time {
        const YEAR: Millis = Millis::HOUR.times(365 * 24 + 6);
        self.broker.started() + YEAR.times(Limit::Years.most() as i64)
    }

    /// Refuses a time past the horizon, blaming `word`.
    pub(super) fn check_time(&self, time: Time, word: &str) -> Result<(), Problem> {
        if time > self.horizon() {
            return Err(Problem::new(word, Trouble::Past(Limit::Years)));
        }
        Ok(())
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
        let feed = self.new_feed(topic, production)?;
        Ok(Task(Goal::Produce(Box::new(feed))))
    }
}
