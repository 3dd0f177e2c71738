//! A lesson's long work, which the scheduler does a slice at a time.

use crate::analysis::Answerer;
use crate::course::audit::Auditor;
use crate::course::{Judge, Lesson, LessonState, WayOn};
use crate::ui::later;
use crate::ui::state::Work;
use leptos::prelude::*;
use std::ops::ControlFlow;
use std::rc::Rc;
use wasm_split_helpers::wasm_split;

const STEPS_BETWEEN_LOOKS: u32 = 256;

/// The work of judging a step's goals or choices.
pub(super) struct Judging {
    pub state: RwSignal<Option<LessonState>, LocalStorage>,
    pub judge: Judge,
}

/// The work of finding out whether a task can still be solved.
pub(super) struct Searching {
    pub state: RwSignal<Option<LessonState>, LocalStorage>,
    pub way_on: WayOn,
}

impl Work for Searching {
    fn step(&mut self) -> ControlFlow<()> {
        let found = match &*self.state.read_untracked() {
            Some(state) if !state.is_solved => self.way_on.work(state.step(), STEPS_BETWEEN_LOOKS),
            _ => return ControlFlow::Break(()),
        };
        let Some(is_dead_end) = found else {
            return ControlFlow::Continue(());
        };
        if let Some(state) = &mut *self.state.write() {
            state.is_dead_end = is_dead_end;
        }
        ControlFlow::Break(())
    }
}

impl Work for Judging {
    fn step(&mut self) -> ControlFlow<()> {
        if !self.judge.work(STEPS_BETWEEN_LOOKS) {
            return ControlFlow::Continue(());
        }
        if let Some(state) = &mut *self.state.write() {
            state.judged(std::mem::take(&mut self.judge.findings));
        }
        ControlFlow::Break(())
    }

    fn report(&self) {
        self.state.maybe_update(|state| match state {
            Some(state) if !state.is_judging => {
                state.is_judging = true;
                true
            }
            _ => false,
        });
    }
}

/// The work of auditing a user's own lesson. Its code is in the later part, for which it waits.
pub(super) struct Audit {
    call: Option<later::Call<Box<dyn Work>>>,
    begun: Option<Box<dyn Work>>,
}

impl Audit {
    pub fn of(lesson: Rc<Lesson>, state: RwSignal<Option<LessonState>, LocalStorage>) -> Self {
        Self {
            call: Some(Box::pin(auditing(lesson, state))),
            begun: None,
        }
    }
}

impl Work for Audit {
    fn step(&mut self) -> ControlFlow<()> {
        if Answerer::get().is_some()
            && let Some(call) = self.call.take()
        {
            self.begun = Some(later::finish(call));
        }
        self.begun
            .as_mut()
            .map_or(ControlFlow::Continue(()), |work| work.step())
    }

    fn report(&self) {
        if let Some(work) = &self.begun {
            work.report();
        }
    }
}

#[wasm_split(later)]
fn auditing(
    lesson: Rc<Lesson>,
    state: RwSignal<Option<LessonState>, LocalStorage>,
) -> Box<dyn Work> {
    Box::new(Auditing {
        state,
        auditor: Auditor::new(lesson),
    })
}

struct Auditing {
    state: RwSignal<Option<LessonState>, LocalStorage>,
    auditor: Auditor,
}

impl Work for Auditing {
    fn step(&mut self) -> ControlFlow<()> {
        if !self.auditor.work(STEPS_BETWEEN_LOOKS) {
            return ControlFlow::Continue(());
        }
        self.report();
        ControlFlow::Break(())
    }

    fn report(&self) {
        let flaws = || self.auditor.entries.iter().filter(|entry| !entry.holds);
        self.state.maybe_update(|state| match state {
            Some(state) if state.flaws.len() < flaws().count() => {
                state.flaws = flaws().cloned().collect();
                true
            }
            _ => false,
        });
    }
}
