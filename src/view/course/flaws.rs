//! What the audit has found wrong with a user's own lesson, by line.

use super::card::{Part, note};
use crate::course::LessonState;
use crate::course::audit::Entry;
use crate::text::{Message, message};
use crate::view::words::audit::remark;

const MOST_SHOWN: usize = 4;

/// The note above a step. The first step has that of the whole file, and any other step its own.
pub(super) fn note_on(lesson_state: &LessonState) -> Option<Part> {
    let index = lesson_state.index;
    let is_shown = |flaw: &&Entry| index == 0 || flaw.step == index;
    let flaws: Vec<&Entry> = lesson_state.flaws.iter().filter(is_shown).collect();
    if flaws.is_empty() {
        return None;
    }
    let source = &lesson_state.lesson.source;
    let mut lines = Vec::new();
    for flaw in flaws.iter().take(MOST_SHOWN) {
        lines.push(remark(flaw, source).text(true));
    }
    if flaws.len() > MOST_SHOWN {
        let count = flaws.len() - MOST_SHOWN;
        lines.push(message!("lesson-more-flaws", count));
    }
    let title = message!("lesson-flaws", count = flaws.len());
    Some(note("wrong", title, Message::joined("\n\n", lines)))
}
