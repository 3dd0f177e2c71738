//! `grep`.

use super::Options;
use crate::base::{Foreign, Problem, Trouble};
use crate::script::shell::Utility;
use crate::tools::pattern;
use crate::tools::terminal::Terminal;

/// The signs that a backslash makes special in a basic expression, and plain in an extended one.
const EXTENDED_SIGNS: &str = "|+?(){}";

/// A pattern that lines are searched for.
pub(super) struct Search {
    /// In the form that `pattern` reads.
    expression: String,
    ignores_case: bool,
}

impl Search {
    /// `expression` is an extended one, as the user `wrote` it.
    pub fn new(expression: String, wrote: &str, ignores_case: bool) -> Result<Self, Problem> {
        match pattern::occurs_in(&expression, "", false) {
            Some(_) => Ok(Self {
                expression,
                ignores_case,
            }),
            None => Err(Problem::new(wrote, Trouble::Foreign(Foreign::Pattern))),
        }
    }

    pub fn finds(&self, line: &str, terminal: &mut Terminal<'_>) -> Result<bool, Problem> {
        terminal.spend((line.len() / 16 + 1) * self.expression.len())?;
        Ok(pattern::occurs_in(&self.expression, line, self.ignores_case) == Some(true))
    }
}

/// Whether a sign stands for itself in a basic expression, though it would not in an extended one.
fn is_plain(sign: char, before: &str, after: &str) -> bool {
    let is_at_start = before.is_empty() || before.ends_with(['(', '|']);
    match sign {
        '^' => !is_at_start && !before.ends_with('['),
        '*' => is_at_start,
        '$' => !(after.is_empty() || after.starts_with("\\)") || after.starts_with("\\|")),
        _ => EXTENDED_SIGNS.contains(sign),
    }
}

/// A basic expression as an extended one.
fn extended(basic: &str) -> String {
    let mut text = String::new();
    let mut chars = basic.chars();
    while let Some(c) = chars.next() {
        match (c, (c == '\\').then(|| chars.next()).flatten()) {
            (_, Some(escaped)) if EXTENDED_SIGNS.contains(escaped) => text.push(escaped),
            (_, Some(escaped)) => text.extend(['\\', escaped]),
            (_, None) if is_plain(c, &text, chars.as_str()) => text.extend(['\\', c]),
            (_, None) => text.push(c),
        }
    }
    text
}

/// The expression that matches just this text.
fn escaped(text: &str) -> String {
    let escape = |c: char| {
        "\\.*+?()[]{}|^$"
            .contains(c)
            .then_some('\\')
            .into_iter()
            .chain([c])
    };
    text.chars().flat_map(escape).collect()
}

pub(super) fn run(words: &[&str], terminal: &mut Terminal<'_>) -> Result<(), Problem> {
    let options = Options::parse(Utility::Grep, words, "viEFwcq", "e")?;
    let mut files = &options.operands[..];
    let mut patterns: Vec<&str> = options.values('e').collect();
    if patterns.is_empty() {
        patterns.push(
            files
                .split_off_first()
                .ok_or_else(|| Utility::Grep.misfit(&[]))?,
        );
    }
    let mut searches = Vec::new();
    for wrote in patterns {
        let mut expression = match (options.has('F'), options.has('E')) {
            (true, _) => escaped(wrote),
            (_, true) => wrote.into(),
            _ => extended(wrote),
        };
        if options.has('w') {
            expression = format!(r"(^|[^\w])({expression})($|[^\w])");
        }
        searches.push(Search::new(expression, wrote, options.has('i'))?);
    }
    let (inverts, counts, is_quiet) = (options.has('v'), options.has('c'), options.has('q'));
    let mut count = 0;
    for line in Utility::Grep.read(files, terminal)?.lines() {
        let mut is_found = false;
        for search in &searches {
            is_found = is_found || search.finds(line, terminal)?;
        }
        if is_found != inverts {
            count += 1;
            if !counts && !is_quiet {
                terminal.out(line);
            }
        }
    }
    if counts && !is_quiet {
        terminal.out(&count.to_string());
    }
    if count == 0 {
        terminal.fail();
    }
    Ok(())
}
