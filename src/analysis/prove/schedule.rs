//! One run of a proof, followed an action at a time.

use super::branch::Branch;
use super::rules::Rules;
use crate::app::ledger::Fate;
use crate::run::restart;
use crate::world::{Progress, Task, World};

/// A schedule that takes more moves than this, for each record and consumer, counts as never settling.
const MOVES_EACH: usize = 400;
/// While the coordinator waits for a deadline, a loop may fail and try again until then. So many such moves count as one.
const RETRIES_PER_MOVE: usize = 20;
/// How often a consumer that ends by itself is started again, as a supervisor would.
const MOST_RESTARTS: usize = 2;

/// A branch, being run with no further choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Schedule {
    pub branch: Branch,
    /// How often it has gone on.
    pub moves: usize,
    /// What that has come to, counted in retries.
    effort: usize,
    restarts_left: usize,
}

/// How a schedule ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Settled,
    /// Every consumer is up and at rest, but a rebalance has left a partition with records to none of them.
    Stalled,
    Unsettled,
    /// In a state that an earlier schedule was in.
    Joined,
}

/// What a schedule did next.
#[derive(Clone, Copy)]
pub(super) enum Move {
    Worked(Progress),
    Restarted,
    Ended(Ending),
}

/// Does the world's next action. None past a limit.
pub(super) fn act(world: &mut World) -> Option<Progress> {
    let progress = world.work(&mut Task::next_event(), &mut Vec::new());
    world.forget_happenings();
    progress.ok()
}

/// Whether records wait in a partition that no consumer has.
fn has_orphaned_records(world: &World) -> bool {
    let app = &world.apps()[0];
    let broker = world.broker();
    let mut commits = broker.coordinator.group(app.group).commits();
    commits.any(|(at, commit)| {
        commit < broker.log(at).end() && app.reading(at, broker, world.processes()).is_none()
    })
}

impl Schedule {
    pub fn new(branch: Branch) -> Self {
        let processes = branch.world.processes().iter();
        let down = processes.filter(|process| process.running().is_none());
        Self {
            restarts_left: down.count() + MOST_RESTARTS,
            branch,
            moves: 0,
            effort: 0,
        }
    }

    /// Does the next action. With no work left, it starts a consumer that is down, or else ends.
    pub fn go_on(&mut self, rules: &Rules) -> Move {
        const UNSETTLED: Move = Move::Ended(Ending::Unsettled);
        let world = &mut self.branch.world;
        self.moves += 1;
        let group = world.broker().coordinator.group(world.apps()[0].group);
        let is_waiting = group.deadline(false).is_some();
        self.effort += if is_waiting { 1 } else { RETRIES_PER_MOVE };
        let most = MOVES_EACH * (rules.records + world.processes().len());
        if self.effort > most * RETRIES_PER_MOVE || world.moment().actions as usize > most {
            return UNSETTLED;
        }
        if world.has_work() {
            return act(world).map_or(UNSETTLED, Move::Worked);
        }
        let mut processes = world.processes().iter();
        match processes.find(|process| process.running().is_none()) {
            Some(down) if self.restarts_left > 0 => {
                self.restarts_left -= 1;
                let start = restart::start(down);
                let started = self.branch.perform(start);
                started.map_or(UNSETTLED, |()| Move::Restarted)
            }
            _ if world.apps()[0].ledger.tally().of(Fate::Pending) == 0 => {
                Move::Ended(Ending::Settled)
            }
            None if has_orphaned_records(world) => Move::Ended(Ending::Stalled),
            _ => UNSETTLED,
        }
    }
}
