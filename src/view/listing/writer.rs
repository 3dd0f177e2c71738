//! What the dialects share as they write a listing.

use super::Dialect;
use super::line::{CodeLine, after, before};
use crate::app::program::{Effect, Op, Program, Verb};
use crate::app::{Deployment, Handling, OnError, OnRevoke, Point, Side};
use crate::kafka::TopicId;
use crate::text::Message;
use crate::view::effect_lists::ListKind;
use crate::world::World;

/// A listing being written.
pub(super) struct Writer<'a> {
    pub deployment: &'a Deployment,
    pub program: &'a Program,
    pub dialect: Dialect,
    pub handling: Handling,
    pub world: &'a World,
    /// Whether to show the `try` around the loop, or the code that sets up a container.
    pub with_finally: bool,
    /// Whether to show the `try` around each commit.
    pub with_catch: bool,
    pub indent: usize,
    /// Whether the last line opened a block.
    pub is_block_empty: bool,
    pub lines: Vec<CodeLine>,
}

/// A line that is a comment, behind the dialect's own `marker`.
pub(super) fn comment(marker: &str, text: Message) -> Message {
    Message::joined(" ", [marker.into(), text])
}

impl<'a> Writer<'a> {
    pub fn new(deployment: &'a Deployment, world: &'a World) -> Self {
        let mut handling = deployment.handling(world.broker());
        // The topic of dead letters is created only when a consumer starts, and the code does not depend on its id.
        if deployment.dead_letter_topic().is_some() {
            handling.on_error = OnError::DeadLetter(TopicId(0));
        }
        Self {
            deployment,
            dialect: Dialect::of(deployment),
            handling,
            world,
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
            .and_then(|_| match point?.step.verb {
                Verb::Relay => Some(Effect::PUBLISH),
                verb => verb.effect(),
            });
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
        let point = Some(before(self.program, index));
        if self.program.verb(index).effect().is_some() {
            // It may be the user's own text, whose braces open and close nothing here.
            self.push(code.into(), Some(index), point);
        } else {
            self.add(code, Some(index), point);
        }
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

    /// Whether a `skip-if-seen` in the block that ends at `end` also skips a step that follows the block.
    pub fn skips_past(&self, end: usize) -> bool {
        let Op::End(start) = self.program.ops()[end] else {
            return false;
        };
        let is_followed = matches!(self.program.ops().get(end + 1), Some(Op::Step(_)))
            && self.program.is_per_record(end);
        is_followed && (start..end).any(|index| self.program.verb(index) == Verb::SkipIfSeen)
    }

    /// What the code calls the workers.
    pub fn worker(&self) -> &'static str {
        if self.deployment.value("workers").number() > 1 {
            "workers"
        } else {
            "worker"
        }
    }

    /// The arguments of the call that may fail: the record and, if it is retried, the number of attempts and
    /// the milliseconds between them.
    pub fn with_attempts(&self, record: &str) -> String {
        match (self.handling.retries, self.handling.backoff.0) {
            (0, _) => record.into(),
            (retries, 0) => format!("{record}, {}", retries + 1),
            (retries, backoff) => format!("{record}, {}, {}", retries + 1, self.millis(backoff)),
        }
    }

    /// A number of milliseconds, as the language spells it.
    pub fn millis(&self, millis: i64) -> String {
        let is_long =
            matches!(self.dialect, Dialect::Java | Dialect::Spring) && millis > i32::MAX.into();
        format!("{millis}{}", if is_long { "L" } else { "" })
    }

    /// The step that the listener for revoked partitions takes, if it takes one.
    pub fn commit_on_revoke(&self) -> Option<Verb> {
        let verb = if self.program.has(Verb::CommitDone) {
            Verb::CommitDone
        } else {
            Verb::Commit
        };
        (self.deployment.on_revoke() != OnRevoke::Nothing).then_some(verb)
    }

    /// The loop over the outbox, which `head` opens.
    pub fn relay(&mut self, head: &str, index: usize) {
        self.add(head, Some(index), None);
        self.statement(&self.spelt(Verb::Relay, index), index);
        let mut marking = before(self.program, index);
        marking.step.verb = Verb::MarkSent;
        self.add(
            &self.spelt(Verb::MarkSent, index),
            Some(index),
            Some(marking),
        );
        if self.dialect == Dialect::Python {
            self.indent -= 1;
        } else {
            self.frame("}");
        }
    }

    /// A comment that stands for an op which a container carries out.
    pub fn container_step(&mut self, text: Message, index: usize) {
        let point = before(self.program, index);
        self.push(comment("//", text), Some(index), Some(point));
    }

    /// The names of the topics that it reads, in quotes, with commas between them.
    pub fn topics(&self) -> String {
        let quoted = |&id| format!("\"{}\"", self.world.broker().topic(id).name);
        let topics: Vec<String> = self.deployment.topics.iter().map(quoted).collect();
        topics.join(", ")
    }
}
