//! What the broker and its clients do.

use super::{Teller, Told};
use crate::base::literal;
use crate::kafka::config::ResetPolicy;
use crate::kafka::log::{DeletionReason, RollReason};
use crate::kafka::{
    self, CommitKind, ConsumerId, KafkaError, OffsetChange, Placement, Removal, TransactionEnd,
};
use crate::view::words::Tone;
use crate::view::words::format::{counted, length, listed};

impl Teller<'_> {
    pub(super) fn kafka(&self, event: &kafka::Event) -> Option<Told> {
        use kafka::Event::*;
        let (group_name, topic_name) = (
            |id| self.world.group_name(id),
            |id| &self.world.broker().topic(id).name,
        );
        Some(match *event {
            TopicCreated { topic, partitions } => (
                Tone::Notable,
                format!(
                    "Topic {} was created with {}.",
                    topic_name(topic),
                    counted(partitions, "partition")
                ),
            ),
            TopicAltered { topic } => (
                Tone::Notable,
                format!("Topic {} was changed.", topic_name(topic)),
            ),
            TopicDeleted { topic } => (
                Tone::Fault,
                format!(
                    "Topic {} was deleted, with all its records.",
                    topic_name(topic)
                ),
            ),
            RecordsDeleted { partition, before } => (
                Tone::Notable,
                format!(
                    "The records of {} before offset {before} were deleted.",
                    self.partition(partition)
                ),
            ),
            SegmentRolled {
                partition,
                base,
                reason,
            } => {
                let setting = if reason == RollReason::Size {
                    "segment.bytes"
                } else {
                    "segment.ms"
                };
                (
                    Tone::Routine,
                    format!(
                        "{} began a new segment at offset {base}, by `{setting}`.",
                        self.partition(partition)
                    ),
                )
            }
            SegmentsDeleted {
                partition,
                to,
                segments,
                reason,
                ..
            } => {
                let why = match reason {
                    DeletionReason::Time(limit) => {
                        format!(
                            "older than `retention.ms={}`",
                            literal::print_duration(limit)
                        )
                    }
                    DeletionReason::Size(limit) => {
                        format!(
                            "beyond `retention.bytes={}`",
                            literal::print_size(limit as i64)
                        )
                    }
                    DeletionReason::LogStart => "behind the log start".into(),
                };
                let (segments, partition) =
                    (counted(segments, "segment"), self.partition(partition));
                (
                    Tone::Notable,
                    format!(
                        "Retention deleted {segments} of {partition}, {why}. Its first segment now begins at {to}."
                    ),
                )
            }
            Compacted {
                partition,
                below,
                removed,
                tombstones,
                merged,
            } => {
                let parts = [
                    (removed > tombstones).then(|| {
                        format!(
                            "removed {}",
                            counted(removed - tombstones, "superseded record")
                        )
                    }),
                    (tombstones > 0)
                        .then(|| format!("dropped {}", counted(tombstones, "old tombstone"))),
                    (merged > 0).then(|| format!("merged {} away", counted(merged, "segment"))),
                ];
                let did = Some(listed(parts.into_iter().flatten())).filter(|did| !did.is_empty());
                let (did, partition) = (
                    did.unwrap_or("found nothing to remove".into()),
                    self.partition(partition),
                );
                (
                    Tone::Notable,
                    format!(
                        "The cleaner went through {partition} below offset {below}, and {did}."
                    ),
                )
            }
            TransactionEnded { producer, end } => {
                let (tone, how) = match end {
                    TransactionEnd::Committed => (Tone::Routine, "committed"),
                    TransactionEnd::Aborted => (Tone::Notable, "aborted"),
                    TransactionEnd::TimedOut => (
                        Tone::Fault,
                        "outlived `transaction.timeout.ms`, and the broker aborted it",
                    ),
                    TransactionEnd::Fenced => (
                        Tone::Notable,
                        "was aborted, as a new producer took over its id",
                    ),
                };
                (
                    tone,
                    format!(
                        "The transaction of {} {how}.",
                        self.world.broker().transactions.get(producer).name
                    ),
                )
            }
            MemberReplaced {
                group,
                consumer,
                old,
            } => {
                let whose = if old == consumer {
                    "its old place".into()
                } else {
                    format!("the place of {}", self.name(old))
                };
                (
                    Tone::Notable,
                    format!(
                        "{} took {whose} in {}, by its `group.instance.id`.",
                        self.name(consumer),
                        group_name(group)
                    ),
                )
            }
            PollTimedOut { consumer, .. } => (
                Tone::Fault,
                format!(
                    "{} went `max.poll.interval.ms` without a poll. It sends no more heartbeats, but works on.",
                    self.name(consumer)
                ),
            ),
            MemberJoined { group, consumer } => (
                Tone::Routine,
                format!(
                    "{} asked to join {}.",
                    self.name(consumer),
                    group_name(group)
                ),
            ),
            MemberRemoved {
                group,
                consumer,
                reason,
            } => removal(self.name(consumer), group_name(group), reason),
            RebalanceStarted { .. }
            | JoinCompleted { .. }
            | NoCommitFound { .. }
            | TargetComputed { .. } => {
                return None;
            }
            PartitionsDiscovered { consumer } => (
                Tone::Notable,
                format!(
                    "{} refreshed its metadata and found new partitions.",
                    self.name(consumer)
                ),
            ),
            Assigned {
                consumer,
                ref partitions,
                kept: kept @ 1..,
            } if partitions.is_empty() => (
                Tone::Routine,
                format!(
                    "{} kept {} through the rebalance.",
                    self.name(consumer),
                    counted(kept, "partition")
                ),
            ),
            Assigned {
                consumer,
                ref partitions,
                ..
            } if partitions.is_empty() => (
                Tone::Notable,
                format!(
                    "The rebalance left no partition for {}, so it sits idle.",
                    self.name(consumer)
                ),
            ),
            Assigned {
                consumer,
                ref partitions,
                ..
            } => (
                Tone::Routine,
                format!(
                    "The rebalance gave {} to {}.",
                    self.partitions(partitions),
                    self.name(consumer)
                ),
            ),
            Revoked {
                consumer,
                ref partitions,
                ..
            } if partitions.is_empty() => (
                Tone::Routine,
                format!("{} had no partitions to give up.", self.name(consumer)),
            ),
            Revoked {
                consumer,
                ref partitions,
                lost,
            } => (
                Tone::Routine,
                format!(
                    "{} {} {}.",
                    self.name(consumer),
                    if lost { "has lost" } else { "gave up" },
                    self.partitions(partitions)
                ),
            ),
            OutOfRange {
                consumer,
                partition,
                position,
                ..
            } => (
                Tone::Fault,
                format!(
                    "{} asked for offset {position} of {}, which is out of range.",
                    self.name(consumer),
                    self.partition(partition)
                ),
            ),
            Positioned {
                consumer,
                partition,
                offset,
                by,
            } => {
                let (name, partition) = (self.name(consumer), self.partition(partition));
                (
                    Tone::Routine,
                    match by {
                        Placement::Commit => format!(
                            "{name} resumes {partition} from the committed offset, {offset}."
                        ),
                        Placement::Reset(policy) => format!(
                            "With no valid offset for {partition}, {name} starts at {offset}, by {}.",
                            reset(policy)
                        ),
                    },
                )
            }
            NoRecentRecord {
                consumer,
                partition,
            } => {
                let retry = length(
                    self.world
                        .process(consumer)
                        .deployment
                        .value("request.timeout.ms")
                        .millis(),
                );
                let (name, partition) = (self.name(consumer), self.partition(partition));
                (
                    Tone::Notable,
                    format!(
                        "{partition} has no record recent enough for `by_duration`. {name} asks again every {retry}."
                    ),
                )
            }
            Committed {
                consumer,
                kind,
                ref changes,
            } => (Tone::Routine, self.commit(consumer, kind, changes)),
            CommitFailed {
                consumer,
                ref error,
                ..
            } => {
                let why = match error {
                    KafkaError::RebalanceInProgress => "in the middle of a join",
                    _ => "no member of its group",
                };
                (
                    Tone::Fault,
                    format!(
                        "{} could not commit, being {why}: `{}`.",
                        self.name(consumer),
                        error.name()
                    ),
                )
            }
            OffsetsAltered { group, ref changes } => {
                let moved = |change: &OffsetChange| {
                    format!(
                        "{} from {} to {}",
                        self.partition(change.partition),
                        change.from.map_or("none".into(), |from| from.to_string()),
                        change.to
                    )
                };
                (
                    Tone::Notable,
                    format!(
                        "The offsets of {} were reset: {}.",
                        group_name(group),
                        listed(changes.iter().map(moved))
                    ),
                )
            }
            OffsetsExpired {
                group,
                ref partitions,
            } => (
                Tone::Fault,
                format!(
                    "The commit of {} for {} expired, by `offsets.retention.minutes`.",
                    group_name(group),
                    self.partitions(partitions)
                ),
            ),
            OffsetsDeleted {
                group,
                ref partitions,
            } => (
                Tone::Notable,
                format!(
                    "The commits of {} for {} were deleted.",
                    group_name(group),
                    self.partitions(partitions)
                ),
            ),
            GroupDeleted { group } => (
                Tone::Routine,
                format!("The broker forgot the empty group {}.", group_name(group)),
            ),
        })
    }

    fn commit(&self, consumer: ConsumerId, kind: CommitKind, changes: &[OffsetChange]) -> String {
        let name = self.name(consumer);
        let offsets = listed(
            changes
                .iter()
                .map(|change| format!("{} for {}", change.to, self.partition(change.partition))),
        );
        match kind {
            CommitKind::Sync => format!("{name} committed {offsets}."),
            CommitKind::Auto => format!("{name} auto-committed {offsets}, inside `poll()`."),
            CommitKind::Rebalance => format!("{name} auto-committed {offsets} for the rebalance."),
            CommitKind::Background => {
                format!("The background timer of {name} committed {offsets}.")
            }
            CommitKind::Transaction => format!("{name} committed {offsets}, with its transaction."),
            CommitKind::Close => format!("{name} auto-committed {offsets}, inside `close()`."),
        }
    }
}

fn reset(policy: ResetPolicy) -> String {
    format!("`auto.offset.reset={policy}`")
}

fn removal(name: &str, group: &str, reason: Removal) -> Told {
    match reason {
        Removal::Closed => (Tone::Routine, format!("{name} left {group}.")),
        Removal::SessionTimeout => (
            Tone::Notable,
            format!("The session of the silent {name} ran out, and {group} dropped it."),
        ),
        Removal::PollTimeout => (
            Tone::Fault,
            format!(
                "{name} left {group} after `max.poll.interval.ms` without a poll, but works on."
            ),
        ),
        Removal::RebalanceTimeout => (
            Tone::Fault,
            format!("{name} did not rejoin in time, and {group} dropped it."),
        ),
    }
}
