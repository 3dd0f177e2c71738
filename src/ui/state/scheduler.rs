//! Does all long work a slice at a time, so that the page can draw and take input in between.

use crate::analysis::Answerer;
use crate::text::Message;
use crate::ui::download::Part;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use std::collections::VecDeque;
use std::ops::ControlFlow;

/// How long the engine runs before the page may draw, in milliseconds. Urgent work gets twice that after its first slice.
const SLICE: f64 = 25.0;

/// How long work that needs the later part rests before it looks again, and how long after a failed download.
const REST: u32 = 50;
const REST_AFTER_FAILURE: u32 = 3_000;

/// Something long that can be done in short steps.
pub trait Work {
    /// Does a little of it. The last step also acts on the result, and breaks.
    fn step(&mut self) -> ControlFlow<()>;

    /// Shows how far it has got, when a slice has ended before the work.
    fn report(&self) {}

    /// Shows that it waits for the engine's later part.
    fn report_wait(&self, _notice: Message) {}

    /// Whether the user can do nothing else meanwhile. The browser draws between slices, so its own are longer.
    fn is_urgent(&self) -> bool {
        false
    }
}

/// The unfinished work of one playground, which takes turns on one timer.
#[derive(Clone, Copy)]
pub(super) struct Scheduler(StoredValue<Queue, LocalStorage>);

/// Work that waits for its next slice, each with the id of its task.
#[derive(Default)]
struct Queue {
    waiting: VecDeque<(TaskId, Box<dyn Work>)>,
    timer: Option<Timeout>,
    tasks_made: u32,
}

/// Tells one task's work from another's.
#[derive(Clone, Copy, PartialEq, Eq)]
struct TaskId(u32);

impl Scheduler {
    pub fn new() -> Self {
        Self(StoredValue::new_local(Queue::default()))
    }

    /// Works for `length` milliseconds. What is left then goes to the back of the queue.
    fn run_slice(self, id: TaskId, mut work: Box<dyn Work>, length: f64) {
        let deadline = js_sys::Date::now() + length;
        let mut rest = 0;
        // A miss from before this slice is not this work's.
        Answerer::take_miss();
        while work.step().is_continue() {
            if Answerer::take_miss() {
                rest = if untrack(|| Part::Later.has_failed()) {
                    REST_AFTER_FAILURE
                } else {
                    REST
                };
                work.report_wait(untrack(|| Part::Later.notice()));
                Part::Later.fetch();
            } else if js_sys::Date::now() > deadline {
                work.report();
            } else {
                continue;
            }
            self.0.write_value().waiting.push_back((id, work));
            break;
        }
        let queue = self.0.read_value();
        let rests_alone = rest > 0 && queue.waiting.len() == 1;
        if rests_alone || (queue.timer.is_none() && !queue.waiting.is_empty()) {
            drop(queue);
            self.take_turn_after(rest);
        }
    }

    fn take_turn_after(self, millis: u32) {
        self.0.write_value().timer = Some(Timeout::new(millis, move || self.take_turn()));
    }

    /// Gives a slice to the work that has waited longest.
    fn take_turn(self) {
        self.0.write_value().timer = None;
        let next = self.0.write_value().waiting.pop_front();
        let Some((id, work)) = next else { return };
        if work.is_urgent() {
            // A browser delays such a timer by 4 ms. Those then pass during the slice, and not after it.
            self.take_turn_after(0);
            self.run_slice(id, work, 2.0 * SLICE);
        } else {
            self.run_slice(id, work, SLICE);
        }
    }
}

/// A place for one piece of work at a time. The work ends with the component that made the task.
#[derive(Clone, Copy)]
pub struct Task {
    scheduler: Scheduler,
    id: TaskId,
}

impl Task {
    pub fn new() -> Self {
        let scheduler = expect_context::<Scheduler>();
        scheduler.0.write_value().tasks_made += 1;
        let id = TaskId(scheduler.0.read_value().tasks_made);
        let task = Self { scheduler, id };
        on_cleanup(move || task.cancel());
        task
    }

    /// Begins work in place of any earlier. The first slice runs at once, so short work is done on return.
    pub fn start(self, work: impl Work + 'static) {
        self.cancel();
        self.scheduler.run_slice(self.id, Box::new(work), SLICE);
    }

    /// Does all of the unfinished work at once, if there is any.
    pub fn complete(self) {
        let mut queue = self.scheduler.0.write_value();
        let index = queue.waiting.iter().position(|(id, _)| *id == self.id);
        if let Some((id, work)) = index.and_then(|index| queue.waiting.remove(index)) {
            drop(queue);
            self.scheduler.run_slice(id, work, f64::INFINITY);
        }
    }

    /// Drops the unfinished work, if there is any.
    pub fn cancel(self) {
        if let Some(mut queue) = self.scheduler.0.try_write_value() {
            queue.waiting.retain(|(id, _)| *id != self.id);
        }
    }
}
