//! Searches at the group's own pace, and then at each other that may still bring out a harm.

use super::pace::Pace;
use super::proof::{Proof, Verdict};
use super::search::Search;
use super::{Scope, scene};
use crate::base::Problem;
use crate::run::Execution;
use crate::script::{Bounds, Script};
use crate::world::World;

/// A proof that has taken this many steps is cut short.
const MOST_STEPS: u64 = 1_500_000;

/// Answers `prove`, a step at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProveRunner {
    proof: Proof,
    search: Search,
    /// The paces that are still to be tried, last first, each with its scene.
    paces: Vec<(Pace, Script)>,
    steps: u64,
}

/// The world as a scene leaves it.
fn play(scene: &Script) -> Result<World, Problem> {
    let mut execution = Execution::default();
    execution
        .run_to_end(scene)
        .map_err(|diagnostic| diagnostic.problem)?;
    Ok(execution.world().clone())
}

impl ProveRunner {
    pub(in crate::analysis) fn new(
        world: &World,
        group: &str,
        bounds: Bounds,
    ) -> Result<Self, Problem> {
        let app = world.find_app(group)?;
        let pace = Pace::own();
        let scene = scene::of(world, app, &pace.settings);
        let start = play(&scene)?;
        let scope = Scope::of(world, app.group, &start);
        let mut paces = Vec::new();
        for pace in Pace::others(&scope, &start) {
            let scene = scene::of(world, app, &pace.settings);
            paces.push((pace, scene));
        }
        let proof = Proof {
            group: group.into(),
            value: app
                .deployment
                .topics
                .iter()
                .find_map(|&topic| world.own_value(topic))
                .map(String::from),
            bounds,
            scope,
            verdicts: [Verdict::Unknown, Verdict::Unknown],
            schedules: 0,
            merged: 0,
            unsettled: 0,
            stalled: 0,
            is_cut_short: false,
        };
        Ok(Self {
            search: Search::new(pace, scene, start, &proof),
            proof,
            paces,
            steps: 0,
        })
    }

    /// What it has found so far, and how many faults it is placing.
    pub fn progress(&self) -> (&Proof, u8) {
        (&self.proof, self.search.round)
    }

    pub(in crate::analysis) fn step(&mut self) -> Option<Proof> {
        self.steps += 1;
        if self.steps > MOST_STEPS || self.search.is_out_of_memory() {
            return self.cut_short();
        }
        if self.search.step(&mut self.proof) {
            return None;
        }
        while let Some((pace, scene)) = self.paces.pop() {
            if self.proof.lacks_any(pace.harms) {
                let Ok(start) = play(&scene) else {
                    return self.cut_short();
                };
                self.search = Search::new(pace, scene, start, &self.proof);
                return None;
            }
        }
        for verdict in &mut self.proof.verdicts {
            if *verdict == Verdict::Unknown && self.proof.unsettled == 0 {
                *verdict = Verdict::No;
            }
        }
        Some(self.proof.clone())
    }

    fn cut_short(&mut self) -> Option<Proof> {
        self.proof.is_cut_short = true;
        Some(self.proof.clone())
    }
}
