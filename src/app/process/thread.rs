//! Where one thread is in a loop, and what it holds.

use super::Environment;
use super::faults::Faults;
use crate::app::program::StepKind;
use crate::app::program::{Program, Verb};
use crate::app::{Handling, OutboxRow, Point, Side, Source, Whereabouts};
use crate::base::{Cause, EventId, Millis, Time};
use crate::kafka::record::ConsumerRecord;
use crate::kafka::transaction::Producer;
use crate::kafka::{ConsumerId, KafkaError, Offset, TopicPartition};
use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

/// What a thread's step needs from its process.
pub(super) struct Context<'a, 'b> {
    pub consumer: ConsumerId,
    pub handling: Handling,
    pub faults: &'a mut Faults,
    pub env: &'a mut Environment<'b>,
    pub producer: Option<Producer>,
    /// The rest are for the process to follow up. The record that the last `each` has finished with.
    pub finished: Option<ConsumerRecord>,
    /// The same, once no fault has struck at the end of its pass.
    pub returned: Option<ConsumerRecord>,
    /// Why the Kafka transaction cannot go on.
    pub transaction_error: Option<KafkaError>,
}

impl Context<'_, '_> {
    pub fn now(&self) -> Time {
        self.env.journal.time()
    }
}

/// How far a thread has got with its present op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Ready,
    /// It has taken effect.
    Taken,
    /// On the way to the next action.
    Moving,
    /// The step has more to do.
    Unfinished,
    /// Retrying a poison record for ever.
    Stuck,
}

/// Where the main thread, or a worker's task, is in the loop, and what it has in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thread {
    pub(super) program: Rc<Program>,
    /// The index of the present op.
    pub(super) step: usize,
    pub(super) stage: Stage,
    /// What the poll returned, and the happening that says so.
    pub(super) batch: Rc<Vec<ConsumerRecord>>,
    pub(super) polled: Cause,
    /// Whether any record of the batch may throw, or has a time of its own.
    pub(super) has_quirks: bool,
    /// The index in the batch of the present record.
    pub(super) record: usize,
    /// The part of the batch that the ledger counts as held by this thread.
    held: Range<usize>,
    /// Whether it has given up on the present record, as seen or as poison.
    pub(super) is_skipping: bool,
    /// How often in a row the handler has thrown on it.
    pub(super) failures: u32,
    /// The indices of the records that the first `each` has given up on, because they threw.
    pub(super) set_aside: Vec<usize>,
    /// The row of the outbox that `relay` is at, and whether it has published that.
    pub(super) relaying: Option<(OutboxRow, bool)>,
    /// The writes of an open database transaction, each as its step and its record.
    pub(super) writes: Option<Vec<(usize, ConsumerRecord)>>,
    /// The events that it has marked as seen, since it reads its own writes.
    pub(super) marked: BTreeSet<EventId>,
    /// What an open Kafka transaction has published, each with its step.
    pub(super) sent: Option<Vec<(usize, EventId)>>,
}

impl Thread {
    /// A main thread that is entering `poll`.
    pub(super) fn at_poll(program: Rc<Program>) -> Self {
        Self {
            step: program.poll(),
            program,
            stage: Stage::Ready,
            batch: Rc::default(),
            polled: Cause::Command,
            has_quirks: false,
            failures: 0,
            set_aside: Vec::new(),
            relaying: None,
            record: 0,
            held: 0..0,
            is_skipping: false,
            writes: None,
            marked: BTreeSet::new(),
            sent: None,
        }
    }

    /// The index of the present op. A thread that a freeze has caught past the last counts as at that.
    #[inline(always)]
    pub fn step(&self) -> usize {
        let last = self.program.ops().len() - 1;
        if self.step < last { self.step } else { last }
    }

    #[inline(always)]
    pub fn verb(&self) -> Verb {
        self.program.verb(self.step())
    }

    #[inline(always)]
    pub(super) fn kind(&self) -> StepKind {
        self.program.kind(self.step())
    }

    /// Numbers that differ between any two places in one batch.
    pub fn place(&self) -> [usize; 5] {
        let is_skipping = usize::from(self.is_skipping);
        let is_marking = usize::from(self.is_marking());
        [
            self.step,
            self.stage as usize,
            self.record,
            is_skipping,
            is_marking,
        ]
    }

    /// What the last poll returned; nothing while inside `poll`.
    pub fn batch(&self) -> &[ConsumerRecord] {
        &self.batch
    }

    pub fn is_stuck(&self) -> bool {
        self.stage == Stage::Stuck
    }

    /// How many records its open Kafka transaction has published.
    pub fn uncommitted_sends(&self) -> Option<usize> {
        self.sent.as_ref().map(Vec::len)
    }

