//! Runs a script again from its beginning, so that an analysis can look at every step.

use crate::base::Problem;
use crate::run::Execution;
use crate::script::Script;
use crate::script::link::Cursor;
use crate::tools::Output;
use crate::world::Progress;

/// A second execution of a script, on its way to where the first one stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rerun {
    execution: Execution,
    until: Cursor,
    last_step: Progress,
}

/// One step of a rerun. Its happenings are in the rerun's world.
#[derive(Clone, Copy, Debug)]
pub(super) struct RerunStep {
    /// The index of the statement that it belongs to.
    pub statement: usize,
    pub progress: Progress,
}

impl Rerun {
    pub fn of(original: &Execution) -> Self {
        Self {
            execution: Execution::default(),
            until: original.cursor(),
            last_step: Progress::default(),
        }
    }

    pub fn execution(&self) -> &Execution {
        &self.execution
    }

    /// Passes over routine steps, for a caller that does not look at them.
    pub fn stride(&mut self) {
        self.execution.stride(self.until, &mut Output::default());
    }

    /// Returns None once it has caught up with the original.
    pub fn step(&mut self, script: &Script) -> Result<Option<RerunStep>, Problem> {
        if self.execution.arrive(self.until, script, self.last_step) {
            return Ok(None);
        }
        let statement = self.execution.cursor().statements;
        self.last_step = step_silently(&mut self.execution, script)?;
        Ok(Some(RerunStep {
            statement,
            progress: self.last_step,
        }))
    }
}

/// Does one step, and drops what it prints. A problem loses its place, since it is the question that gets the blame.
pub(super) fn step_silently(
    execution: &mut Execution,
    script: &Script,
) -> Result<Progress, Problem> {
    execution
        .step(script, &mut Output::default())
        .map_err(|diagnostic| diagnostic.problem)
}
