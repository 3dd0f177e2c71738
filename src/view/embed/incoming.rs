//! A scenario that another site hands to its embedded playground.

use crate::session::Rejection;
use crate::text::{Message, message};
use crate::view::diagnostic::Complaint;

/// Text as the editor would hold it, with one kind of line break, and without the indentation of the page around it.
pub fn tidy(text: &str) -> String {
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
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

/// The first few things wrong, one a line.
pub fn refusal(rejection: &Rejection) -> Message {
    const MOST: usize = 3;
    let complaints = Complaint::all_of(rejection);
    let line = |complaint: &Complaint| complaint.remark.text(complaint.excerpt.is_some());
    Message::joined("\n", complaints.iter().take(MOST).map(line))
}
