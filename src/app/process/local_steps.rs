//! The steps that any thread can take, since they do not touch the consumer: effects, guards, the database.

use super::thread::{Context, Stage};
use super::{Environment, LoopOutcome, Thread};
use crate::app::effects::Outcome;
use crate::app::program::{Effect, Operation, StepKind};
use crate::app::{Ending, Event, Failure, Guard, Route, Side, forward};
use crate::base::{EventId, Sink};
use crate::kafka::KafkaError;
use crate::kafka::record::ConsumerRecord;
use std::ops::ControlFlow::{self, Break, Continue};

impl Thread {
    /// Takes the present step, which must be one that any thread can take.
    pub(super) fn run_locally(
        &mut self,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, LoopOutcome> {
        if !self.is_retrying() {
            self.meet(context.faults, Side::Before)?;
        }
        self.stage = Stage::Taken;
        let record = self.batch[self.record];
        let event = record.event;
        match self.kind() {
            StepKind::Each => return self.begin_record(event, context),
            StepKind::Publish => return self.publish(event, context),
            StepKind::SkipIfSeen => self.skip_if_seen(event, context),
            StepKind::Operation(operation) => match &mut self.writes {
                Some(writes) if operation.writes_database() => {
                    writes.push((self.step, record));
                    if operation == Operation::MarkSeen {
                        self.marked.insert(event);
                    }
                }
                _ => self.perform(operation, event, context),
            },
            StepKind::Bookkeeping => match &mut self.writes {
                Some(writes) => writes.push((self.step, record)),
                None => return Continue(self.write(self.step, record, context)),
            },
            StepKind::Db => return Continue(self.commit_database(context)),
            StepKind::Poll
            | StepKind::Commit
            | StepKind::Async
            | StepKind::Txn
            | StepKind::Relay
            | StepKind::Drain => {
                unreachable!("the process takes these steps itself")
            }
        }
        Continue(LoopOutcome::LocalStep)
    }

    /// What `run_locally` and `go_on` come to at a routine step of a plain `each`, which ends at `end`.
    #[inline(always)]
    pub(super) fn take_plain_step(&mut self, end: usize, context: &mut Context<'_, '_>) {
        let record = self.batch[self.record];
        match self.program.kind(self.step) {
            StepKind::Operation(operation) => self.perform(operation, record.event, context),
            _ => context
                .env
                .app
                .ledger
                .deliver(record.event, context.env.source),
        }
        if self.step + 1 < end {
            self.step += 1;
        } else if self.record + 1 < self.batch.len() {
            self.record += 1;
            self.release(self.record, context.env);
            self.step = self.program.first_each();
            context.returned = Some(record);
        } else {
            self.stage = Stage::Taken;
            _ = self.go_on(context);
        }
    }

    /// The end of a `db` block: its writes all take hold at once.
    fn commit_database(&mut self, context: &mut Context<'_, '_>) -> LoopOutcome {
        self.marked.clear();
        let mut outcome = LoopOutcome::LocalStep;
        for (step, record) in self.writes.take().unwrap_or_default() {
            if self.write(step, record, context) == LoopOutcome::KafkaStep {
                outcome = LoopOutcome::KafkaStep;
            }
        }
        outcome
    }

    /// Makes the database write at `step` take hold. The ledger and other consumers follow the books as they do Kafka.
    fn write(
        &self,
        step: usize,
        record: ConsumerRecord,
        context: &mut Context<'_, '_>,
    ) -> LoopOutcome {
        if let StepKind::Operation(operation) = self.program.kind(step) {
            self.perform(operation, record.event, context);
            return LoopOutcome::LocalStep;
        }
        let Environment { app, source, .. } = context.env;
        app.keep_books(&self.program, step, record, source);
        LoopOutcome::KafkaStep
    }

    fn publish(
        &mut self,
        event: EventId,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, LoopOutcome> {
        // A consumer's outputs are created when it starts, and cannot be deleted under it.
        let program = self.program.clone();
        let name = program.output(self.step).map_or("", |name| name);
        let Some(topic) = context.env.broker.find_topic(name).map(|topic| topic.id) else {
            return Continue(LoopOutcome::LocalStep);
        };
        let route = Route::by_key(topic, context.handling.partitioner);
        self.send(event, route, self.sent.is_some(), context)?;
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
            None => self.count_published(name, event, context),
        }
        Continue(LoopOutcome::KafkaStep)
    }

    /// Writes a copy of the event to the topic. Breaks if the broker refuses it.
    pub(super) fn send(
        &self,
        event: EventId,
        route: Route,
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
        match forward(event, route, producer, broker, source, journal) {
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

    /// Reports that what was sent to this topic has landed.
    pub(super) fn count_published(
        &self,
        topic: &str,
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
        let nth = app.count_published(topic, event, journal.time(), source);
        journal.note(
            Event::Landed {
                consumer,
                effect: Effect::PUBLISH,
                event,
                nth,
            },
            self.polled,
        );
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
    #[inline]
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
