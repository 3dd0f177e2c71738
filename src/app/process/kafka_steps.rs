//! The steps that talk to the Kafka client, and so only the main thread can take: `poll` and `txn`.

use super::running::Wait;
use super::thread::Context;
use super::{Environment, LoopOutcome, Running};
use crate::app::{Ending, Event, Failure};
use crate::base::{Cause, EventSample, Millis, Sink, Ticker, Time};
use crate::kafka::consumer::Wake;
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Broker, CommitKind, KafkaError};
use std::ops::ControlFlow::{self, Break, Continue};

impl Running {
    /// Drops the last batch, does what comes before a poll, and waits for the next batch. Says whether any of that
    /// concerned Kafka.
    pub(super) fn enter_poll(&mut self, env: &mut Environment<'_>) -> bool {
        self.main.offer(Vec::new());
        let has_committed = self.commit_between_polls(false, env.broker, env.journal);
        let has_sought = !self.seeks.is_empty();
        self.take_seeks(env.broker, env.journal);
        self.wait_in_poll(env.broker, env.journal.time());
        has_committed || has_sought
    }

    pub(super) fn wait_in_poll(&mut self, broker: &mut Broker, now: Time) {
        self.client.enter_poll(broker, now);
        self.wait = Wait::Poll(Ticker::after(now, self.client.config.poll_timeout));
    }

    /// Continues with the records that `poll` is about to return.
    pub(super) fn wake(
        &mut self,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, Vec<ConsumerRecord>> {
        let env = &mut *context.env;
        if !self.is_polling() {
            return Break(LoopOutcome::Idle);
        }
        if self.on_assign(env)
            || (self.commits_at_once() && self.commit_waiting(env.broker, env.journal))
        {
            return Break(LoopOutcome::Polling);
        }
        let mut on_revoke = Vec::new();
        if let Some(kept) = self.client.kept_by_next_revocation(env.broker) {
            if self.must_drain() {
                let cause = env
                    .broker
                    .coordinator
                    .group(self.client.group)
                    .rebalance_cause();
                self.begin_draining(&kept, env.broker, env.journal, cause);
                return Break(LoopOutcome::Polling);
            }
            on_revoke = self.offsets_on_revoke(env.broker);
            self.waiting
                .retain(|&at, &offset| !on_revoke.contains(&(at, offset)));
        }
        match self.client.wake(&on_revoke, env.broker, env.journal) {
            Ok(Wake::Records(records)) if !self.delay_young(&records, env) => Continue(records),
            Ok(Wake::Worked | Wake::Records(_)) => {
                if self.client.is_joining() {
                    self.failures.in_all = 0;
                    self.last_commit = env.journal.time();
                }
                self.on_assign(env);
                Break(LoopOutcome::Polling)
            }
            Ok(Wake::Idle) => Break(self.take_empty_turn(context)),
            Err(error) => Break(LoopOutcome::Ends(
                Ending::Failed(Failure::Kafka(error)),
                None,
                env.journal.latest(),
            )),
        }
    }

    /// If the poll has timed out. Its commits are one action, which armed faults ignore.
    fn take_empty_turn(&mut self, context: &mut Context<'_, '_>) -> LoopOutcome {
        let Environment {
            broker, journal, ..
        } = context.env;
        let commits = self.commits_when_idle();
        let Wait::Poll(timeout) = &mut self.wait else {
            return LoopOutcome::Idle;
        };
        if timeout.pass(journal.time()).is_none() {
            return LoopOutcome::Idle;
        }
        let mut mattered = commits
            && self
                .client
                .commit_when_idle(CommitKind::Sync, broker, *journal);
        mattered |= self.commit_between_polls(true, broker, journal);
        if let Some(relay) = self.main.program.relay()
            && self.main.take_row(context.env)
        {
            self.main.step = relay;
            self.client
                .become_busy(context.env.broker, context.env.journal.time());
            self.wait = Wait::Step(self.main.due(self.handling.takes, context));
            mattered = true;
        }
        if mattered {
            LoopOutcome::KafkaStep
        } else {
            LoopOutcome::Idle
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
            if let Some(topic) = self.main.program.output(step) {
                self.main.count_published(topic, event, context);
            }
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
        self.abandon_turn(Millis::ZERO, env)
    }
}
