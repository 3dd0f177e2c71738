//! Runs a schedule again in the next round, and tries one more fault at every place.

use super::branch::Branch;
use super::frontier::Frontier;
use super::injection::Injection;
use super::rules::Rules;
use super::schedule::{Move, Schedule, act};
use crate::run::restart;
use crate::world::World;

/// The second time that a schedule is run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FaultPass {
    schedule: Schedule,
    /// As far as the first pass went. Another schedule has the rest.
    moves: usize,
    /// The world before the last action.
    before: Option<Box<World>>,
    /// The faults around that action that are still to be tried.
    untried: Vec<Injection>,
    /// The armed faults that would have fired since the branch's last line, so as to count their matches.
    matched: Vec<Injection>,
}

impl FaultPass {
    pub fn new(branch: Branch, moves: usize) -> Self {
        Self {
            schedule: Schedule::new(branch),
            moves,
            before: None,
            untried: Vec::new(),
            matched: Vec::new(),
        }
    }

    /// Tries the next fault, or else does the next action. False at its end.
    pub fn step(&mut self, rules: &Rules, frontier: &mut Frontier) -> bool {
        if let Some(injection) = self.untried.pop() {
            self.inject(injection, rules, frontier);
            return true;
        }
        if self.schedule.moves == self.moves {
            return false;
        }
        let before = Box::new(self.schedule.branch.world.clone());
        match self.schedule.go_on(rules) {
            Move::Worked(progress) if progress.acted => {
                let after = &self.schedule.branch.world;
                self.untried = Injection::around(&before, after, progress.stepped, &rules.kinds);
                self.before = Some(before);
            }
            Move::Restarted => self.matched.clear(),
            Move::Worked(_) | Move::Ended(_) => {}
        }
        true
    }

    /// Injects a fault into a copy. None if it does not strike there, or makes no new branch.
    fn inject(
        &mut self,
        injection: Injection,
        rules: &Rules,
        frontier: &mut Frontier,
    ) -> Option<()> {
        let parent = &self.schedule.branch;
        let id = injection.consumer();
        let is_armed = matches!(injection, Injection::Armed(..));
        let mut world = if is_armed {
            self.before.as_deref()?.clone()
        } else {
            parent.world.clone()
        };
        world.perform(&injection.command(1, &world)).ok()?;
        if is_armed {
            act(&mut world)?;
            let has_fired = world.process(id).faults.is_empty();
            if !has_fired {
                return None;
            }
            self.matched.push(injection);
        }
        if !frontier.admits(&world, rules) {
            return None;
        }

        let matches = self.matched.iter().filter(|&&other| other == injection);
        let fault = injection.command(matches.count() as u32, &world);
        let mut branch = parent.with(world);
        if !is_armed {
            branch.catch_up();
        }
        branch.commands.push(fault);
        branch.catch_up();
        // A consumer that is down starts again at once or, in the other branch, when its group has no work left.
        let process = branch.world.process(id);
        if process.running().is_none() {
            let mut restarted = branch.clone();
            if restarted.perform(restart::start(process)).is_some() {
                frontier.push(restarted);
            }
        }
        frontier.push(branch);
        Some(())
    }
}
