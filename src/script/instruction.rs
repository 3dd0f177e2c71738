//! A parsed scenario.

use super::shell::Pipeline;
use super::{Expectation, Question};
use crate::base::Problem;
use crate::tools::Invocation;
use crate::world::Command;
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Instruction {
    Version,
    Title(String),
    Say(String),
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
        matches!(
            self,
            Self::World(_) | Self::Tool(_) | Self::Shell(_) | Self::Ask(_)
        )
    }

    pub fn passes_time(&self) -> bool {
        matches!(
            self,
            Self::World(
                Command::Advance { .. } | Command::Settle | Command::Next | Command::Step(_)
            )
        )
    }
}

/// An instruction, and where in the text it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub instruction: Instruction,
    /// In bytes, from its first word to its last.
    pub span: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub text: Rc<str>,
    pub statements: Vec<Statement>,
}

/// Bad input, and where in the text it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub problem: Problem,
    /// In bytes.
    pub span: Range<usize>,
}

impl Diagnostic {
    /// Points at the problem's word inside the statement at `span`, or else at all of it.
    pub fn within(text: &str, span: Range<usize>, problem: Problem) -> Self {
        Self {
            span: find_word(text, span, &problem.word),
            problem,
        }
    }
}

fn find_word(text: &str, span: Range<usize>, word: &str) -> Range<usize> {
    let source = &text[span.clone()];
    let joins = |c: Option<char>| c.is_some_and(|c| c.is_alphanumeric() || "-_.".contains(c));
    let stands_alone = |&at: &usize| {
        !joins(source[..at].chars().next_back()) && !joins(source[at + word.len()..].chars().next())
    };
    let places = || {
        source
            .match_indices(word)
            .map(|(at, _)| at)
            .filter(|_| !word.is_empty())
    };
    let place = places().find(stands_alone).or_else(|| places().next());
    place.map_or(span.clone(), |at| {
        span.start + at..span.start + at + word.len()
    })
}

impl Script {
    /// Adds a line, as the instruction prints itself.
    pub fn push(&mut self, instruction: Instruction) {
        let (start, line) = (self.text.len(), instruction.to_string());
        self.statements.push(Statement {
            instruction,
            span: start..start + line.len(),
        });
        self.text = format!("{}{line}\n", self.text).into();
    }

    pub fn source(&self, statement: usize) -> &str {
        &self.text[self.statements[statement].span.clone()]
    }

    /// Where `word` stands in a statement, or else where the statement does.
    pub fn locate(&self, statement: usize, word: &str) -> Range<usize> {
        find_word(&self.text, self.statements[statement].span.clone(), word)
    }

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
