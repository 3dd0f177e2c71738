//! A consumer's loop as the code that it stands for.

mod java;
mod python;
mod spring;

use super::words::format::counted;
use super::words::steps;
use crate::app::program::{Program, Verb};
use crate::app::{Deployment, Ending, Fault, FaultKind, Life, Point, Process, Running, Side};
use crate::kafka::config::Client;
use crate::kafka::record::ConsumerRecord;
use crate::world::World;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodeLine {
    pub indent: usize,
    pub code: String,
    /// The index of the op that it is part of.
    op: Option<usize>,
    /// Where a breakpoint on this line would stop.
    pub point: Option<Point>,
    pub is_current: bool,
    /// Whether the consumer ended here.
    pub is_fatal: bool,
    /// The first fault armed here.
    pub armed: Option<Point>,
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Java,
    Spring,
    Python,
}

impl Dialect {
    pub fn name(self) -> &'static str {
        ["Java", "Spring", "Python"][self as usize]
    }

    /// Those in which the consumer's loop can be written. The first always can.
    pub fn all_for(process: &Process, world: &World) -> &'static [Self] {
        match world.deployment_of(process) {
            deployment if deployment.client() != Client::Java => &[Self::Python],
            deployment if spring::fits(&deployment) => &[Self::Java, Self::Spring],
            _ => &[Self::Java],
        }
    }
}

/// A listing being written.
struct Page<'a> {
    deployment: &'a Deployment,
    program: &'a Program,
    /// Whether to show the `try` around the loop, and those around its commits.
    with_finally: bool,
    with_catch: bool,
    indent: usize,
    lines: Vec<CodeLine>,
}

impl Page<'_> {
    /// A line that begins with `}` goes one level out, and one that ends with `{` or `:` takes the next ones in.
    fn add(&mut self, code: &str, op: Option<usize>, point: Option<Point>) {
        self.indent -= usize::from(code.starts_with('}'));
        self.lines.push(CodeLine {
            indent: self.indent,
            code: code.into(),
            op,
            point,
            ..CodeLine::default()
        });
        self.indent += usize::from(code.ends_with(['{', ':']));
    }

    fn frame(&mut self, code: &str) {
        self.add(code, None, None);
    }

    /// The line at which the op takes effect.
    fn statement(&mut self, code: &str, index: usize) {
        self.add(code, Some(index), Some(before(self.program, index)));
    }

    /// A line that ends something, on which a breakpoint stops after the step above it.
    fn closing(&mut self, code: &str, index: usize) {
        let point = Point {
            side: Side::After,
            step: self.program.name_of(index - 1),
        };
        self.add(
            code,
            (index < self.program.ops().len()).then_some(index),
            Some(point),
        );
    }

    fn is_in(&self, block: Verb, index: usize) -> bool {
        self.program.blocks_at(index).any(|own| own == block)
    }

    /// Whether skipping the record from here leaves this block early.
    fn skip_leaves(&self, block: Verb, index: usize) -> bool {
        self.program
            .blocks_at(index)
            .take_while(|&own| own != Verb::Each)
            .any(|own| own == block)
    }

    /// `on-error`, with `dlq` for any topic, and the arguments of the call that may fail.
    fn on_error(&self, record: &str) -> (String, String) {
        let attempts = self.deployment.value("retries").number() + 1;
        let arguments = if attempts > 1 {
            format!("{record}, {attempts}")
        } else {
            record.into()
        };
        (
            self.deployment
                .value("on-error")
                .plain()
                .split(':')
                .take(1)
                .collect(),
            arguments,
        )
    }
}

