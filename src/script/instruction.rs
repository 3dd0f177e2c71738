//! A parsed scenario.

use super::VERSION;
use super::diagnostic::find_word;
use super::expectation::Expectation;
use super::question::Question;
use super::quoting::{quote, shell_quote};
use super::shell::{Invocation, Pipeline};
use super::switch::Switch;
use crate::base::Millis;
use crate::base::has_placeholder;
use crate::world::Command;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;

/// What one line of a scenario says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Instruction {
    Version,
    Title(String),
    Say(String),
    /// Variables with their values. The lines that follow have been read with them already.
    Assign(Vec<(String, String)>),
    /// The lines that follow have been read in its position, and those for other positions are left out.
    Switch(Switch),
    World(Command),
    Tool(Invocation),
    /// A line with a pipe, a redirection, or a program that is not Kafka's.
    Shell(Pipeline),
    Ask(Question),
    Expect(Expectation),
}

impl Instruction {
    /// Whether it can print something or change the world.
    pub fn is_command(&self) -> bool {
        match self {
            Self::World(_) | Self::Tool(_) | Self::Shell(_) | Self::Ask(_) => true,
            Self::Version
            | Self::Title(_)
            | Self::Say(_)
            | Self::Assign(_)
            | Self::Switch(_)
            | Self::Expect(_) => false,
        }
    }

    pub fn passes_time(&self) -> bool {
        match self {
            Self::Shell(pipeline) => pipeline.wait().is_some(),
            _ => matches!(
                self,
                Self::World(
                    Command::Advance { .. } | Command::Settle | Command::Next | Command::Step(_)
                )
            ),
        }
    }

    /// The longest that it lets time pass, if it is an `advance` or a `settle`.
    pub fn longest_wait(&self) -> Option<Millis> {
        match self {
            Self::World(Command::Advance { length, .. }) => Some(*length),
            Self::World(Command::Settle) => Some(Millis(i64::MAX)),
            _ => None,
        }
    }
}

/// The line that reads back to it.
impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version => write!(f, "version {VERSION}"),
            Self::Title(text) => write!(f, "title {}", quote(text)),
            Self::Say(text) => write!(f, "say {}", quote(text)),
            Self::Assign(pairs) if pairs.is_empty() => f.write_str("export PATH"),
            Self::Assign(pairs) => {
                let words = pairs
                    .iter()
                    .map(|(name, value)| format!("{name}={}", shell_quote(value)));
                f.write_str(&words.collect::<Vec<_>>().join(" "))
            }
            Self::Switch(switch) => switch.fmt(f),
            Self::World(command) => command.fmt(f),
            Self::Tool(invocation) => invocation.fmt(f),
            Self::Shell(pipeline) => pipeline.fmt(f),
            Self::Ask(question) => question.fmt(f),
            Self::Expect(expectation) => expectation.fmt(f),
        }
    }
}

/// An instruction, and where in the text it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub instruction: Instruction,
    /// In bytes, from its first word to its last. A `when` is no part of it.
    pub span: Range<usize>,
}

/// A scenario's text, and the statements that were read from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub text: Rc<str>,
    pub statements: Vec<Statement>,
}

impl Script {
    /// Adds a line, as the instruction prints itself.
    pub fn push(&mut self, instruction: Instruction) {
        let line = instruction.to_string();
        self.push_spelt(instruction, &line);
    }

    /// Adds a line that reads as this instruction.
    pub fn push_spelt(&mut self, instruction: Instruction, line: &str) {
        let start = self.text.len();
        self.statements.push(Statement {
            instruction,
            span: start..start + line.len(),
        });
        self.text = format!("{}{line}\n", self.text).into();
    }

    /// A statement's text, as it was written.
    pub fn source(&self, statement: usize) -> &str {
        &self.text[self.statements[statement].span.clone()]
    }

    /// A statement's text for another scenario: as it was written, unless that needs a variable from another line.
    pub fn spelling(&self, statement: usize) -> String {
        match self.source(statement) {
            source if has_placeholder(source) => self.statements[statement].instruction.to_string(),
            source => source.into(),
        }
    }

    /// The lines that a statement stands on, from 0.
    pub fn lines_of(&self, statement: usize) -> Range<usize> {
        let first = self.text[..self.statements[statement].span.start]
            .matches('\n')
            .count();
        first..first + self.source(statement).matches('\n').count() + 1
    }

    /// The `when NAME=LABEL ` that stands before a statement. Empty if it runs in every position.
    pub fn when_of(&self, statement: usize) -> &str {
        let end_of_last = statement
            .checked_sub(1)
            .map_or(0, |last| self.statements[last].span.end);
        let between = &self.text[end_of_last..self.statements[statement].span.start];
        between
            .rsplit_once(['\n', '\r'])
            .map_or("", |(_, before)| before.trim_start())
    }

    /// Where `word` stands in a statement, or else where the statement does.
    pub fn locate(&self, statement: usize, word: &str) -> Range<usize> {
        find_word(&self.text, self.statements[statement].span.clone(), word)
    }

    /// What the last `title` says.
    pub fn title(&self) -> Option<&str> {
        self.statements
            .iter()
            .rev()
            .find_map(|statement| match &statement.instruction {
                Instruction::Title(title) => Some(title.as_str()),
                _ => None,
            })
    }
}
