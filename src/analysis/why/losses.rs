//! Why an event never had its effect.

use super::explanation::{Clue, Diagnosis};
use super::group_event::GroupEvent;
use super::reason::{Loss, Reason};
use super::turning_points::EventCopy;
use crate::app::program::Verb;
use crate::app::{Event, Guard, OnError, ledger};
use crate::kafka::Event::{
    Committed, OffsetsAltered, OffsetsDeleted, OffsetsExpired, OutOfRange, PartitionsDiscovered,
    Positioned, SegmentsDeleted,
};
use crate::kafka::{CommitKind, Placement, SeekReason};

fn lost<'a>(how: Loss, clues: &[Option<&'a Clue>], origin: Option<&'a Clue>) -> Diagnosis<'a> {
    Diagnosis::new(Reason::Lost(how), clues, origin)
}

fn what(clue: Option<&Clue>) -> Option<&Event> {
    clue.map(|clue| &clue.happening.what)
}

impl<'a> GroupEvent<'a> {
    /// Explains its loss by the first of these causes that fits.
    pub(super) fn loss(&self) -> Diagnosis<'a> {
        let written = self.written();
        let commit = self.commit();
        // The happening at which the ledger came to count it as lost.
        let turn = self.evidence.clue(self.points.loss);
        if let Some(Event::Repaired { .. }) = what(turn) {
            return lost(Loss::DatabaseLost, &[self.first_landing(), commit], turn);
        }
        let poisoning = self.poisoning();
        if let Some(Event::Poisoned {
            then: OnError::Skip,
            ..
        }) = what(poisoning)
        {
            return lost(Loss::PoisonSkipped, &[written], poisoning);
        }
        if let Some(
            Event::Poisoned {
                then: OnError::NextPoll,
                ..
            }
            | Event::Caught { .. },
        ) = what(turn)
            && let Some(drop) = self.drop_at(turn)
        {
            return lost(Loss::Dropped, &[written, turn, commit], Some(drop));
        }
        let skip = self.skip_as_seen();
        if skip.is_some() {
            return lost(
                Loss::MarkedEarly,
                &[skip],
                self.rewind().or(self.deploy(skip)),
            );
        }
        if let Some(Event::Kafka(OffsetsAltered { .. })) = what(turn) {
            return lost(Loss::SkippedByTool, &[written], turn);
        }
        if let Some(Event::Kafka(Positioned {
            by: Placement::Reset(_),
            ..
        })) = what(turn)
        {
            return self.loss_by_reset(turn);
        }
        if let Some(&Event::Kafka(Positioned {
            by: Placement::Seek(_, reason @ (SeekReason::Command | SeekReason::OnAssign)),
            ..
        })) = what(turn)
        {
            return lost(Loss::Sought(reason), &[written], turn);
        }
        let positioning = self.positioning(None);
        if let Some(&Event::Kafka(Committed { kind, .. })) = what(commit)
            && let Some(program) = self.app.ledger.last_loop(self.entry)
            && !matches!(what(turn), Some(Event::Kafka(SegmentsDeleted { .. })))
        {
            let resumption = positioning.filter(|clue| Some(clue.happening.id) > self.points.loss);
            let how = match kind {
                _ if program.commits_from_workers()
                    || program.has_inside(Verb::Store, Verb::Async) =>
                {
                    Loss::CommittedPastWorker
                }
                CommitKind::Sync | CommitKind::Container | CommitKind::Listener
                    if program.has(Verb::Async) =>
                {
                    Loss::CommittedBeforeWorker
                }
                _ => Loss::CommittedEarly(kind),
            };
            return lost(how, &[commit, resumption], turn.or(commit));
        }
        if let Some(copy) = self.copies.last()
            && let Some(deletion) = self.evidence.deletion(copy.partition, copy.offset)
        {
            return self.loss_by_deletion(deletion);
        }
        if let Some(Event::Kafka(OffsetsAltered { .. })) = what(commit) {
            return lost(Loss::SkippedByTool, &[written], commit);
        }
        let origin = self.reset_past().or(positioning).or(turn);
        self.loss_by_reset(origin.or(self.deploy(None)))
    }

    /// The dropping of a batch that followed from this exception.
    fn drop_at(&self, exception: Option<&Clue>) -> Option<&'a Clue> {
        let exception = exception?;
        let drop = self
            .evidence
            .first_after(exception, |what| matches!(what, Event::Dropped { .. }))?;
        (drop.happening.at == exception.happening.at).then_some(drop)
    }

    fn loss_by_deletion(&self, deletion: &'a Clue) -> Diagnosis<'a> {
        let start_or_end = self.evidence.last(Some(deletion), |what| match *what {
            Event::Ended { consumer, .. } | Event::Started { consumer, .. } => {
                self.is_own(consumer)
            }
            _ => false,
        });
        let how = match deletion.happening.what {
            Event::Kafka(SegmentsDeleted { .. }) => Loss::Expired,
            _ => Loss::DeletedByTool,
        };
        lost(how, &[self.written(), start_or_end], Some(deletion))
    }

    /// For a group that `auto.offset.reset` put past the event.
    fn loss_by_reset(&self, origin: Option<&'a Clue>) -> Diagnosis<'a> {
        let how = if self.entry.loss() == Some(ledger::Loss::BeforeGroupBegan) {
            Loss::BeforeGroupBegan
        } else {
            Loss::ResetPolicy
        };
        lost(how, &[self.written(), self.invalidation(origin)], origin)
    }

    /// The last time that the group passed over the event because its table of seen events had it.
    fn skip_as_seen(&self) -> Option<&'a Clue> {
        self.evidence.last(None, |what| match *what {
            Event::Spared {
                consumer,
                by: Guard::SeenTable,
                ..
            } => self.is_own(consumer),
            _ => false,
        })
    }

    /// The first time that the reset policy put the group past a copy.
    fn reset_past(&self) -> Option<&'a Clue> {
        self.evidence.first(|what| match *what {
            Event::Kafka(Positioned {
                consumer,
                partition,
                offset,
                by: Placement::Reset(_),
            }) => {
                let is_passed =
                    |copy: &EventCopy| copy.partition == partition && copy.offset < offset;
                self.is_own(consumer) && self.copies.iter().any(is_passed)
            }
            _ => false,
        })
    }

    /// What left the group with no valid offset, if it once had one.
    fn invalidation(&self, until: Option<&Clue>) -> Option<&'a Clue> {
        self.evidence.last(until, |what| match *what {
            Event::Kafka(OffsetsExpired { group, .. } | OffsetsDeleted { group, .. }) => {
                group == self.app.group
            }
            Event::Kafka(OutOfRange { consumer, .. } | PartitionsDiscovered { consumer })
            | Event::Ended { consumer, .. } => self.is_own(consumer),
            _ => false,
        })
    }
}
