//! Kafka's command-line tools, with Kafka's flags and output. What a tool refuses is output.

pub mod consumer_groups;
mod flags;
mod table;

use super::shell_quote;
use crate::base::Problem;
use crate::world::{Notice, Output, World};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    ConsumerGroups,
}

impl Tool {
    pub const ALL: [Self; 1] = [Self::ConsumerGroups];

    pub fn script(self) -> &'static str {
        match self {
            Self::ConsumerGroups => "kafka-consumer-groups.sh",
        }
    }

    /// Finds a tool by its name, with or without a path and an extension.
    pub fn named(word: &str) -> Option<Self> {
        let file = word.rsplit(['/', '\\']).next()?;
        let stem = file.strip_suffix(".sh").or_else(|| file.strip_suffix(".bat")).unwrap_or(file);
        Self::ALL.into_iter().find(|tool| tool.script().trim_end_matches(".sh").eq_ignore_ascii_case(stem))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    pub tool: Tool,
    pub arguments: Vec<String>,
}

/// Why a tool stopped early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Kafka's message about the flags, which goes to standard error, and perhaps a hint of ours.
    Usage(String, Option<Notice>),
    /// The message of the exception that ended the tool.
    Exception(String, Option<Notice>),
    /// A limit of the simulator's.
    Problem(Problem),
}

impl Refusal {
    fn usage(message: impl Into<String>) -> Self {
        Self::Usage(message.into(), None)
    }
}

impl Invocation {
    pub fn run(&self, world: &mut World, output: &mut Output) -> Result<(), Problem> {
        let outcome = match self.tool {
            Tool::ConsumerGroups => consumer_groups::run(&self.arguments, world, output),
        };
        let hint = match outcome {
            Ok(()) => None,
            Err(Refusal::Problem(problem)) => return Err(problem),
            Err(Refusal::Usage(message, hint)) => {
                output.err(&message);
                hint
            }
            Err(Refusal::Exception(message, hint)) => {
                output.out(&format!("\nError: Executing consumer group command failed due to {message}"));
                hint
            }
        };
        hint.into_iter().for_each(|hint| output.notice(hint));
        Ok(())
    }
}

impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tool.script())?;
        self.arguments.iter().try_for_each(|word| write!(f, " {}", shell_quote(word)))
    }
}
