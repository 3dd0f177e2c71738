//! What a line brings along from a terminal or a runbook: a prompt, a placeholder, a Windows path.

use super::forms::form_of;
use super::program::{Program, Tool};
use super::variables::assignment;
use super::wrappers::is_wrapper;

/// No prompt, placeholder or path is looked for beyond this, so that a long line stays cheap.
const LONGEST: usize = 200;

/// The start of a text, as far as its line and `LONGEST` go.
fn glance(text: &str) -> &str {
    let start = &text[..text.floor_char_boundary(LONGEST)];
    start.split(['\n', '\r']).next().unwrap_or_default()
}

/// Whether a line that begins with this word is a shell's. Only there is `<` an operator, which `emails<=6` relies on.
pub(super) fn begins_shell_line(word: &str) -> bool {
    Program::named(word).is_some()
        || is_wrapper(word)
        || assignment(word).is_some()
        || matches!(word, "export" | "set")
}

fn begins_command(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default();
    // A Windows prompt has no space after it, and would pass for the start of a path.
    !word.split('=').next().unwrap_or_default().contains('>')
        && (begins_shell_line(word) || form_of(word).is_ok())
}

/// How many bytes a shell's prompt takes at the start of this line, such as `[kafka@broker-0 ~]$ `.
pub fn prompt_length(text: &str) -> usize {
    let line = glance(text);
    if line.starts_with('#') || begins_command(line) {
        return 0;
    }
    let before_quotes = line.split(['"', '\'']).next().unwrap_or_default();
    for (at, sign) in before_quotes.match_indices(['$', '#', '%', '>', '❯']) {
        let (before, rest) = (&line[..at], &line[at + sign.len()..]);
        let is_windows = sign == ">" && before.contains(":\\");
        let stands_apart = is_windows || rest.is_empty() || rest.starts_with(char::is_whitespace);
        // After a command's words, `#` begins a comment and `>` a redirection.
        let place = if before.ends_with(' ') {
            before.split(' ').next().unwrap_or_default()
        } else {
            before
        };
        let has_place = before.is_empty() || place.contains(['@', '/', '~', '\\', ']', ')']);
        let is_version = before.contains("sh-") && !before.contains(' ');
        let is_command = before.starts_with('$') || before.contains('=') || before.contains(" -");
        if stands_apart && (has_place || is_version) && !is_command {
            return at + sign.len();
        }
    }
    0
}

/// Likewise, for the prompt that a shell shows on a line that continues the last.
pub(super) fn second_prompt_length(text: &str) -> usize {
    let is_prompt = |prompt: &&str| {
        let rest = glance(text).strip_prefix(*prompt);
        rest.is_some_and(|rest| rest.trim_start().starts_with('-'))
    };
    ["> ", ">> ", "More? "]
        .into_iter()
        .find(is_prompt)
        .map_or(0, str::len)
}

/// The `<broker:port>` with which the text begins, if it begins with such a thing. Only a flag's value may have spaces.
pub(super) fn placeholder(text: &str, is_value_of_flag: bool) -> Option<&str> {
    let line = glance(text);
    let (inside, _) = line.strip_prefix('<')?.split_once('>')?;
    let fits = inside.starts_with(char::is_alphabetic)
        && !inside.ends_with(' ')
        && !inside.contains(['<', '|'])
        && (is_value_of_flag || !inside.contains(' '));
    fits.then(|| &line[..inside.len() + 2])
}

/// Whether a backslash between `before` and `after` parts the folders of a path to one of Kafka's tools.
pub(super) fn is_in_tool_path(before: &str, after: &str) -> bool {
    let rest = glance(after).split_whitespace().next().unwrap_or_default();
    before.len() < LONGEST
        && !after.starts_with(char::is_whitespace)
        && (is_batch_file(rest) || Tool::named(rest).is_some())
}

/// A line that runs one has Windows' rules, under which a backslash escapes nothing.
pub(super) fn is_batch_file(word: &str) -> bool {
    word.ends_with(".bat")
}
