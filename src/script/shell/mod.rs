//! As much of a shell as a runbook needs: pipes, redirections, here-documents and a few programs.

mod syntax;
mod utilities;

pub(crate) use syntax::parse;
pub use utilities::Utility;

use crate::base::Problem;
use crate::tools::Output;
use crate::tools::{Console, Terminal, Tool};
use crate::world::World;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Tool(Tool),
    Utility(Utility),
}

impl Program {
    pub const ECHO: Self = Self::Utility(Utility::Echo);

    pub fn all() -> impl Iterator<Item = Self> {
        Tool::ALL
            .map(Self::Tool)
            .into_iter()
            .chain(Utility::ALL.map(Self::Utility))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Tool(tool) => tool.script(),
            Self::Utility(utility) => utility.name(),
        }
    }

    pub fn named(word: &str) -> Option<Self> {
        Tool::named(word)
            .map(Self::Tool)
            .or_else(|| Self::all().find(|known| known.name().eq_ignore_ascii_case(word)))
    }
}

/// Programs that each read what the one before printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pipeline {
    pub input: Option<Input>,
    pub stages: Vec<Stage>,
    pub redirect: Option<Redirect>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    File(String),
    /// Whole lines.
    Document(Rc<str>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub program: Program,
    pub arguments: Vec<String>,
    pub errors: Errors,
}

/// Where standard error goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errors {
    Shown,
    /// `2>&1`.
    Merged,
    /// `2>/dev/null`.
    Dropped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Redirect {
    pub file: String,
    pub appends: bool,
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
        let mut text = match &self.input {
            Some(Input::File(file)) => Some(console.file(file)?),
            Some(Input::Document(text)) => Some(text.clone()),
            None => None,
        };
        for (
            index,
            Stage {
                program,
                arguments,
                errors,
            },
        ) in self.stages.iter().enumerate()
        {
            let is_piped = index + 1 < self.stages.len() || self.redirect.is_some();
            let terminal =
                &mut Terminal::new(world, console, output, program.name(), is_piped, *errors);
            terminal.spend(text.as_ref().map_or(0, |text| text.len()))?;
            terminal.input = text;
            match program {
                Program::Tool(tool) => tool.run(arguments, world, terminal)?,
                Program::Utility(utility) => utility.run(arguments, terminal)?,
            }
            text = Some(terminal.close()?.into());
        }
        let Some(Redirect { file, appends }) = &self.redirect else {
            return Ok(());
        };
        let old = console
            .file(file)
            .ok()
            .filter(|_| *appends)
            .unwrap_or_default();
        console.write_file(file, &[old, text.unwrap_or_default()].concat())
    }
}
