//! Runs a loop, one step at a time.

use super::{Scene, Turn};
use crate::app::program::{Op, Program, Verb};
use crate::app::{Deployment, Ending, Event, Failure, Fault, FaultKind, Point, Side, Whereabouts};
use crate::base::{Cause, EventSample, Millis, Sink, Ticker, Time, earliest};
use crate::kafka::consumer::{Consumer, Wake};
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Broker, CommitKind};
use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

type Faults = VecDeque<(Fault, Cause)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Running {
    pub client: Consumer,
    program: Rc<Program>,
    takes: Millis,
    bug: bool,
    poll_timeout: Millis,
    /// The index of the present step.
    step: usize,
    wait: Wait,
    /// What the last poll returned, and the happening that says so.
    batch: Rc<[ConsumerRecord]>,
    polled: Cause,
    /// The index in the batch of the present record.
    record: usize,
    /// How many of the batch the loop has finished with.
    finished: usize,
    stopping: Option<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wait {
    /// The present step takes effect at this time.
    Step(Time),
    /// Inside `poll`, which returns empty at each tick.
    Poll(Ticker),
}

impl Running {
    pub fn new(client: Consumer, deployment: &Deployment, now: Time) -> Self {
        let poll_timeout = deployment.value("poll.timeout").millis();
        Self {
            client,
            program: deployment.program.clone(),
            takes: deployment.value("takes").millis(),
            bug: deployment.value("bug").is("true"),
            poll_timeout,
            step: deployment.program.poll(),
            wait: Wait::Poll(Ticker::after(now, poll_timeout)),
            batch: Rc::default(),
            polled: Cause::Command,
            record: 0,
            finished: 0,
            stopping: None,
        }
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn is_polling(&self) -> bool {
        matches!(self.wait, Wait::Poll(_))
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.is_some()
    }

    pub fn stop_after_turn(&mut self, cause: Cause) {
        self.stopping = Some(cause);
    }

    /// What the last poll returned; nothing while inside `poll`.
    pub fn batch(&self) -> &[ConsumerRecord] {
        &self.batch
    }

    /// The records that the loop has yet to finish.
    pub fn held(&self) -> &[ConsumerRecord] {
        &self.batch[self.finished..]
    }

    /// The record in hand.
    pub fn record(&self) -> Option<&ConsumerRecord> {
        self.batch.get(self.record).filter(|_| self.program.is_per_record(self.step))
    }

    /// Where a crash at this instant would find it.
    pub fn whereabouts(&self) -> Option<Whereabouts> {
        (!self.is_polling()).then(|| self.at(Side::Before))
    }

    fn at(&self, side: Side) -> Whereabouts {
        let point = Point { side, step: self.program.name_of(self.step) };
        Whereabouts { point, event: self.record().map(|record| record.event) }
    }

    /// When the loop next has something to do, as things stand.
    pub fn due(&self, broker: &Broker, now: Time) -> Option<Time> {
        match self.wait {
            Wait::Step(due) => Some(due),
            Wait::Poll(timeout) => {
                let commits = self.program.commits_every_turn() && self.client.commit_would_matter(broker);
                earliest(self.client.wake_due(broker, now), commits.then_some(timeout.next))
            }
        }
    }

    /// The next time that a waiting loop wakes by itself, usefully or not.
    pub fn next_tick(&self) -> Option<Time> {
        let Wait::Poll(timeout) = self.wait else { return None };
        earliest(Some(timeout.next), self.client.next_wake_tick())
    }

    /// Accounts for the empty turns up to and including `until`.
    pub fn pass_idle_turns(&mut self, until: Time, broker: &mut Broker) {
        let Wait::Poll(timeout) = &mut self.wait else { return };
        if let Some(last) = timeout.pass(until).filter(|_| self.program.commits_every_turn()) {
            self.client.repeat_commit(last, broker);
        }
        self.client.pass_idle_wakes(until, broker);
    }

    pub(super) fn run(&mut self, faults: &mut Faults, scene: &mut Scene<'_>) -> Turn {
        let (Continue(turn) | Break(turn)) = self.run_step(faults, scene);
        turn
    }

    /// Breaks as soon as the turn's outcome is known, which is at once if a fault fires.
    fn run_step(&mut self, faults: &mut Faults, scene: &mut Scene<'_>) -> ControlFlow<Turn, Turn> {
        let Op::Step(verb) = self.program.ops()[self.step] else { return Continue(Turn::Idle) };
        if verb == Verb::Poll {
            self.batch = self.wake(scene)?.into();
        }
        self.meet(faults, Side::Before)?;
        let turn = self.perform(verb, scene);
        if verb != Verb::Each {
            self.meet(faults, Side::After)?;
        }
        self.go_on(faults, scene)?;
        Continue(turn)
    }

    /// Continues with the records that `poll` is about to return.
    fn wake(&mut self, scene: &mut Scene<'_>) -> ControlFlow<Turn, Vec<ConsumerRecord>> {
        let Wait::Poll(timeout) = &mut self.wait else { return Break(Turn::Idle) };
        match self.client.wake(scene.broker, scene.journal) {
            Ok(Wake::Records(records)) => {
                // The ledger does not count them as held until `poll` returns.
                self.finished = records.len();
                Continue(records)
            }
            Ok(Wake::Worked) => Break(Turn::Polling),
            Ok(Wake::Idle) => {
                // An empty turn is one action: it has no effects, and armed faults ignore it.
                let committed = timeout.pass(scene.journal.time()).is_some()
                    && self.program.commits_every_turn()
                    && self.client.commit_positions(CommitKind::Sync, scene.broker, scene.journal, Cause::Setting);
                Break(if committed { Turn::KafkaStep } else { Turn::Idle })
            }
            Err(error) => Break(Turn::Ends(Ending::Failed(Failure::Kafka(error)), None, scene.journal.latest())),
        }
    }

    fn perform(&mut self, verb: Verb, scene: &mut Scene<'_>) -> Turn {
        let Scene { broker, app, source, journal } = scene;
        let (consumer, now, record) = (self.client.id, journal.time(), self.batch[self.record]);
        match verb {
            Verb::Poll => {
                self.client.hand_over(&self.batch, broker, now);
                app.ledger.receive(&self.batch, &self.program, source);
                let mut events = EventSample::default();
                self.batch.iter().for_each(|record| events.add(record.event));
                let cause = self.client.assigned(record.partition).map_or(Cause::Command, |assigned| assigned.cause);
                (self.polled, self.finished) = (journal.note(Event::Polled { consumer, events }, cause), 0);
                return Turn::KafkaStep;
            }
            Verb::Commit => {
                self.client.commit_positions(CommitKind::Sync, broker, *journal, self.polled);
                return Turn::KafkaStep;
            }
            Verb::CommitRecord => {
                let offsets = [(record.partition, record.offset + 1)];
                self.client.commit(&offsets, CommitKind::Sync, broker, *journal, self.polled);
                return Turn::KafkaStep;
            }
            Verb::Each if self.step == self.program.first_each() => app.ledger.deliver(record.event, source),
            Verb::Each => {}
            Verb::Effect(effect) => {
                let nth = app.land(effect, record.event, self.bug, now, source);
                journal.note(Event::Landed { consumer, effect, event: record.event, nth }, self.polled);
            }
        }
        Turn::LocalStep
    }

    /// Moves to the next step that takes an action.
    fn go_on(&mut self, faults: &mut Faults, scene: &mut Scene<'_>) -> ControlFlow<Turn> {
        self.step += 1;
        if let Some(&Op::End(start)) = self.program.ops().get(self.step) {
            if start == self.program.last_each() {
                scene.app.ledger.release(&self.batch[self.record..=self.record], scene.source);
                self.finished += 1;
            }
            self.meet(faults, Side::After)?;
            let more = self.record + 1 < self.batch.len();
            (self.step, self.record) = if more { (start, self.record + 1) } else { (self.step + 1, 0) };
        }
        if self.step == self.program.ops().len() {
            self.step = 0;
        }
        if let Some(cause) = self.stopping.filter(|_| self.step == 0 || self.step == self.program.poll()) {
            return Break(Turn::Ends(Ending::Stopped, None, cause));
        }
        let now = scene.journal.time();
        self.wait = match self.program.ops()[self.step] {
            Op::Step(Verb::Poll) => {
                (self.batch, self.finished) = (Rc::default(), 0);
                self.client.enter_poll(now);
                Wait::Poll(Ticker::after(now, self.poll_timeout))
            }
            Op::Step(Verb::Effect(_)) => Wait::Step(now + self.takes),
            _ => Wait::Step(now),
        };
        Continue(())
    }

    /// Fires the first armed fault, if this is its point.
    fn meet(&self, faults: &mut Faults, side: Side) -> ControlFlow<Turn> {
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
