//! A consumer's loop as the Java that it stands for.

use super::words::format::counted;
use super::words::steps;
use crate::app::program::{Effect, Op, Program, Verb};
use crate::app::{Ending, Fault, FaultKind, Life, Point, Process, Running, Side};
use crate::kafka::record::ConsumerRecord;
use crate::world::World;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodeLine {
    pub indent: usize,
    pub code: &'static str,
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

fn java(verb: Verb) -> &'static str {
    match verb {
        Verb::Poll => "var records = consumer.poll(timeout);",
        Verb::Each => "for (var record : records) {",
        Verb::Commit => "consumer.commitSync();",
        Verb::CommitRecord => "consumer.commitSync(nextOffset(record));",
        Verb::Effect(Effect::Charge) => "gateway.charge(record);",
        Verb::ChargeOnce => "gateway.charge(record, idempotencyKey(record));",
        Verb::UpsertIfNewer => "table.putIfNewer(record);",
        Verb::SkipIfSeen => "if (seen.has(record)) continue;",
        Verb::MarkSeen => "seen.add(record);",
        Verb::Db => "try (var tx = db.begin()) {",
        Verb::Async => "worker.submit(() -> {",
        Verb::Effect(Effect::Email) => "mailer.send(record);",
        Verb::Effect(Effect::Increment) => "table.add(record.key(), record.value());",
        Verb::Effect(Effect::Upsert) => "table.put(record.key(), record.value());",
    }
}

/// `continue` cannot leave a lambda, and must not leave a transaction uncommitted.
fn skip(program: &Program, index: usize) -> &'static str {
    let leaves =
        |wanted| program.blocks_at(index).take_while(|&block| block != Verb::Each).any(|block| block == wanted);
    match (leaves(Verb::Async), leaves(Verb::Db)) {
        (false, false) => java(Verb::SkipIfSeen),
        (false, true) => "if (seen.has(record)) { tx.commit(); continue; }",
        (true, false) => "if (seen.has(record)) return;",
        (true, true) => "if (seen.has(record)) { tx.commit(); return; }",
    }
}

/// The `try` around the loop, and those around its commits, are folded unless `whole` or until they matter.
pub fn of(process: &Process, world: &World, whole: bool) -> Vec<CodeLine> {
    let (program, running) = (world.loop_of(process), process.running());
    let closes = matches!(process.life, Life::Down { ending: Ending::Failed(_), .. })
        || process.faults.iter().any(|(fault, _)| fault.kind == FaultKind::Throw);
    let is_out =
        running.is_some_and(|running| !running.is_polling() && running.client.member(world.broker()).is_none());
    let mut lines = skeleton(&program, whole || closes, whole || is_out);

    if let Some(running) = running {
        annotate(&mut lines, running, &program);
    }
    if let Some(poll) = line_at(&mut lines, before(&program, program.poll())).filter(|poll| poll.note.is_empty())
        && process.deployment.consumer_config().auto_commit.is_some()
    {
        poll.note = "auto-commits in here".into();
    }
    if let Life::Down { ending: ending @ (Ending::Crashed | Ending::Failed(_)), at, .. } = &process.life
        && let Some(line) = line_at(&mut lines, at.map_or(before(&program, program.poll()), |at| at.point))
    {
        let (verb, is_after) = (
            if *ending == Ending::Crashed { "died" } else { "threw" },
            at.is_some_and(|at| line.point != Some(at.point)),
        );
        (line.is_fatal, line.note) = (true, format!("{verb} {}", if is_after { "after this line" } else { "here" }));
    }
    for (index, (fault, _)) in process.faults.iter().enumerate().rev() {
        if let Some(line) = line_at(&mut lines, fault.point) {
            (line.armed, line.note) = (Some(fault.point), armed_note(fault, index));
        }
    }
    lines
}

fn armed_note(fault: &Fault, place_in_queue: usize) -> String {
    format!("{} {}", if place_in_queue == 0 { "will" } else { "later, will" }, steps::armed(fault))
}

fn before(program: &Program, index: usize) -> Point {
    Point { side: Side::Before, step: program.name_of(index) }
}

/// The line whose breakpoint is this point, or else the line of its step.
fn line_at(lines: &mut [CodeLine], point: Point) -> Option<&mut CodeLine> {
    let find = |point| lines.iter().position(|line| line.point == Some(point));
    let index = find(point).or_else(|| find(Point { side: Side::Before, ..point }))?;
    Some(&mut lines[index])
}

fn skeleton(program: &Program, with_finally: bool, with_catch: bool) -> Vec<CodeLine> {
    let (mut lines, mut indent) = (Vec::new(), 0);
    let mut add = |code: &'static str, op: Option<usize>, point| {
        indent -= usize::from(code.starts_with('}'));
        lines.push(CodeLine { indent, code, op, point, ..CodeLine::default() });
        indent += usize::from(code.ends_with('{'));
    };
    // A breakpoint on a closing brace stops after the step above it.
    let after_previous = |index: usize| Some(Point { side: Side::After, step: program.name_of(index - 1) });
    if with_finally {
        add("try {", None, None);
    }
    add("while (running) {", None, None);
    for (index, &op) in program.ops().iter().enumerate() {
        let mut write = |code, point| add(code, Some(index), point);
        match op {
            Op::Step(verb @ (Verb::Commit | Verb::CommitRecord)) if with_catch => {
                write("try {", None);
                write(java(verb), Some(before(program, index)));
                write("} catch (CommitFailedException e) { log(e); }", None);
            }
            Op::Step(Verb::SkipIfSeen) => write(skip(program, index), Some(before(program, index))),
            // A fault at these means the block's end.
            Op::Step(verb @ (Verb::Db | Verb::Async)) => write(java(verb), None),
            Op::Step(verb) => write(java(verb), Some(before(program, index))),
            Op::End(_) => match program.verb(index) {
                Verb::Db => {
                    write("tx.commit();", Some(before(program, index)));
                    write("}", None);
                }
                Verb::Async => write("});", Some(before(program, index))),
                _ => write("}", after_previous(index)),
            },
        }
    }
    add("}", None, after_previous(program.ops().len()));
    if with_finally {
        add("} finally { consumer.close(); }", None, None);
    }
    lines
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
        let own = lines.iter_mut().filter(|line| line.op == Some(thread.step()));
        let Some(current) = own.max_by_key(|line| line.point.is_some()) else { continue };
        let notes = [
            thread.record().map(|ConsumerRecord { event, offset, .. }| format!("{event}, offset {offset}")),
            thread.uncommitted_writes().filter(|&writes| writes > 0).map(|writes| counted(writes, "uncommitted write")),
            (queued > 0).then(|| format!("{} in the queue", counted(queued, "task"))),
        ];
        current.is_current = true;
        if thread.verb() != Verb::Poll {
            current.note = notes.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        }
    }
}
