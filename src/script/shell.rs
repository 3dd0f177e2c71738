//! Reads and prints as much of a shell as a runbook needs: pipes, redirections and here-documents.

pub use super::program::{Program, Utility};

use super::program::Tool;
use super::quoting::shell_quote;
use super::words::{Words, ends_document};
use crate::base::{Noun, Problem, Trouble};
use std::fmt;
use std::rc::Rc;

const FORM: &str = "COMMAND [< FILE] [2>/dev/null] [| COMMAND] [> FILE]";

/// One of Kafka's tools with its arguments, on a line with no pipe or redirection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invocation {
    pub tool: Tool,
    pub arguments: Vec<String>,
}

/// Programs that each read what the one before printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pipeline {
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

/// Reads a line whose first word names a program.
pub(super) fn parse(line: &Words) -> Result<Pipeline, Problem> {
    let mut pipeline = Pipeline::default();
    let mut stage = Stage::of_program(&line.words[line.verb()])?;
    let mut indices = line.verb() + 1..line.words.len();
    while let Some(index) = indices.next() {
        let word = &line.words[index];
        if !line.is_operator(index) {
            stage.arguments.push(word.clone());
            continue;
        }
        let mut operand = || {
            let next = indices.next().filter(|&next| !line.is_operator(next));
            next.map(|next| line.words[next].clone())
                .filter(|operand| !operand.is_empty() || word == "<<<")
                .ok_or_else(|| Problem::new(word, Trouble::Incomplete(FORM)))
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
            ">" | ">>" if pipeline.redirect.is_none() => {
                pipeline.redirect = Some(Redirect {
                    file: operand()?,
                    appends: word == ">>",
                })
            }
            "2>&1" => stage.errors = Errors::Merged,
            "2>" if operand()? == "/dev/null" => stage.errors = Errors::Dropped,
            "|" if pipeline.redirect.is_none() => {
                pipeline.stages.push(stage);
                stage = Stage::of_program(&operand()?)?;
            }
            _ => return Err(Problem::new(word, Trouble::Unexpected(FORM))),
        }
    }
    pipeline.stages.push(stage);
    Ok(pipeline)
}

impl Stage {
    /// The program that this word names, with no arguments yet.
    fn of_program(word: &str) -> Result<Self, Problem> {
        let unknown = || Problem::unknown(Noun::Program, word, Program::all().map(Program::name));
        Ok(Self {
            program: Program::named(word).ok_or_else(unknown)?,
            arguments: Vec::new(),
            errors: Errors::Shown,
        })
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
