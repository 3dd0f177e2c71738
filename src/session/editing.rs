//! How buttons change a scenario's text. The author's comments and layout stay as they are.

use super::Run;
use crate::base::{Millis, Moment};
use crate::script::{Instruction, Script};
use crate::world::Command;

/// The `advance` that leads from one moment to a later one.
pub fn advance_between(from: Moment, to: Moment) -> Command {
    let actions = if to.time == from.time {
        to.actions - from.actions
    } else {
        to.actions
    };
    Command::Advance {
        length: to.time - from.time,
        actions: Some(actions),
    }
}

/// The text that has been run. A statement that is under way is rewritten to end at this moment.
pub fn cut(script: &Script, run: &Run) -> String {
    let (cursor, text) = (run.cursor(), &*script.text);
    let through_line = |at| line_end(text, at);
    match (cursor.within, cursor.statements.checked_sub(1)) {
        _ if run.is_at_end(script) => text.into(),
        (Some(moment), _) => {
            let span = &script.statements[cursor.statements].span;
            let advance = advance_between(run.outcomes()[cursor.statements].began, moment);
            format!(
                "{}{advance}{}",
                &text[..span.start],
                &text[span.end..through_line(span.end)]
            )
        }
        (None, Some(last)) => text[..through_line(script.statements[last].span.end)].into(),
        (None, None) => String::new(),
    }
}

/// The text that `cut` leaves out. It begins with what remains of a statement that is under way.
pub fn rest(script: &Script, run: &Run) -> String {
    let (cursor, text) = (run.cursor(), &*script.text);
    let beyond = |index: usize| {
        text[line_end(text, script.statements[index].span.end)..].trim_start_matches(['\r', '\n'])
    };
    let Some(moment) = cursor.within else {
        return cursor.statements.checked_sub(1).map_or(text, beyond).into();
    };
    let remainder = match script.statements[cursor.statements].instruction.clone() {
        Instruction::World(Command::Advance { length, actions }) => {
            let began = run.outcomes()[cursor.statements].began;
            let (left, earlier) = (
                began.time + length - moment.time,
                if moment.time == began.time {
                    began.actions
                } else {
                    0
                },
            );
            let done = if left == Millis::ZERO {
                moment.actions - earlier
            } else {
                0
            };
            Instruction::World(Command::Advance {
                length: left,
                actions: actions.map(|actions| actions - done),
            })
        }
        open_ended => open_ended,
    };
    format!("{remainder}\n{}", beyond(cursor.statements))
}

fn line_end(text: &str, at: usize) -> usize {
    text[at..]
        .find(['\n', '\r'])
        .map_or(text.len(), |length| at + length)
}

pub fn append(text: &str, lines: &str) -> String {
    let line_break = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut text = text.to_string();
    if !text.is_empty() && !text.ends_with(['\n', '\r']) {
        text += line_break;
    }
    // A backslash at the very end would join the new line to the old one.
    if text.trim_end().ends_with('\\') {
        text += line_break;
    }
    lines
        .lines()
        .fold(text, |text, line| text + line + line_break)
}

/// The text with its last line lengthened to reach `to`, if that line is one that a button wrote.
pub fn prolong(script: &Script, run: &Run, to: Moment) -> Option<String> {
    let (last, outcome) = (script.statements.last()?, run.outcomes().last()?);
    let (before, after) = (
        &script.text[..last.span.start],
        &script.text[last.span.end..],
    );
    let by_button = matches!(
        last.instruction,
        Instruction::World(Command::Advance {
            actions: Some(_),
            ..
        })
    );
    (by_button && after.trim().is_empty())
        .then(|| format!("{before}{}{after}", advance_between(outcome.began, to)))
}
