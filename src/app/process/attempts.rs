//! The start of a record's pass through `each`, where the handler may throw and be tried again.

use super::thread::{Context, Stage};
use super::{Environment, LoopOutcome, Thread};
use crate::app::{Ending, Event, Failure, OnError, Route, Side};
use crate::base::{Cause, EventId, Millis, Sink};
use std::ops::ControlFlow::{self, Break, Continue};

impl Thread {
    /// The first `each` deals with a record that throws, and any later one passes over it.
    pub(super) fn begin_record(
        &mut self,
        event: EventId,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, LoopOutcome> {
        let Environment { app, source, .. } = context.env;
        if self.step != self.program.first_each() {
            self.is_skipping = context.handling.always_throws_on(event, source)
                || self.set_aside.binary_search(&self.record).is_ok();
            return Continue(LoopOutcome::LocalStep);
        }
        if !self.is_retrying() {
            app.ledger.deliver(event, source);
        }
        if !self.has_quirks {
            return Continue(LoopOutcome::LocalStep);
        }
        if !context.handling.leaves_errors_to_container() {
            return self.try_in_place(event, context);
        }
        match app.attempt(event, 1, &context.handling, source) {
            0 => Continue(LoopOutcome::LocalStep),
            _ => Break(self.throw(self.polled)),
        }
    }

    /// Makes the next attempt or, if no wait parts them, all that it takes.
    fn try_in_place(
        &mut self,
        event: EventId,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, LoopOutcome> {
        let Context {
            consumer, handling, ..
        } = *context;
        let Environment {
            app,
            source,
            journal,
            ..
        } = context.env;
        let is_endless = handling.on_error == OnError::Retry;
        if is_endless && handling.always_throws_on(event, source) {
            // Every attempt will end as this one did, so none need be run.
            return self.give_up(event, handling.retries + 1, context);
        }
        let left = if is_endless {
            u32::MAX
        } else {
            handling.retries + 1 - self.failures
        };
        let most = if handling.backoff == Millis::ZERO {
            left
        } else {
            1
        };
        let thrown = app.attempt(event, most, &handling, source);
        let failures = std::mem::take(&mut self.failures) + thrown;
        if thrown == left {
            return self.give_up(event, failures, context);
        }
        if thrown > 0 {
            let wait = handling.backoff;
            journal.note(
                Event::Retrying {
                    consumer,
                    event,
                    failures,
                    wait,
                },
                self.polled,
            );
        }
        if thrown == most {
            self.failures = failures;
            self.stage = Stage::Unfinished;
        }
        Continue(LoopOutcome::LocalStep)
    }

    /// Does what `on-error` says.
    fn give_up(
        &mut self,
        event: EventId,
        attempts: u32,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, LoopOutcome> {
        let then = context.handling.on_error;
        let poisoned = Event::Poisoned {
            consumer: context.consumer,
            event,
            attempts,
            then,
        };
        let cause = context.env.journal.note(poisoned, self.polled);
        self.is_skipping = true;
        self.set_aside.push(self.record);
        match then {
            OnError::Stop | OnError::NextPoll | OnError::Seek => Break(self.throw(cause)),
            OnError::Skip => Continue(LoopOutcome::LocalStep),
            OnError::Retry => {
                self.stage = Stage::Stuck;
                Break(LoopOutcome::LocalStep)
            }
            OnError::DeadLetter(topic) => {
                self.dead_letter(
                    event,
                    Route::by_key(topic, context.handling.partitioner),
                    context,
                )?;
                Continue(LoopOutcome::KafkaStep)
            }
        }
    }

    pub(super) fn dead_letter(
        &self,
        event: EventId,
        route: Route,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome> {
        self.send(event, route, false, context)?;
        let env = &mut *context.env;
        env.app.ledger.set_dead_letter(event, true, env.source);
        Continue(())
    }

    /// The handler's exception, which ends the process unless something catches it.
    fn throw(&self, cause: Cause) -> LoopOutcome {
        LoopOutcome::Ends(
            Ending::Failed(Failure::Poison),
            Some(self.at(Side::Before)),
            cause,
        )
    }
}
