//! The names of variables, and words in which one was never replaced by its value.

/// The name of a variable with which the text begins. Empty if it begins with none.
pub fn variable_name(text: &str) -> &str {
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '_';
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return "";
    }
    &text[..text.find(|c| !is_part(c)).unwrap_or(text.len())]
}

/// Whether it holds `$NAME`, `${NAME}`, `%NAME%` or `<name>`.
pub fn has_placeholder(word: &str) -> bool {
    word.match_indices(['$', '%', '<']).any(|(at, sign)| {
        let rest = word[at + 1..].trim_start_matches('{');
        let name = variable_name(rest);
        !name.is_empty()
            && match sign {
                "%" => rest[name.len()..].starts_with('%'),
                "<" => word.ends_with('>'),
                _ => true,
            }
    })
}
