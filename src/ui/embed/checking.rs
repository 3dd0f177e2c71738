//! Runs an element's whole scenario in the background, so that its author hears of a flaw before a reader meets it.

use crate::session::Trial;
use crate::ui::state::Work;
use crate::view::embed::Refusal;
use leptos::prelude::*;
use std::ops::ControlFlow;

const STEPS_BETWEEN_LOOKS: u32 = 8;

pub(super) struct Checking {
    pub trial: Trial,
    pub found: RwSignal<Option<Refusal>>,
}

impl Work for Checking {
    fn step(&mut self) -> ControlFlow<()> {
        let ControlFlow::Break(flaw) = (0..STEPS_BETWEEN_LOOKS).try_for_each(|_| self.trial.step())
        else {
            return ControlFlow::Continue(());
        };
        self.found
            .set(flaw.map(|flaw| Refusal::of_flaw(&flaw, &self.trial.positions())));
        ControlFlow::Break(())
    }
}
