//! Why an event had its effect more than once.

use super::explanation::{Clue, Diagnosis};
use super::group_event::GroupEvent;
use super::reason::{Reason, Repeat};
use super::turning_points::EventCopy;
use crate::app::program::Verb;
use crate::app::{Event, Repaired};
use crate::base::Cause;
use crate::kafka::Event::{
    Assigned, GroupDeleted, JoinCompleted, MemberJoined, MemberRemoved, MemberReplaced,
    OffsetsAltered, OffsetsDeleted, OffsetsExpired, OutOfRange, PartitionsDiscovered, PollTimedOut,
    Positioned, RebalanceStarted, Revoked, TargetComputed,
};
use crate::kafka::client::Container;
use crate::kafka::consumer::SeekTarget;
use crate::kafka::record::RecordKind;
use crate::kafka::{GroupId, Placement, Removal, SeekReason};

impl<'a> GroupEvent<'a> {
    /// Explains the last time that its effect landed again.
    pub(super) fn duplicate(&self) -> Diagnosis<'a> {
        let repeat = self.evidence.clue(self.points.repeat);
        let rewind = self.evidence.clue(self.points.rewind_before_repeat);
        let diagnosis = |how, further_clue, origin| {
            let clues = [self.first_landing(), repeat, further_clue];
            Diagnosis::new(Reason::Duplicated(how), &clues, origin)
        };
        if repeat.is_some_and(|clue| matches!(clue.happening.what, Event::Repaired { .. })) {
            return diagnosis(Repeat::Backfill, None, repeat);
        }
        if let Some(halt) = self.halt_before_marking(repeat) {
            return diagnosis(Repeat::Relay, None, Some(halt));
        }
        let copies = self.readable_copies_before(repeat);
        if let [_, .., last] = copies.as_slice()
            && (rewind.is_none() || usize::from(self.entry.most_times()) <= copies.len())
        {
            let written = self.evidence.clue(last.written);
            let (how, origin) = self.cause_of_copy(written, &copies);
            return diagnosis(how, written, origin);
        }
        if let Some(rewind) = rewind
            && self.entry.is_redelivered()
        {
            let positioning = self
                .positioning(repeat)
                .filter(|clue| clue.happening.id >= rewind.happening.id);
            if let Some((how, origin)) = self.cause_of_position(rewind, positioning) {
                let clues = [self.first_landing(), repeat, positioning, Some(rewind)];
                return Diagnosis::new(Reason::Duplicated(how), &clues, origin);
            }
            return diagnosis(
                rewind_kind(&rewind.happening.what),
                positioning,
                Some(rewind),
            );
        }
        if self.is_twice_in_loop() {
            return diagnosis(Repeat::TwiceInLoop, None, self.deploy(repeat));
        }
        let backfill = self.evidence.last(repeat, |what| match *what {
            Event::Repaired {
                group,
                repaired: Repaired::Backfilled(_),
            } => group == self.app.group,
            _ => false,
        });
        if backfill.is_some() {
            return diagnosis(Repeat::Backfill, None, backfill);
        }
        let start = self.evidence.last(repeat, |what| match *what {
            Event::Started { consumer, .. } => self.is_own(consumer),
            _ => false,
        });
        diagnosis(Repeat::SharedPartition, None, start)
    }

    /// What stopped a relay between publishing the event and marking it as sent.
    fn halt_before_marking(&self, until: Option<&Clue>) -> Option<&'a Clue> {
        self.evidence.last(until, |what| match *what {
            Event::Ended {
                consumer,
                at: Some(at),
                ..
            }
            | Event::Froze {
                consumer,
                at: Some(at),
                ..
            }
            | Event::Caught { consumer, at } => {
                self.is_own(consumer)
                    && at.point.step.verb == Verb::MarkSent
                    && at.event == self.evidence.event
            }
            _ => false,
        })
    }

    /// What put the group behind the event, where that lies in the application's own code, and the clue to follow.
    fn cause_of_position(
        &self,
        rewind: &'a Clue,
        positioning: Option<&'a Clue>,
    ) -> Option<(Repeat, Option<&'a Clue>)> {
        let program = self.app.loop_for(self.entry);
        let late_heartbeat = self.evidence.first_after(rewind, |what| matches!(*what, Event::Interrupted { consumer, is_out: true } if self.is_own(consumer)));
        if let Event::Kafka(MemberRemoved {
            reason: Removal::SessionTimeout,
            ..
        }) = rewind.happening.what
            && rewind.happening.cause == Cause::Setting
            && self.app.deployment.container() == Some(Container::KafkaJs)
        {
            return Some((Repeat::NoHeartbeat, late_heartbeat.or(Some(rewind))));
        }
        let Event::Kafka(Positioned {
            partition,
            offset,
            by,
            ..
        }) = positioning?.happening.what
        else {
            return None;
        };
        let is_at_event = self
            .copies
            .iter()
            .any(|copy| (copy.partition, copy.offset) == (partition, offset));
        let committed_back = self
            .evidence
            .clue(self.points.committed_back)
            .filter(|commit| positioning.is_some_and(|it| commit.happening.id < it.happening.id));
        match by {
            Placement::Seek(_, SeekReason::Retry) => {
                Some((Repeat::Seek(SeekReason::Retry), Some(rewind)))
            }
            // A saved offset stands in for the commit, so the usual causes hold for it too.
            Placement::Seek(SeekTarget::Offset(_), SeekReason::OnAssign) => None,
            Placement::Seek(_, reason) => Some((Repeat::Seek(reason), positioning)),
            Placement::Commit if is_at_event && program.has(Verb::CommitOffset) => {
                Some((Repeat::OwnOffset, self.deploy(positioning)))
            }
            Placement::Commit
                if committed_back.is_some()
                    && (program.commits_from_workers()
                        || program.has_inside(Verb::Store, Verb::Async)) =>
            {
                Some((Repeat::CommitMovedBack, committed_back))
            }
            Placement::Commit | Placement::Reset(_) => None,
        }
    }

    /// The copies that the group could have been handed by then.
    fn readable_copies_before(&self, clue: Option<&Clue>) -> Vec<&EventCopy> {
        let reads_committed = self.app.deployment.consumer_config().reads_committed;
        let is_hidden = |copy| reads_committed && self.record(copy).kind == RecordKind::Aborted;
        let then = clue.map(|clue| clue.happening.id);
        self.copies
            .iter()
            .filter(|copy| !is_hidden(copy) && copy.written < then)
            .collect()
    }

    /// Whether the loop that last handled the event has some effect twice, which does harm.
    fn is_twice_in_loop(&self) -> bool {
        let program = self.app.loop_for(self.entry);
        let times = |effect| program.effects().filter(|&other| other == effect).count();
        program
            .effects()
            .any(|effect| !effect.is_idempotent() && times(effect) > 1)
    }

    /// What lies behind the writing of the last of these copies, and the clue to follow.
    fn cause_of_copy(
        &self,
        written: Option<&'a Clue>,
        copies: &[&EventCopy],
    ) -> (Repeat, Option<&'a Clue>) {
        let what = written.map(|clue| &clue.happening.what);
        let Some(group) = self.writer(written) else {
            return match what {
                Some(Event::Redriven { .. }) => (Repeat::Redrive, written),
                _ => (Repeat::ProducerRetry, written),
            };
        };
        let writers = copies
            .iter()
            .map(|copy| self.writer(self.evidence.clue(copy.written)));
        let has_written_twice = writers.filter(|&writer| writer == Some(group)).count() > 1;
        match (has_written_twice, what) {
            (true, Some(Event::Repaired { .. })) => (Repeat::Upstream(group), written),
            (true, _) => (
                Repeat::Upstream(group),
                self.upstream_origin(group, written),
            ),
            (false, Some(Event::Poisoned { .. })) => (Repeat::SharedTopic(group), written),
            (false, _) => (
                Repeat::SharedTopic(group),
                self.evidence.deploy(group, written),
            ),
        }
    }

    /// The group whose work wrote a copy. None if a producer or a redrive did.
    fn writer(&self, written: Option<&Clue>) -> Option<GroupId> {
        match written?.happening.what {
            Event::Repaired { group, .. } => Some(group),
            Event::Landed { consumer, .. }
            | Event::Sent { consumer, .. }
            | Event::Poisoned { consumer, .. } => Some(self.world.process(consumer).group),
            _ => None,
        }
    }

    /// Why another group wrote the event again: it went back, it was itself given two copies, or its loop does so.
    fn upstream_origin(&self, group: GroupId, written: Option<&Clue>) -> Option<&'a Clue> {
        let evidence = self.evidence;
        let rewind = evidence.clue(evidence.turning_points(group).rewind);
        let further_copies = evidence.copies.iter().skip(1);
        let resent = further_copies
            .filter_map(|copy| evidence.clue(copy.written))
            .rfind(|clue| {
                matches!(
                    clue.happening.what,
                    Event::Retried { .. } | Event::Redriven { .. }
                )
            });
        rewind.or(resent).or(evidence.deploy(group, written))
    }
}

