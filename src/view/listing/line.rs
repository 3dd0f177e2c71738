//! One line of a listing, and the points in the loop that lines stand for.

use crate::app::program::Program;
use crate::app::{Point, Side};
use crate::text::Message;
use crate::view::effect_lists::ListKind;

/// A line of code, and what the consumer is doing there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodeLine {
    pub indent: usize,
    /// The same in every language, unless it is a comment.
    pub code: Message,
    /// The index of the op that it is part of.
    pub(super) op: Option<usize>,
    /// Where a breakpoint on this line would stop.
    pub point: Option<Point>,
    /// Where its effect lands, if it has one.
    pub list: Option<ListKind>,
    pub is_current: bool,
    /// Whether the consumer ended here.
    pub is_fatal: bool,
    /// The first fault armed here.
    pub armed: Option<Point>,
    pub note: Message,
}

/// The point just before the op at `index`.
pub(super) fn before(program: &Program, index: usize) -> Point {
    Point {
        side: Side::Before,
        step: program.name_of(index),
    }
}

/// The point just after the op at `index`.
pub(super) fn after(program: &Program, index: usize) -> Point {
    Point {
        side: Side::After,
        step: program.name_of(index),
    }
}

/// The line whose breakpoint is this point, or else the line of its step.
pub(super) fn line_at(lines: &mut [CodeLine], point: Point) -> Option<&mut CodeLine> {
    let find = |point| lines.iter().position(|line| line.point == Some(point));
    let before_step = Point {
        side: Side::Before,
        ..point
    };
    let index = find(point).or_else(|| find(before_step))?;
    Some(&mut lines[index])
}
