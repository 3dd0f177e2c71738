//! How buttons change a scenario's text. The author's comments and layout stay as they are.

use crate::base::{Millis, Moment};
use crate::run::{Execution, advance_between};
use crate::script::{Instruction, Script};
use crate::world::Command;

/// The text that has been run. A statement that is under way is rewritten to end at this moment.
pub fn cut(script: &Script, execution: &Execution) -> String {
    let text = &*script.text;
    if execution.is_at_end(script) {
        return text.into();
    }
    let cursor = execution.cursor();
    if let Some(moment) = cursor.within {
        let span = &script.statements[cursor.statements].span;
        let advance = advance_between(execution.starts()[cursor.statements].moment, moment);
        let before = &text[..span.start];
        let after = &text[span.end..end_of(script, cursor.statements)];
        // Only a shell's line can hold a `;`, or follow another command.
        let comment = after.trim_start().strip_prefix(';').unwrap_or(after);
        let is_on_own_line = cursor.statements.checked_sub(1).is_none_or(|last| {
            text[script.statements[last].span.end..span.start].contains(['\n', '\r'])
        });
        let line_break = if is_on_own_line { "" } else { "\n" };
        return format!("{before}{line_break}{advance}{comment}");
    }
    match cursor.statements.checked_sub(1) {
        Some(last) => text[..end_of(script, last)].into(),
        None => String::new(),
    }
}

/// The text that `cut` leaves out. It begins with what remains of a statement that is under way.
pub(super) fn rest(script: &Script, execution: &Execution) -> String {
    let text = &*script.text;
    let cursor = execution.cursor();
    let beyond = |index: usize| text[end_of(script, index)..].trim_start_matches(['\r', '\n']);
    let Some(moment) = cursor.within else {
        return cursor.statements.checked_sub(1).map_or(text, beyond).into();
    };
    let instruction = &script.statements[cursor.statements].instruction;
    let began = execution.starts()[cursor.statements].moment;
    let remainder = remainder(instruction, began, moment);
    let when = script.when_of(cursor.statements);
    format!("{when}{remainder}\n{}", beyond(cursor.statements))
}

/// What is left to do of an instruction. Only an `advance` has a fixed end; any other goes on as it is.
fn remainder(instruction: &Instruction, began: Moment, now: Moment) -> Instruction {
    let command = match instruction {
        Instruction::World(command) => Some(command.clone()),
        Instruction::Shell(pipeline) => pipeline.wait(),
        _ => None,
    };
    let Some(Command::Advance { length, actions }) = command else {
        return instruction.clone();
    };
    let time_left = began.time + length - now.time;
    // It counts only the actions of its last millisecond.
    let actions_done = if time_left != Millis::ZERO {
        0
    } else if now.time == began.time {
        now.actions - began.actions
    } else {
        now.actions
    };
    Instruction::World(Command::Advance {
        length: time_left,
        actions: actions.map(|actions| actions - actions_done),
    })
}

/// Where a statement's line ends or, if that comes first, where the next statement begins.
fn end_of(script: &Script, index: usize) -> usize {
    let next = script.statements.get(index + 1);
    let start = script.statements[index].span.end;
    let after = &script.text[start..next.map_or(script.text.len(), |next| next.span.start)];
    start + after.find(['\n', '\r']).unwrap_or(after.len())
}

/// The text with more lines at its end, which get the same line breaks as it has.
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
    for line in lines.lines() {
        text += line;
        text += line_break;
    }
    text
}

/// The text with its last line lengthened to reach `to`, if that line is one that a button wrote.
pub(super) fn prolong(script: &Script, execution: &Execution, to: Moment) -> Option<String> {
    let last = script.statements.last()?;
    let began = execution.starts().last()?.moment;
    let before = &script.text[..last.span.start];
    let after = &script.text[last.span.end..];
    let by_button = matches!(
        last.instruction,
        Instruction::World(Command::Advance {
            actions: Some(_),
            ..
        })
    );
    if !by_button || !after.trim().is_empty() {
        return None;
    }
    Some(format!("{before}{}{after}", advance_between(began, to)))
}
