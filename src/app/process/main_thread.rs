//! One firing of a consumer's loop: which thread runs, and how the main thread's step is dispatched.

use super::faults::Faults;
use super::running::Wait;
use super::thread::{Context, Stage};
use super::{Environment, LoopOutcome, Running};
use crate::app::program::{StepKind, Verb};
use crate::app::{AckMode, Ending, Event, Side};
use crate::base::{Cause, Sink, Time};
use crate::kafka::consumer::Membership;
use std::ops::ControlFlow::{self, Break, Continue};

impl Running {
    /// Does the one thing that is due now, on whichever thread has it.
    pub(super) fn run(&mut self, faults: &mut Faults, env: &mut Environment<'_>) -> LoopOutcome {
        let now = env.journal.time();
        let context = &mut self.context(faults, env);
        let is_workers_turn = self.frozen.is_none()
            && !self.is_main_due(now)
            && self.workers.due().is_some_and(|due| due <= now);
        // The main thread's steps that take no time come first, so that it fills the queue before a worker starts.
        let mut outcome = if is_workers_turn {
            self.run_worker(context)
        } else {
            self.run_main(context)
        };
        if let Some(record) = context.finished
            && self.stores_offsets
        {
            self.client.store(&record);
        }
        if let Some(cause) = self.stopping
            && self.is_ready_to_stop()
            && matches!(outcome, LoopOutcome::Polling | LoopOutcome::LocalStep)
        {
            outcome = LoopOutcome::Ends(Ending::Stopped, None, cause);
        }
        match outcome {
            LoopOutcome::Ends(ending, at, cause)
                if self.waits_before(&ending)
                    && (!is_workers_turn || ending == Ending::Stopped) =>
            {
                self.end_after_draining((ending, at, cause), context.env)
            }
            outcome => outcome,
        }
    }

    /// Whether the main thread is outside `poll`, and can go on now.
    fn is_main_due(&self, now: Time) -> bool {
        !self.is_polling() && self.main_due(now).is_some_and(|due| due <= now)
    }

    fn run_main(&mut self, context: &mut Context<'_, '_>) -> LoopOutcome {
        if let Some((_, cause)) = self.frozen.take() {
            return self.thaw(context.env, cause);
        }
        match self.wait {
            Wait::Workers => return self.finish_draining(context.env),
            Wait::Backoff(_) => {
                self.enter_poll(context.env);
                return LoopOutcome::Polling;
            }
            Wait::Step(_) | Wait::Poll(_) => {}
        }
        let flow = self.run_step(context);
        let goes_on = flow.is_continue();
        let (Continue(outcome) | Break(outcome)) = flow;
        if let Some(error) = context.transaction_error.take() {
            return self.rewind(error, context.env);
        }
        match context.returned {
            Some(record) if goes_on => self.after_listener(record, context.env).unwrap_or(outcome),
            Some(record) if self.ack_mode == Some(AckMode::Batch) => {
                self.acknowledge(&record);
                self.catch(outcome, context)
            }
            _ => self.catch(outcome, context),
        }
    }

    /// Takes the step of the worker that is due first.
    fn run_worker(&mut self, context: &mut Context<'_, '_>) -> LoopOutcome {
        let (Continue(outcome) | Break(outcome)) = self.run_worker_step(context);
        outcome
    }

