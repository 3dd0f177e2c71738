//! A scenario that is run as it is written, so that its next lines can depend on what the last ones did.

use crate::base::Problem;
use crate::kafka::GroupId;
use crate::run::Execution;
use crate::script::link::Cursor;
use crate::script::{Instruction, Script};
use crate::tools::{Line, Output};
use crate::world::{Command, Notice, RepeatedFailure, World};

/// Some lines, and their execution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Draft {
    script: Script,
    execution: Execution,
    /// What the latest statement has printed.
    output: Output,
    /// What the world had cost before the first line.
    inherited_effort: u64,
}

impl Draft {
    /// One that goes on from this world.
    pub fn of_world(world: World) -> Self {
        Self {
            inherited_effort: world.effort(),
            execution: Execution::of_world(world),
            ..Self::default()
        }
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn execution(&self) -> &Execution {
        &self.execution
    }

    pub fn world(&self) -> &World {
        self.execution.world()
    }

    /// What it has cost to write and to run.
    pub fn effort(&self) -> u64 {
        // Each new line copies the text.
        const BYTES_A_STEP: u64 = 4096;
        let copied = self.script.text.len() as u64 * self.script.statements.len() as u64;
        self.execution.effort() - self.inherited_effort + copied / BYTES_A_STEP
    }

    pub fn write(&mut self, instruction: Instruction) {
        self.script.push(instruction);
    }

    pub fn command(&mut self, command: Command) {
        self.write(Instruction::World(command));
    }

    /// Adds a line in the spelling that its author gave it.
    pub fn copy(&mut self, instruction: Instruction, source: &str) {
        self.script.push_spelt(instruction, source);
    }

    /// Whether every line has been run.
    pub fn is_at_end(&self) -> bool {
        self.execution.is_at_end(&self.script)
    }

    /// Passes over routine steps.
    pub fn stride(&mut self) {
        self.execution.stride(Cursor::END, &mut self.output);
    }

    /// Begins the next line, or does one step of the present one.
    pub fn step(&mut self) -> Result<(), Problem> {
        if self.execution.cursor().within.is_none() {
            self.output = Output::default();
        }
        match self.execution.step(&self.script, &mut self.output) {
            Ok(_) => Ok(()),
            Err(diagnostic) => Err(diagnostic.problem),
        }
    }

    /// What one of the group's consumers does for ever, if the latest line was a `settle` that gave up on it.
    pub fn repeated_failure(&self, group: GroupId) -> Option<RepeatedFailure> {
        self.output.lines().find_map(|line| match *line {
            Line::Notice(Notice::NeverSettles(consumer, failure))
                if self.world().process(consumer).group == group =>
            {
                Some(failure)
            }
            _ => None,
        })
    }
}
