//! Bad input and failed expectations, placed by line for a reader.

use super::words::{notices, problems};
use crate::script::{Diagnostic, Script};
use crate::session::{Rejection, Run};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// In bytes of the whole text. Empty if no word is to blame.
    pub span: Range<usize>,
    /// From 1.
    pub line: usize,
    pub message: String,
    /// The likely fix or, for an expectation, what was found.
    pub detail: String,
}

pub fn line_number(text: &str, at: usize) -> usize {
    let before = &text[..at];
    1 + before.matches('\n').count() + before.matches('\r').count() - before.matches("\r\n").count()
}

impl Remark {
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
        run.outcomes()
            .iter()
            .enumerate()
            .flat_map(move |(index, outcome)| {
                outcome.mismatches.iter().map(move |mismatch| {
                    let (word, message, detail) = notices::mismatch(mismatch);
                    let span = script.locate(index, word);
                    Self {
                        line: line_number(&script.text, span.start),
                        span,
                        message,
                        detail,
                    }
                })
            })
    }

    /// The line that it points into: the text before the word, the word, and the text after.
    pub fn excerpt<'a>(&self, text: &'a str) -> [&'a str; 3] {
        let start = text[..self.span.start]
            .rfind(['\n', '\r'])
            .map_or(0, |at| at + 1);
        let end = text[self.span.end..]
            .find(['\n', '\r'])
            .map_or(text.len(), |length| self.span.end + length);
        [
            &text[start..self.span.start],
            &text[self.span.clone()],
            &text[self.span.end..end],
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
    pub fn all_of(rejection: &Rejection) -> Vec<Self> {
        const AROUND: usize = 80;
        let complaint = |diagnostic| {
            let remark = Remark::of(diagnostic, &rejection.text);
            let excerpt = (!remark.span.is_empty()).then(|| {
                let [before, word, after] = remark.excerpt(&rejection.text);
                let before = before
                    .chars()
                    .skip(before.chars().count().saturating_sub(AROUND))
                    .collect();
                [
                    before,
                    word.chars().take(AROUND).collect(),
                    after.chars().take(AROUND).collect(),
                ]
            });
            Self { remark, excerpt }
        };
        rejection.diagnostics.iter().map(complaint).collect()
    }
}
