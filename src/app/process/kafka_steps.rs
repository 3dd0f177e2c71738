//! The steps that talk to the Kafka client, and so only the main thread can take: `poll`, the commits and `txn`.

use super::running::Wait;
use super::thread::Context;
use super::{Environment, LoopOutcome, Running};
use crate::app::program::Verb;
use crate::app::{Ending, Event, Failure};
use crate::base::{Cause, EventSample, Sink, Ticker, Time};
use crate::kafka::consumer::Wake;
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Broker, CommitKind, KafkaError};
use std::ops::ControlFlow::{self, Break, Continue};

impl Running {
    /// Drops the last batch, and waits for the next.
    pub(super) fn enter_poll(&mut self, broker: &mut Broker, now: Time) {
        self.main.offer(Vec::new());
        self.client.enter_poll(broker, now);
        self.wait = Wait::Poll(Ticker::after(now, self.poll_timeout));
    }

    /// Continues with the records that `poll` is about to return.
    pub(super) fn wake(
        &mut self,
        env: &mut Environment<'_>,
    ) -> ControlFlow<LoopOutcome, Vec<ConsumerRecord>> {
        let commits = self.commits_when_idle();
        let Wait::Poll(timeout) = &mut self.wait else {
            return Break(LoopOutcome::Idle);
        };
        match self.client.wake(env.broker, env.journal) {
            Ok(Wake::Records(records)) => Continue(records),
            Ok(Wake::Worked) => Break(LoopOutcome::Polling),
            Ok(Wake::Idle) => {
                // An empty turn is one action: it has no effects, and armed faults ignore it.
                let committed = timeout.pass(env.journal.time()).is_some()
                    && commits
                    && self
                        .client
                        .commit_when_idle(CommitKind::Sync, env.broker, env.journal);
                Break(if committed {
                    LoopOutcome::KafkaStep
                } else {
                    LoopOutcome::Idle
                })
            }
            Err(error) => Break(LoopOutcome::Ends(
                Ending::Failed(Failure::Kafka(error)),
                None,
                env.journal.latest(),
            )),
        }
    }

    /// Hands the offered records to the application.
    pub(super) fn return_from_poll(&mut self, env: &mut Environment<'_>) {
        let now = env.journal.time();
        let batch = self.main.batch();
        self.client.hand_over(batch, env.broker, now);
        env.app
            .ledger
            .receive(batch, &self.main.program, env.source);
        let mut events = EventSample::default();
        for record in batch {
            events.add(record.event);
        }
        let first = self.client.assigned(batch[0].partition);
        let cause = first.map_or(Cause::Command, |assigned| assigned.cause);
        let consumer = self.client.id;
        let polled = env.journal.note(Event::Polled { consumer, events }, cause);
        self.main.hold(polled, env.source);
        self.wait = Wait::Step(now);
    }

    /// `commit` or `commit-record`. Only one inside a transaction can fail so that the loop must know.
    pub(super) fn commit(&mut self, env: &mut Environment<'_>) -> Result<(), KafkaError> {
        let Environment {
            broker, journal, ..
        } = env;
        let names_record = self.main.verb() == Verb::CommitRecord;
        let record = if names_record {
            self.main.record()
        } else {
            None
        };
        let own = record.map(|record| [(record.partition, record.offset + 1)]);
        if let Some(producer) = self.producer
            && self.main.sent.is_some()
        {
            let offsets = own.map_or_else(|| self.client.positions().collect(), Vec::from);
            return self
                .client
                .send_offsets(&offsets, producer, broker, journal.time());
        }
        let client = &mut self.client;
        let cause = self.main.polled;
        match own {
            Some(own) => client.commit(&own, CommitKind::Sync, broker, *journal, cause),
            None => client.commit_positions(CommitKind::Sync, broker, *journal, cause),
        };
        Ok(())
    }

    /// The end of a `txn` block: what it has published now lands.
    pub(super) fn commit_transaction(
        &mut self,
        context: &mut Context<'_, '_>,
    ) -> Result<(), KafkaError> {
        let Environment {
            broker, journal, ..
        } = context.env;
        if let Some(producer) = self.producer {
            broker.end_transaction(producer, true, *journal, self.main.polled)?;
        }
        for (step, event) in self.main.sent.take().unwrap_or_default() {
            self.main.count_published(step, event, context);
        }
        Ok(())
    }

    /// Aborts the Kafka transaction, with a new producer if the old one is fenced, and starts again from the commits.
    pub(super) fn rewind(&mut self, error: KafkaError, env: &mut Environment<'_>) -> LoopOutcome {
        let Environment {
            broker, journal, ..
        } = env;
        let Some(producer) = self.producer else {
            return LoopOutcome::KafkaStep;
        };
        let registration = broker.transactions.get(producer.id).clone();
        let is_fenced = broker.transactions.is_fenced(producer);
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
        let is_aborted = !is_fenced
            && broker
                .end_transaction(producer, false, *journal, cause)
                .is_ok();
        if !is_aborted {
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
        LoopOutcome::Rewound(held)
    }
}
