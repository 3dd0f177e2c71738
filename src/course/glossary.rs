//! The terms that lessons explain.

/// Each term with its definition, from lines of `TERM | DEFINITION`.
pub fn glossary(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines()
        .filter_map(|line| line.split_once('|'))
        .map(|(term, meaning)| (term.trim(), meaning.trim()))
}

/// The glossary's entry for a term, which may be in the plural.
pub fn define<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let singular = word.strip_suffix('s').unwrap_or(word);
    glossary(text)
        .find(|(term, _)| term.eq_ignore_ascii_case(word) || term.eq_ignore_ascii_case(singular))
}
