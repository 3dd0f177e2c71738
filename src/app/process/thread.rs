//! One thread's way through a loop: the steps that Kafka knows nothing of, and the faults that meet them.

use super::{Scene, Turn};
use crate::app::application::Outcome;
use crate::app::program::{Op, Program, Verb};
use crate::app::{Ending, Event, Failure, Fault, FaultKind, Guard, Handling, Point, Side, Whereabouts};
use crate::base::{Cause, EventId, Sink, Time};
use crate::kafka::ConsumerId;
use crate::kafka::record::ConsumerRecord;
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;
use std::rc::Rc;

pub(super) type Faults = VecDeque<(Fault, Cause)>;

/// What a thread's step needs from its process.
pub(super) struct Context<'a, 'b> {
    pub consumer: ConsumerId,
    pub handling: Handling,
    pub faults: &'a mut Faults,
    pub scene: &'a mut Scene<'b>,
}

impl Context<'_, '_> {
    pub fn now(&self) -> Time {
        self.scene.journal.time()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thread {
    program: Rc<Program>,
    /// The index of the present op.
    step: usize,
    /// What the poll returned, and the happening that says so.
    batch: Rc<[ConsumerRecord]>,
    polled: Cause,
    /// The index in the batch of the present record.
    record: usize,
    /// The part of the batch that the ledger counts as held by this thread.
    held: Range<usize>,
    /// Whether `skip-if-seen` has given up on the present record.
    is_skipping: bool,
    /// The writes of an open database transaction.
    transaction: Option<Vec<(Verb, EventId)>>,
}

impl Thread {
    pub(super) fn at_poll(program: Rc<Program>) -> Self {
        let (step, batch, polled) = (program.poll(), Rc::default(), Cause::Command);
        Self { program, step, batch, polled, record: 0, held: 0..0, is_skipping: false, transaction: None }
    }

    pub(super) fn program(&self) -> &Rc<Program> {
        &self.program
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn verb(&self) -> Verb {
        self.program.verb(self.step)
    }

    /// What the last poll returned; nothing while inside `poll`.
    pub fn batch(&self) -> &[ConsumerRecord] {
        &self.batch
    }

    pub(super) fn polled(&self) -> Cause {
        self.polled
    }

    pub(super) fn held(&self) -> &[ConsumerRecord] {
        &self.batch[self.held.clone()]
    }

    /// The record in hand.
    pub fn record(&self) -> Option<&ConsumerRecord> {
        self.batch.get(self.record).filter(|_| self.program.is_per_record(self.step))
    }

    /// How many writes would be lost if the database transaction that is open did not commit.
    pub fn uncommitted_writes(&self) -> Option<usize> {
        self.transaction.as_ref().map(Vec::len)
    }

    pub(super) fn at(&self, side: Side) -> Whereabouts {
        let point = Point { side, step: self.program.name_of(self.step) };
        Whereabouts { point, event: self.record().map(|record| record.event) }
    }

    /// When the present step takes effect, if it begins now.
    pub(super) fn due(&self, context: &Context<'_, '_>) -> Time {
        self.verb().effect().map_or(context.now(), |_| context.now() + context.handling.takes)
    }

    /// Takes the records that `poll` is about to return. They are not held until it has.
    pub(super) fn offer(&mut self, records: Vec<ConsumerRecord>) {
        (self.batch, self.held) = (records.into(), 0..0);
    }

    pub(super) fn hold(&mut self, polled: Cause) {
        (self.polled, self.held) = (polled, 0..self.batch.len());
    }

    /// Lets go of the held records that come before `end`.
    fn release(&mut self, end: usize, scene: &mut Scene<'_>) {
        let end = end.clamp(self.held.start, self.held.end);
        scene.app.ledger.release(&self.batch[self.held.start..end], scene.source);
        self.held.start = end;
    }

    /// Passes over an `async` block, and returns the task of running it.
    pub(super) fn hand_off(&mut self, context: &mut Context<'_, '_>) -> Self {
        let held = if self.record().is_some() { self.record..self.record + 1 } else { 0..self.batch.len() };
        let task = Self { held, ..self.clone() };
        context.scene.app.ledger.hold(task.held(), context.scene.source);
        self.step = self.program.end_of(self.step);
        task
    }

    pub(super) fn run_locally(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<Turn, Turn> {
        self.meet(context.faults, Side::Before)?;
        let (verb, event) = (self.verb(), self.batch[self.record].event);
        let Scene { app, source, .. } = context.scene;
        match verb {
            Verb::Each if self.step == self.program.first_each() => app.ledger.deliver(event, source),
            Verb::Each => {}
            Verb::SkipIfSeen => self.skip_if_seen(event, context),
            Verb::Db => self.transaction.take().into_iter().flatten().for_each(|write| self.perform(write, context)),
            _ => match &mut self.transaction {
                Some(writes) if verb.effect().is_none_or(|effect| effect.writes_table()) => writes.push((verb, event)),
                _ => self.perform((verb, event), context),
            },
        }
        // `after each` is at the end of its block.
        if verb != Verb::Each {
            self.meet(context.faults, Side::After)?;
        }
        Continue(Turn::LocalStep)
    }

    fn skip_if_seen(&mut self, event: EventId, context: &mut Context<'_, '_>) {
        // A transaction reads its own writes. Those of this event are the last.
        let mut own = self.transaction.iter().flatten().rev().take_while(|&&(_, written)| written == event);
        self.is_skipping =
            context.scene.app.seen.holds(event, context.now()) || own.any(|&(verb, _)| verb == Verb::MarkSeen);
        if self.is_skipping {
            context
                .scene
                .journal
                .note(Event::Spared { consumer: context.consumer, event, by: Guard::SeenTable }, self.polled);
        }
    }

    fn perform(&self, (verb, event): (Verb, EventId), context: &mut Context<'_, '_>) {
        let (consumer, Scene { app, source, journal, .. }) = (context.consumer, &mut *context.scene);
        let happening = match app.perform((verb, event), context.handling, journal.time(), source) {
            Outcome::Landed(effect, nth) => Event::Landed { consumer, effect, event, nth },
            Outcome::Spared(by) => Event::Spared { consumer, event, by },
            Outcome::Marked => return,
        };
        journal.note(happening, self.polled);
    }

    /// Moves to the next op that is an action. False if there is none: the loop's turn, or the worker's task, is over.
    pub(super) fn go_on(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<Turn, bool> {
        self.step += 1;
        self.find_action(context)
    }

    pub(super) fn go_round(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<Turn, bool> {
        self.step = 0;
        self.find_action(context)
    }

    fn find_action(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<Turn, bool> {
        while let Some(&op) = self.program.ops().get(self.step) {
            match (op, self.verb()) {
                (Op::Step(_), _) if self.is_skipping => self.step = self.program.end_of(self.step),
                (Op::Step(_), Verb::Db) => self.transaction = Some(Vec::new()),
                (Op::Step(_), _) | (Op::End(_), Verb::Db) => return Continue(true),
                (Op::End(start), Verb::Each) => {
                    self.is_skipping = false;
                    if start == self.program.last_each() && self.transaction.is_none() {
                        self.release(self.record + 1, context.scene);
                    }
                    self.meet(context.faults, Side::After)?;
                    self.record = (self.record + 1) % self.batch.len();
                    if self.record > 0 {
                        self.step = start;
                        continue;
                    }
                }
                (Op::End(_), _) => {
                    self.meet(context.faults, Side::Before)?;
                    self.meet(context.faults, Side::After)?;
                    break;
                }
            }
            self.step += 1;
        }
        self.release(self.batch.len(), context.scene);
        Continue(false)
    }

    /// Fires the first armed fault, if this is its point.
    pub(super) fn meet(&self, faults: &mut Faults, side: Side) -> ControlFlow<Turn> {
        let Some((fault, cause)) = faults.front_mut() else { return Continue(()) };
        let here = self.at(side);
        let matches = match (fault.of, here.event) {
            _ if fault.point != here.point => false,
            (Some(wanted), Some(event)) => wanted == event,
            (Some(wanted), None) => self.batch.iter().any(|record| record.event == wanted),
            // With no event named, `each` means the whole block.
            (None, _) if here.point.step.verb == Verb::Each => {
                self.record == if side == Side::Before { 0 } else { self.batch.len() - 1 }
            }
            (None, _) => true,
        };
        fault.nth -= u32::from(matches);
        if fault.nth > 0 {
            return Continue(());
        }
        let ending = if fault.kind == FaultKind::Crash { Ending::Crashed } else { Ending::Failed(Failure::Thrown) };
        let turn = Turn::Ends(ending, Some(here), *cause);
        faults.pop_front();
        Break(turn)
    }
}
