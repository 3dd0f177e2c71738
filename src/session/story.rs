//! Places in a story: where it begins, and where the reader is once a switch has been set.

use super::rejection::{Rejection, read};
use crate::script::link::{Cursor, Document};
use crate::script::{Instruction, Script};
use crate::world::Command;

/// After the first caption, or else as far as the script only sets the scene. A scene needs some records.
pub fn beginning(script: &Script) -> Cursor {
    let instructions = || {
        script
            .statements
            .iter()
            .map(|it| &it.instruction)
            .enumerate()
    };
    let caption = instructions().find(|(_, it)| matches!(it, Instruction::Say(_)));
    let records = instructions()
        .position(|(_, it)| matches!(it, Instruction::World(Command::Produce { .. })));
    let clock = instructions()
        .skip(records.unwrap_or(0))
        .find(|(_, it)| it.passes_time());
    match (caption, clock) {
        (Some((index, _)), _) => Cursor::after(index + 1),
        (None, Some((index, _))) => Cursor::after(index),
        (None, None) => Cursor::after(script.statements.len()),
    }
}

/// The same story, with a switch in another position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherPosition {
    /// At the place that matches the reader's.
    pub document: Document,
    pub beginning: Cursor,
}

impl OtherPosition {
    /// `cursor` is the reader's place in `script`.
    pub fn of(script: &Script, cursor: Cursor, name: &str, label: &str) -> Result<Self, Rejection> {
        let text = script
            .with_positions(&[(name, label)])
            .map_err(Rejection::of)?;
        let other = read(&text)?;
        let beginning = beginning(&other);
        let cursor = if cursor <= self::beginning(script) {
            beginning
        } else {
            matching_place(script, cursor, &other).max(beginning)
        };
        Ok(Self {
            document: Document {
                text: other.text.clone(),
                cursor,
            },
            beginning,
        })
    }
}

/// The place in `other` before the first line that the reader has not begun. Only `when` lines differ between the two.
fn matching_place(script: &Script, cursor: Cursor, other: &Script) -> Cursor {
    let begun = cursor.statements + usize::from(cursor.within.is_some());
    if begun >= script.statements.len() {
        return Cursor::after(other.statements.len());
    }
    let next_line = script.lines_of(begun).start;
    let indices: Vec<usize> = (0..other.statements.len()).collect();
    Cursor::after(indices.partition_point(|&index| other.lines_of(index).start < next_line))
}
