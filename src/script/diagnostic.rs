//! Bad input, with its place in the text.

use crate::base::Problem;
use std::ops::Range;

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

/// Where `word` stands inside `span`, by choice not as part of a longer word; or else all of `span`.
pub(super) fn find_word(text: &str, span: Range<usize>, word: &str) -> Range<usize> {
    if word.is_empty() {
        return span;
    }
    let source = &text[span.clone()];
    let joins = |c: char| c.is_alphanumeric() || "-_.".contains(c);
    let stands_alone = |&at: &usize| {
        !source[..at].ends_with(joins) && !source[at + word.len()..].starts_with(joins)
    };
    let places = || source.match_indices(word).map(|(at, _)| at);
    match places().find(stands_alone).or_else(|| places().next()) {
        Some(at) => span.start + at..span.start + at + word.len(),
        None => span,
    }
}
