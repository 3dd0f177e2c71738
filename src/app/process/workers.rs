//! The threads behind `async`: a free one takes the oldest task of an in-memory queue.

use super::LoopOutcome;
use super::thread::{Context, Stage, Thread};
use crate::base::{Queue, Time};
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Offset, TopicPartition};
use litemap::LiteMap;
use std::ops::ControlFlow::{self, Continue};

/// The worker threads and their queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Workers {
    count: usize,
    /// The tasks under way, oldest first, each with the time at which its present step takes effect.
    tasks: Vec<(Thread, Time)>,
    queue: Queue<Thread>,
    /// The offsets in `queue`, so that `commit-done` need not search it. None for a loop without that step.
    queued_offsets: Option<LiteMap<TopicPartition, Queue<Offset>>>,
}

impl Workers {
    pub fn new(count: usize, tracks_offsets: bool) -> Self {
        Self {
            count,
            tasks: Vec::new(),
            queue: Queue::default(),
            queued_offsets: tracks_offsets.then(LiteMap::new_vec),
        }
    }

    pub fn tasks(&self) -> impl Iterator<Item = &Thread> {
        self.tasks.iter().map(|(thread, _)| thread)
    }

    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.tasks.is_empty()
    }

    /// When each task takes its next step, unless it is stuck.
    pub fn deadlines(&self) -> impl Iterator<Item = Option<Time>> {
        self.tasks
            .iter()
            .map(|(thread, due)| (!thread.is_stuck()).then_some(*due))
    }

    pub fn due(&self) -> Option<Time> {
        self.deadlines().flatten().min()
    }

    pub fn queued(&self) -> usize {
        self.queue.len()
    }

    pub fn held(&self) -> impl Iterator<Item = &ConsumerRecord> {
        self.tasks().chain(self.queue.iter()).flat_map(Thread::held)
    }

    /// The first offset of the partition whose work has not finished.
    pub fn first_unfinished(&self, partition: TopicPartition) -> Option<Offset> {
        let queued = self
            .queued_offsets
            .as_ref()
            .and_then(|queued| queued.get(&partition)?.front().copied());
        self.tasks()
            .filter_map(|task| task.first_held(partition))
            .chain(queued)
            .min()
    }

    /// Queues a task, or begins it at once if a worker is free.
    pub fn accept(
        &mut self,
        task: Thread,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome> {
        if self.tasks.len() < self.count {
            self.tasks.push((task, context.now()));
            return self.go_on(self.tasks.len() - 1, context);
        }
        if let Some(queued) = &mut self.queued_offsets {
            for record in task.held() {
                queued
                    .entry(record.partition)
                    .or_default()
                    .push(record.offset);
            }
        }
        self.queue.push(task);
        Continue(())
    }

    /// The task whose step is next, and its index.
    pub fn next_task(&mut self) -> Option<(usize, &mut Thread)> {
        let due = self.due()?;
        let index = self.deadlines().position(|own| own == Some(due))?;
        Some((index, &mut self.tasks[index].0))
    }

    /// Moves the task at `index` to its next action. When it has none, its worker takes the oldest that is queued.
    pub fn go_on(
        &mut self,
        mut index: usize,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome> {
        loop {
            let (thread, due) = &mut self.tasks[index];
            if thread.go_on(context)? {
                debug_assert_eq!(thread.stage, Stage::Ready);
                *due = thread.due(context.handling.worker_takes, context);
                return Continue(());
            }
            self.tasks.remove(index);
            let Some(task) = self.take_queued() else {
                return Continue(());
            };
            index = self.tasks.len();
            self.tasks.push((task, context.now()));
        }
    }

    fn take_queued(&mut self) -> Option<Thread> {
        let task = self.queue.pop()?;
        if let Some(queued) = &mut self.queued_offsets {
            for record in task.held() {
                queued.get_mut(&record.partition).and_then(Queue::pop);
            }
        }
        Some(task)
    }
}
