//! What Spring's container and KafkaJS do around the function that they call for each record.

use super::exceptions::{Exception, REFETCH};
use super::thread::Context;
use super::{Environment, LoopOutcome, Running};
use crate::app::program::Verb;
use crate::app::{AckMode, Event, OnError, Route};
use crate::base::{Cause, Millis, Sink};
use crate::kafka::client::Container;
use crate::kafka::consumer::Membership;
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Broker, CommitKind, KafkaError, Offset, TopicPartition};
use litemap::LiteMap;
use std::ops::ControlFlow::Break;

/// KafkaJS's `retries` and `initialRetryTime`, where the scenario's own are for a `catch` inside the handler.
const USUAL_RETRIES: (u32, Millis) = (5, Millis(300));

/// KafkaJS's `maxRetryTime`.
const LONGEST_RETRY: Millis = Millis(30_000);

/// The exceptions that a container has had.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Failures {
    /// Spring counts for the last record that threw in each partition.
    by_partition: LiteMap<TopicPartition, (Offset, u32)>,
    /// KafkaJS counts all, until it next joins its group.
    pub in_all: u32,
}

impl Failures {
    /// Counts one more for the record, and returns how many it has had.
    fn count(&mut self, record: &ConsumerRecord) -> u32 {
        let (offset, count) = self.by_partition.entry(record.partition).or_default();
        *count = if *offset == record.offset {
            *count + 1
        } else {
            1
        };
        *offset = record.offset;
        *count
    }
}

impl Running {
    /// How many exceptions its container has counted towards its retries.
    pub fn counted_failures(&self) -> impl Iterator<Item = u32> {
        let by_partition = self.failures.by_partition.values();
        by_partition
            .map(|&(_, count)| count)
            .chain([self.failures.in_all])
    }

    /// The listener has returned. Some outcome if the container has then done more than note that.
    pub(super) fn after_listener(
        &mut self,
        record: ConsumerRecord,
        env: &mut Environment<'_>,
    ) -> Option<LoopOutcome> {
        let container = self.handling.container?;
        if self.ack_mode == Some(AckMode::Batch) {
            self.acknowledge(&record);
        }
        (container == Container::KafkaJs).then(|| self.between_messages(record, env))
    }

    /// KafkaJS sends a heartbeat, may commit, and looks whether the batch is to go on.
    fn between_messages(
        &mut self,
        record: ConsumerRecord,
        env: &mut Environment<'_>,
    ) -> LoopOutcome {
        self.client.heartbeat_if_due(env.broker, env.journal);
        let is_paused = self
            .client
            .assigned(record.partition)
            .is_some_and(|it| it.is_paused);
        let is_sought = self.seeks.iter().any(|&(at, _)| at == record.partition);
        let cause = match self.client.membership() {
            membership @ (Membership::Out(cause) | Membership::MustRejoin(_, cause)) => {
                let is_out = membership.member().is_none();
                if is_out {
                    self.waiting.clear();
                }
                env.journal.note(
                    Event::Interrupted {
                        consumer: self.client.id,
                        is_out,
                    },
                    cause,
                )
            }
            _ if is_paused || is_sought || self.stopping.is_some() => Cause::Command,
            _ => {
                if self
                    .commit_interval
                    .is_some_and(|interval| env.journal.time() >= self.last_commit + interval)
                {
                    self.commit_waiting(env.broker, env.journal);
                }
                return LoopOutcome::KafkaStep;
            }
        };
        self.commit_waiting(env.broker, env.journal);
        let unhandled = self.main.held().to_vec();
        self.seek_back(&unhandled, env, cause);
        self.abandon_turn(Millis::ZERO, env)
    }

