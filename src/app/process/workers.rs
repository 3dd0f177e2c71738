//! The threads behind `async`: a free one takes the oldest task of an in-memory queue.

use super::LoopOutcome;
use super::thread::{Context, Stage, Thread};
use crate::base::{Queue, Time};
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Offset, PartitionMap, TopicPartition};

use std::ops::ControlFlow::{self, Continue};

/// The worker threads and their queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Workers {
    count: usize,
    /// The tasks under way, oldest first, each with the time at which its present step takes effect, unless it is stuck.
    tasks: Vec<(Box<Thread>, Option<Time>)>,
    /// The earliest of those times, and the index of the first task that has it.
    next: Option<(Time, usize)>,
    queue: Queue<Thread>,
    /// None for a loop without `commit-done`.
    unfinished: Option<PartitionMap<Unfinished>>,
}

/// What `commit-done` needs to know of one partition, so that it need not search every task.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Unfinished {
    /// The offsets in the workers' queue.
    queued: Queue<Offset>,
    /// The last that was handed over.
    latest: Offset,
    /// Whether one came after a higher one, since the workers were last idle. If not, the oldest task has the lowest.
    is_out_of_order: bool,
}

impl Workers {
    pub fn new(count: usize, tracks_offsets: bool) -> Self {
        Self {
            count,
            tasks: Vec::new(),
            queue: Queue::default(),
            next: None,
            unfinished: tracks_offsets.then(PartitionMap::default),
        }
    }

    pub fn tasks(&self) -> impl Iterator<Item = &Thread> {
        self.tasks.iter().map(|(thread, _)| &**thread)
    }

    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.tasks.is_empty()
    }

    /// When each task takes its next step, unless it is stuck.
    pub fn deadlines(&self) -> impl Iterator<Item = Option<Time>> {
        self.tasks.iter().map(|&(_, due)| due)
    }

    pub fn due(&self) -> Option<Time> {
        self.next.map(|(due, _)| due)
    }

    pub fn queued(&self) -> usize {
        self.queue.len()
    }

    pub fn held(&self) -> impl Iterator<Item = &ConsumerRecord> {
        self.tasks().chain(self.queue.iter()).flat_map(Thread::held)
    }

    /// The first offset of the partition whose work has not finished.
    pub fn first_unfinished(&self, partition: TopicPartition) -> Option<Offset> {
        let unfinished = self.unfinished.as_ref()?.get(partition)?;
        let held = self.tasks().filter_map(|task| task.first_held(partition));
        let mut offsets = held.chain(unfinished.queued.front().copied());
        if unfinished.is_out_of_order {
            offsets.min()
        } else {
            offsets.next()
        }
    }

    /// Queues a task, or begins it at once if a worker is free.
    pub fn accept(
        &mut self,
        task: Thread,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome> {
        let is_free = self.tasks.len() < self.count;
        if let Some(partitions) = &mut self.unfinished {
            for record in task.held() {
                let unfinished = partitions.get_or_insert(record.partition, Unfinished::default());
                unfinished.is_out_of_order |= record.offset < unfinished.latest;
                unfinished.latest = record.offset;
                if !is_free {
                    unfinished.queued.push(record.offset);
                }
            }
        }
        if is_free {
            self.tasks.push((Box::new(task), Some(context.now())));
            return self.go_on(self.tasks.len() - 1, context);
        }
        self.queue.push(task);
        Continue(())
    }

    /// The task whose step is next, and its index.
    pub fn next_task(&mut self) -> Option<(usize, &mut Thread)> {
        let (_, index) = self.next?;
        Some((index, &mut self.tasks[index].0))
    }

    /// The task at `index` will take no more steps.
    pub fn note_stuck(&mut self, index: usize) {
        self.tasks[index].1 = None;
        self.find_next();
    }

    fn find_next(&mut self) {
        let mut next: Option<(Time, usize)> = None;
        for (index, &(_, due)) in self.tasks.iter().enumerate() {
            if let Some(due) = due
                && next.is_none_or(|(first, _)| due.0 < first.0)
            {
                next = Some((due, index));
            }
        }
        self.next = next;
    }

    /// Moves the task at `index` to its next action. When it has none, its worker takes the oldest that is queued.
    pub fn go_on(
        &mut self,
        index: usize,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome> {
        let flow = self.find_action(index, context);
        self.find_next();
        if self.is_idle()
            && let Some(unfinished) = &mut self.unfinished
        {
            unfinished.clear();
        }
        flow
    }

    fn find_action(
        &mut self,
        mut index: usize,
        context: &mut Context<'_, '_>,
    ) -> ControlFlow<LoopOutcome> {
        loop {
            let (thread, due) = &mut self.tasks[index];
            if thread.go_on(context)? {
                debug_assert_eq!(thread.stage, Stage::Ready);
                *due = Some(thread.due(context.handling.worker_takes, context));
                return Continue(());
            }
            self.tasks.remove(index);
            let Some(task) = self.take_queued() else {
                return Continue(());
            };
            index = self.tasks.len();
            self.tasks.push((Box::new(task), Some(context.now())));
        }
    }

    fn take_queued(&mut self) -> Option<Thread> {
        let task = self.queue.pop()?;
        if let Some(partitions) = &mut self.unfinished {
            for record in task.held() {
                partitions
                    .get_mut(record.partition)
                    .and_then(|it| it.queued.pop());
            }
        }
        Some(task)
    }
}
