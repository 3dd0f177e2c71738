//! Follows a schedule to its end or to a known state, and lets records arrive wherever they can.

use super::arrival::Arrival;
use super::branch::Branch;
use super::frontier::Frontier;
use super::rules::Rules;
use super::schedule::{Ending, Move, Schedule};
use super::state::{State, States};
use crate::world::Command;

/// The first time that a schedule is run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FirstPass {
    pub schedule: Schedule,
    /// Those that are still to be tried in the present state.
    arrivals: Vec<Arrival>,
    /// The states that it has been in, and whether the present one is among them.
    trail: Vec<State>,
    has_looked: bool,
}

impl FirstPass {
    pub fn new(branch: Branch) -> Self {
        Self {
            schedule: Schedule::new(branch),
            arrivals: Vec::new(),
            trail: Vec::new(),
            has_looked: false,
        }
    }

    /// Tries the next arrival, or else does the next action. `visited` has the states of the passes that have ended.
    pub fn step(
        &mut self,
        rules: &Rules,
        visited: &mut States,
        frontier: &mut Frontier,
    ) -> Option<Ending> {
        if let Some(arrival) = self.arrivals.pop() {
            self.produce(arrival, rules, frontier);
            return None;
        }
        let ending = self.go_on(rules, visited)?;
        // Not before the end, or a schedule that goes round in a circle would pass for one that joins another.
        for &state in &self.trail {
            visited.insert(state);
        }
        Some(ending)
    }

    fn go_on(&mut self, rules: &Rules, visited: &States) -> Option<Ending> {
        if !self.has_looked {
            let world = &self.schedule.branch.world;
            let state = State::of(world, rules);
            if visited.contains(state) {
                return Some(Ending::Joined);
            }
            self.trail.push(state);
            self.has_looked = true;
            self.arrivals = Arrival::possible(world, rules);
            if !self.arrivals.is_empty() {
                return None;
            }
        }
        match self.schedule.go_on(rules) {
            // A scenario can stop only just after an action.
            Move::Worked(progress) => self.has_looked = !progress.acted,
            Move::Restarted => self.has_looked = false,
            Move::Ended(ending) => return Some(ending),
        }
        None
    }

    /// Lets records arrive in a copy. None if that makes no new branch.
    fn produce(&self, arrival: Arrival, rules: &Rules, frontier: &mut Frontier) -> Option<()> {
        let parent = &self.schedule.branch;
        let mut world = parent.world.clone();
        let wait = |from| Command::Advance {
            length: arrival.time - from,
            actions: None,
        };
        let waits = arrival.time > world.now();
        if waits {
            world.perform(&wait(world.now())).ok()?;
        }
        let produce = arrival.command(world.broker(), rules);
        world.perform(&produce).ok()?;
        if !frontier.admits(&world, rules) {
            return None;
        }
        let mut branch = parent.with(world);
        if waits {
            branch.commands.push(wait(branch.since.time));
            branch.since = branch.world.moment();
        }
        branch.catch_up();
        branch.commands.push(produce);
        branch.meets_commit |= arrival.meets_commit;
        frontier.push(branch);
        Some(())
    }
}
