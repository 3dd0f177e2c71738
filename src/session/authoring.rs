//! A scenario's title and captions, changed without typing its text. The run stays as it is.

use super::Session;
use crate::script::link::{Cursor, Document};
use crate::script::{Instruction, Script};

/// What a field holds, as one line. None if it is blank.
fn one_line(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// The `say` line for a caption, unless that is blank. With a switch's name, it shows only in the present position.
pub fn caption_line(script: &Script, text: &str, only_with: Option<&str>) -> Option<String> {
    let say = Instruction::Say(one_line(text)?);
    let mut switches = script.switches().map(|(_, switch)| switch);
    Some(match switches.find(|it| Some(&*it.name) == only_with) {
        Some(switch) => format!("{} {say}", switch.when()),
        None => say.to_string(),
    })
}

/// The document with another text for the caption at this index. A blank one removes it.
pub fn with_caption(session: &Session, statement: usize, text: &str) -> Document {
    replaced(session, statement, one_line(text).map(Instruction::Say))
}

/// The document with this title. A blank one removes it.
pub fn with_title(session: &Session, text: &str) -> Document {
    let script = session.script();
    let title = one_line(text).map(Instruction::Title);
    let mut statements = script.statements.iter();
    let present = statements.rposition(|it| matches!(it.instruction, Instruction::Title(_)));
    match (present, title) {
        (Some(statement), title) => replaced(session, statement, title),
        (None, None) => session.document(),
        (None, Some(title)) => {
            let version = script
                .statements
                .first()
                .filter(|it| it.instruction == Instruction::Version);
            let text = match version {
                Some(version) => {
                    let (before, after) = script.text.split_at(version.span.end);
                    format!("{before}\n{title}{after}")
                }
                None => format!("{title}\n{}", script.text),
            };
            let cursor = session.run().cursor();
            Document {
                text: text.into(),
                cursor: Cursor {
                    statements: cursor.statements + 1,
                    ..cursor
                },
            }
        }
    }
}

/// The document with another instruction in a statement's place, or without its lines.
fn replaced(session: &Session, statement: usize, instruction: Option<Instruction>) -> Document {
    let script = session.script();
    let mut cursor = session.run().cursor();
    let span = &script.statements[statement].span;
    let (before, after) = (&script.text[..span.start], &script.text[span.end..]);
    let text = match instruction {
        Some(instruction) => format!("{before}{instruction}{after}"),
        None => {
            cursor.statements -= usize::from(statement < cursor.statements);
            let before = before[..before.len() - script.when_of(statement).len()]
                .trim_end_matches([' ', '\t']);
            let line_end = after.find('\n').unwrap_or(after.len());
            // After a `;` the line has more on it, and keeps its end.
            let is_alone = before.is_empty() || before.ends_with('\n');
            format!(
                "{before}{}",
                after
                    .get(line_end + usize::from(is_alone)..)
                    .unwrap_or_default()
            )
        }
    };
    Document {
        text: text.into(),
        cursor,
    }
}
