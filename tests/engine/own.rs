//! A user's own system: effects, offsets, runbooks and imports.

mod effects;
mod import;
mod runbook;
mod sameness;

use crate::script;
use replay_lab::script::parse;
use replay_lab::session::Run;
use replay_lab::tools::Line;
use replay_lab::view::words::{notices, problems};

/// What is said of the first mistake in a scenario, whether reading or running finds it.
fn refusal(text: &str) -> String {
    let diagnostic = match parse(text) {
        Err(mut all) => all.swap_remove(0),
        Ok(script) => Run::default().to_end(&script).expect_err(text),
    };
    problems::sentence(&diagnostic.problem).to_string()
}

/// The notices and hints of a scenario's lines.
fn remarks(text: &str) -> Vec<String> {
    let mut run = Run::default();
    run.to_end(&script(text)).unwrap();
    let lines = run.outcomes().iter().flat_map(|it| it.output.lines());
    let remark = |line: &Line| match line {
        Line::Notice(notice) => Some(notices::notice(notice, run.world()).to_string()),
        Line::Hint(hint) => Some(notices::hint(hint).to_string()),
        _ => None,
    };
    lines.filter_map(remark).collect()
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in\n{text}");
}
