//! Labels of the two cards under the tape: the consumers, and the tabs beside them.

use super::format::number;
use crate::app::Point;
use crate::base::EventId;
use crate::view::listing::Dialect;

pub const CONSUMERS: &str = "Consumers";
pub const NO_GROUP: &str = "A group's consumers and their code show here.";
pub const NO_CONSUMERS: &str = "This group has no consumers yet.";
pub const MARGIN_HINT: &str = "A circle in the margin arms a crash, like a breakpoint.";
pub const ARM_HERE: &str = "Arm a crash here";
pub const OUTDATED: &str = "It runs the group's earlier code and settings, until it starts again.";
pub const PAUSED: &str = "paused";
pub const START: &str = "Start";
pub const STOP: &str = "Stop";
pub const CRASH: &str = "Crash";
pub const EDIT_GROUP: &str = "Edit loop and group";
pub const ARM: &str = "Arm a fault";
pub const ADD_CONSUMER: &str = "Add consumer";
pub const PROVE: &str = "Prove";

pub fn as_dialect(dialect: Dialect) -> String {
    format!("As {}", dialect.name())
}

pub fn loop_in(dialect: Dialect) -> String {
    format!("Its loop, in {}", dialect.name())
}

pub fn fold(dialect: Dialect, is_whole: bool) -> String {
    let handler = if dialect == Dialect::Python {
        "except"
    } else {
        "catch"
    };
    format!("{} try/{handler}", if is_whole { "Fold" } else { "Show" })
}

pub fn breakpoint(point: &Point) -> String {
    format!("Breakpoint {} {}", point.side.name(), point.step)
}

pub const DETAILS: &str = "Details";
pub const EFFECTS: &str = "Side effects";
pub const STORY: &str = "Story";
pub const WHY: &str = "Why?";
pub const LAG: &str = "Lag";
pub const LOAD: &str = "Load";
pub const SCENARIO: &str = "Scenario";

pub const NO_GROUP_EFFECTS: &str = "What a group's code does in the world shows here.";
pub const NO_EFFECTS: &str = "This group's loop has no side effects.";
pub const STATEMENT: &str = "Card statement";
pub const INBOX: &str = "Inbox";
pub const PUBLISHED: &str = "Published";
pub const TABLE: &str = "Table";
pub const REPAIRS: &str = "Repairs";
pub const WAS_CHARGED: &str = "charged";
pub const WAS_SENT: &str = "sent";
pub const WAS_PUBLISHED: &str = "published";

pub fn and_more(count: usize) -> String {
    format!("and {} more", number(count))
}

pub fn why_of(what: &str) -> String {
    format!("Why? {what}")
}

pub fn repeated(what: &str, times: u16) -> String {
    if times == 2 {
        format!("{what} twice")
    } else {
        format!("{what} {times} times")
    }
}

pub fn order(customer: &str, event: EventId) -> String {
    format!("{customer}, order {event}")
}

pub fn addressee(customer: &str) -> String {
    format!("To {customer}")
}

pub fn subject(event: EventId, amount: &str) -> String {
    format!("Your receipt for {event}, {amount}")
}

pub fn record(event: EventId, key: &str) -> String {
    format!("{event}, key {key}")
}

pub fn in_source(value: &str, version: &str) -> String {
    if version.is_empty() {
        format!("source: {value}")
    } else {
        format!("source: {value} at {version}")
    }
}

pub fn written_by(version: &str) -> String {
    format!("written by {version}")
}

pub const NO_STORY: &str = "Nothing has happened yet.";
pub const NEWEST_FIRST: &str = "Newest first";

pub const WHY_HINT: &str =
    "Or pick a record or a segment's caption on the tape, or a line of the side effects.";
pub const CAUSES: &str = "Causes";
pub const ASK_AGAIN: &str = "Ask something else";
pub const BACK_TO_QUESTION: &str = "Back to when you asked";

pub const NO_LAG: &str =
    "A group's lag shows here: how far its commits are behind the ends of the logs.";
pub const READABLE: &str = "readable";
pub const ALREADY_GONE: &str = "already gone";
pub const OLDEST_NEEDED: &str = "The oldest record that the group needs";
pub const NO_LOAD: &str = "A group's effects a minute show here, once it has had any.";
pub const EFFECTS_A_MINUTE: &str = "effects a minute";
pub const DONE_BEFORE: &str = "done before";

pub const SCENARIO_TEXT: &str = "Scenario text";
pub const RUN: &str = "Run to the end";
pub const REWIND: &str = "Rewind";
pub const EDITED: &str = "Edited, and not yet run";
pub const DISCARD: &str = "Discard edits";
pub const BRING_BACK: &str = "Bring back unrun edits";