    pub(super) fn held(&self) -> &[ConsumerRecord] {
        &self.batch[self.held.clone()]
    }

    /// The first offset of the partition that it holds.
    pub(super) fn first_held(&self, partition: TopicPartition) -> Option<Offset> {
        let mut held = self.held().iter();
        Some(held.find(|record| record.partition == partition)?.offset)
    }

    /// Whether its next action has to wait for the workers.
    pub(super) fn is_at_drain(&self) -> bool {
        self.stage == Stage::Ready && self.verb() == Verb::Drain
    }

    /// Whether it is waiting to try a record again.
    pub fn is_retrying(&self) -> bool {
        self.failures > 0
    }

    /// The record in hand.
    pub fn record(&self) -> Option<&ConsumerRecord> {
        if let Some((row, _)) = &self.relaying {
            return Some(&row.record);
        }
        let record = self.batch.get(self.record)?;
        if self.program.is_per_record(self.step()) {
            Some(record)
        } else {
            None
        }
    }

    /// How many writes would be lost if the database transaction that is open did not commit.
    pub fn uncommitted_writes(&self) -> Option<usize> {
        self.writes.as_ref().map(Vec::len)
    }

    /// Whether the present step concerns only the application, and another action follows it before the next poll.
    #[inline(always)]
    pub(super) fn is_at_routine_step(&self) -> bool {
        matches!(self.stage, Stage::Ready)
            && self.program.is_routine(self.step)
            && (self.record + 1 < self.batch.len() || self.program.is_followed(self.step))
            && !self.has_quirks
    }

    /// Its place, on one side of the present step.
    pub fn at(&self, side: Side) -> Whereabouts {
        let mut step = self.program.name_of(self.step());
        if self.is_marking() && side == Side::Before {
            step.verb = Verb::MarkSent;
        }
        let point = Point { side, step };
        Whereabouts {
            point,
            event: self.record().map(|record| record.event),
        }
    }

    /// When the present step takes effect, if it begins now and an effect usually `takes` this long.
    #[inline(always)]
    pub(super) fn due(&self, takes: Millis, context: &Context<'_, '_>) -> Time {
        let now = context.now();
        let is_effect = self.program.is_effect(self.step());
        if !self.has_quirks && self.relaying.is_none() {
            return if is_effect { now + takes } else { now };
        }
        let is_effect = is_effect || matches!(self.relaying, Some((_, false)));
        match self.record() {
            _ if self.is_retrying() => now + context.handling.backoff,
            Some(record) if is_effect => {
                now + context
                    .env
                    .source
                    .quirks(record.event)
                    .takes
                    .unwrap_or(takes)
            }
            _ => now,
        }
    }

    /// Takes the records that `poll` is about to return. They are not held until it has.
    pub(super) fn offer(&mut self, records: Vec<ConsumerRecord>) {
        match Rc::get_mut(&mut self.batch) {
            Some(batch) => *batch = records,
            None => self.batch = Rc::new(records),
        }
        self.held = 0..0;
        self.has_quirks = false;
        self.set_aside.clear();
    }

    /// Holds the whole batch, which `poll` has now returned.
    pub(super) fn hold(&mut self, polled: Cause, source: &Source) {
        self.has_quirks = !source.kinds_of_quirks().is_empty()
            && self
                .batch
                .iter()
                .any(|record| source.has_quirks(record.event));
        self.polled = polled;
        self.held = 0..self.batch.len();
    }

    /// Lets go of the held records that come before `end`.
    pub(super) fn release(&mut self, end: usize, env: &mut Environment<'_>) {
        let end = end.clamp(self.held.start, self.held.end);
        env.app
            .ledger
            .release(&self.batch[self.held.start..end], env.source);
        self.held.start = end;
    }

    /// Passes over an `async` block, and returns the task of running it.
    pub(super) fn hand_off(&mut self, context: &mut Context<'_, '_>) -> Self {
        let held = if self.record().is_some() {
            self.record..self.record + 1
        } else {
            0..self.batch.len()
        };
        let task = Self {
            held,
            step: self.step + 1,
            stage: Stage::Moving,
            ..self.clone()
        };
        let env = &mut *context.env;
        env.app.ledger.hold(task.held(), env.source);
        self.step = self.program.end_of(self.step) + 1;
        self.stage = Stage::Moving;
        task
    }

    /// Drops the rest of the turn and whatever is uncommitted, and returns the records that it held.
    pub(super) fn abandon(&mut self) -> Vec<ConsumerRecord> {
        let held = self.held().to_vec();
        *self = Self::at_poll(self.program.clone());
        held
    }
}
