//! The thread behind `async`: it runs the tasks of an in-memory queue, one at a time.

use super::LoopOutcome;
use super::thread::{Context, Stage, Thread};
use crate::base::{Chunks, Time};
use crate::kafka::record::ConsumerRecord;
use std::ops::ControlFlow::{self, Continue};

const CHUNK: usize = 256;

/// The worker thread and its queue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Worker {
    /// The task under way, and when its present step takes effect.
    task: Option<(Thread, Time)>,
    queue: Chunks<Thread, CHUNK>,
    /// How many at the front of `queue` have been taken.
    taken: usize,
}

impl Worker {
    pub fn task(&self) -> Option<&Thread> {
        self.task.as_ref().map(|(thread, _)| thread)
    }

    pub fn due(&self) -> Option<Time> {
        self.task
            .as_ref()
            .filter(|(thread, _)| !thread.is_stuck())
            .map(|&(_, due)| due)
    }

    pub fn queued(&self) -> usize {
        self.queue.len() - self.taken
    }

    pub fn held(&self) -> impl Iterator<Item = &ConsumerRecord> {
        self.task()
            .into_iter()
            .chain(self.queue.range(self.taken..self.queue.len()))
            .flat_map(Thread::held)
    }

    /// Queues a task, or begins it at once if the worker is free.
    pub fn accept(
        &mut self,
        task: Thread,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome> {
        if self.task.is_some() {
            self.queue.push(task);
            return Continue(());
        }
        self.task = Some((task, context.now()));
        self.go_on(context)
    }

    /// Takes the present step of the present task.
    pub fn run(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<LoopOutcome, LoopOutcome> {
        let Some((thread, _)) = &mut self.task else {
            return Continue(LoopOutcome::Idle);
        };
        let outcome = if thread.stage == Stage::Ready {
            thread.run_locally(context)?
        } else {
            LoopOutcome::LocalStep
        };
        self.go_on(context)?;
        Continue(outcome)
    }

    /// Moves to the next action of this task or a later one.
    fn go_on(&mut self, context: &mut Context<'_, '_>) -> ControlFlow<LoopOutcome> {
        while let Some((thread, due)) = &mut self.task {
            if thread.go_on(context)? {
                *due = thread.due(context.now(), context.handling.worker_takes);
                break;
            }
            self.task = self
                .queue
                .get(self.taken)
                .map(|next| (next.clone(), context.now()));
            self.taken += usize::from(self.task.is_some());
            // Whole chunks only, so this keeps every task that is still to come.
            self.taken -= self
                .queue
                .trim_front(self.queue.len() - self.taken / CHUNK * CHUNK);
        }
        Continue(())
    }
}
