//! The places in a run that a scrubber can stop at, and the marks among them.

mod marks;

pub use super::stops::Stop;
pub(crate) use marks::marks;
pub use marks::{Mark, MarkKind};

use super::Execution;
use crate::base::{Arrange, Millis, Moment, Time};
use crate::script::Script;
use crate::script::link::Cursor;
use crate::world::World;

/// The shortest wait that is folded.
const IDLE: Millis = Millis::SECOND.times(10);

/// A run as its scrubber shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    /// In order. A wait has more of them the longer it is, but only by its logarithm.
    pub stops: Vec<Stop>,
    pub marks: Vec<Mark>,
    /// Each folded wait: the indices of the stops on either side of it.
    pub waits: Vec<(usize, usize)>,
    /// As it is at the end, when it has every name that a mark may need.
    pub world: World,
}

impl Timeline {
    /// That of as much of the script as has been run.
    pub fn of(script: &Script, execution: &Execution) -> Self {
        let world = execution.world();
        let marks = marks(script, execution);
        let mut known: Vec<Stop> = execution.stops().kept().collect();
        known.extend(marks.iter().map(|mark| mark.stop));
        known.push(execution.here());
        known.arrange();
        known.dedup();
        // Between the sampled stops of a long run there is work, so only a large share of it counts as a wait.
        let shortest_wait = if execution.stops().is_thinned() {
            let length = world.now() - world.broker().started();
            IDLE.max(Millis(length.0 / 20))
        } else {
            IDLE
        };
        let mut timeline = Self {
            stops: Vec::new(),
            marks,
            waits: Vec::new(),
            world: world.clone(),
        };
        for stop in known {
            if let Some(last) = timeline.stops.last()
                && stop.time - last.time >= shortest_wait
            {
                timeline.add_wait(last.time, stop, execution);
            }
            timeline.stops.push(stop);
        }
        timeline
    }

    /// Adds a wait that ends at `end`, with a few evenly spaced stops inside it.
    fn add_wait(&mut self, from: Time, end: Stop, execution: &Execution) {
        let statement = end.cursor.statements - usize::from(end.cursor.within.is_none());
        let began = execution.starts()[statement].moment.time;
        let length = end.time - from;
        let parts = i64::from((length.0 / IDLE.0).ilog2()) / 2 + 2;
        let first = self.stops.len() - 1;
        for part in 1..parts {
            let time = from + Millis(length.0 / parts * part);
            if time > began {
                let cursor = Cursor {
                    statements: statement,
                    within: Some(Moment { time, actions: 0 }),
                };
                self.stops.push(Stop { cursor, time });
            }
        }
        self.waits.push((first, self.stops.len()));
    }

    /// The index of the last stop that is not after the cursor.
    pub fn index_of(&self, cursor: Cursor) -> usize {
        self.stops
            .partition_point(|stop| stop.cursor <= cursor)
            .saturating_sub(1)
    }
}
