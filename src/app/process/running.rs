//! A consumer that is up: its polling thread, which alone talks to Kafka, and its worker.

use super::thread::{Context, Faults, Thread};
use super::worker::Worker;
use super::{Scene, Turn};
use crate::app::program::{Program, Verb};
use crate::app::{Deployment, Ending, Event, Failure, Handling, Side, Whereabouts};
use crate::base::{Cause, EventSample, Millis, Sink, Ticker, Time, earliest};
use crate::kafka::consumer::{Consumer, Wake};
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Broker, CommitKind};
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Running {
    pub client: Consumer,
    handling: Handling,
    poll_timeout: Millis,
    main: Thread,
    wait: Wait,
    worker: Worker,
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
            handling: deployment.handling(),
            poll_timeout,
            main: Thread::at_poll(deployment.program.clone()),
            wait: Wait::Poll(Ticker::after(now, poll_timeout)),
            worker: Worker::default(),
            stopping: None,
        }
    }

    fn program(&self) -> &Rc<Program> {
        self.main.program()
    }

    pub fn main(&self) -> &Thread {
        &self.main
    }

    /// What the worker is doing, if anything, and how many more tasks are in its queue.
    pub fn worker(&self) -> Option<(&Thread, usize)> {
        self.worker.task().map(|task| (task, self.worker.queued()))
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

    /// The records that are in this process's memory and not finished with.
    pub fn held(&self) -> impl Iterator<Item = &ConsumerRecord> {
        self.main.held().iter().chain(self.worker.held())
    }

    /// The record that each thread is working on.
    pub fn in_hand(&self) -> impl Iterator<Item = &ConsumerRecord> {
        self.worker.task().into_iter().chain([&self.main]).filter_map(Thread::record)
    }

    /// Where a crash at this instant would find it.
    pub fn whereabouts(&self) -> Option<Whereabouts> {
        let busy = if self.is_polling() { self.worker.task() } else { Some(&self.main) };
        busy.map(|thread| thread.at(Side::Before))
    }

    /// When the loop next has something to do, as things stand.
    pub fn due(&self, broker: &Broker, now: Time) -> Option<Time> {
        let main = match self.wait {
            Wait::Step(due) => Some(due),
            Wait::Poll(timeout) => {
                let commits = self.program().commits_every_turn() && self.client.commit_would_matter(broker);
                earliest(self.client.wake_due(broker, now), commits.then_some(timeout.next))
            }
        };
        earliest(main, self.worker.due())
    }

    /// The next time that a waiting loop wakes by itself, usefully or not.
    pub fn next_tick(&self) -> Option<Time> {
        let Wait::Poll(timeout) = self.wait else { return None };
        earliest(Some(timeout.next), self.client.next_wake_tick())
    }

    /// Accounts for the empty turns up to and including `until`.
    pub fn pass_idle_turns(&mut self, until: Time, broker: &mut Broker) {
        let Wait::Poll(timeout) = &mut self.wait else { return };
        if let Some(last) = timeout.pass(until).filter(|_| self.main.program().commits_every_turn()) {
            self.client.repeat_commit(last, broker);
        }
        self.client.pass_idle_wakes(until, broker);
    }

    pub(super) fn run(&mut self, faults: &mut Faults, scene: &mut Scene<'_>) -> Turn {
        let context = &mut Context { consumer: self.client.id, handling: self.handling, faults, scene };
        // The main thread's steps that take no time come first, so that it fills the queue before the worker starts.
        let now = context.now();
        let is_workers = self.worker.due() == Some(now) && self.wait != Wait::Step(now);
        let outcome = if is_workers { self.worker.run(context) } else { self.run_step(context) };
        let (Continue(turn) | Break(turn)) = outcome;
        turn
    }

    /// Breaks as soon as the turn's outcome is known, which is at once if a fault fires.
    fn run_step(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<Turn, Turn> {
        let turn = match self.main.verb() {
            Verb::Poll => {
                let records = self.wake(context.scene)?;
                self.main.offer(records);
                self.with_kafka(context)?
            }
            Verb::Commit | Verb::CommitRecord => self.with_kafka(context)?,
            Verb::Async => {
                let task = self.main.hand_off(context);
                self.worker.accept(task, context)?;
                Turn::LocalStep
            }
            _ => self.main.run_locally(context)?,
        };
        self.go_on(context)?;
        Continue(turn)
    }

    /// Continues with the records that `poll` is about to return.
    fn wake(&mut self, scene: &mut Scene<'_>) -> ControlFlow<Turn, Vec<ConsumerRecord>> {
        let Wait::Poll(timeout) = &mut self.wait else { return Break(Turn::Idle) };
        match self.client.wake(scene.broker, scene.journal) {
            Ok(Wake::Records(records)) => Continue(records),
            Ok(Wake::Worked) => Break(Turn::Polling),
            Ok(Wake::Idle) => {
                // An empty turn is one action: it has no effects, and armed faults ignore it.
                let committed = timeout.pass(scene.journal.time()).is_some()
                    && self.main.program().commits_every_turn()
                    && self.client.commit_positions(CommitKind::Sync, scene.broker, scene.journal, Cause::Setting);
                Break(if committed { Turn::KafkaStep } else { Turn::Idle })
            }
            Err(error) => Break(Turn::Ends(Ending::Failed(Failure::Kafka(error)), None, scene.journal.latest())),
        }
    }

    /// Returns from `poll`, or commits.
    fn with_kafka(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<Turn, Turn> {
        self.main.meet(context.faults, Side::Before)?;
        let Scene { broker, app, source, journal } = context.scene;
        match (self.main.verb(), self.main.record()) {
            (Verb::Poll, _) => {
                let (batch, mut events) = (self.main.batch(), EventSample::default());
                self.client.hand_over(batch, broker, journal.time());
                app.ledger.receive(batch, self.program(), source);
                batch.iter().for_each(|record| events.add(record.event));
                let cause = self.client.assigned(batch[0].partition).map_or(Cause::Command, |assigned| assigned.cause);
                self.main.hold(journal.note(Event::Polled { consumer: self.client.id, events }, cause));
            }
            (Verb::CommitRecord, Some(record)) => {
                let offsets = [(record.partition, record.offset + 1)];
                self.client.commit(&offsets, CommitKind::Sync, broker, *journal, self.main.polled());
            }
            _ => _ = self.client.commit_positions(CommitKind::Sync, broker, *journal, self.main.polled()),
        }
        self.main.meet(context.faults, Side::After)?;
        Continue(Turn::KafkaStep)
    }

    /// Moves the main thread to its next action, round the loop if need be.
    fn go_on(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<Turn> {
        let has_turned = !self.main.go_on(context)?;
        if has_turned {
            self.main.go_round(context)?;
        }
        let (now, is_at_poll) = (context.now(), self.main.verb() == Verb::Poll);
        if let Some(cause) = self.stopping.filter(|_| has_turned || is_at_poll) {
            return Break(Turn::Ends(Ending::Stopped, None, cause));
        }
        self.wait = if is_at_poll {
            self.main.offer(Vec::new());
            self.client.enter_poll(now);
            Wait::Poll(Ticker::after(now, self.poll_timeout))
        } else {
            Wait::Step(self.main.due(context))
        };
        Continue(())
    }
}
