//! What catches an exception of the main thread before it can leave the loop, and what then becomes of the turn.

use super::running::Wait;
use super::thread::Context;
use super::{Environment, LoopOutcome, Running};
use crate::app::{Ending, Event, Failure, OnError, Whereabouts};
use crate::base::{Cause, EventSample, Millis, Sink};
use crate::kafka::client::Container;
use crate::kafka::record::ConsumerRecord;

/// After a seek, records come only once the fetch that was waiting at the broker has returned: `fetch.max.wait.ms`.
pub(super) const REFETCH: Millis = Millis(500);

/// An exception of the application's own.
#[derive(Clone)]
pub(super) struct Exception {
    pub failure: Failure,
    pub at: Whereabouts,
    pub cause: Cause,
}

impl Exception {
    /// It leaves the loop.
    pub fn ends_process(self) -> LoopOutcome {
        LoopOutcome::Ends(Ending::Failed(self.failure), Some(self.at), self.cause)
    }
}

impl Running {
    /// What comes of the main thread's outcome, given the `catch` or the container that is around it.
    pub(super) fn catch(
        &mut self,
        outcome: LoopOutcome,
        context: &mut Context<'_, '_>,
    ) -> LoopOutcome {
        let LoopOutcome::Ends(
            Ending::Failed(failure @ (Failure::Thrown | Failure::Poison)),
            Some(at),
            cause,
        ) = outcome
        else {
            return outcome;
        };
        let mut exception = Exception { failure, at, cause };
        let is_around_batch = matches!(self.handling.on_error, OnError::NextPoll | OnError::Seek)
            && self.main.step > self.main.program.poll();
        if self.handling.container.is_none() && !is_around_batch {
            return exception.ends_process();
        }
        if exception.failure == Failure::Thrown {
            let caught = Event::Caught {
                consumer: self.client.id,
                at,
            };
            exception.cause = context.env.journal.note(caught, cause);
        }
        match self.handling.container {
            Some(Container::Spring) => self.handle_in_spring(exception, context),
            Some(Container::KafkaJs) => self.handle_in_kafkajs(exception, context.env),
            None => self.handle_around_batch(exception.cause, context.env),
        }
    }

    /// `on-error=next-poll` and `on-error=seek`.
    fn handle_around_batch(&mut self, cause: Cause, env: &mut Environment<'_>) -> LoopOutcome {
        if let Some(producer) = self.producer
            && self.main.sent.is_some()
        {
            _ = env
                .broker
                .end_transaction(producer, false, env.journal, cause);
        }
        let unhandled = self.main.held().to_vec();
        if self.handling.on_error == OnError::Seek {
            self.seek_back(&unhandled, env, cause);
            return self.abandon_turn(self.handling.backoff.max(REFETCH), env);
        }
        let mut events = EventSample::default();
        for record in &unhandled {
            events.add(record.event);
        }
        if events.count > 0 {
            env.journal.note(
                Event::Dropped {
                    consumer: self.client.id,
                    events,
                },
                cause,
            );
        }
        self.abandon_turn(Millis::ZERO, env)
    }

    /// The record on which a listener threw, if it was at one, and those that follow it.
    pub(super) fn rest_of_batch(&self) -> Vec<ConsumerRecord> {
        if self.main.program.is_per_record(self.main.step()) {
            self.main.batch[self.main.record..].to_vec()
        } else {
            self.main.held().to_vec()
        }
    }

    /// Drops the rest of the turn, and polls again after `wait`.
    pub(super) fn abandon_turn(&mut self, wait: Millis, env: &mut Environment<'_>) -> LoopOutcome {
        let held = self.main.abandon();
        if wait == Millis::ZERO {
            self.enter_poll(env);
        } else {
            if self.is_polling() {
                self.client.become_busy(env.broker, env.journal.time());
            }
            self.wait = Wait::Backoff(env.journal.time() + wait);
        }
        LoopOutcome::Abandoned(held)
    }
}
