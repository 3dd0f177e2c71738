//! Runs a whole scenario in every position of its switches, a slice at a time, to find what a reader would meet later.

use super::Run;
use super::rejection::{Rejection, read};
use crate::script::Script;
use crate::script::link::Cursor;
use std::ops::{ControlFlow, Range};
use std::rc::Rc;

/// Why a scenario is not sound.
#[derive(Debug)]
pub enum Flaw {
    /// It cannot be read, in this position of its switches.
    BadText(Rejection),
    /// The statement on these lines cannot be run.
    Refused {
        rejection: Rejection,
        lines: Range<usize>,
    },
    /// A run in which an expectation has failed.
    Mismatch(Rc<Script>, Box<Run>),
}

/// The search for a scenario's first flaw.
#[derive(Debug)]
pub struct Trial {
    written: Rc<Script>,
    /// The index of the combination of positions that is being run.
    combination: usize,
    under_way: Option<(Rc<Script>, Run)>,
}

impl Trial {
    pub fn new(written: Rc<Script>) -> Self {
        Self {
            written,
            combination: 0,
            under_way: None,
        }
    }

    /// How the switches stand in the run that is under way, or that has shown the flaw.
    pub fn positions(&self) -> Vec<(&str, &str)> {
        self.written
            .combinations()
            .into_iter()
            .nth(self.combination)
            .unwrap_or_default()
    }

    /// Does one step. It breaks with a flaw, or with none once every position has been run. It can go on past a mismatch.
    pub fn step(&mut self) -> ControlFlow<Option<Flaw>> {
        match self.try_step() {
            Err(flaw) => ControlFlow::Break(Some(flaw)),
            Ok(())
                if self.under_way.is_none()
                    && self.combination == self.written.combinations().len() =>
            {
                ControlFlow::Break(None)
            }
            Ok(()) => ControlFlow::Continue(()),
        }
    }

    fn try_step(&mut self) -> Result<(), Flaw> {
        let Some((script, run)) = &mut self.under_way else {
            let text = self
                .written
                .with_positions(&self.positions())
                .map_err(Rejection::of);
            let script = text.and_then(|text| read(&text)).map_err(Flaw::BadText)?;
            self.under_way = Some((script, Run::default()));
            return Ok(());
        };
        if run.is_at_end(script) {
            self.under_way = None;
            self.combination += 1;
            return Ok(());
        }
        run.dash(Cursor::END);
        let statement = run.cursor().statements;
        run.step(script).map_err(|diagnostic| Flaw::Refused {
            rejection: Rejection::in_text(script.text.clone(), diagnostic),
            lines: script.lines_of(statement),
        })?;
        match run.outcomes().get(statement) {
            Some(last) if !last.mismatches.is_empty() => {
                Err(Flaw::Mismatch(script.clone(), Box::new(run.clone())))
            }
            _ => Ok(()),
        }
    }
}
