//! A stride is many routine steps in one go. They touch nothing of Kafka's, so its side need only catch up
//! after the last.

use super::agenda::{Due, Timer};
use super::{Task, World};
use crate::app::Environment;
use crate::base::{Limit, Moment, Time};
use crate::kafka::ConsumerId;

impl World {
    /// Does what up to `most` calls of `work` would, for as long as each is a routine step that leaves the world
    /// short of the moment `before`. Returns how many it did.
    #[inline]
    pub fn stride(&mut self, task: &Task, before: Moment, most: u32) -> u32 {
        let is_ready = |due: Due| match due.timer {
            Timer::Loop(id) => self.process(id).is_at_routine_step(),
            _ => false,
        };
        if self.next_due().is_some_and(is_ready) && !self.agenda.is_ticking() {
            self.stride_on(task, before, most)
        } else {
            0
        }
    }

    /// `stride`, from a routine step.
    fn stride_on(&mut self, task: &Task, before: Moment, most: u32) -> u32 {
        let Some(task_end) = task.runs_until() else {
            return 0;
        };
        let barrier = task_end
            .min(self.agenda.consumers_alone_until())
            .min(self.horizon());
        let most = Limit::Steps
            .most()
            .saturating_sub(self.steps)
            .min(most.into()) as u32;
        if self.check_records(0, "").is_err() {
            return 0;
        }
        let began = self.moment();
        let mut taken = 0;
        let mut last = None;
        while let Some(
            due @ Due {
                time,
                timer: Timer::Loop(id),
            },
        ) = self.agenda.first_of_consumers()
            && time.0 < barrier.0
        {
            let done = if time.0 > self.now().0 {
                0
            } else {
                self.moment().actions
            };
            let allowed = match time.0.saturating_sub(before.time.0) {
                ..0 => most - taken,
                0 => before.actions.saturating_sub(done + 1).min(most - taken),
                1.. => 0,
            };
            let steps = self.take_routine_steps(id, time, allowed);
            if steps == 0 {
                break;
            }
            taken += steps;
            last = Some(due);
        }
        self.steps += u64::from(taken);
        if let Some(due) = last {
            self.pass_idle_ticks(due);
        }
        if cfg!(debug_assertions) {
            self.check_clock(began);
        }
        taken
    }

    /// Takes up to `most` of one consumer's routine steps that are due at `time`, and returns how many.
    #[inline(always)]
    fn take_routine_steps(&mut self, id: ConsumerId, time: Time, most: u32) -> u32 {
        let app = self.app_index(self.processes[id.index()].group);
        let Self {
            broker,
            apps,
            source,
            journal,
            processes,
            ..
        } = self;
        let env = &mut Environment {
            broker,
            app: &mut apps[app],
            source,
            journal,
        };
        let Some((steps, next)) = processes[id.index()].take_routine_steps(time, most, env) else {
            return 0;
        };
        if env.app.ledger.has_new_losses() {
            self.report_losses();
        }
        self.agenda.plan_loop(id, Some(next));
        self.journal.moment.actions += 1;
        steps
    }
}
