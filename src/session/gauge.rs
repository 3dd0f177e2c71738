//! Estimates how far a long change has come, for a progress bar.

use crate::app::ledger::Fate;
use crate::base::{Limit, Time};
use crate::run::Execution;
use crate::script::link::Cursor;
use crate::script::{Instruction, Script};
use crate::world::{Command, World};
use std::cell::Cell;

const WHOLE: u64 = 1000;

/// A change ends when its records are handled, its time has passed or its steps have run out. So the gauge shows
/// whichever of the three has come farthest.
#[derive(Debug)]
pub(super) struct Gauge {
    /// These three are as they stood when the change set out.
    handled: u64,
    time: Time,
    steps: u64,
    shown: Cell<u64>,
}

/// The records that have been sent, and once more for each group those that it is done with.
fn handled(world: &World) -> u64 {
    let events = world.source().event_count() as u64;
    let mut handled = events;
    for app in world.apps() {
        handled += events - u64::from(app.ledger.tally().of(Fate::Pending));
    }
    handled
}

/// The thousandths of the way from `start` to `end`. 0 if nothing is left, since the change then waits for something else.
fn share(start: u64, now: u64, end: u64) -> u64 {
    if start < now && now < end {
        WHOLE * (now - start) / (end - start)
    } else {
        0
    }
}

impl Gauge {
    pub fn setting_out(world: &World) -> Self {
        Self {
            handled: handled(world),
            time: world.now(),
            steps: world.steps(),
            shown: Cell::new(0),
        }
    }

    /// In thousandths, and always less than the whole.
    pub fn read(&self, run: &Execution, script: &Script, goal: Cursor) -> u16 {
        let world = run.world();
        let mut records = world.records_ordered();
        // Time before the last `produce` says little of the work.
        let mut since = self.time;
        let mut until = run.waits_until().unwrap_or(world.now());
        for (index, statement) in script.statements.iter().enumerate().take(goal.statements) {
            let start = run.starts().get(index);
            if let Instruction::World(Command::Produce { production, .. }) = &statement.instruction
            {
                since = start.map_or(Time(i64::MAX), |start| start.moment.time.max(self.time));
                records += if start.is_none() { production.count } else { 0 };
            } else if start.is_none() {
                until = until + statement.instruction.longest_wait().unwrap_or_default();
            }
        }
        let until = goal.within.map_or(until, |moment| moment.time);
        let by_records = share(
            self.handled,
            handled(world),
            records * (world.apps().len() as u64 + 1),
        );
        let by_time = share(since.0 as u64, world.now().0 as u64, until.0 as u64);
        let by_steps = share(self.steps, world.steps(), Limit::Steps.most());
        self.shown
            .set(self.shown.get().max(by_records).max(by_time).max(by_steps));
        self.shown.get() as u16
    }
}
