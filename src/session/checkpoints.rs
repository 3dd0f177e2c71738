//! Copies of a run, evenly spaced by what it cost to get to them, so that any moment is a short run away. A cache.

use super::Run;
use crate::app::Feed;
use crate::script::Script;
use crate::script::link::Cursor;
use crate::world::World;
use std::rc::Rc;

/// Earlier and later states of one text's run.
#[derive(Clone, Debug, Default)]
pub(super) struct Checkpoints {
    /// Earliest first.
    runs: Vec<Rc<Run>>,
    /// How often the spacing has doubled.
    thinnings: u32,
}

const LEAST_SPACING: u64 = 1000;
const MOST_CHECKPOINTS: usize = 128;
/// Over all checkpoints, as `most` reckons them.
const MOST_BYTES: usize = 100_000_000;

/// The records in the logs, with those that a `produce` is sending all at once.
fn records(world: &World) -> u64 {
    world.records_ordered() - world.feeds().iter().map(Feed::remaining).sum::<u64>()
}

/// How many checkpoints fit. One may share neither the end of each log with any other, nor any ledger, since a
/// partition's events are spread all over that.
fn most(world: &World) -> usize {
    let partitions: usize = world.broker().topics().map(|topic| topic.logs.len()).sum();
    let own_bytes = 4 * records(world) as usize * world.apps().len() + 20_000 * (partitions + 1);
    (MOST_BYTES / own_bytes).clamp(1, MOST_CHECKPOINTS)
}

impl Checkpoints {
    /// Those of `old` that hold for `new` too.
    pub fn carried_over(&self, old: &Script, new: &Script) -> Self {
        let pairs = old.statements.iter().zip(&new.statements);
        let shared = pairs
            .take_while(|(old, new)| old.instruction == new.instruction)
            .count();
        let runs: Vec<Rc<Run>> = self
            .runs
            .iter()
            .filter(|run| run.outcomes().len() <= shared)
            .cloned()
            .collect();
        Self {
            thinnings: if runs.is_empty() { 0 } else { self.thinnings },
            runs,
        }
    }

    /// The last that `is_early` enough, or else the beginning.
    pub fn last(&self, is_early: impl Fn(Cursor) -> bool) -> Run {
        self.runs
            .iter()
            .rfind(|run| is_early(run.cursor()))
            .map_or_else(Run::default, |run| Run::clone(run))
    }

    /// Keeps a run that stands where a cursor can, if it is far enough beyond the last.
    #[inline]
    pub fn offer(&mut self, run: &Run) {
        let last_effort = self.runs.last().map_or(0, |last| last.effort());
        let distance = run.effort().saturating_sub(last_effort);
        if distance < self.spacing() {
            return;
        }
        let most = most(run.world());
        // A large `produce` shows at once that closer ones would only be thinned out again.
        if distance < records(run.world()) / most as u64 {
            return;
        }
        self.runs.push(Rc::new(run.clone()));
        while self.runs.len() > most {
            self.thin();
        }
    }

    /// The least effort between one checkpoint and the next.
    fn spacing(&self) -> u64 {
        LEAST_SPACING << self.thinnings
    }

    /// Doubles the spacing, and drops those that are then too close.
    fn thin(&mut self) {
        self.thinnings += 1;
        let spacing = self.spacing();
        let mut last_effort = 0;
        self.runs.retain(|run| {
            let is_far = run.effort() >= last_effort + spacing;
            if is_far {
                last_effort = run.effort();
            }
            is_far
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::parse;

    fn most_kept(records: u32) -> Option<usize> {
        let text = format!(
            "topic t\ngroup g topic=t\n{}",
            format!("produce t count={}\n", records / 100).repeat(100)
        );
        let script = parse(&text).ok()?;
        let mut run = Run::default();
        let mut checkpoints = Checkpoints::default();
        for statements in 0..=script.statements.len() {
            let goal = Cursor {
                statements,
                within: None,
            };
            let mut last = Default::default();
            while let Some(progress) = run.approach(goal, &script, last).ok()? {
                last = progress;
            }
            checkpoints.offer(&run);
        }
        Some(checkpoints.runs.len())
    }

    #[test]
    fn a_large_world_has_few_checkpoints() {
        assert!(most_kept(200_000) > Some(48));
        assert!(matches!(most_kept(1_000_000), Some(12..=24)));
    }
}