    /// KafkaJS's retrier, and its restart once that gives up.
    pub(super) fn handle_in_kafkajs(
        &mut self,
        exception: Exception,
        env: &mut Environment<'_>,
    ) -> LoopOutcome {
        let consumer = self.client.id;
        let rest = self.rest_of_batch();
        self.commit_waiting(env.broker, env.journal);
        let (retries, first_wait) = if self.handling.leaves_errors_to_container() {
            (self.handling.retries, self.handling.backoff)
        } else {
            USUAL_RETRIES
        };
        // Some time must pass, or a record that always throws would hold the clock.
        let wait = first_wait
            .times(1 << self.failures.in_all.min(32))
            .clamp(Millis::ONE, LONGEST_RETRY.max(first_wait));
        self.failures.in_all += 1;
        let failures = self.failures.in_all;
        let mut cause = exception.cause;
        if let Some(event) = exception.at.event {
            let happening = if failures <= retries {
                Event::Retrying {
                    consumer,
                    event,
                    failures,
                    wait,
                }
            } else {
                let then = if self.handling.on_error == OnError::Stop {
                    OnError::Stop
                } else {
                    OnError::Retry
                };
                Event::Poisoned {
                    consumer,
                    event,
                    attempts: failures,
                    then,
                }
            };
            cause = env.journal.note(happening, cause);
        }
        if failures <= retries {
            self.seek_back(&rest, env, cause);
        } else if self.handling.on_error == OnError::Stop {
            return Exception { cause, ..exception }.ends_process();
        } else {
            let cause = env
                .journal
                .note(Event::Restarting { consumer, wait }, cause);
            self.client.close(&[], env.broker, env.journal, cause);
        }
        self.abandon_turn(wait, env)
    }

    /// Spring's `DefaultErrorHandler`. The container first commits what has been handled.
    pub(super) fn handle_in_spring(
        &mut self,
        exception: Exception,
        context: &mut Context<'_, '_>,
    ) -> LoopOutcome {
        let consumer = self.client.id;
        let then = self.handling.on_error;
        let rest = self.rest_of_batch();
        let env = &mut *context.env;
        self.commit_waiting(env.broker, env.journal);
        let Some(&record) = rest
            .first()
            .filter(|_| self.main.program.is_per_record(self.main.step()))
        else {
            // Outside the listener, the container only logs it.
            self.seek_back(&rest, env, exception.cause);
            return self.abandon_turn(REFETCH, env);
        };
        let event = record.event;
        let failures = self.failures.count(&record);
        if failures <= self.handling.retries || then == OnError::Retry {
            let wait = self.handling.backoff.max(REFETCH);
            let cause = env.journal.note(
                Event::Retrying {
                    consumer,
                    event,
                    failures,
                    wait,
                },
                exception.cause,
            );
            self.seek_back(&rest, env, cause);
            return self.abandon_turn(wait, env);
        }
        self.failures.by_partition.remove(&record.partition);
        let poisoned = Event::Poisoned {
            consumer,
            event,
            attempts: failures,
            then,
        };
        let cause = env.journal.note(poisoned, exception.cause);
        match then {
            OnError::Stop => return Exception { cause, ..exception }.ends_process(),
            OnError::DeadLetter(topic) => {
                let preferred = Some(record.partition.partition);
                let route = Route {
                    preferred,
                    ..Route::by_key(topic, self.handling.partitioner)
                };
                if let Break(refused) = self.main.dead_letter(event, route, context) {
                    return refused;
                }
            }
            OnError::Skip | OnError::Retry | OnError::NextPoll | OnError::Seek => {}
        }
        let env = &mut *context.env;
        self.seek_back(&rest[1..], env, cause);
        // Under `manual-immediate` it takes `commitRecovered`, which is off by default.
        if !matches!(self.ack_mode, None | Some(AckMode::ManualImmediate)) {
            let offsets = [(record.partition, record.offset + 1)];
            self.client.commit(
                &offsets,
                CommitKind::Container,
                env.broker,
                env.journal,
                cause,
            );
        }
        self.abandon_turn(Millis::ZERO, env)
    }

    /// Whether this step of the main thread is a commit of one record that would throw inside Spring's container.
    pub(super) fn commit_would_throw(&self, verb: Verb, broker: &Broker) -> bool {
        let is_single = matches!(
            (self.ack_mode, verb),
            (Some(AckMode::Record), Verb::CommitRecord)
                | (Some(AckMode::ManualImmediate), Verb::Ack)
        );
        is_single
            && self
                .client
                .refusal(broker)
                .is_some_and(|error| error != KafkaError::RebalanceInProgress)
    }

    /// A commit of one record has thrown inside Spring's container, which drops the batch and polls to join again.
    pub(super) fn drop_batch_after_failed_commit(
        &mut self,
        env: &mut Environment<'_>,
    ) -> LoopOutcome {
        let rest = self.rest_of_batch();
        self.seek_back(&rest, env, env.journal.latest());
        self.abandon_turn(Millis::ZERO, env)
    }
}
