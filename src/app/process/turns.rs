//! One firing of a consumer's loop: the steps of its polling thread, which alone talks to the consumer.

use super::faults::Faults;
use super::running::Wait;
use super::thread::{Context, Stage};
use super::{Running, Scene, Turn};
use crate::app::program::Verb;
use crate::app::{Ending, Event, Failure, Side};
use crate::base::{Cause, EventSample, Sink, Ticker, Time};
use crate::kafka::config::Client;
use crate::kafka::consumer::{Membership, Wake};
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Broker, CommitKind, KafkaError};
use std::ops::ControlFlow::{self, Break, Continue};

impl Running {
    pub(super) fn run(&mut self, faults: &mut Faults, scene: &mut Scene<'_>) -> Turn {
        let (consumer, handling, producer, now) = (
            self.client.id,
            self.handling,
            self.producer,
            scene.journal.time(),
        );
        let context = &mut Context {
            consumer,
            handling,
            faults,
            scene,
            producer,
            finished: None,
            transaction_error: None,
        };
        // The main thread's steps that take no time come first, so that it fills the queue before the worker starts.
        let is_mains = matches!(self.wait, Wait::Step(due) if due <= now && !self.main.is_stuck());
        let (Continue(mut turn) | Break(mut turn)) = match self.frozen.take() {
            Some((_, cause)) => Continue(self.thaw(context.scene, cause)),
            None if !is_mains && self.worker.due().is_some_and(|due| due <= now) => {
                self.worker.run(context)
            }
            None => self.run_step(context),
        };
        if let Some(record) = context.finished.filter(|_| {
            self.client.config.client
                == Client::Librdkafka {
                    stores_on_poll: false,
                }
        }) {
            self.client.store(&record);
        }
        if let Some(error) = context.transaction_error.take() {
            turn = self.rewind(error, context.scene);
        }
        match self.stopping {
            Some(cause)
                if self.is_interruptible() && matches!(turn, Turn::Polling | Turn::LocalStep) =>
            {
                Turn::Ends(Ending::Stopped, None, cause)
            }
            _ => turn,
        }
    }

