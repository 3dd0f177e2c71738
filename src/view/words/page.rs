//! Labels of the page's frame: the masthead, the side, the damage strip, the tape, playback and the console.

use crate::view::diagnostic::Remark;

pub const NAME: &str = "Replay Lab";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const SAVE: &str = "Save";
pub const UNSAVED: &str =
    "This browser is not keeping your work. Save or share it before you reload.";

pub const OPEN: &str = "Open";

pub const NOT_OPENED: &str = "That could not be opened. Your work is as it was.";
pub const NOT_DONE: &str = "That could not be done. Nothing has changed.";
pub const DISMISS: &str = "Dismiss";
pub const RUNNING: &str = "Running";
pub const CANCEL: &str = "Cancel";

pub const CANCELLED: &str = "Cancelled before it had finished, so there is no answer.";

pub const COPIED: &str = "Copied";
pub const NOT_COPIED: &str = "Select it to copy";

pub fn remark(
    Remark {
        line,
        message,
        detail,
        ..
    }: &Remark,
    with_line: bool,
) -> String {
    if with_line {
        format!("Line {line}: {message}. {detail}")
    } else {
        format!("{message}. {detail}")
    }
}

pub const GUIDE: &str = "Guide";
pub const SET_UP: &str = "Set-up";
pub const NEW_TOPIC: &str = "New topic";
pub const NEW_GROUP: &str = "New group";
pub const BROKER: &str = "Broker";
pub const EXAMPLES: &str = "Examples";
pub const MANUAL: &str = "Manual";
pub const FIDELITY: &str = "How true to Kafka is this?";
pub const LANGUAGE: &str = "The scenario language";
pub const OFFLINE: &str = "Download an offline copy";

pub fn part(part: usize, parts: usize) -> String {
    format!("Part {part} of {parts}")
}

pub const DAMAGE: &str = "Damage";
pub const NO_READER: &str =
    "No group reads these records, so nothing can be duplicated or lost yet.";
pub const GROUP_IN_FOCUS: &str = "Group in focus";
pub const BEFORE_GROUP_BEGAN: &str = "before this group began";
pub const WRONG_ROWS: &str = "wrong in its table";
pub const COMPARE: &str = "Compare";
pub const BEFORE_GROUP_NAME: &str = "group ";

pub const TAPE: &str = "Tape";
pub const NO_TOPICS: &str = "There are no topics yet.";
pub const PRODUCE: &str = "Produce";
pub const PRODUCE_MORE: &str = "More records, other keys";
pub const REPLAY: &str = "Replay";
pub const WHY: &str = "Why?";
pub const ITS_SEGMENT: &str = "Its segment";
pub const READ_AGAIN: &str = "Read again from here";
pub const HIDE_DETAILS: &str = "Hide details";

pub fn settings_of(name: &str) -> String {
    format!("Settings of {name}")
}

pub const NO_RECORDS: &str = "empty";

pub fn before_owner(is_down: bool) -> &'static str {
    if is_down { "held by " } else { "read by " }
}

pub fn records_of(partition: &str) -> String {
    format!("Records of {partition}")
}

pub const NEXT_DAMAGE: &str = "Go to the next";

pub fn offset_shown(partition: &str) -> String {
    format!("Offset shown of {partition}")
}

pub fn zoom(partition: &str, is_out: bool) -> String {
    format!(
        "Zoom {} {partition}",
        if is_out { "in on" } else { "out of" }
    )
}

pub const TIMELINE: &str = "Timeline";

pub const PLAYBACK: &str = "Playback";
pub const PLAY: &str = "Play";
pub const PAUSE: &str = "Pause";
pub const STEP_BACK: &str = "Step back";
pub const STEP: &str = "Step";
pub const NEXT_EVENT: &str = "Next event";
pub const OTHER_JUMP: &str = "Jump by another length";

/// Each is a label and the line that it writes.
pub const JUMPS: [(&str, &str); 3] = [
    ("+1 min", "advance 1m"),
    ("+1 h", "advance 1h"),
    ("+1 day", "advance 1d"),
];

pub const CONSOLE: &str = "Console";
pub const CONSOLE_OUTPUT: &str = "Console output";
pub const COMMAND: &str = "Command";
pub const COMMAND_HINT: &str = "Type a command, or help";
pub const COMPLETIONS: &str = "Completions";
