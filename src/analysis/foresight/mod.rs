//! Finds that a run is sure to pass the limit on steps, long before it does.
//!
//! Every count here is a lower bound. It leaves out whatever it cannot be sure of, so it never refuses a run that
//! would have stayed within the limit.

mod group;

use crate::app::Feed;
use crate::app::program::Verb;
use crate::base::{Limit, Problem, Time, Trouble};
use crate::run::Execution;
use crate::script::link::Cursor;
use crate::script::{Diagnostic, Instruction, Script};
use crate::world::World;

/// What a `settle` waits until.
const END_OF_TIME: Time = Time(i64::MAX);

/// The least that a world will have done by some time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Workload {
    /// From the beginning of the scenario.
    pub steps: u64,
    /// Those still to be sent or, if they are more, still to be handled by one group.
    pub records: u64,
}

/// Refuses the first of the waits before `goal` that is sure to pass the limit. It looks as far as the next command
/// of another kind.
pub(super) fn foresee(
    script: &Script,
    execution: &Execution,
    goal: Cursor,
) -> Result<(), Diagnostic> {
    let world = execution.world();
    let present = execution.cursor().statements;
    let Some(mut until) = execution.waits_until() else {
        return Ok(());
    };
    let mut waits = Vec::new();
    for (index, statement) in script
        .statements
        .iter()
        .enumerate()
        .take(goal.statements)
        .skip(present)
    {
        let instruction = &statement.instruction;
        match instruction.longest_wait() {
            _ if index == present => {}
            Some(length) if until < END_OF_TIME => until = until + length,
            None if !instruction.is_command() || matches!(instruction, Instruction::Ask(_)) => {
                continue;
            }
            _ => break,
        }
        waits.push((index, until));
    }
    // The limit is checked before each action, so the last one may pass it.
    let most = Limit::Steps.most() + 1 + world.surcharge();
    let first = waits.partition_point(|&(_, until)| workload(world, until).steps <= most);
    if let Some(&(index, until)) = waits.get(first) {
        let Workload { steps, records } = workload(world, until);
        if steps > most {
            let problem = Problem::new("", Trouble::TooMuchWork { records, steps });
            return Err(Execution::blame(script, index, problem));
        }
    }
    Ok(())
}

/// How often a feed will send before `until`.
fn firings(feed: &Feed, until: Time) -> u64 {
    let production = feed.production();
    let period = production.every.map_or(1, |every| every.0 as u64);
    let span = (until - feed.due).0.max(0) as u64;
    span.div_ceil(period)
        .min(feed.remaining().div_ceil(production.batch))
}

/// How many records it will send in that time.
fn sent(feed: &Feed, until: Time) -> u64 {
    (firings(feed, until) * feed.production().batch).min(feed.remaining())
}

/// Whether only the feeds will write to any log, and every record is as easy to handle as the next.
fn has_plain_traffic(world: &World) -> bool {
    let mut up = world.processes().iter().filter(|it| it.running().is_some());
    world.source().kinds_of_quirks().is_empty()
        && world.broker().transactions.registrations().is_empty()
        && up.all(|it| {
            it.deployment.program.outputs().next().is_none()
                && !it.deployment.program.has(Verb::Relay)
                && (it.faults.is_empty() || it.deployment.dead_letter_topic().is_none())
        })
}

/// If no command comes before `until`.
pub fn workload(world: &World, until: Time) -> Workload {
    let so_far = Workload {
        steps: world.steps(),
        records: 0,
    };
    let mut workload = so_far;
    for feed in world.feeds() {
        workload.steps += firings(feed, until) * (1 + world.surcharge());
        workload.records += sent(feed, until);
    }
    let is_plain = has_plain_traffic(world);
    for app in world.apps().iter().filter(|app| world.is_up(app.group)) {
        match group::work(app, world, until).filter(|_| is_plain) {
            Some(work) => {
                workload.steps += work.steps;
                workload.records = workload.records.max(work.records);
            }
            // A `settle` ends early if it gives up on a consumer.
            None if until == END_OF_TIME => return so_far,
            None => {}
        }
    }
    workload
}
