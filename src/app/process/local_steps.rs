//! The steps that any thread can take, since they do not touch the consumer: effects, guards, poison.

use super::thread::{Context, Stage};
use super::{Environment, LoopOutcome, Thread};
use crate::app::effects::Outcome;
use crate::app::program::{Effect, Operation, StepKind};
use crate::app::{Ending, Event, Failure, Guard, OnError, Side, forward};
use crate::base::{EventId, Sink};
use crate::kafka::{KafkaError, TopicId};
use std::ops::ControlFlow::{self, Break, Continue};

impl Thread {
    /// Takes the present step, which must be one that any thread can take.
    pub(super) fn run_locally(
        &mut self,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, LoopOutcome> {
        self.meet(context.faults, Side::Before)?;
        self.stage = Stage::Taken;
        let event = self.batch[self.record].event;
        match self.verb().kind() {
            StepKind::Each => return self.begin_record(event, context),
            StepKind::Publish => return self.publish(event, context),
            StepKind::SkipIfSeen => self.skip_if_seen(event, context),
            StepKind::Operation(operation) => match &mut self.writes {
                Some(writes) if operation.writes_database() => {
                    writes.push((operation, event));
                    if operation == Operation::MarkSeen {
                        self.marked.insert(event);
                    }
                }
                _ => self.perform(operation, event, context),
            },
            StepKind::Db => self.commit_database(context),
            StepKind::Poll | StepKind::Commit | StepKind::Async | StepKind::Txn => {
                unreachable!("`Verb::fits_in` keeps these steps on the main thread")
            }
        }
        Continue(LoopOutcome::LocalStep)
    }

    /// The end of a `db` block: its writes all take hold at once.
    fn commit_database(&mut self, context: &mut Context<'_, '_>) {
        self.marked.clear();
        for (operation, event) in self.writes.take().unwrap_or_default() {
            self.perform(operation, event, context);
        }
    }

    /// A poison record throws here. The first `each` deals with it, and any later one passes over it.
    fn begin_record(
        &mut self,
        event: EventId,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, LoopOutcome> {
        let consumer = context.consumer;
        let handling = context.handling;
        let Environment {
            app,
            source,
            journal,
            ..
        } = context.env;
        let is_first = self.step == self.program.first_each();
        self.is_skipping = source.is_poison(event) && !handling.handles_poison;
        if is_first {
            app.ledger.deliver(event, source);
        }
        if !(is_first && self.is_skipping) {
            return Continue(LoopOutcome::LocalStep);
        }
        let poisoned = Event::Poisoned {
            consumer,
            event,
            attempts: handling.retries + 1,
            then: handling.on_error,
        };
        let cause = journal.note(poisoned, self.polled);
        match handling.on_error {
            OnError::Stop => Break(LoopOutcome::Ends(
                Ending::Failed(Failure::Poison),
                Some(self.at(Side::Before)),
                cause,
            )),
            OnError::Skip => Continue(LoopOutcome::LocalStep),
            // Every attempt will end as this one did, so none need be run.
            OnError::Retry => {
                self.stage = Stage::Stuck;
                Break(LoopOutcome::LocalStep)
            }
            OnError::DeadLetter(topic) => {
                self.send(event, topic, false, context)?;
                let env = &mut *context.env;
                env.app.ledger.set_dead_letter(event, true, env.source);
                Continue(LoopOutcome::KafkaStep)
            }
        }
    }

    fn publish(
        &mut self,
        event: EventId,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, LoopOutcome> {
        // A consumer's outputs are created when it starts, and cannot be deleted under it.
        let topic = self
            .program
            .output(self.step)
            .and_then(|name| context.env.broker.find_topic(name));
        let Some(topic) = topic.map(|topic| topic.id) else {
            return Continue(LoopOutcome::LocalStep);
        };
        self.send(event, topic, self.sent.is_some(), context)?;
        match &mut self.sent {
            Some(sent) => {
                sent.push((self.step, event));
                context.env.journal.note(
                    Event::Sent {
                        consumer: context.consumer,
                        event,
                    },
                    self.polled,
                );
            }
            None => self.count_published(self.step, event, context),
        }
        Continue(LoopOutcome::KafkaStep)
    }

    /// Writes a copy of the event to the topic. Breaks if the broker refuses it.
    fn send(
        &self,
        event: EventId,
        topic: TopicId,
        in_transaction: bool,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome> {
        let Environment {
            broker,
            source,
            journal,
            ..
        } = context.env;
        let producer = if in_transaction {
            context.producer
        } else {
            None
        };
        match forward(event, topic, producer, broker, source, journal) {
            Ok(()) => Continue(()),
            Err(error @ KafkaError::InvalidProducerEpoch) => {
                context.transaction_error = Some(error);
                Break(LoopOutcome::KafkaStep)
            }
            Err(error) => Break(LoopOutcome::Ends(
                Ending::Failed(Failure::Kafka(error)),
                Some(self.at(Side::Before)),
                self.polled,
            )),
        }
    }

    /// Reports that what the `publish` at `step` sent has landed.
    pub(super) fn count_published(
        &self,
        step: usize,
        event: EventId,
        context: &mut Context<'_, '_>,
    ) {
        let consumer = context.consumer;
        let Environment {
            app,
            source,
            journal,
            ..
        } = context.env;
        if let Some(topic) = self.program.output(step) {
            let nth = app.count_published(topic, event, journal.time(), source);
            journal.note(
                Event::Landed {
                    consumer,
                    effect: Effect::Publish,
                    event,
                    nth,
                },
                self.polled,
            );
        }
    }

    fn skip_if_seen(&mut self, event: EventId, context: &mut Context<'_, '_>) {
        self.is_skipping =
            context.env.app.seen.holds(event, context.now()) || self.marked.contains(&event);
        if self.is_skipping {
            context.env.journal.note(
                Event::Spared {
                    consumer: context.consumer,
                    event,
                    by: Guard::SeenTable,
                },
                self.polled,
            );
        }
    }

    /// Makes the operation take hold now, and reports it.
    fn perform(&self, operation: Operation, event: EventId, context: &mut Context<'_, '_>) {
        let consumer = context.consumer;
        let Environment {
            app,
            source,
            journal,
            ..
        } = context.env;
        let outcome = app.perform(operation, event, context.handling, journal.time(), source);
        let happening = match outcome {
            Outcome::Landed(effect, nth) => Event::Landed {
                consumer,
                effect,
                event,
                nth,
            },
            Outcome::Spared(by) => Event::Spared {
                consumer,
                event,
                by,
            },
            Outcome::Marked => return,
        };
        journal.note(happening, self.polled);
    }
}
