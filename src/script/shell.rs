//! Reads and prints as much of a shell as a runbook needs: pipes, redirections and here-documents.

pub use super::line::Condition;
pub use super::program::{Program, Utility};

use super::line::{Token, Words};
use super::program::Tool;
use super::quoting::shell_quote;
use super::tokens::Tokens;
use super::words::ends_document;
use crate::base::{Foreign, Millis, Problem, Trouble, Wanted, literal};
use crate::world::Command;
use std::fmt;
use std::rc::Rc;

const FORM: &str = "COMMAND [< FILE] [2>/dev/null] [| COMMAND] [> FILE]";

const SLEEP: Program = Program::Utility(Utility::Sleep);

/// One of Kafka's tools with its arguments, on a line with no pipe or redirection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    pub tool: Tool,
    pub arguments: Vec<String>,
}

/// Programs that each read what the one before printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pipeline {
    pub condition: Option<Condition>,
    pub input: Option<Input>,
    pub stages: Vec<Stage>,
    pub redirect: Option<Redirect>,
}

/// What the first program of a pipeline reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    File(String),
    /// Whole lines, typed out in the scenario.
    Document(Rc<str>),
}

/// One program of a pipeline, with its arguments.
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

/// The file that takes what the last program prints: `> FILE` or `>> FILE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Redirect {
    pub file: String,
    pub appends: bool,
}

/// Reads a line that begins with a program or a wrapper.
pub(super) fn parse(line: &Words) -> Result<Pipeline, Problem> {
    let mut tokens = Tokens(line.tokens().into());
    let mut pipeline = Pipeline {
        condition: line.condition,
        ..Pipeline::default()
    };
    let mut stage = Stage::begin(&mut tokens, &line.words[0])?;
    while let Some(Token {
        text: word,
        is_operator,
    }) = tokens.0.pop_front()
    {
        if !is_operator {
            stage.arguments.push(word);
            continue;
        }
        let mut operand = || {
            let next = tokens
                .word()
                .filter(|operand| !operand.is_empty() || word == "<<<");
            next.ok_or_else(|| Problem::new(&word, Trouble::Incomplete(FORM)))
        };
        let takes_input = pipeline.stages.is_empty() && pipeline.input.is_none();
        match word.as_str() {
            "<" if takes_input => pipeline.input = Some(Input::File(operand()?)),
            "<<<" if takes_input => {
                pipeline.input = Some(Input::Document((operand()? + "\n").into()))
            }
            "<<" | "<<-" if takes_input => {
                // The splitter has already read up to the line that this word names.
                operand()?;
                pipeline.input = Some(Input::Document(line.document.as_str().into()));
            }
            ">" | ">>" | "&>" if pipeline.redirect.is_none() => {
                if word == "&>" {
                    stage.errors = Errors::Merged;
                }
                pipeline.redirect = Some(Redirect {
                    file: operand()?,
                    appends: word == ">>",
                })
            }
            "2>&1" => stage.errors = Errors::Merged,
            "2>" if matches!(&*operand()?, "/dev/null" | "nul" | "NUL") => {
                stage.errors = Errors::Dropped
            }
            "|" if pipeline.redirect.is_none() => {
                pipeline.stages.push(stage);
                stage = Stage::begin(&mut tokens, &word)?;
            }
            "&" => return Err(Problem::new(&word, Trouble::Foreign(Foreign::Background))),
            _ => return Err(Problem::new(&word, Trouble::Unexpected(FORM))),
        }
    }
    pipeline.stages.push(stage);
    pipeline.check_sleep()?;
    Ok(pipeline)
}

impl Stage {
    /// The next program, with no arguments yet. `after` is the word to blame if there is none.
    fn begin(tokens: &mut Tokens, after: &str) -> Result<Self, Problem> {
        let missing = || Problem::new(after, Trouble::Incomplete(FORM));
        Ok(Self {
            program: tokens.program()?.ok_or_else(missing)?,
            arguments: Vec::new(),
            errors: Errors::Shown,
        })
    }
}

/// How long `sleep` waits, given its arguments. A bare number is seconds.
fn sleep_length(arguments: &[String]) -> Result<Millis, Problem> {
    let form = Utility::Sleep.form();
    match arguments {
        [] => Err(Problem::new("sleep", Trouble::Incomplete(form))),
        [word] => {
            let length = literal::duration(word).or_else(|| literal::duration(&format!("{word}s")));
            length.ok_or_else(|| Problem::invalid(word, Wanted::Duration))
        }
        [_, extra, ..] => Err(Problem::new(extra, Trouble::Unexpected(form))),
    }
}

impl Pipeline {
    /// Its only program, if nothing is redirected.
    pub(super) fn lone_stage(&self) -> Option<&Stage> {
        match (&self.stages[..], &self.input, &self.redirect) {
            ([stage], None, None) if stage.errors == Errors::Shown => Some(stage),
            _ => None,
        }
    }

    /// The `advance` that it stands for, if it is a `sleep`.
    pub fn wait(&self) -> Option<Command> {
        let stage = self.lone_stage().filter(|stage| stage.program == SLEEP)?;
        Some(Command::Advance {
            length: sleep_length(&stage.arguments).ok()?,
            actions: None,
        })
    }

    /// No time passes inside a pipeline, so `sleep` must stand alone.
    fn check_sleep(&self) -> Result<(), Problem> {
        let Some(stage) = self.stages.iter().find(|stage| stage.program == SLEEP) else {
            return Ok(());
        };
        sleep_length(&stage.arguments)?;
        let misplaced = || Problem::new("sleep", Trouble::Unexpected(Utility::Sleep.form()));
        self.lone_stage().map(|_| ()).ok_or_else(misplaced)
    }
}

/// A word to end a here-document, which none of its lines could be taken for.
fn end_of(document: &str) -> String {
    if !document.lines().any(|line| ends_document(line, "EOF")) {
        return "EOF".into();
    }
    let underscores = document.lines().map(|line| line.matches('_').count());
    format!("EOF{}", "_".repeat(underscores.max().unwrap_or(0) + 1))
}

fn write_call(f: &mut fmt::Formatter<'_>, program: &str, arguments: &[String]) -> fmt::Result {
    f.write_str(program)?;
    for word in arguments {
        write!(f, " {}", shell_quote(word))?;
    }
    Ok(())
}

impl fmt::Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_call(f, self.tool.script(), &self.arguments)
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(condition) = self.condition {
            write!(f, "{} ", condition.operator())?;
        }
        for (index, stage) in self.stages.iter().enumerate() {
            let is_first = index == 0;
            let is_last = index + 1 == self.stages.len();
            if !is_first {
                f.write_str(" | ")?;
            }
            write_call(f, stage.program.name(), &stage.arguments)?;
            if is_first && let Some(input) = &self.input {
                match input {
                    Input::File(file) => write!(f, " < {}", shell_quote(file))?,
                    // In quotes, so that a real shell expands nothing in it.
                    Input::Document(text) => write!(f, " <<'{}'", end_of(text))?,
                }
            }
            if is_last && let Some(Redirect { file, appends }) = &self.redirect {
                let operator = if *appends { ">>" } else { ">" };
                write!(f, " {operator} {}", shell_quote(file))?;
            }
            f.write_str(match stage.errors {
                Errors::Shown => "",
                Errors::Merged => " 2>&1",
                Errors::Dropped => " 2>/dev/null",
            })?;
        }
        if let Some(Input::Document(text)) = &self.input {
            write!(f, "\n{text}{}", end_of(text))?;
        }
        Ok(())
    }
}
