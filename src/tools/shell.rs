//! Runs a pipeline.

use super::console::Console;
use super::output::Output;
use super::terminal::Terminal;
use super::toolbox::Toolbox;
use crate::base::Problem;
use crate::script::Invocation;
use crate::script::shell::{Errors, Input, Pipeline, Program, Redirect, Stage};
use crate::world::World;
use std::rc::Rc;

impl Invocation {
    /// After a problem the world is as it was.
    pub fn run(
        &self,
        world: &mut World,
        console: &mut Console,
        output: &mut Output,
    ) -> Result<(), Problem> {
        let stage = Stage {
            program: Program::Tool(self.tool),
            arguments: self.arguments.clone(),
            errors: Errors::Shown,
        };
        let pipeline = Pipeline {
            stages: vec![stage],
            ..Pipeline::default()
        };
        pipeline.run(world, console, output)
    }
}

impl Pipeline {
    /// After a problem the world is as it was.
    pub fn run(
        &self,
        world: &mut World,
        console: &mut Console,
        output: &mut Output,
    ) -> Result<(), Problem> {
        let mut changed_world = world.clone();
        let mut changed_console = console.clone();
        self.run_stages(&mut changed_world, &mut changed_console, output)?;
        *world = changed_world;
        *console = changed_console;
        Ok(())
    }

    fn run_stages(
        &self,
        world: &mut World,
        console: &mut Console,
        output: &mut Output,
    ) -> Result<(), Problem> {
        // What the next stage reads.
        let mut text = match &self.input {
            Some(Input::File(file)) => Some(console.file(file)?),
            Some(Input::Document(text)) => Some(text.clone()),
            None => None,
        };
        for (index, stage) in self.stages.iter().enumerate() {
            let is_piped = index + 1 < self.stages.len() || self.redirect.is_some();
            let mut terminal = Terminal::new(stage, is_piped, world.now(), console, output);
            terminal.feed(text)?;
            match stage.program {
                Program::Tool(tool) => tool.run(&stage.arguments, world, &mut terminal)?,
                Program::Utility(utility) => {
                    (Toolbox::installed().run_utility)(utility, &stage.arguments, &mut terminal)?
                }
            }
            text = Some(terminal.close()?.into());
        }
        let Some(Redirect { file, appends }) = &self.redirect else {
            return Ok(());
        };
        let kept = if *appends {
            console.file(file).unwrap_or_default()
        } else {
            Rc::default()
        };
        console.write_file(file, &[kept, text.unwrap_or_default()].concat())
    }
}
