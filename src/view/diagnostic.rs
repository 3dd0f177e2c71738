//! Bad input and failed expectations, placed by line for a reader.

use super::words::{notices, problems};
use crate::script::{Diagnostic, Script};
use crate::session::{Mismatch, Rejection, Run};
use crate::text::Message;
use std::ops::Range;

/// Something that is wrong at one place in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// In bytes of the whole text. Empty if no word is to blame.
    pub span: Range<usize>,
    /// From 1.
    pub line: usize,
    pub message: Message,
    /// The likely fix or, for an expectation, what was found.
    pub detail: Message,
}

/// The line, from 1, that holds the byte `at`. Any of the three kinds of line break ends one.
pub fn line_number(text: &str, at: usize) -> usize {
    let before = &text[..at];
    1 + before.matches('\n').count() + before.matches('\r').count() - before.matches("\r\n").count()
}

impl Remark {
    /// The remark on bad input in `text`.
    pub fn of(diagnostic: &Diagnostic, text: &str) -> Self {
        let (message, detail) = problems::explain(&diagnostic.problem);
        Self {
            span: diagnostic.span.clone(),
            line: line_number(text, diagnostic.span.start),
            message,
            detail,
        }
    }

    /// Every expectation of the run that did not hold.
    pub fn failures(script: &Script, run: &Run) -> impl Iterator<Item = Self> {
        let outcomes = run.outcomes().iter().enumerate();
        outcomes.flat_map(move |(statement, outcome)| {
            let mismatches = outcome.mismatches.iter();
            mismatches.map(move |mismatch| Self::failure(script, statement, mismatch))
        })
    }

    fn failure(script: &Script, statement: usize, mismatch: &Mismatch) -> Self {
        let (word, message, detail) = notices::mismatch(mismatch);
        let span = script.locate(statement, word);
        Self {
            line: line_number(&script.text, span.start),
            span,
            message,
            detail,
        }
    }

    /// The message and the detail as one text, after the number of the line if that is wanted.
    pub fn text(&self, with_line: bool) -> Message {
        if with_line {
            problems::at_line(self.line, self.message.clone(), self.detail.clone())
        } else {
            problems::with_fix(self.message.clone(), self.detail.clone())
        }
    }

    /// The line that it points into: the text before the word, the word, and the text after.
    pub fn excerpt<'a>(&self, text: &'a str) -> [&'a str; 3] {
        let before = text[..self.span.start].rsplit(['\n', '\r']).next();
        let after = text[self.span.end..].split(['\n', '\r']).next();
        [
            before.unwrap_or_default(),
            &text[self.span.clone()],
            after.unwrap_or_default(),
        ]
    }
}

/// A remark with the line that it points into, for showing away from the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    pub remark: Remark,
    /// As `Remark::excerpt`, shortened. None if no word is to blame.
    pub excerpt: Option<[String; 3]>,
}

impl Complaint {
    /// One for each thing that is wrong with a refused text.
    pub fn all_of(rejection: &Rejection) -> Vec<Self> {
        let diagnostics = rejection.diagnostics.iter();
        diagnostics
            .map(|diagnostic| Self::of(diagnostic, &rejection.text))
            .collect()
    }

    fn of(diagnostic: &Diagnostic, text: &str) -> Self {
        const LONGEST: usize = 80;
        let remark = Remark::of(diagnostic, text);
        if remark.span.is_empty() {
            return Self {
                remark,
                excerpt: None,
            };
        }
        let [before, word, after] = remark.excerpt(text);
        let excess = before.chars().count().saturating_sub(LONGEST);
        let excerpt = Some([
            before.chars().skip(excess).collect(),
            word.chars().take(LONGEST).collect(),
            after.chars().take(LONGEST).collect(),
        ]);
        Self { remark, excerpt }
    }
}