/// The `try` around the loop, and those around its commits, are folded unless `whole` or until they matter.
pub fn of(process: &Process, world: &World, dialect: Dialect, whole: bool) -> Vec<CodeLine> {
    let (deployment, running) = (&world.deployment_of(process), process.running());
    let program = &*deployment.program;
    let closes = matches!(
        process.life,
        Life::Down {
            ending: Ending::Failed(_),
            ..
        }
    ) || process
        .faults
        .iter()
        .any(|(fault, _)| fault.kind == FaultKind::Throw);
    let is_out = running.is_some_and(|running| {
        !running.is_polling() && running.client.refusal(world.broker()).is_some()
    });
    let mut page = Page {
        deployment,
        program,
        with_finally: whole || closes,
        with_catch: whole || is_out,
        indent: 0,
        lines: Vec::new(),
    };
    match dialect {
        Dialect::Java => page.java(),
        Dialect::Spring => page.spring(world),
        Dialect::Python => page.python(),
    }
    let mut lines = page.lines;

    if let Some(running) = running {
        annotate(&mut lines, running, program);
    }
    if let Some(poll) =
        line_at(&mut lines, before(program, program.poll())).filter(|poll| poll.note.is_empty())
        && deployment.consumer_config().auto_commit.is_some()
    {
        poll.note = if dialect == Dialect::Python {
            "a timer commits meanwhile"
        } else {
            "auto-commits in here"
        }
        .into();
    }
    if let Life::Down {
        ending: ending @ (Ending::Crashed | Ending::Failed(_)),
        at,
        ..
    } = &process.life
        && let Some(line) = line_at(
            &mut lines,
            at.map_or(before(program, program.poll()), |at| at.point),
        )
    {
        let (verb, is_after) = (
            if *ending == Ending::Crashed {
                "died"
            } else {
                "threw"
            },
            at.is_some_and(|at| line.point != Some(at.point)),
        );
        (line.is_fatal, line.note) = (
            true,
            format!(
                "{verb} {}",
                if is_after { "after this line" } else { "here" }
            ),
        );
    }
    for (index, (fault, _)) in process.faults.iter().enumerate().rev() {
        if let Some(line) = line_at(&mut lines, fault.point) {
            (line.armed, line.note) = (Some(fault.point), armed_note(fault, index));
        }
    }
    lines
}

fn armed_note(fault: &Fault, place_in_queue: usize) -> String {
    format!(
        "{} {}",
        if place_in_queue == 0 {
            "will"
        } else {
            "later, will"
        },
        steps::armed(fault)
    )
}

fn before(program: &Program, index: usize) -> Point {
    Point {
        side: Side::Before,
        step: program.name_of(index),
    }
}

/// The line whose breakpoint is this point, or else the line of its step.
fn line_at(lines: &mut [CodeLine], point: Point) -> Option<&mut CodeLine> {
    let find = |point| lines.iter().position(|line| line.point == Some(point));
    let index = find(point).or_else(|| {
        find(Point {
            side: Side::Before,
            ..point
        })
    })?;
    Some(&mut lines[index])
}

fn annotate(lines: &mut [CodeLine], running: &Running, program: &Program) {
    if let Some(poll) = line_at(lines, before(program, program.poll())) {
        poll.note = match running.main().batch() {
            [] => String::new(),
            [only] => format!("offset {}", only.offset),
            [first, .., last] if first.partition == last.partition => {
                format!("offsets {}–{}", first.offset, last.offset)
            }
            records => format!("{} records", records.len()),
        };
    }
    for (thread, queued) in [(running.main(), 0)].into_iter().chain(running.worker()) {
        // Of an op's lines, the one with a breakpoint is the statement itself.
        let own = lines
            .iter_mut()
            .filter(|line| line.op == Some(thread.step()));
        let Some(current) = own.max_by_key(|line| line.point.is_some()) else {
            continue;
        };
        let notes = [
            thread
                .record()
                .map(|ConsumerRecord { event, offset, .. }| format!("{event}, offset {offset}")),
            thread
                .uncommitted_writes()
                .filter(|&writes| writes > 0)
                .map(|writes| counted(writes, "uncommitted write")),
            thread
                .uncommitted_sends()
                .filter(|&sends| sends > 0)
                .map(|sends| counted(sends, "uncommitted record")),
            (queued > 0).then(|| format!("{} in the queue", counted(queued, "task"))),
        ];
        current.is_current = true;
        if thread.verb() != Verb::Poll {
            current.note = notes.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        }
    }
}
