//! How buttons change a scenario's text. The author's comments and layout stay as they are.

use super::Run;
use crate::base::Moment;
use crate::script::{Instruction, Script};
use crate::world::Command;

/// The `advance` that leads from one moment to a later one.
pub fn advance_between(from: Moment, to: Moment) -> Command {
    let actions = if to.time == from.time { to.actions - from.actions } else { to.actions };
    Command::Advance { length: to.time - from.time, actions: Some(actions) }
}

/// The text that has been run. A statement that is under way is rewritten to end at this moment.
pub fn cut(script: &Script, run: &Run) -> String {
    let (cursor, text) = (run.cursor(), &*script.text);
    let through_line = |at: usize| text[at..].find(['\n', '\r']).map_or(text.len(), |length| at + length);
    match (cursor.within, cursor.statements.checked_sub(1)) {
        _ if run.is_at_end(script) => text.into(),
        (Some(moment), _) => {
            let span = &script.statements[cursor.statements].span;
            let advance = advance_between(run.performances()[cursor.statements].began, moment);
            format!("{}{advance}{}", &text[..span.start], &text[span.end..through_line(span.end)])
        }
        (None, Some(last)) => text[..through_line(script.statements[last].span.end)].into(),
        (None, None) => String::new(),
    }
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
    lines.lines().fold(text, |text, line| text + line + line_break)
}

/// The text with its last line lengthened to reach `to`, if that line is one that a button wrote.
pub fn prolong(script: &Script, run: &Run, to: Moment) -> Option<String> {
    let (last, performance) = (script.statements.last()?, run.performances().last()?);
    let (before, after) = (&script.text[..last.span.start], &script.text[last.span.end..]);
    let by_button = matches!(last.instruction, Instruction::World(Command::Advance { actions: Some(_), .. }));
    (by_button && after.trim().is_empty()).then(|| format!("{before}{}{after}", advance_between(performance.began, to)))
}
