//! Doing one step of a task.

use super::agenda::Due;
use super::task::Goal;
use super::{Notice, Progress, Task, World};
use crate::app::{Event, Feed, Happening};
use crate::base::{Limit, Millis, Problem, Time};
use crate::kafka;

/// Whether `next` stops for it. The rest only lead up to, or follow from, something that it stops for.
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
    /// Does one step of a task.
    pub fn work(
        &mut self,
        task: &mut Task,
        notices: &mut Vec<Notice>,
    ) -> Result<Progress, Problem> {
        let began = self.moment();
        let progress = self.work_unchecked(task, notices)?;
        if cfg!(debug_assertions) {
            self.check_clock(began);
            if progress.done {
                self.check_after_command();
            }
        }
        Ok(progress)
    }

    /// As `work`, if that fires a timer before `time`, and is sure neither to end the task nor to meet a problem.
    #[inline]
    pub fn work_before(&mut self, task: &mut Task, time: Time) -> Option<Progress> {
        let due = self.next_due().filter(|due| due.time.0 < time.0)?;
        match &mut task.0 {
            Goal::Advance { until, .. } if due.time.0 < until.0 => self.fire_counted(due, "").ok(),
            Goal::Settle(failures)
                if failures.is_empty() && due.time <= self.horizon() && self.has_work() =>
            {
                let reported = self.happenings().len();
                let progress = self.fire_counted(due, "").ok()?;
                // One action is too few to give up on.
                for new in &self.happenings()[reported..] {
                    failures.hopeless_after(&new.what, self);
                }
                Some(progress)
            }
            Goal::Advance { .. }
            | Goal::Settle(_)
            | Goal::Produce(_)
            | Goal::NextEvent
            | Goal::Step(..) => None,
        }
    }

    /// `work`, without its checks.
    fn work_unchecked(
        &mut self,
        task: &mut Task,
        notices: &mut Vec<Notice>,
    ) -> Result<Progress, Problem> {
        let finished = Progress {
            done: true,
            ..Progress::default()
        };
        let wants_step = matches!(task.0, Goal::Step(..));
        let reported = self.happenings().len();
        match &mut task.0 {
            Goal::Produce(feed) => Ok(self.produce_some(feed)),
            Goal::Advance { until, actions } => self.advance_some(*until, actions),
            Goal::NextEvent if !self.has_future() => {
                notices.push(Notice::NothingToCome);
                Ok(finished)
            }
            Goal::NextEvent => {
                let progress = self.fire_next("next")?;
                let new = &self.happenings()[reported..];
                let done = new.iter().any(|new| is_worth_seeing(&new.what));
                Ok(Progress { done, ..progress })
            }
            Goal::Settle(_) | Goal::Step(..) if !self.has_work() => {
                let hold_ups = self.hold_ups();
                if hold_ups.is_empty() && wants_step {
                    notices.push(Notice::NoStepToTake);
                }
                notices.extend(hold_ups);
                Ok(finished)
            }
            Goal::Settle(failures) | Goal::Step(_, failures) => {
                let progress = self.fire_next(if wants_step { "step" } else { "settle" })?;
                let hopeless = self.happenings()[reported..]
                    .iter()
                    .find_map(|new| failures.hopeless_after(&new.what, self));
                if let Some((consumer, failure)) = hopeless {
                    notices.push(Notice::NeverSettles(consumer, failure));
                }
                let stepped = |id| match task.0 {
                    Goal::Step(wanted, _) => wanted.is_none_or(|wanted| wanted == id),
                    Goal::Produce(_) | Goal::Advance { .. } | Goal::Settle(_) | Goal::NextEvent => {
                        false
                    }
                };
                Ok(Progress {
                    done: hopeless.is_some() || progress.stepped.is_some_and(stepped),
                    ..progress
                })
            }
        }
    }

    /// Sends one slice of a feed's records. A feed that must wait is left to its timer.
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
        self.catch_up();
        Progress {
            done: waits || feed.remaining() == 0,
            shared: true,
            ..Progress::default()
        }
    }

    /// Fires the next timer up to `until` or, if there is none, moves the clock there.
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
            && progress.acted
            && due.time == until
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

    /// Fires a timer, and counts its cost against the limits.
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
        let has_joined = fired.shared
            && fired.touched.is_none()
            && self.happenings()[reported..].iter().any(is_join);
        self.steps += if has_joined {
            STEPS_PER_JOIN
        } else {
            u64::from(fired.acted)
        };
        if fired.shared {
            self.steps += self.surcharge();
        }
        self.journal.moment.actions += u32::from(fired.acted);
        Ok(fired)
    }
}
