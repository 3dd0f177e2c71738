//! A scenario that another site hands to its embedded playground.

use crate::script::clean;
use crate::session::Rejection;
use crate::text::{Message, message};
use crate::view::diagnostic::Complaint;

/// Text as the editor would hold it, with one kind of line break, and without the indentation of the page around it.
pub fn tidy(text: &str) -> String {
    let text = clean(text);
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let filled = text.lines().filter(|line| !line.trim().is_empty());
    let shared = filled.map(indent).min().unwrap_or(0);
    let lines: Vec<&str> = text
        .split('\n')
        .map(|line| &line[indent(line).min(shared)..])
        .collect();
    lines.join("\n")
}

/// What is wrong with an `at` attribute that cannot be read.
pub fn bad_place(at: &str) -> Message {
    message!("snippets-bad-place", at)
}

/// How many of the things wrong an element tells.
const MOST_COMPLAINTS: usize = 3;

/// The numbers of the lines that `refusal` blames.
pub fn blamed_lines(rejection: &Rejection) -> Vec<usize> {
    let complaints = Complaint::all_of(rejection)
        .into_iter()
        .take(MOST_COMPLAINTS);
    let with_line = complaints.filter(|complaint| complaint.excerpt.is_some());
    with_line.map(|complaint| complaint.remark.line).collect()
}

/// The first few things wrong, one a line.
pub fn refusal(rejection: &Rejection) -> Message {
    let complaints = Complaint::all_of(rejection);
    let line = |complaint: &Complaint| complaint.remark.text(complaint.excerpt.is_some());
    Message::joined("\n", complaints.iter().take(MOST_COMPLAINTS).map(line))
}
