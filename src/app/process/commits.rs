//! The steps that say how far the application has got, and the offsets that wait for the polling thread.

use super::thread::{Context, Stage};
use super::{Environment, LoopOutcome, Running, Thread};
use crate::app::program::Verb;
use crate::app::{AckMode, Journal, Side};
use crate::base::Cause;
use crate::kafka::client::Language;
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Broker, CommitKind, KafkaError, Offset, TopicPartition};
use std::ops::ControlFlow;

pub(super) type Offsets = Vec<(TopicPartition, Offset)>;

/// A step of `StepKind::Commit`, as a thread has come to it.
#[derive(Clone, Copy)]
pub(super) struct CommitStep {
    pub verb: Verb,
    pub record: Option<ConsumerRecord>,
    pub is_on_worker: bool,
    pub cause: Cause,
}

impl Thread {
    /// Gives a fault its chance before the step, and marks the step as taken.
    pub(super) fn begin_commit(
        &mut self,
        is_on_worker: bool,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome, CommitStep> {
        self.meet(context.faults, Side::Before)?;
        self.stage = Stage::Taken;
        ControlFlow::Continue(CommitStep {
            verb: self.verb(),
            record: self.record().copied(),
            is_on_worker,
            cause: self.polled,
        })
    }
}

impl Running {
    /// Takes the step. Only a commit inside a transaction can fail so that the loop must know.
    pub(super) fn commit(
        &mut self,
        step: CommitStep,
        context: &mut Context<'_, '_>,
    ) -> Result<(), KafkaError> {
        let Environment {
            broker, journal, ..
        } = context.env;
        let offsets = match (step.verb, step.record) {
            (Verb::Store, Some(record)) => {
                self.client.store(&record);
                return Ok(());
            }
            (Verb::Ack, Some(record))
                if step.is_on_worker || self.ack_mode == Some(AckMode::Manual) =>
            {
                self.acknowledge(&record);
                return Ok(());
            }
            (Verb::Commit, _) if self.ack_mode.is_some() => {
                self.commit_waiting(broker, journal);
                return Ok(());
            }
            (Verb::Commit, _) | (_, None) if step.verb != Verb::CommitDone => None,
            (Verb::CommitOffset, Some(record)) => Some(vec![(record.partition, record.offset)]),
            (Verb::CommitRecord | Verb::Ack, Some(record)) => {
                Some(vec![(record.partition, record.offset + 1)])
            }
            _ => Some(self.done_offsets(broker)),
        };
        if let Some(producer) = self.producer
            && self.main.sent.is_some()
            && !step.is_on_worker
        {
            let offsets = offsets.unwrap_or_else(|| self.client.positions().collect());
            return self
                .client
                .send_offsets(&offsets, producer, broker, journal.time());
        }
        let kind = if self.ack_mode == Some(AckMode::Record) {
            CommitKind::Container
        } else {
            CommitKind::Sync
        };
        match offsets {
            // A `KafkaConsumer` may be used by one thread only.
            Some(offsets)
                if step.is_on_worker
                    && self.client.config.behaviour().language() == Language::Java =>
            {
                for (partition, offset) in offsets {
                    self.waiting.insert(partition, offset);
                }
            }
            Some(offsets) => {
                _ = self
                    .client
                    .commit(&offsets, kind, broker, *journal, step.cause)
            }
            None => {
                _ = self
                    .client
                    .commit_positions(kind, broker, *journal, step.cause)
            }
        }
        Ok(())
    }

    /// Tells the container that a record is done. Of those that it has yet to commit, it keeps the highest.
    pub(super) fn acknowledge(&mut self, record: &ConsumerRecord) {
        let offset = self.waiting.entry(record.partition).or_default();
        *offset = (record.offset + 1).max(*offset);
    }

    /// The offsets that workers have handed over, or that a container has counted as done, and that are not committed.
    pub fn waiting_offsets(&self) -> impl Iterator<Item = (TopicPartition, Offset)> {
        self.waiting
            .iter()
            .map(|(&partition, &offset)| (partition, offset))
    }

    /// Whether a worker's `ack` wakes the poll, so that it is committed at once.
    pub(super) fn commits_at_once(&self) -> bool {
        self.ack_mode == Some(AckMode::ManualImmediate)
    }

    /// Whether there are any that it could commit now.
    pub(super) fn has_waiting_offsets(&self) -> bool {
        !self.waiting.is_empty() && !self.client.is_joining()
    }

    /// Commits those, unless it is in the middle of a join. Says whether there were any.
    pub(super) fn commit_waiting(&mut self, broker: &mut Broker, journal: &mut Journal) -> bool {
        if !self.has_waiting_offsets() {
            return false;
        }
        let offsets: Offsets = self.waiting_offsets().collect();
        self.waiting.clear();
        self.last_commit = journal.time();
        let kind = if self.ack_mode.is_some() {
            CommitKind::Container
        } else {
            CommitKind::Sync
        };
        self.client
            .commit(&offsets, kind, broker, journal, self.main.polled);
        true
    }

    /// What `commit-done` would change: in each partition that it has read, the first record that is not finished.
    pub(super) fn done_offsets(&self, broker: &Broker) -> Offsets {
        let group = broker.coordinator.group(self.client.group);
        let read = self.client.assignment().iter().filter(|it| it.has_read);
        read.filter_map(|assigned| {
            let at = assigned.partition;
            let unfinished = [
                self.workers.first_unfinished(at),
                self.main.first_held(at),
                assigned.offset(),
            ];
            let offset = unfinished.into_iter().flatten().min()?;
            (group.committed(at) != Some(offset)).then_some((at, offset))
        })
        .collect()
    }

    /// What Spring's `fixTxOffsets` would commit: each position that has passed its commit.
    fn fixed_offsets(&self, broker: &Broker) -> Offsets {
        let group = broker.coordinator.group(self.client.group);
        let read = self.client.assignment().iter().filter(|it| it.has_read);
        read.filter_map(|it| Some((it.partition, it.offset()?)))
            .filter(|&(at, next)| group.committed(at).is_some_and(|commit| commit < next))
            .collect()
    }

    /// What the polling thread commits after an empty poll, beside a plain `commit` and what is waiting.
    pub(super) fn idle_offsets(&self, broker: &Broker) -> Offsets {
        if self.client.is_joining() {
            Vec::new()
        } else if self.fixes_offsets {
            self.fixed_offsets(broker)
        } else if self.main.program.commits_done_every_turn() {
            self.done_offsets(broker)
        } else {
            Vec::new()
        }
    }

    /// The commits that come before a poll, or after an empty one. Says whether there were any.
    pub(super) fn commit_between_polls(
        &mut self,
        is_idle: bool,
        broker: &mut Broker,
        journal: &mut Journal,
    ) -> bool {
        let had_waiting = self.commit_waiting(broker, journal);
        let offsets = if is_idle || self.fixes_offsets {
            self.idle_offsets(broker)
        } else {
            Vec::new()
        };
        let kind = if self.fixes_offsets {
            CommitKind::Container
        } else {
            CommitKind::Sync
        };
        self.client
            .commit(&offsets, kind, broker, journal, self.main.polled)
            || had_waiting
    }
}