/// Names what put a group back behind an event.
fn rewind_kind(what: &Event) -> Repeat {
    match what {
        Event::Ended { .. } => Repeat::Ending,
        Event::Poisoned { .. } => Repeat::Poison,
        Event::TransactionFailed { .. } => Repeat::TransactionFailed,
        Event::Interrupted { is_out: false, .. } => Repeat::Rebalance,
        Event::Kafka(
            PollTimedOut { .. }
            | MemberRemoved {
                reason: Removal::PollTimeout | Removal::RebalanceTimeout,
                ..
            },
        ) => Repeat::PollTimeout,
        Event::Kafka(MemberRemoved {
            reason: Removal::SessionTimeout,
            ..
        }) => Repeat::SessionTimeout,
        Event::Kafka(OffsetsAltered { .. }) => Repeat::Replay,
        Event::Kafka(
            OffsetsExpired { .. } | OffsetsDeleted { .. } | GroupDeleted { .. } | OutOfRange { .. },
        ) => Repeat::NoValidOffset,
        Event::Kafka(
            RebalanceStarted { .. }
            | JoinCompleted { .. }
            | TargetComputed { .. }
            | MemberJoined { .. }
            | MemberReplaced { .. }
            | MemberRemoved { .. }
            | PartitionsDiscovered { .. }
            | Assigned { .. }
            | Revoked { .. },
        ) => Repeat::Rebalance,
        _ => Repeat::BackToCommit,
    }
}
