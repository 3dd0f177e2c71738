//! The places that a run has passed, thinned to a bounded number.

use crate::base::{Chunks, Moment, Time};
use crate::script::Script;
use crate::script::link::Cursor;

/// A place at which a run can pause, and the time there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stop {
    pub cursor: Cursor,
    pub time: Time,
}

impl Stop {
    /// The place just after something that happened at this moment of this statement.
    pub(crate) fn after(script: &Script, statement: usize, at: Moment) -> Self {
        let cursor = if script.statements[statement].instruction.passes_time() {
            Cursor {
                statements: statement,
                within: Some(Moment {
                    actions: at.actions + 1,
                    ..at
                }),
            }
        } else {
            Cursor {
                statements: statement + 1,
                within: None,
            }
        };
        Self {
            cursor,
            time: at.time,
        }
    }
}

/// Every action and command of a short run; of a long one, an even sample.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Stops {
    kept: Chunks<Stop, 64>,
    offered: u64,
    /// One in two to the power of this is kept.
    thinnings: u32,
}

const MOST_STOPS: usize = 1024;

impl Stops {
    /// Earliest first.
    pub fn kept(&self) -> impl Iterator<Item = Stop> {
        self.kept.iter().copied()
    }

    /// Whether it is only a sample.
    pub fn is_thinned(&self) -> bool {
        self.thinnings > 0
    }

    /// How many of the next offers would not be kept.
    pub fn gap(&self) -> u64 {
        !self.offered & ((1 << self.thinnings) - 1)
    }

    /// Stands for offers within that gap.
    pub fn skip(&mut self, offers: u32) {
        self.offered += u64::from(offers);
    }

    /// Keeps a stop, if it is its turn.
    #[inline]
    pub fn offer(&mut self, stop: Stop) {
        self.offered += 1;
        if self.offered.trailing_zeros() < self.thinnings {
            return;
        }
        self.kept.push(stop);
        if self.kept.len() == MOST_STOPS {
            let all = std::mem::take(&mut self.kept);
            for &stop in all.iter().skip(1).step_by(2) {
                self.kept.push(stop);
            }
            self.thinnings += 1;
        }
    }
}
