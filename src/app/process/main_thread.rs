//! One firing of a consumer's loop: which thread runs, and how the main thread's step is dispatched.

use super::faults::Faults;
use super::running::Wait;
use super::thread::{Context, Stage};
use super::{Environment, LoopOutcome, Running};
use crate::app::program::{StepKind, Verb};
use crate::app::{Ending, Event, Side};
use crate::base::{Cause, Sink, Time};
use crate::kafka::consumer::Membership;
use std::ops::ControlFlow::{self, Break, Continue};

impl Running {
    /// Does the one thing that is due now, on whichever thread has it.
    pub(super) fn run(&mut self, faults: &mut Faults, env: &mut Environment<'_>) -> LoopOutcome {
        let now = env.journal.time();
        let context = &mut self.context(faults, env);
        let main_is_due =
            matches!(self.wait, Wait::Step(due) if due <= now && !self.main.is_stuck());
        let flow = if let Some((_, cause)) = self.frozen.take() {
            Continue(self.thaw(context.env, cause))
        } else if !main_is_due && self.worker.due().is_some_and(|due| due <= now) {
            // The main thread's steps that take no time come first, so that it fills the queue before the
            // worker starts.
            self.worker.run(context)
        } else {
            self.run_step(context)
        };
        let (Continue(mut outcome) | Break(mut outcome)) = flow;
        if let Some(record) = context.finished
            && self.stores_offsets
        {
            self.client.store(&record);
        }
        if let Some(error) = context.transaction_error.take() {
            outcome = self.rewind(error, context.env);
        }
        if let Some(cause) = self.stopping
            && self.is_interruptible()
            && matches!(outcome, LoopOutcome::Polling | LoopOutcome::LocalStep)
        {
            return LoopOutcome::Ends(Ending::Stopped, None, cause);
        }
        outcome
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
            transaction_error: None,
        }
    }

    /// What `run` comes to when the main thread is alone, in the middle of a batch, at a step that cannot fail.
    #[inline(always)]
    pub(super) fn take_routine_steps(
        &mut self,
        now: Time,
        most: u32,
        faults: &mut Faults,
        env: &mut Environment<'_>,
    ) -> Option<(u32, Time)> {
        let is_alone =
            self.frozen.is_none() && self.stopping.is_none() && self.worker.task().is_none();
        if !is_alone || self.stores_offsets || !self.main.is_at_routine_step() {
            return None;
        }
        env.journal.move_to(now);
        let context = &mut self.context(faults, env);
        let mut steps = 0;
        loop {
            // With no fault armed and no poison in the batch, neither can break off.
            _ = self.main.run_locally(context);
            _ = self.main.go_on(context);
            let next = self.main.due(context.now(), context.handling.takes);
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
        }
        LoopOutcome::Polling
    }

    /// Breaks as soon as the outcome is known, which is at once if a fault fires.
    fn run_step(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<LoopOutcome, LoopOutcome> {
        let outcome = match self.main.verb().kind() {
            // A freeze caught it between two steps.
            _ if self.main.stage != Stage::Ready => LoopOutcome::LocalStep,
            StepKind::Poll => {
                let records = self.wake(context.env)?;
                self.main.offer(records);
                self.begin_kafka_step(context)?;
                self.return_from_poll(context.env);
                LoopOutcome::KafkaStep
            }
            StepKind::Commit => {
                self.begin_kafka_step(context)?;
                context.transaction_error = self.commit(context.env).err();
                LoopOutcome::KafkaStep
            }
            StepKind::Txn => {
                self.begin_kafka_step(context)?;
                context.transaction_error = self.commit_transaction(context).err();
                LoopOutcome::KafkaStep
            }
            StepKind::Async => {
                let task = self.main.hand_off(context);
                self.worker.accept(task, context)?;
                LoopOutcome::LocalStep
            }
            StepKind::Each
            | StepKind::Publish
            | StepKind::SkipIfSeen
            | StepKind::Operation(_)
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
        if is_at_poll {
            self.enter_poll(context.env.broker, context.env.journal.time());
        } else {
            self.wait = Wait::Step(self.main.due(context.now(), context.handling.takes));
        }
        Continue(
            is_at_poll
                && (self.client.is_joining() || self.client.membership() == Membership::Manual),
        )
    }
}
