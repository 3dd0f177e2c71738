//! Places in a story: where it begins, and where the reader is once a switch has been set.

use super::rejection::{Rejection, read};
use crate::script::link::{Cursor, Document};
use crate::script::{Instruction, Script};
use crate::world::Command;

/// After the first caption, or else as far as the script only sets the scene, which needs some records.
/// A caption that comes before every command would stand over a blank picture, so the scene is set under it.
pub fn beginning(script: &Script) -> Cursor {
    let find = |from: usize, is_wanted: fn(&Instruction) -> bool| {
        (from..script.statements.len())
            .find(|&index| is_wanted(&script.statements[index].instruction))
    };
    let stop = match find(0, |it| matches!(it, Instruction::Say(_))) {
        Some(caption) if find(0, Instruction::is_command) > Some(caption) => {
            find(caption + 1, |it| {
                it.passes_time() || matches!(it, Instruction::Say(_))
            })
        }
        Some(caption) => Some(caption + 1),
        None => {
            let records = find(0, |it| {
                matches!(it, Instruction::World(Command::Produce { .. }))
            });
            find(records.unwrap_or(0), Instruction::passes_time)
        }
    };
    Cursor::after(stop.unwrap_or(script.statements.len()))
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
