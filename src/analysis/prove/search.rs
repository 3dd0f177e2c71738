//! Goes through the schedules at one pace, those with the fewest faults first.

use super::arrival::all_at_once;
use super::branch::Branch;
use super::fault_pass::FaultPass;
use super::first_pass::FirstPass;
use super::frontier::Frontier;
use super::pace::Pace;
use super::proof::{HARMS, Proof, Verdict};
use super::rules::Rules;
use super::schedule::Ending;
use super::state::States;
use crate::app::ledger::Fate;
use crate::script::Script;
use crate::world::World;

/// The most memory for the worlds that wait, in units of about what one partition takes.
const MOST_WAITING: usize = 250_000;

/// The search at one pace. A state is followed only once, since it is first reached with the most faults to spare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Search {
    pace: Pace,
    /// What every schedule begins with.
    scene: Script,
    rules: Rules,
    /// How many faults the schedules of this round have.
    pub round: u8,
    visited: States,
    frontier: Frontier,
    pass: Option<FirstPass>,
    /// Where that began, if it may get another fault.
    origin: Option<Branch>,
    /// The schedules of the last round, last first, from which those of this round branch.
    parents: Vec<FaultPass>,
    /// The same for the next round, in their order. Keeping these takes far less memory than keeping their branches.
    next_parents: Vec<FaultPass>,
    /// Of one world, as `MOST_WAITING` counts it.
    size: usize,
}

impl Search {
    /// `start` is the world as the scene leaves it.
    pub fn new(pace: Pace, scene: Script, start: World, proof: &Proof) -> Self {
        let rules = Rules::new(&start, proof);
        let partitions = start.broker().topics().map(|topic| topic.logs.len());
        let size = 8 + start.processes().len() + partitions.sum::<usize>();
        let start = Branch::new(start);
        let mut frontier = Frontier::new();
        // The plainest schedules come first: those in which every record is there from the start.
        if proof.scope.unread.is_empty() {
            let mut branch = start.clone();
            let mut commands = all_at_once(&start.world, &rules).into_iter();
            if commands.all(|command| branch.perform(command).is_some()) {
                frontier.push(branch);
            }
        }
        frontier.push(start);
        Self {
            pace,
            scene,
            rules,
            round: 0,
            visited: States::new(),
            frontier,
            pass: None,
            origin: None,
            parents: Vec::new(),
            next_parents: Vec::new(),
            size,
        }
    }

    pub fn is_out_of_memory(&self) -> bool {
        let waiting = self.frontier.len() + self.parents.len() + self.next_parents.len();
        waiting * self.size > MOST_WAITING
    }

    /// Does about one action's worth of work, and adds what it finds to the proof. False once nothing is left to try.
    pub fn step(&mut self, proof: &mut Proof) -> bool {
        proof.merged += std::mem::take(&mut self.frontier.merged);
        if !proof.lacks_any(self.pace.harms) {
            return false;
        }
        self.rules.seeks_loss = proof.lacks_any(&[Fate::Lost]);
        self.rules.seeks_duplicate = proof.lacks_any(&[Fate::Duplicated]);
        if let Some(pass) = &mut self.pass {
            if let Some(ending) = pass.step(&self.rules, &mut self.visited, &mut self.frontier) {
                self.finish(ending, proof);
            }
        } else if let Some(branch) = self.frontier.pop() {
            self.origin = (self.round < proof.bounds.depth).then(|| branch.clone());
            self.pass = Some(FirstPass::new(branch));
        } else if let Some(parent) = self.parents.last_mut() {
            if !parent.step(&self.rules, &mut self.frontier) {
                self.parents.pop();
            }
        } else if self.next_parents.is_empty() {
            return false;
        } else {
            self.round += 1;
            std::mem::swap(&mut self.parents, &mut self.next_parents);
            self.parents.reverse();
        }
        true
    }

    /// Counts the schedule that has ended, and keeps it as a counterexample if it is the first to do its harm.
    fn finish(&mut self, ending: Ending, proof: &mut Proof) {
        let Some(FirstPass { schedule, .. }) = self.pass.take() else {
            return;
        };
        if schedule.moves == 0 {
            proof.merged += 1;
            return;
        }
        proof.schedules += 1;
        if let Some(origin) = self.origin.take() {
            self.next_parents
                .push(FaultPass::new(origin, schedule.moves));
        }
        if ending == Ending::Joined {
            return;
        }
        let is_settled = ending != Ending::Unsettled;
        // A run may lack an end only because the search has let effects take no time, which is no fault of the loop.
        proof.unsettled += u64::from(!is_settled && !self.pace.stops_the_clock());
        proof.stalled += u64::from(ending == Ending::Stalled);
        let branch = &schedule.branch;
        let tally = branch.world.apps()[0].ledger.tally();
        for (harm, verdict) in HARMS.into_iter().zip(&mut proof.verdicts) {
            // Nothing undoes a duplicate. An event that seems lost may be read again while the run goes on.
            let is_final = is_settled || harm == Fate::Duplicated;
            if *verdict == Verdict::Unknown && is_final && tally.of(harm) > 0 {
                let example = branch.counterexample(&self.scene, &self.pace, harm, is_settled);
                *verdict = Verdict::Yes(example);
            }
        }
    }
}
