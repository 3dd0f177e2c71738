//! The console's scroll-back: each command that has run, and what it printed.

use super::findings::Narrator;
use super::words::{notices, problems};
use crate::script::Instruction;
use crate::session::Session;
use crate::text::{Message, message};
use crate::tools::Line;
use crate::world::World;

/// One line of the scroll-back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TranscriptLine {
    /// Its statement, and its place among that statement's lines. It is the same however many lines are shown.
    pub key: (usize, usize),
    /// `command`, `out`, `err`, `log`, `ours`, `finding` or `failure`.
    pub kind: &'static str,
    pub text: Message,
}

/// The last `most` lines, oldest first.
pub fn latest(session: &Session, most: usize) -> Vec<TranscriptLine> {
    let mut lines = Vec::new();
    for statement in shown_statements(session) {
        if lines.len() >= most {
            break;
        }
        push_newest_first(&mut lines, session, statement, most);
    }
    lines.truncate(most);
    lines.reverse();
    lines
}

/// The last command with the last `most` lines of its output, if it is one of Kafka's tools and has printed something.
pub fn of_last_tool(session: &Session, most: usize) -> Vec<TranscriptLine> {
    let statements = &session.script().statements;
    let is_command = |&index: &usize| statements[index].instruction.is_command();
    let mut lines = Vec::new();
    if let Some(index) = shown_statements(session).find(is_command)
        && let Instruction::Tool(_) | Instruction::Shell(_) = statements[index].instruction
    {
        push_newest_first(&mut lines, session, index, most);
    }
    lines.retain(|line| !line.text.is_empty());
    if lines.len() < 2 {
        return Vec::new();
    }
    lines.reverse();
    lines
}

/// The command that ran `back` commands ago, counting from 1.
pub fn command(session: &Session, back: usize) -> Option<String> {
    let statement = shown_statements(session).nth(back.checked_sub(1)?)?;
    Some(session.script().source(statement).into())
}

/// The indices of the statements that have run and that the console shows, newest first.
fn shown_statements(session: &Session) -> impl Iterator<Item = usize> {
    let statements = &session.script().statements;
    (0..session.run().outcomes().len()).rev().filter(|&index| {
        !matches!(
            statements[index].instruction,
            Instruction::Version | Instruction::Title(_) | Instruction::Say(_)
        )
    })
}

/// Adds a statement's lines: how its expectations came out, its answer, at most `most` lines of output, and itself.
fn push_newest_first(
    lines: &mut Vec<TranscriptLine>,
    session: &Session,
    statement: usize,
    most: usize,
) {
    let script = session.script();
    let world = session.run().world();
    let outcome = &session.run().outcomes()[statement];
    let mut push = |place, kind, text| {
        lines.push(TranscriptLine {
            key: (statement, place),
            kind,
            text,
        })
    };
    let answer = match &outcome.finding {
        Some(finding) => (Narrator::installed().lines)(finding, script, world),
        None => Vec::new(),
    };
    // Lines that the output has dropped still count, so that the others keep their places as it grows.
    let answer_start = 1 + outcome.output.dropped + outcome.output.lines().count();
    let answer_end = answer_start + answer.len();

    for (index, mismatch) in outcome.mismatches.iter().enumerate().rev() {
        let (_, wanted, found) = notices::mismatch(mismatch);
        push(
            answer_end + index,
            "failure",
            problems::with_fix(wanted, found),
        );
    }
    let is_expectation = matches!(
        script.statements[statement].instruction,
        Instruction::Expect(_)
    );
    if is_expectation && outcome.mismatches.is_empty() {
        push(answer_end, "ours", message!("notices-holds"));
    }
    for (index, text) in answer.into_iter().enumerate().rev() {
        push(answer_start + index, "finding", text);
    }
    for (back, line) in outcome.output.lines().rev().take(most).enumerate() {
        let (kind, text) = printed(line, world);
        push(answer_start - 1 - back, kind, text);
    }
    push(0, "command", script.source(statement).into());
}

/// The kind and the text of a line of output.
fn printed(line: &Line, world: &World) -> (&'static str, Message) {
    match line {
        Line::Out(text) => ("out", Message::from(&**text)),
        Line::Err(text) => ("err", Message::from(&**text)),
        Line::Log(text) => ("log", Message::from(&**text)),
        Line::Hint(hint) => ("ours", notices::hint(hint)),
        Line::Notice(notice) => ("ours", notices::notice(notice, world)),
    }
}
