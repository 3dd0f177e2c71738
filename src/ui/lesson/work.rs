//! A lesson's long work, which the scheduler does a slice at a time.

use crate::analysis::Answerer;
use crate::course::audit::Auditor;
use crate::course::{Judge, LessonState, WayOn};
use crate::ui::state::Work;
use leptos::prelude::*;
use std::ops::ControlFlow;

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

/// The work of auditing a user's own lesson.
pub(super) struct Auditing {
    pub state: RwSignal<Option<LessonState>, LocalStorage>,
    pub auditor: Auditor,
}

impl Work for Auditing {
    fn step(&mut self) -> ControlFlow<()> {
        // An audit runs some scenarios to their end in one step, so it cannot stop at a question.
        if Answerer::get().is_none() || !self.auditor.work(STEPS_BETWEEN_LOOKS) {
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
