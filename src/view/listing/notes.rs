//! The notes beside a listing's lines: what the consumer holds, where it ended, and what is armed.

use super::line::{CodeLine, before, line_at};
use crate::app::program::{Program, StepName, Verb};
use crate::app::{Ending, Life, Process, Running, Side, Source, Thread};
use crate::base::EventId;
use crate::text::{Message, message};
use crate::view::words::format::listed;
use crate::view::words::steps::FaultArguments;

/// The most events or offsets in one note.
const MOST_NAMED: usize = 4;

/// Sets the note of the line that polls.
pub(super) fn on_poll(lines: &mut [CodeLine], program: &Program, note: Message) {
    if let Some(line) = line_at(lines, before(program, program.poll())) {
        line.note = note;
    }
}

/// Notes what the last poll returned.
pub(super) fn batch(lines: &mut [CodeLine], program: &Program, running: &Running) {
    let note = match running.main().batch() {
        [] => return,
        [only] => message!("listing-offset", offset = only.offset),
        [first, .., last] if first.partition == last.partition => {
            message!("listing-offsets", first = first.offset, last = last.offset)
        }
        records => {
            let count = records.len();
            message!("listing-records", count, digits = count.to_string())
        }
    };
    on_poll(lines, program, note);
}

/// Notes the offsets that the polling thread has yet to commit, at the line where it will.
pub(super) fn waiting_offsets(lines: &mut [CodeLine], program: &Program, running: &Running) {
    let offsets = listed(
        running
            .waiting_offsets()
            .take(MOST_NAMED)
            .map(|(_, offset)| offset.into()),
    );
    let commit = program
        .find(StepName {
            verb: Verb::Commit,
            place: 1,
        })
        .filter(|_| running.is_in_container());
    if let Some(line) = line_at(lines, before(program, commit.unwrap_or(program.poll())))
        && !offsets.is_empty()
    {
        line.note = message!("listing-to-commit", offsets);
    }
}

/// Marks the line that each thread is at.
pub(super) fn current_lines(lines: &mut [CodeLine], running: &Running) {
    current_line(lines, running.main(), &[], 0);
    let tasks: Vec<&Thread> = running.tasks().collect();
    for (index, task) in tasks.iter().enumerate().rev() {
        let alongside = tasks[index + 1..]
            .iter()
            .filter(|other| other.step() == task.step());
        let others: Vec<EventId> = alongside
            .filter_map(|other| Some(other.record()?.event))
            .collect();
        current_line(
            lines,
            task,
            &others,
            if index == 0 { running.queued() } else { 0 },
        );
    }
}

/// `others` are the events of the other workers that are at the same line.
fn current_line(lines: &mut [CodeLine], thread: &Thread, others: &[EventId], queued: usize) {
    // Of an op's lines, the one with its breakpoint is the statement itself.
    let here = Some(thread.at(Side::Before).point);
    let own = lines
        .iter_mut()
        .filter(|line| line.op == Some(thread.step()));
    let Some(line) = own.max_by_key(|line| (line.point == here, line.point.is_some())) else {
        return;
    };
    line.is_current = true;
    if thread.verb() == Verb::Poll {
        return;
    }
    let mut notes = Vec::new();
    match thread.record() {
        Some(record) if others.is_empty() => notes.push(message!(
            "listing-record",
            event = record.event,
            offset = record.offset
        )),
        Some(record) => {
            let events = [&record.event].into_iter().chain(others).take(MOST_NAMED);
            notes.push(message!(
                "listing-workers",
                count = others.len() + 1,
                events = listed(events.map(|&event| event.into()))
            ));
        }
        None => {}
    }
    if let Some(count @ 1..) = thread.uncommitted_writes() {
        notes.push(message!("listing-uncommitted-writes", count));
    }
    if let Some(count @ 1..) = thread.uncommitted_sends() {
        notes.push(message!("listing-uncommitted-records", count));
    }
    if queued > 0 {
        notes.push(message!("listing-queued", count = queued));
    }
    line.note = Message::joined(" · ", notes);
}

/// Marks the line at which the consumer crashed or threw, if it has.
pub(super) fn ending(lines: &mut [CodeLine], program: &Program, life: &Life) {
    let Life::Down { ending, at, .. } = life else {
        return;
    };
    let point = at.map_or(before(program, program.poll()), |at| at.point);
    let Some(line) = line_at(lines, point) else {
        return;
    };
    let is_here = line.point == Some(point);
    line.note = match ending {
        Ending::Stopped => return,
        Ending::Crashed if is_here => message!("listing-died-here"),
        Ending::Crashed => message!("listing-died-after"),
        Ending::Failed(_) if is_here => message!("listing-threw-here"),
        Ending::Failed(_) => message!("listing-threw-after"),
    };
    line.is_fatal = true;
}

/// Marks each line that has a fault armed. Of several on one line, the first to fire is shown.
pub(super) fn faults(lines: &mut [CodeLine], process: &Process, source: &Source) {
    for (place_in_queue, (armed, _)) in process.faults.iter().enumerate().rev() {
        let Some(line) = line_at(lines, armed.point) else {
            continue;
        };
        let FaultArguments {
            fault,
            moment,
            length,
            nth,
        } = FaultArguments::of(armed, source);
        line.armed = Some(armed.point);
        line.note = if place_in_queue == 0 {
            message!("listing-armed", fault, moment, length, nth)
        } else {
            message!("listing-armed-later", fault, moment, length, nth)
        };
    }
}