    fn run_worker_step(
        &mut self,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, LoopOutcome> {
        let Some((index, task)) = self.workers.next_task() else {
            return Continue(LoopOutcome::Idle);
        };
        let outcome = if task.stage != Stage::Ready {
            LoopOutcome::LocalStep
        } else if task.kind() == StepKind::Commit {
            let step = task.begin_commit(true, context)?;
            // No worker is in a transaction, so it cannot fail.
            _ = self.commit(step, context);
            LoopOutcome::KafkaStep
        } else {
            let flow = task.run_locally(context);
            if task.is_stuck() {
                self.workers.note_stuck(index);
            }
            flow?
        };
        self.workers.go_on(index, context)?;
        Continue(outcome)
    }

    #[inline(always)]
    fn context<'a, 'b>(
        &self,
        faults: &'a mut Faults,
        env: &'a mut Environment<'b>,
    ) -> Context<'a, 'b> {
        Context {
            consumer: self.client.id,
            handling: self.handling,
            faults,
            env,
            producer: self.producer,
            finished: None,
            returned: None,
            transaction_error: None,
        }
    }

    /// What `run` comes to when the main thread is alone, in the middle of a turn, at a step that cannot fail.
    #[inline(always)]
    pub(super) fn take_routine_steps(
        &mut self,
        now: Time,
        most: u32,
        faults: &mut Faults,
        env: &mut Environment<'_>,
    ) -> Option<(u32, Time)> {
        let is_alone = self.frozen.is_none() && self.stopping.is_none() && self.workers.is_idle();
        if !is_alone || !self.takes_strides || !self.main.is_at_routine_step() {
            return None;
        }
        env.journal.move_to(now);
        let context = &mut self.context(faults, env);
        let mut steps = 0;
        loop {
            if let Some(end) = self.main.program.plain_end() {
                self.main.take_plain_step(end, context);
            } else {
                // With no fault armed and no poison in the batch, neither can break off.
                _ = self.main.run_locally(context);
                _ = self.main.go_on(context);
            }
            if self.handling.container.is_some()
                && let Some(record) = context.returned.take()
            {
                self.after_listener(record, context.env);
            }
            let next = self.main.due(context.handling.takes, context);
            let Environment { app, journal, .. } = context.env;
            steps += 1;
            if next.0 > now.0
                || steps == most
                || app.ledger.has_new_losses()
                || !self.main.is_at_routine_step()
            {
                self.wait = Wait::Step(next);
                return Some((steps, next));
            }
            journal.moment.actions += 1;
        }
    }

    /// Ends a freeze.
    fn thaw(&mut self, env: &mut Environment<'_>, cause: Cause) -> LoopOutcome {
        let Environment {
            broker, journal, ..
        } = env;
        let now = journal.time();
        let consumer = self.client.id;
        let cause = journal.note(Event::Thawed { consumer }, cause);
        self.client.thaw(broker, now, cause);
        if let Wait::Poll(timeout) = &mut self.wait {
            timeout.next = timeout.next.max(now);
            self.take_seeks(broker, journal);
        }
        LoopOutcome::Polling
    }

    /// Breaks as soon as the outcome is known, which is at once if a fault fires.
    fn run_step(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<LoopOutcome, LoopOutcome> {
        let outcome = match self.main.kind() {
            // A freeze caught it between two steps.
            _ if self.main.stage != Stage::Ready => LoopOutcome::LocalStep,
            StepKind::Poll => {
                let records = self.wake(context)?;
                self.main.offer(records);
                self.begin_kafka_step(context)?;
                self.return_from_poll(context.env);
                LoopOutcome::KafkaStep
            }
            StepKind::Commit => {
                let step = self.main.begin_commit(false, context)?;
                let throws = self.commit_would_throw(step.verb, context.env.broker);
                context.transaction_error = self.commit(step, context).err();
                if throws {
                    return Break(self.drop_batch_after_failed_commit(context.env));
                }
                LoopOutcome::KafkaStep
            }
            StepKind::Drain => {
                self.begin_kafka_step(context)?;
                LoopOutcome::LocalStep
            }
            StepKind::Relay => {
                self.main.relay(context)?;
                LoopOutcome::KafkaStep
            }
            StepKind::Txn => {
                self.begin_kafka_step(context)?;
                context.transaction_error = self.commit_transaction(context).err();
                LoopOutcome::KafkaStep
            }
            StepKind::Async => {
                let task = self.main.hand_off(context);
                self.workers.accept(task, context)?;
                LoopOutcome::LocalStep
            }
            StepKind::Each
            | StepKind::Publish
            | StepKind::SkipIfSeen
            | StepKind::Operation(_)
            | StepKind::Bookkeeping
            | StepKind::Db => self.main.run_locally(context)?,
        };
        if context.transaction_error.is_some() {
            return Break(LoopOutcome::KafkaStep);
        }
        let affects_kafka = self.go_on(context)?;
        Continue(if affects_kafka {
            LoopOutcome::KafkaStep
        } else {
            outcome
        })
    }

    /// Gives a fault its chance before the step, and marks the step as taken.
    fn begin_kafka_step(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<LoopOutcome> {
        self.main.meet(context.faults, Side::Before)?;
        self.main.stage = Stage::Taken;
        Continue(())
    }

    /// Moves the main thread to its next action, round the loop if need be.
    /// True if that is a `poll` whose start changes something on Kafka's side.
    fn go_on(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<LoopOutcome, bool> {
        let has_turned = !self.main.go_on(context)?;
        if has_turned {
            self.main.go_round(context)?;
        }
        let is_at_poll = self.main.verb() == Verb::Poll;
        if let Some(cause) = self.stopping
            && (has_turned || is_at_poll)
        {
            return Break(LoopOutcome::Ends(Ending::Stopped, None, cause));
        }
        if !is_at_poll {
            self.wait = Wait::Step(self.main.due(context.handling.takes, context));
            return Continue(false);
        }
        let client = &self.client;
        let is_watched = client.is_joining()
            || client.membership() == Membership::Manual
            || client.own_heartbeat_due().is_some();
        Continue(self.enter_poll(context.env) || is_watched)
    }
}
