//! `prove`: runs the engine over every placing of faults, with one more fault allowed in each round.

mod placings;
mod scene;
mod walk;

use crate::app::ledger::Fate;
use crate::app::{FaultKind, Process};
use crate::base::{Millis, Problem};
use crate::kafka::GroupId;
use crate::kafka::config::GroupProtocol;
use crate::script::{Bounds, Script};
use crate::session::Run;
use crate::world::World;
use std::rc::Rc;
use walk::{Stride, Walk};

/// The harms that a proof is about.
pub const HARMS: [Fate; 2] = [Fate::Lost, Fate::Duplicated];

/// A search that has taken this many steps is cut short.
const MOST_STEPS: u64 = 1_500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Yes(Counterexample),
    No,
    Unknown,
}

/// One with the fewest faults, and among those the earliest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// A whole scenario, whose last line expects the harm.
    pub text: Rc<str>,
    /// Its lines that are faults.
    pub faults: Vec<String>,
    /// The events harmed, as the language spells them.
    pub events: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub group: String,
    pub bounds: Bounds,
    /// By `HARMS`.
    pub verdicts: [Verdict; 2],
    /// The runs followed to their end, the placings that led to the same state as another, and the runs with no end.
    pub schedules: u64,
    pub merged: u64,
    pub unsettled: u64,
    pub is_cut_short: bool,
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Yes(_) => "yes",
            Self::No => "no",
            Self::Unknown => "unknown",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProveRunner {
    proof: Proof,
    scene: Script,
    start: World,
    group: GroupId,
    kinds: Vec<FaultKind>,
    /// How many faults the runs of this round have.
    round: u8,
    /// Each is a run with one more fault than the one before it, which waits.
    stack: Vec<Walk>,
    steps: u64,
}

impl ProveRunner {
    pub fn new(world: &World, group: &str, bounds: Bounds) -> Result<Self, Problem> {
        let (scene, mut run) = (
            scene::of(world, world.find_app(group)?, bounds.records),
            Run::default(),
        );
        run.to_end(&scene)
            .map_err(|diagnostic| diagnostic.problem)?;
        let start = run.world().clone();
        let session = |process: &Process| match process.deployment.consumer_config() {
            config if config.protocol == GroupProtocol::Classic => config.session_timeout,
            _ => start.broker().config().session_timeout,
        };
        // Long enough for the others to take over meanwhile.
        let stall = start
            .processes()
            .iter()
            .map(session)
            .max()
            .unwrap_or_default()
            + Millis::SECOND.times(15);
        let kinds = [FaultKind::Crash, FaultKind::Throw, FaultKind::Freeze(stall)]
            .into_iter()
            .zip(bounds.faults);
        let verdicts = [Verdict::Unknown, Verdict::Unknown];
        Ok(Self {
            proof: Proof {
                group: group.into(),
                bounds,
                verdicts,
                schedules: 0,
                merged: 0,
                unsettled: 0,
                is_cut_short: false,
            },
            group: start.find_app(group)?.group,
            kinds: kinds
                .filter(|&(_, is_tried)| is_tried)
                .map(|(kind, _)| kind)
                .collect(),
            round: 0,
            stack: vec![Walk::from(start.clone())],
            steps: 0,
            scene,
            start,
        })
    }

    /// What it has found so far, and how many faults it is placing.
    pub fn progress(&self) -> (&Proof, u8) {
        (&self.proof, self.round)
    }

    pub fn step(&mut self) -> Option<Proof> {
        self.steps += 1;
        self.proof.is_cut_short = self.steps > MOST_STEPS;
        let is_decided = self
            .proof
            .verdicts
            .iter()
            .all(|verdict| matches!(verdict, Verdict::Yes(_)));
        if is_decided || self.proof.is_cut_short {
            return Some(self.proof.clone());
        }
        let is_last = self.stack.len() > usize::from(self.round);
        let Some(walk) = self.stack.last_mut() else {
            return self.next_round();
        };
        match walk.stride(
            if is_last { &[] } else { &self.kinds },
            self.proof.bounds.records,
        ) {
            Stride::Went => {}
            Stride::Merged => {
                self.proof.merged += u64::from(self.stack.len() == usize::from(self.round))
            }
            Stride::Branched(branch) => self.stack.push(*branch),
            Stride::Ended { is_settled } => {
                // A run with fewer faults was judged in an earlier round.
                if is_last {
                    self.judge(is_settled);
                }
                self.stack.pop();
            }
        }
        None
    }

    fn next_round(&mut self) -> Option<Proof> {
        if self.round < self.proof.bounds.depth {
            self.round += 1;
            self.stack.push(Walk::from(self.start.clone()));
            return None;
        }
        let open = self
            .proof
            .verdicts
            .iter_mut()
            .filter(|verdict| **verdict == Verdict::Unknown);
        open.filter(|_| self.proof.unsettled == 0)
            .for_each(|verdict| *verdict = Verdict::No);
        Some(self.proof.clone())
    }

    fn judge(&mut self, is_settled: bool) -> Option<()> {
        let walk = self.stack.last()?;
        let ledger = &walk.world().app(self.group)?.ledger;
        self.proof.schedules += 1;
        if !is_settled || ledger.tally().of(Fate::Pending) > 0 {
            self.proof.unsettled += 1;
            return None;
        }
        for (harm, verdict) in HARMS.into_iter().zip(&mut self.proof.verdicts) {
            if *verdict == Verdict::Unknown && ledger.tally().of(harm) > 0 {
                let events = ledger.events(|entry| entry.has(harm)).spell("e");
                *verdict = Verdict::Yes(scene::counterexample(
                    &self.scene,
                    walk.commands(),
                    &self.proof.group,
                    harm,
                    events,
                ));
            }
        }
        None
    }
}
