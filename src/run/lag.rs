//! Each group's lag over time, thinned to a bounded number of samples.

use crate::app::Lag;
use crate::base::{Chunks, Time};
use crate::kafka::GroupId;
use crate::world::{Touched, World};

/// The lag from this time until the next sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LagSample {
    pub time: Time,
    pub lag: Lag,
}

/// One group's samples, oldest first.
type Samples = Chunks<LagSample, 64>;

/// Each group's lag over the run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LagHistory {
    /// In the order of the world's applications.
    groups: Vec<(GroupId, Samples)>,
}

const MOST_SAMPLES: usize = 512;

impl LagHistory {
    /// A group's samples, oldest first.
    pub fn of(&self, group: GroupId) -> impl Iterator<Item = &LagSample> {
        self.groups
            .iter()
            .filter(move |(id, _)| *id == group)
            .flat_map(|(_, samples)| samples.iter())
    }

    /// Notes the lag of each group, if it has changed. `touched` is as in `Progress`.
    pub(super) fn sample(&mut self, world: &World, touched: Option<Touched>) {
        let apps = match touched {
            Some(Touched {
                written: None,
                committed: None,
            }) => return,
            Some(Touched {
                written: None,
                committed: Some(group),
            }) => {
                let index = world.app_index(group);
                index..index + 1
            }
            Some(_) | None => 0..world.apps().len(),
        };
        for index in apps {
            if self.groups.len() == index {
                self.groups
                    .push((world.apps()[index].group, Samples::default()));
            }
            let (_, samples) = &mut self.groups[index];
            // A command can write to a log before the world has caught up with it.
            let lag = match touched {
                Some(_) => world.lags()[index],
                None => world.apps()[index].lag(world.broker()),
            };
            if samples.last().is_none_or(|last| last.lag != lag) {
                if samples.len() == MOST_SAMPLES {
                    *samples = thinned(samples);
                }
                samples.push(LagSample {
                    time: world.now(),
                    lag,
                });
            }
        }
    }
}

/// Keeps the lowest and the highest of every four, so that peaks and troughs survive.
fn thinned(samples: &Samples) -> Samples {
    let mut kept = Samples::default();
    for first in (0..samples.len()).step_by(4) {
        let four = samples.first_slice(first..first + 4);
        let height = |index: usize| four[index].lag.readable + four[index].lag.gone;
        let (mut lowest, mut highest) = (0, 0);
        for index in 1..4 {
            if height(index) < height(lowest) {
                lowest = index;
            }
            if height(index) >= height(highest) {
                highest = index;
            }
        }
        kept.push(four[lowest.min(highest)]);
        kept.push(four[lowest.max(highest)]);
    }
    kept
}
