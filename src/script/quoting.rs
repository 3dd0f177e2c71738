//! Spells a word so that the splitter reads it back unchanged.

use crate::base::has_placeholder;

/// Slides put these where a space was typed, so one is kept only after a backslash.
pub(super) const NO_BREAK_SPACE: char = '\u{a0}';

/// Whether a word needs no quotes.
fn is_plain(word: &str) -> bool {
    !word.is_empty()
        && !has_placeholder(word)
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "-_.,:/=+@%".contains(c))
}

/// Spells a word so that a scenario reads it back unchanged.
pub fn quote(word: &str) -> String {
    if is_plain(word) {
        word.into()
    } else {
        let mut escaped = word.replace('\\', "\\\\").replace('"', "\\\"");
        if has_placeholder(word) {
            escaped = escaped.replace('$', "\\$");
        }
        between('"', &escaped)
    }
}

/// Likewise, and so that a real shell expands nothing in it.
pub fn shell_quote(word: &str) -> String {
    if is_plain(word) {
        word.into()
    } else {
        between('\'', &word.replace('\'', "'\\''"))
    }
}

/// Puts quotation marks around a text, but leaves each no-break space outside them, after a backslash.
fn between(mark: char, escaped: &str) -> String {
    let kept_space = format!("{mark}\\{NO_BREAK_SPACE}{mark}");
    let inside = escaped.replace(NO_BREAK_SPACE, &kept_space);
    format!("{mark}{inside}{mark}")
}
