//! Goes through the schedules depth first, and judges each at its end.

use super::proof::{HARMS, Proof, Verdict};
use super::scene;
use super::schedule::{Schedule, ScheduleStep};
use crate::app::ledger::Fate;
use crate::app::{FaultKind, Process};
use crate::base::{Millis, Problem};
use crate::kafka::GroupId;
use crate::kafka::config::GroupProtocol;
use crate::run::Execution;
use crate::script::{Bounds, Script};
use crate::world::World;

/// A proof that has taken this many steps is cut short.
const MOST_STEPS: u64 = 1_500_000;

/// Answers `prove`, a step at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProveRunner {
    proof: Proof,
    /// What every schedule begins with, and the world as that leaves it.
    scene: Script,
    start: World,
    group: GroupId,
    /// The kinds of fault that are tried.
    kinds: Vec<FaultKind>,
    /// How many faults the schedules of this round have.
    round: u8,
    /// Each has one more fault than the one before it, which waits.
    stack: Vec<Schedule>,
    steps: u64,
}

/// Long enough for the other consumers to take over meanwhile.
fn freeze_length(world: &World) -> Millis {
    let session_timeout = |process: &Process| {
        let config = process.deployment.consumer_config();
        if config.protocol == GroupProtocol::Classic {
            config.session_timeout
        } else {
            world.broker().config().session_timeout
        }
    };
    let longest = world.processes().iter().map(session_timeout).max();
    longest.unwrap_or_default() + Millis::SECOND.times(15)
}

impl ProveRunner {
    pub(in crate::analysis) fn new(
        world: &World,
        group: &str,
        bounds: Bounds,
    ) -> Result<Self, Problem> {
        let scene = scene::of(world, world.find_app(group)?, bounds.records);
        let mut execution = Execution::default();
        execution
            .run_to_end(&scene)
            .map_err(|diagnostic| diagnostic.problem)?;
        let start = execution.world().clone();
        let freeze = FaultKind::Freeze(freeze_length(&start));
        let kinds = [FaultKind::Crash, FaultKind::Throw, freeze]
            .into_iter()
            .zip(bounds.faults)
            .filter(|&(_, is_tried)| is_tried)
            .map(|(kind, _)| kind)
            .collect();
        Ok(Self {
            proof: Proof {
                group: group.into(),
                bounds,
                verdicts: [Verdict::Unknown, Verdict::Unknown],
                schedules: 0,
                merged: 0,
                unsettled: 0,
                is_cut_short: false,
            },
            group: start.find_app(group)?.group,
            kinds,
            round: 0,
            stack: vec![Schedule::new(start.clone(), Vec::new())],
            steps: 0,
            scene,
            start,
        })
    }

    /// What it has found so far, and how many faults it is placing.
    pub fn progress(&self) -> (&Proof, u8) {
        (&self.proof, self.round)
    }

    pub(in crate::analysis) fn step(&mut self) -> Option<Proof> {
        self.steps += 1;
        self.proof.is_cut_short = self.steps > MOST_STEPS;
        let is_found = |verdict: &Verdict| matches!(verdict, Verdict::Yes(_));
        if self.proof.verdicts.iter().all(is_found) || self.proof.is_cut_short {
            return Some(self.proof.clone());
        }
        let Some(faults) = self.stack.len().checked_sub(1) else {
            return self.next_round();
        };
        let faults_left = usize::from(self.round) - faults;
        let kinds: &[FaultKind] = if faults_left == 0 { &[] } else { &self.kinds };
        match self.stack[faults].step(kinds, self.proof.bounds.records) {
            ScheduleStep::WentOn => {}
            ScheduleStep::Merged => {
                // An earlier fault was counted in an earlier round.
                if faults_left == 1 {
                    self.proof.merged += 1;
                }
            }
            ScheduleStep::Branched(branch) => self.stack.push(*branch),
            ScheduleStep::Ended { is_settled } => {
                // A schedule with fewer faults was judged in an earlier round.
                if let Some(schedule) = self.stack.pop()
                    && faults_left == 0
                {
                    self.judge(&schedule, is_settled);
                }
            }
        }
        None
    }

    /// Allows one more fault or, if the bounds do not, returns the proof.
    fn next_round(&mut self) -> Option<Proof> {
        if self.round < self.proof.bounds.depth {
            self.round += 1;
            self.stack
                .push(Schedule::new(self.start.clone(), Vec::new()));
            return None;
        }
        for verdict in &mut self.proof.verdicts {
            if *verdict == Verdict::Unknown && self.proof.unsettled == 0 {
                *verdict = Verdict::No;
            }
        }
        Some(self.proof.clone())
    }

    /// Counts a schedule that has ended, and keeps it as a counterexample if it is the first to do its harm.
    fn judge(&mut self, schedule: &Schedule, is_settled: bool) {
        let Some(app) = schedule.world().app(self.group) else {
            return;
        };
        let ledger = &app.ledger;
        self.proof.schedules += 1;
        if !is_settled || ledger.tally().of(Fate::Pending) > 0 {
            self.proof.unsettled += 1;
            return;
        }
        for (harm, verdict) in HARMS.into_iter().zip(&mut self.proof.verdicts) {
            if *verdict == Verdict::Unknown && ledger.tally().of(harm) > 0 {
                let events = ledger.events(|entry| entry.has(harm)).spell("e");
                *verdict = Verdict::Yes(scene::counterexample(
                    &self.scene,
                    schedule.commands(),
                    &self.proof.group,
                    harm,
                    events,
                ));
            }
        }
    }
}
