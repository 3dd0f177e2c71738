//! The words of one command, whole or while they are being read.

use super::pasted;
use super::program::Program;
use super::variables::assignment;
use std::ops::Range;

/// One command: a line with those that continue it, or a part of one between `;`, `&&` and `||`.
#[derive(Debug, Default)]
pub struct Words {
    pub words: Vec<String>,
    /// The indices of the words that are a shell's operators.
    pub operators: Vec<usize>,
    /// The body of its here-document.
    pub document: String,
    pub condition: Option<Condition>,
    /// With its prompt, or its `&&` or `||`.
    pub span: Range<usize>,
}

/// How the command before must have ended, for this one to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Success,
    Failure,
}

impl Condition {
    pub fn operator(self) -> &'static str {
        match self {
            Self::Success => "&&",
            Self::Failure => "||",
        }
    }
}

/// A word or an operator.
pub(super) struct Token {
    pub text: String,
    pub is_operator: bool,
}

impl Token {
    pub fn word(text: &str) -> Self {
        Self {
            text: text.into(),
            is_operator: false,
        }
    }
}

impl Words {
    pub fn is_operator(&self, index: usize) -> bool {
        self.operators.binary_search(&index).is_ok()
    }

    pub(super) fn tokens(&self) -> Vec<Token> {
        let token = |(index, text): (usize, &String)| Token {
            text: text.clone(),
            is_operator: self.is_operator(index),
        };
        self.words.iter().enumerate().map(token).collect()
    }

    /// The index of the operator that opens its here-document.
    pub(super) fn document_opener(&self) -> Option<usize> {
        let mut operators = self.operators.iter().copied();
        operators.find(|&index| matches!(&*self.words[index], "<<" | "<<-"))
    }
}

/// A command that is being read.
#[derive(Default)]
pub(super) struct Line {
    pub read: Words,
    /// The word that is being read.
    pub word: Option<String>,
    pub span: Option<Range<usize>>,
}

impl Line {
    pub(super) fn first_word(&self) -> &str {
        self.read
            .words
            .first()
            .or(self.word.as_ref())
            .map_or("", |word| word)
    }

    pub(super) fn is_shell(&self) -> bool {
        pasted::begins_shell_line(self.first_word())
    }

    pub(super) fn is_echo(&self) -> bool {
        Program::named(self.first_word()) == Some(Program::ECHO)
    }

    pub(super) fn push(&mut self, text: &str) {
        self.word.get_or_insert_default().push_str(text);
    }

    /// Adds the word that was being read, if there is one.
    pub(super) fn end_word(&mut self) {
        self.read.words.extend(self.word.take());
    }

    /// Adds a variable's value from outside quotes. A shell parts it into words, except in an assignment.
    pub(super) fn push_unquoted(&mut self, value: &str) {
        let is_assigned = self.word.as_deref().and_then(assignment).is_some();
        let is_parted = !is_assigned && (self.first_word().is_empty() || self.is_shell());
        for c in value.chars() {
            if is_parted && c.is_whitespace() {
                self.end_word();
            } else {
                self.word.get_or_insert_default().push(c);
            }
        }
    }

    /// Whether what it has so far cannot be its end: `|`, or `&&` or `||` alone.
    pub(super) fn awaits_program(&self) -> bool {
        let Words {
            words,
            operators,
            condition,
            ..
        } = &self.read;
        let ends_in_pipe = operators
            .last()
            .is_some_and(|&index| words[index..] == ["|"]);
        self.word.is_none() && (ends_in_pipe || (words.is_empty() && condition.is_some()))
    }
}
