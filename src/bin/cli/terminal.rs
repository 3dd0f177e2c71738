//! Writing to the terminal, and the exit status.

use crate::input::Scenario;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use replay_lab::text::{Message, message};
use replay_lab::view::diagnostic::Remark;
use std::io::Write;

/// How a check came out, as the exit status. The worst of several counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Holds = 0,
    Fails = 1,
    BadInput = 2,
}

/// Prints a line. A reader that has left, as `head` does, is no reason to change the verdict.
pub fn print(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

/// Prints a line beside the output, on standard error.
pub fn remark(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
}

/// Reports bad input that has no place in a text.
pub fn refuse(message: Message) -> Verdict {
    let error = Group::with_title(Level::ERROR.primary_title(message.to_string()));
    anstream::eprintln!("{}", Renderer::styled().render(&[error]));
    Verdict::BadInput
}

/// Reports a remark, with the line of the scenario that it points into.
pub fn complain(remark: &Remark, scenario: &Scenario) {
    let place = AnnotationKind::Primary
        .span(remark.span.clone())
        .label(remark.detail.to_string());
    let snippet = Snippet::source(&scenario.text)
        .path(&scenario.name)
        .annotation(place);
    let title = message!(
        "cli-at-line",
        line = remark.line.to_string(),
        problem = &remark.message
    );
    let error = Level::ERROR
        .primary_title(title.to_string())
        .element(snippet);
    anstream::eprintln!("{}\n", Renderer::styled().render(&[error]));
}
