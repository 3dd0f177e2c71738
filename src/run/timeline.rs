//! The places in a run that a scrubber can stop at, and the marks among them.

use super::{Gist, Routine};
use crate::app::ledger::Loss;
use crate::app::{Ending, Event};
use crate::base::{Arrange, Chunks, Millis, Moment, Time};
use crate::kafka;
use crate::script::Script;
use crate::script::link::Cursor;
use crate::session::Run;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stop {
    pub cursor: Cursor,
    pub time: Time,
}

/// Every action and command of a short run; of a long one, an even sample.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stops {
    kept: Chunks<Stop, 64>,
    offered: u64,
    /// One in two to the power of this is kept.
    thinnings: u32,
}

const MOST_STOPS: usize = 1024;
/// The shortest wait that is folded.
const IDLE: Millis = Millis::SECOND.times(10);

impl Stops {
    /// How many of the next offers would not be kept.
    pub fn gap(&self) -> u64 {
        !self.offered & ((1 << self.thinnings) - 1)
    }

    /// Stands for offers within that gap.
    pub fn skip(&mut self, offers: u32) {
        self.offered += u64::from(offers);
    }

    #[inline]
    pub fn offer(&mut self, stop: Stop) {
        self.offered += 1;
        if self.offered.trailing_zeros() < self.thinnings {
            return;
        }
        self.kept.push(stop);
        if self.kept.len() == MOST_STOPS {
            let all = std::mem::take(&mut self.kept);
            all.iter()
                .skip(1)
                .step_by(2)
                .for_each(|&stop| self.kept.push(stop));
            self.thinnings += 1;
        }
    }
}

/// From least to most pressing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MarkKind {
    Rebalance,
    Deletion,
    Reset,
    Fault,
    Duplicate,
    Loss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub stop: Stop,
    pub kind: MarkKind,
    pub gist: Gist,
}

fn kind(gist: &Gist) -> Option<MarkKind> {
    use kafka::Event::*;
    Some(match gist {
        Gist::Effects {
            effect, nth: 2.., ..
        } if !effect.is_idempotent() => MarkKind::Duplicate,
        Gist::Routine(Routine { repeats: 1.., .. }) => MarkKind::Duplicate,
        Gist::One(Event::Lost {
            loss: Loss::Expired | Loss::Skipped,
            ..
        }) => MarkKind::Loss,
        Gist::One(Event::Ended {
            ending: Ending::Crashed | Ending::Failed(_),
            ..
        })
        | Gist::One(
            Event::Froze { .. } | Event::Poisoned { .. } | Event::TransactionFailed { .. },
        )
        | Gist::One(Event::Kafka(PollTimedOut { .. })) => MarkKind::Fault,
        Gist::One(
            Event::Kafka(OffsetsAltered { .. }) | Event::Redriven { .. } | Event::Repaired { .. },
        ) => MarkKind::Reset,
        Gist::One(Event::Kafka(
            SegmentsDeleted { .. }
            | Compacted { .. }
            | RecordsDeleted { .. }
            | TopicDeleted { .. }
            | OffsetsExpired { .. },
        )) => MarkKind::Deletion,
        Gist::One(Event::Kafka(Assigned { .. })) => MarkKind::Rebalance,
        _ => return None,
    })
}

/// The place just after something that happened at this moment of this statement.
pub(crate) fn after(script: &Script, statement: usize, at: Moment) -> Stop {
    let cursor = match script.statements[statement].instruction.passes_time() {
        true => Cursor {
            statements: statement,
            within: Some(Moment {
                actions: at.actions + 1,
                ..at
            }),
        },
        false => Cursor {
            statements: statement + 1,
            within: None,
        },
    };
    Stop {
        cursor,
        time: at.time,
    }
}

/// Oldest first, for as much of the trace as is kept.
pub fn marks(script: &Script, run: &Run) -> Vec<Mark> {
    let entries = (0..run.trace().count())
        .rev()
        .zip(run.trace().entries(0..usize::MAX).rev());
    let mut marks = Vec::from_iter(entries.filter_map(|(number, entry)| {
        let kind = kind(&entry.gist)?;
        let statement = run
            .outcomes()
            .partition_point(|outcome| outcome.first_entry <= number)
            - 1;
        Some(Mark {
            stop: after(script, statement, entry.at),
            kind,
            gist: entry.gist.clone(),
        })
    }));
    marks.reverse();
    marks
}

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
    pub fn of(script: &Script, run: &Run) -> Self {
        let (marks, end) = (
            marks(script, run),
            Stop {
                cursor: run.cursor(),
                time: run.world().now(),
            },
        );
        let mut known: Vec<Stop> = run
            .stops()
            .kept
            .iter()
            .copied()
            .chain(marks.iter().map(|mark| mark.stop))
            .chain([end])
            .collect();
        known.arrange();
        known.dedup();
        // Between the sampled stops of a long run there is work, so only a large share of it counts as a wait.
        let share = Millis((end.time - run.world().broker().started()).0 / 20);
        let shortest = if run.stops().thinnings == 0 {
            IDLE
        } else {
            IDLE.max(share)
        };
        let (mut stops, mut waits) = (Vec::<Stop>::new(), Vec::new());
        for stop in known {
            let wait = stops.last().map(|last| (last.time, stop.time - last.time));
            if let Some((from, wait)) = wait.filter(|&(_, wait)| wait >= shortest) {
                let statements = stop.cursor.statements - usize::from(stop.cursor.within.is_none());
                let (first, parts) = (
                    stops.len() - 1,
                    i64::from((wait.0 / IDLE.0).ilog2()) / 2 + 2,
                );
                let times = (1..parts).map(|part| from + Millis(wait.0 / parts * part));
                let began = run.outcomes()[statements].began.time;
                let idle = |time| Stop {
                    cursor: Cursor {
                        statements,
                        within: Some(Moment { time, actions: 0 }),
                    },
                    time,
                };
                stops.extend(times.filter(|&time| time > began).map(idle));
                waits.push((first, stops.len()));
            }
            stops.push(stop);
        }
        Self {
            stops,
            marks,
            waits,
            world: run.world().clone(),
        }
    }

    /// The index of the last stop that is not after the cursor.
    pub fn index_of(&self, cursor: Cursor) -> usize {
        self.stops
            .partition_point(|stop| stop.cursor <= cursor)
            .saturating_sub(1)
    }
}