    /// What `run` comes to when the main thread is alone, in the middle of a batch, at a step that cannot fail.
    #[inline(always)]
    pub(super) fn take_routine_steps(
        &mut self,
        (now, most): (Time, u32),
        faults: &mut Faults,
        scene: &mut Scene<'_>,
    ) -> Option<(u32, Time)> {
        let is_alone =
            self.frozen.is_none() && self.stopping.is_none() && self.worker.task().is_none();
        let stores_offsets = matches!(
            self.client.config.client,
            Client::Librdkafka {
                stores_on_poll: false
            }
        );
        if !is_alone || stores_offsets || !self.main.is_at_routine_step() {
            return None;
        }
        scene.journal.move_to(now);
        let (consumer, handling, producer) = (self.client.id, self.handling, self.producer);
        let context = &mut Context {
            consumer,
            handling,
            faults,
            scene,
            producer,
            finished: None,
            transaction_error: None,
        };
        let mut steps = 0;
        loop {
            _ = (self.main.run_locally(context), self.main.go_on(context));
            let (next, Scene { app, journal, .. }) = (self.main.due(context), &mut *context.scene);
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

    fn thaw(
        &mut self,
        Scene {
            broker, journal, ..
        }: &mut Scene<'_>,
        cause: Cause,
    ) -> Turn {
        let (now, cause) = (
            journal.time(),
            journal.note(
                Event::Thawed {
                    consumer: self.client.id,
                },
                cause,
            ),
        );
        self.client.thaw(broker, now, cause);
        if let Wait::Poll(timeout) = &mut self.wait {
            timeout.next = timeout.next.max(now);
        }
        Turn::Polling
    }

    /// Aborts the Kafka transaction, with a new producer if the old one is fenced, and starts again from the commits.
    fn rewind(
        &mut self,
        error: KafkaError,
        Scene {
            broker, journal, ..
        }: &mut Scene<'_>,
    ) -> Turn {
        let Some(producer) = self.producer else {
            return Turn::KafkaStep;
        };
        let (registration, is_fenced) = (
            broker.transactions.get(producer.id).clone(),
            broker.transactions.is_fenced(producer),
        );
        let cause = if is_fenced {
            registration.fenced_by
        } else {
            self.client.dismissal_cause(broker)
        };
        let cause = journal.note(
            Event::TransactionFailed {
                consumer: self.client.id,
                error,
            },
            cause,
        );
        if is_fenced
            || broker
                .end_transaction(producer, false, *journal, cause)
                .is_err()
        {
            self.producer = Some(broker.init_producer(
                &registration.name,
                registration.timeout,
                *journal,
                cause,
            ));
        }
        self.client.seek_to_commits(cause);
        let held = self.main.abandon();
        self.enter_poll(broker, journal.time());
        Turn::Rewound(held)
    }

    /// Breaks as soon as the turn's outcome is known, which is at once if a fault fires.
    fn run_step(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<Turn, Turn> {
        let turn = match self.main.verb() {
            _ if self.main.stage != Stage::Ready => Turn::LocalStep,
            Verb::Poll => {
                let records = self.wake(context.scene)?;
                self.main.offer(records);
                self.with_kafka(context)?
            }
            Verb::Commit | Verb::CommitRecord | Verb::Txn => self.with_kafka(context)?,
            Verb::Async => {
                let task = self.main.hand_off(context);
                self.worker.accept(task, context)?;
                Turn::LocalStep
            }
            _ => self.main.run_locally(context)?,
        };
        Continue(if self.go_on(context)? {
            Turn::KafkaStep
        } else {
            turn
        })
    }

    /// Continues with the records that `poll` is about to return.
    fn wake(&mut self, scene: &mut Scene<'_>) -> ControlFlow<Turn, Vec<ConsumerRecord>> {
        let commits = self.commits_when_idle();
        let Wait::Poll(timeout) = &mut self.wait else {
            return Break(Turn::Idle);
        };
        match self.client.wake(scene.broker, scene.journal) {
            Ok(Wake::Records(records)) => Continue(records),
            Ok(Wake::Worked) => Break(Turn::Polling),
            Ok(Wake::Idle) => {
                // An empty turn is one action: it has no effects, and armed faults ignore it.
                let committed = timeout.pass(scene.journal.time()).is_some()
                    && commits
                    && self
                        .client
                        .commit_when_idle(CommitKind::Sync, scene.broker, scene.journal);
                Break(if committed {
                    Turn::KafkaStep
                } else {
                    Turn::Idle
                })
            }
            Err(error) => Break(Turn::Ends(
                Ending::Failed(Failure::Kafka(error)),
                None,
                scene.journal.latest(),
            )),
        }
    }

    /// Returns from `poll`, commits, or ends a Kafka transaction.
    fn with_kafka(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<Turn, Turn> {
        self.main.meet(context.faults, Side::Before)?;
        self.main.stage = Stage::Taken;
        let outcome = match self.main.verb() {
            Verb::Poll => {
                self.return_from_poll(context.scene);
                Ok(())
            }
            Verb::Txn => self.commit_transaction(context),
            _ => self.commit(context.scene),
        };
        context.transaction_error = outcome.err();
        if context.transaction_error.is_some() {
            Break(Turn::KafkaStep)
        } else {
            Continue(Turn::KafkaStep)
        }
    }

    fn return_from_poll(
        &mut self,
        Scene {
            broker,
            app,
            source,
            journal,
        }: &mut Scene<'_>,
    ) {
        let (batch, mut events) = (self.main.batch(), EventSample::default());
        self.client.hand_over(batch, broker, journal.time());
        app.ledger.receive(batch, &self.main.program, source);
        batch.iter().for_each(|record| events.add(record.event));
        let cause = self
            .client
            .assigned(batch[0].partition)
            .map_or(Cause::Command, |assigned| assigned.cause);
        self.main.hold(
            journal.note(
                Event::Polled {
                    consumer: self.client.id,
                    events,
                },
                cause,
            ),
            source,
        );
        self.wait = Wait::Step(journal.time());
    }

    /// Only a commit inside a transaction can fail so that the loop must know.
    fn commit(
        &mut self,
        Scene {
            broker, journal, ..
        }: &mut Scene<'_>,
    ) -> Result<(), KafkaError> {
        let own = self
            .main
            .record()
            .filter(|_| self.main.verb() == Verb::CommitRecord);
        let (own, cause) = (
            own.map(|record| [(record.partition, record.offset + 1)]),
            self.main.polled,
        );
        match (self.producer.filter(|_| self.main.sent.is_some()), own) {
            (Some(producer), own) => {
                let offsets = own.map_or_else(|| self.client.positions().collect(), Vec::from);
                return self
                    .client
                    .send_offsets(&offsets, producer, broker, journal.time());
            }
            (None, Some(own)) => {
                self.client
                    .commit(&own, CommitKind::Sync, broker, *journal, cause)
            }
            (None, None) => self
                .client
                .commit_positions(CommitKind::Sync, broker, *journal, cause),
        };
        Ok(())
    }

    fn commit_transaction(&mut self, context: &mut Context<'_, '_>) -> Result<(), KafkaError> {
        let Scene {
            broker, journal, ..
        } = context.scene;
        self.producer.map_or(Ok(()), |producer| {
            broker.end_transaction(producer, true, *journal, self.main.polled)
        })?;
        self.main
            .sent
            .take()
            .into_iter()
            .flatten()
            .for_each(|sent| self.main.count_published(sent, context));
        Ok(())
    }

    /// Moves the main thread to its next action, round the loop if need be. True if that is a `poll` whose start Kafka's side can feel.
    fn go_on(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<Turn, bool> {
        let has_turned = !self.main.go_on(context)?;
        if has_turned {
            self.main.go_round(context)?;
        }
        let is_at_poll = self.main.verb() == Verb::Poll;
        if let Some(cause) = self.stopping.filter(|_| has_turned || is_at_poll) {
            return Break(Turn::Ends(Ending::Stopped, None, cause));
        }
        if is_at_poll {
            self.enter_poll(context.scene.broker, context.scene.journal.time());
        } else {
            self.wait = Wait::Step(self.main.due(context));
        }
        Continue(
            is_at_poll
                && (self.client.is_joining() || self.client.membership() == Membership::Manual),
        )
    }

    fn enter_poll(&mut self, broker: &mut Broker, now: Time) {
        self.main.offer(Vec::new());
        self.client.enter_poll(broker, now);
        self.wait = Wait::Poll(Ticker::after(now, self.poll_timeout));
    }
}
