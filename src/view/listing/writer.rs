//! What the dialects share as they write a listing.

use super::line::{CodeLine, after, before};
use crate::app::program::{Program, Verb};
use crate::app::{Deployment, Point, Side};
use crate::text::Message;
use crate::view::effect_lists::ListKind;

/// A listing being written.
pub(super) struct Writer<'a> {
    pub deployment: &'a Deployment,
    pub program: &'a Program,
    /// Whether to show the `try` around the loop.
    pub with_finally: bool,
    /// Whether to show the `try` around each commit.
    pub with_catch: bool,
    pub indent: usize,
    /// Whether the last line opened a block.
    pub is_block_empty: bool,
    pub lines: Vec<CodeLine>,
}

/// What `on-error` says to do with a poison record.
pub(super) enum ErrorAction {
    Stop,
    Retry,
    Skip,
    DeadLetter,
}

/// A line that is a comment, behind the dialect's own `marker`.
pub(super) fn comment(marker: &str, text: Message) -> Message {
    Message::joined(" ", [marker.into(), text])
}

impl<'a> Writer<'a> {
    pub fn new(deployment: &'a Deployment) -> Self {
        Self {
            deployment,
            program: &deployment.program,
            with_finally: false,
            with_catch: false,
            indent: 0,
            is_block_empty: false,
            lines: Vec::new(),
        }
    }

    /// Adds a line at the present indent.
    pub fn push(&mut self, code: Message, op: Option<usize>, point: Option<Point>) {
        let is_statement = point.is_some_and(|point| point.side == Side::Before);
        let effect = op
            .filter(|_| is_statement)
            .and_then(|op| self.program.verb(op).effect());
        self.lines.push(CodeLine {
            list: effect.map(ListKind::of),
            indent: self.indent,
            code,
            op,
            point,
            ..CodeLine::default()
        });
        self.is_block_empty = false;
    }

    /// A line that begins with `}` goes one level out, and one that ends with `{` or `:` takes the next ones in.
    pub fn add(&mut self, code: &str, op: Option<usize>, point: Option<Point>) {
        if code.starts_with('}') {
            self.indent -= 1;
        }
        self.push(code.into(), op, point);
        if code.ends_with(['{', ':']) {
            self.indent += 1;
            self.is_block_empty = true;
        }
    }

    /// A line that belongs to no op.
    pub fn frame(&mut self, code: &str) {
        self.add(code, None, None);
    }

    /// The line at which the op takes effect.
    pub fn statement(&mut self, code: &str, index: usize) {
        self.add(code, Some(index), Some(before(self.program, index)));
    }

    /// A line that ends something, on which a breakpoint stops after the step above it.
    pub fn closing(&mut self, code: &str, index: usize) {
        let op = (index < self.program.ops().len()).then_some(index);
        self.add(code, op, Some(after(self.program, index - 1)));
    }

    /// Whether the op at `index` is inside such a block.
    pub fn is_in(&self, block: Verb, index: usize) -> bool {
        self.program.blocks_at(index).any(|own| own == block)
    }

    /// Whether skipping the record from here leaves this block early.
    pub fn skip_leaves(&self, block: Verb, index: usize) -> bool {
        self.program
            .blocks_at(index)
            .take_while(|&own| own != Verb::Each)
            .any(|own| own == block)
    }

    pub fn error_action(&self) -> ErrorAction {
        match &*self.deployment.value("on-error").plain() {
            "stop" => ErrorAction::Stop,
            "retry" => ErrorAction::Retry,
            "skip" => ErrorAction::Skip,
            _ => ErrorAction::DeadLetter,
        }
    }

    /// The arguments of the call that may fail: the record and, if it is retried, the number of attempts.
    pub fn with_attempts(&self, record: &str) -> String {
        let attempts = self.deployment.value("retries").number() + 1;
        if attempts > 1 {
            format!("{record}, {attempts}")
        } else {
            record.into()
        }
    }
}
