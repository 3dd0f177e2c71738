//! A question being answered in the background, a slice at a time, so that the page stays responsive.

use super::lab::{Lab, SLICE};
use super::widgets::{button, paragraph, span};
use crate::analysis::{Finding, Inquiry};
use crate::base::Problem;
use crate::script::{Question, Script};
use crate::session::Session;
use crate::ui::prelude::*;
use crate::view::findings;
use crate::view::words::page as words;
use crate::view::words::problems::explain;
use gloo_timers::callback::Timeout;
use std::rc::Rc;

#[derive(Clone, Default)]
pub enum Stage {
    #[default]
    Unasked,
    /// With how far it has got.
    Busy(String),
    Cancelled,
    Refused(Problem),
    Answered(Rc<Finding>),
}

#[derive(Clone, Copy)]
pub struct Errand {
    pub stage: RwSignal<Stage, LocalStorage>,
    /// Dropping it, as closing its dialog does, ends the work.
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Default for Errand {
    fn default() -> Self {
        Self {
            stage: RwSignal::new_local(Stage::Unasked),
            timer: StoredValue::new_local(None),
        }
    }
}

impl Errand {
    pub fn ask(self, lab: Lab, question: &Question) {
        self.start(lab, |session| {
            Inquiry::new(question, session.script(), session.run())
        });
    }

    pub fn start(self, lab: Lab, begin: impl FnOnce(&Session) -> Result<Inquiry, Problem>) {
        match lab.peek(|session| Ok((begin(session)?, session.shared_script()))) {
            Ok((inquiry, script)) => self.pump(inquiry, script),
            Err(problem) => self.end(Stage::Refused(problem)),
        }
    }

    pub fn end(self, stage: Stage) {
        self.timer.try_set_value(None);
        self.stage.try_set(stage);
    }

    fn pump(self, mut inquiry: Inquiry, script: Rc<Script>) {
        let deadline = js_sys::Date::now() + SLICE;
        while js_sys::Date::now() <= deadline {
            match (0..64).find_map(|_| inquiry.step(&script).transpose()) {
                Some(Ok(finding)) => return self.end(Stage::Answered(Rc::new(finding))),
                Some(Err(problem)) => return self.end(Stage::Refused(problem)),
                None => {}
            }
        }
        self.stage
            .try_set(Stage::Busy(findings::progress(&inquiry)));
        self.timer
            .try_set_value(Some(Timeout::new(0, move || self.pump(inquiry, script))));
    }

    /// The answer as `draw` has it, or else what stands in its place.
    pub fn show(self, draw: impl FnOnce(&Rc<Finding>) -> AnyView) -> AnyView {
        match self.stage.get() {
            Stage::Unasked => ().view(),
            Stage::Busy(progress) => {
                let cancel = button("button small", words::CANCEL, move || {
                    self.end(Stage::Cancelled)
                });
                el("div", "working")
                    .child(span("dim", progress))
                    .child(cancel)
                    .view()
            }
            Stage::Cancelled => paragraph("aside", words::CANCELLED),
            Stage::Refused(problem) => {
                let (message, fix) = explain(&problem);
                paragraph("warning", &format!("{message}. {fix}"))
            }
            Stage::Answered(finding) => draw(&finding),
        }
    }
}
