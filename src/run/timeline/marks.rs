//! The happenings that are marked on a timeline.

use crate::app::ledger::Loss;
use crate::app::{Ending, Event};
use crate::kafka;
use crate::run::stops::Stop;
use crate::run::{Execution, Routine, Summary};
use crate::script::Script;

/// What a mark stands for, from least to most pressing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MarkKind {
    Rebalance,
    Deletion,
    Reset,
    Fault,
    Duplicate,
    Loss,
}

/// A happening worth finding again, and the place just after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub stop: Stop,
    pub kind: MarkKind,
    pub summary: Summary,
}

/// None for an entry that gets no mark.
fn kind(summary: &Summary) -> Option<MarkKind> {
    use kafka::Event::*;
    Some(match summary {
        Summary::Effects { effect, nth, .. } if effect.is_duplicate(*nth) => MarkKind::Duplicate,
        Summary::Routine(Routine { repeats: 1.., .. }) => MarkKind::Duplicate,
        Summary::One(Event::Lost {
            loss: Loss::Expired | Loss::Skipped,
            ..
        }) => MarkKind::Loss,
        Summary::One(Event::Ended {
            ending: Ending::Crashed | Ending::Failed(_),
            ..
        })
        | Summary::One(
            Event::Froze { .. }
            | Event::Poisoned { .. }
            | Event::Retrying { failures: 1, .. }
            | Event::Caught { .. }
            | Event::Interrupted { is_out: true, .. }
            | Event::TransactionFailed { .. },
        )
        | Summary::One(Event::Kafka(PollTimedOut { .. })) => MarkKind::Fault,
        Summary::One(
            Event::Kafka(
                OffsetsAltered { .. }
                | Positioned {
                    by: kafka::Placement::Seek(_, kafka::SeekReason::Command),
                    ..
                },
            )
            | Event::Redriven { .. }
            | Event::Repaired { .. },
        ) => MarkKind::Reset,
        Summary::One(Event::Kafka(
            SegmentsDeleted { .. }
            | Compacted { .. }
            | RecordsDeleted { .. }
            | TopicDeleted { .. }
            | OffsetsExpired { .. },
        )) => MarkKind::Deletion,
        Summary::One(Event::Kafka(Assigned { .. })) => MarkKind::Rebalance,
        _ => return None,
    })
}

/// Oldest first, for as much of the trace as is kept.
pub(crate) fn marks(script: &Script, execution: &Execution) -> Vec<Mark> {
    let trace = execution.trace();
    let first_kept = trace.count() - trace.kept();
    let mut marks = Vec::new();
    for (number, entry) in (first_kept..).zip(trace.entries(0..usize::MAX)) {
        let Some(kind) = kind(&entry.summary) else {
            continue;
        };
        let begun = execution
            .starts()
            .partition_point(|start| start.first_entry <= number);
        marks.push(Mark {
            stop: Stop::after(script, begun - 1, entry.at),
            kind,
            summary: entry.summary.clone(),
        });
    }
    marks
}
