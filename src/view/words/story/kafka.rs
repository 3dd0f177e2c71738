//! What the broker and its clients do.

use super::names::Names;
use crate::base::literal::{print_duration, print_size};
use crate::kafka::log::{DeletionReason, RollReason};
use crate::kafka::{
    CommitKind, ConsumerId, Event, KafkaError, Offset, OffsetChange, Placement, Removal,
    SeekReason, TopicPartition, TransactionEnd,
};
use crate::text::{Message, message};
use crate::view::words::Tone;
use crate::view::words::format::{length, listed};

/// None for the inner steps of a rebalance or a fetch.
pub(super) fn describe(event: &Event, names: Names<'_>) -> Option<(Tone, Message)> {
    Some(match *event {
        Event::TopicCreated { topic, partitions } => (
            Tone::Notable,
            message!(
                "story-topic-created",
                topic = names.topic(topic),
                count = partitions
            ),
        ),
        Event::TopicAltered { topic } => (
            Tone::Notable,
            message!("story-topic-altered", topic = names.topic(topic)),
        ),
        Event::TopicDeleted { topic } => (
            Tone::Fault,
            message!("story-topic-deleted", topic = names.topic(topic)),
        ),
        Event::RecordsDeleted { partition, before } => (
            Tone::Notable,
            message!(
                "story-records-deleted",
                partition = names.partition(partition),
                offset = before
            ),
        ),
        Event::SegmentRolled {
            partition,
            base,
            reason,
        } => (
            Tone::Routine,
            rolled(names.partition(partition), base, reason),
        ),
        Event::SegmentsDeleted {
            partition,
            to,
            segments,
            reason,
            ..
        } => (
            Tone::Notable,
            deleted(names.partition(partition), segments.into(), to, reason),
        ),
        Event::Compacted {
            partition,
            below,
            removed,
            tombstones,
            merged,
        } => {
            let cleaning = Cleaning {
                removed: removed.saturating_sub(tombstones),
                dropped: tombstones,
                merged,
            };
            (
                Tone::Notable,
                cleaned(names.partition(partition), below, cleaning),
            )
        }
        Event::TransactionEnded { producer, end } => {
            transaction_ended(&names.world.broker().transactions.get(producer).name, end)
        }
        Event::MemberReplaced {
            group,
            consumer,
            old,
        } => (
            Tone::Notable,
            replaced(names.group(group), consumer, old, names),
        ),
        Event::PollTimedOut { consumer, .. } => (
            Tone::Fault,
            message!("story-poll-timed-out", consumer = names.consumer(consumer)),
        ),
        Event::MemberJoined { group, consumer } => (
            Tone::Routine,
            message!(
                "story-joined",
                consumer = names.consumer(consumer),
                group = names.group(group)
            ),
        ),
        Event::MemberRemoved {
            group,
            consumer,
            reason,
        } => removed(names.consumer(consumer), names.group(group), reason),
        Event::PartitionsDiscovered { consumer } => (
            Tone::Notable,
            message!(
                "story-partitions-discovered",
                consumer = names.consumer(consumer)
            ),
        ),
        Event::Assigned {
            consumer,
            ref partitions,
            kept,
        } => {
            let consumer = names.consumer(consumer);
            let partitions = names.partitions(partitions);
            if !partitions.is_empty() {
                (
                    Tone::Routine,
                    message!("story-assigned", consumer, partitions),
                )
            } else if kept > 0 {
                (
                    Tone::Routine,
                    message!("story-kept", consumer, count = kept),
                )
            } else {
                (Tone::Notable, message!("story-assigned-nothing", consumer))
            }
        }
        Event::Revoked {
            consumer,
            ref partitions,
            lost,
            ..
        } => (
            Tone::Routine,
            revoked(names.consumer(consumer), names.partitions(partitions), lost),
        ),
        Event::OutOfRange {
            consumer,
            partition,
            position,
            ..
        } => (
            Tone::Fault,
            message!(
                "story-out-of-range",
                consumer = names.consumer(consumer),
                partition = names.partition(partition),
                offset = position
            ),
        ),
        Event::Positioned {
            consumer,
            partition,
            offset,
            by,
        } => (
            Tone::Routine,
            positioned(
                names.consumer(consumer),
                names.partition(partition),
                offset,
                by,
            ),
        ),
        Event::NoRecentRecord {
            consumer,
            partition,
        } => (Tone::Notable, no_recent_record(consumer, partition, names)),
        Event::Committed {
            consumer,
            kind,
            ref changes,
        } => (
            Tone::Routine,
            committed(names.consumer(consumer), kind, changes, names),
        ),
        Event::CommitFailed {
            consumer,
            ref error,
            ..
        } => (Tone::Fault, commit_failed(names.consumer(consumer), error)),
        Event::OffsetsAltered { group, ref changes } => (
            Tone::Notable,
            offsets_reset(names.group(group), changes, names),
        ),
        Event::OffsetsExpired {
            group,
            ref partitions,
        } => (
            Tone::Fault,
            message!(
                "story-offsets-expired",
                group = names.group(group),
                partitions = names.partitions(partitions)
            ),
        ),
        Event::OffsetsDeleted {
            group,
            ref partitions,
        } => (
            Tone::Notable,
            message!(
                "story-offsets-deleted",
                group = names.group(group),
                partitions = names.partitions(partitions)
            ),
        ),
        Event::GroupDeleted { group } => (
            Tone::Routine,
            message!("story-group-deleted", group = names.group(group)),
        ),
        Event::Paused {
            consumer,
            is_paused: true,
        } => (
            Tone::Notable,
            message!("story-paused", consumer = names.consumer(consumer)),
        ),
        Event::Paused { consumer, .. } => (
            Tone::Notable,
            message!("story-unpaused", consumer = names.consumer(consumer)),
        ),
        Event::Delayed {
            consumer,
            partition,
            offset,
            length: wait,
        } => (
            Tone::Routine,
            message!(
                "story-delayed",
                consumer = names.consumer(consumer),
                partition = names.partition(partition),
                offset,
                length = length(wait)
            ),
        ),
        Event::Revoking { consumer, .. } => (
            Tone::Notable,
            message!("story-draining", consumer = names.consumer(consumer)),
        ),
        Event::RebalanceStarted { .. }
        | Event::JoinCompleted { .. }
        | Event::NoCommitFound { .. }
        | Event::TargetComputed { .. } => return None,
    })
}

fn rolled(partition: Message, offset: Offset, reason: RollReason) -> Message {
    let setting = if reason == RollReason::Size {
        "segment.bytes"
    } else {
        "segment.ms"
    };
    message!("story-segment-rolled", partition, offset, setting)
}

/// Retention deleted `count` segments, and the log now begins at `offset`.
fn deleted(partition: Message, count: Message, offset: Offset, reason: DeletionReason) -> Message {
    match reason {
        DeletionReason::Time(limit) => {
            let limit = print_duration(limit);
            message!("story-deleted-by-age", partition, count, offset, limit)
        }
        DeletionReason::Size(limit) => {
            let limit = print_size(limit as i64);
            message!("story-deleted-by-size", partition, count, offset, limit)
        }
        DeletionReason::LogStart => {
            message!("story-deleted-by-log-start", partition, count, offset)
        }
    }
}

/// What one pass of the cleaner did.
struct Cleaning {
    /// Records that a later one had superseded.
    removed: u32,
    /// Old tombstones.
    dropped: u32,
    /// Segments.
    merged: u32,
}

fn cleaned(partition: Message, offset: Offset, cleaning: Cleaning) -> Message {
    let Cleaning {
        removed,
        dropped,
        merged,
    } = cleaning;
    match (removed, dropped, merged) {
        (0, 0, 0) => message!("story-cleaned-nothing", partition, offset),
        (_, 0, 0) => message!("story-cleaned-removed", partition, offset, removed),
        (0, _, 0) => message!("story-cleaned-dropped", partition, offset, dropped),
        (0, 0, _) => message!("story-cleaned-merged", partition, offset, merged),
        (_, _, 0) => message!(
            "story-cleaned-removed-dropped",
            partition,
            offset,
            removed,
            dropped
        ),
        (_, 0, _) => message!(
            "story-cleaned-removed-merged",
            partition,
            offset,
            removed,
            merged
        ),
        (0, _, _) => message!(
            "story-cleaned-dropped-merged",
            partition,
            offset,
            dropped,
            merged
        ),
        _ => message!(
            "story-cleaned-removed-dropped-merged",
            partition,
            offset,
            removed,
            dropped,
            merged
        ),
    }
}

fn transaction_ended(producer: &str, end: TransactionEnd) -> (Tone, Message) {
    match end {
        TransactionEnd::Committed => (
            Tone::Routine,
            message!("story-transaction-committed", producer),
        ),
        TransactionEnd::Aborted => (
            Tone::Notable,
            message!("story-transaction-aborted", producer),
        ),
        TransactionEnd::TimedOut => (
            Tone::Fault,
            message!("story-transaction-timed-out", producer),
        ),
        TransactionEnd::Fenced => (
            Tone::Notable,
            message!("story-transaction-fenced", producer),
        ),
    }
}

fn replaced(group: Message, new: ConsumerId, old: ConsumerId, names: Names<'_>) -> Message {
    let consumer = names.consumer(new);
    if old == new {
        message!("story-took-own-place", consumer, group)
    } else {
        message!(
            "story-took-place",
            consumer,
            group,
            old = names.consumer(old)
        )
    }
}

fn removed(consumer: Message, group: Message, reason: Removal) -> (Tone, Message) {
    match reason {
        Removal::Closed => (Tone::Routine, message!("story-left", consumer, group)),
        Removal::SessionTimeout => (
            Tone::Notable,
            message!("story-left-session-timeout", consumer, group),
        ),
        Removal::PollTimeout => (
            Tone::Fault,
            message!("story-left-poll-timeout", consumer, group),
        ),
        Removal::RebalanceTimeout => (
            Tone::Fault,
            message!("story-left-rebalance-timeout", consumer, group),
        ),
    }
}

fn revoked(consumer: Message, partitions: Message, are_lost: bool) -> Message {
    if partitions.is_empty() {
        message!("story-revoked-nothing", consumer)
    } else if are_lost {
        message!("story-partitions-lost", consumer, partitions)
    } else {
        message!("story-revoked", consumer, partitions)
    }
}

fn positioned(consumer: Message, partition: Message, offset: Offset, by: Placement) -> Message {
    match by {
        Placement::Commit => message!("story-resumed", consumer, partition, offset),
        Placement::Seek(_, SeekReason::Command) => {
            message!("story-sought", consumer, partition, offset)
        }
        Placement::Seek(_, SeekReason::OnAssign) => {
            message!("story-sought-on-assign", consumer, partition, offset)
        }
        Placement::Seek(_, SeekReason::Retry) => {
            message!("story-sought-back", consumer, partition, offset)
        }
        Placement::Reset(policy) => {
            let policy = policy.to_string();
            message!("story-reset-by-policy", consumer, partition, offset, policy)
        }
    }
}

fn no_recent_record(consumer: ConsumerId, partition: TopicPartition, names: Names<'_>) -> Message {
    let deployment = &names.world.process(consumer).deployment;
    message!(
        "story-no-recent-record",
        consumer = names.consumer(consumer),
        partition = names.partition(partition),
        length = length(deployment.value("request.timeout.ms").millis())
    )
}

fn committed(
    consumer: Message,
    kind: CommitKind,
    changes: &[OffsetChange],
    names: Names<'_>,
) -> Message {
    let offsets = listed(changes.iter().map(|change| {
        let partition = names.partition(change.partition);
        message!("story-offset-item", partition, offset = change.to)
    }));
    match kind {
        CommitKind::Sync => message!("story-committed", consumer, offsets),
        CommitKind::Auto => message!("story-committed-in-poll", consumer, offsets),
        CommitKind::Rebalance => message!("story-committed-for-rebalance", consumer, offsets),
        CommitKind::Background => message!("story-committed-by-timer", consumer, offsets),
        CommitKind::Transaction => message!("story-committed-in-transaction", consumer, offsets),
        CommitKind::Container => message!("story-committed-by-container", consumer, offsets),
        CommitKind::Listener => message!("story-committed-by-listener", consumer, offsets),
        CommitKind::Close => message!("story-committed-in-close", consumer, offsets),
    }
}

fn commit_failed(consumer: Message, cause: &KafkaError) -> Message {
    let error = cause.name();
    if matches!(cause, KafkaError::RebalanceInProgress) {
        message!("story-commit-failed-joining", consumer, error)
    } else {
        message!("story-commit-failed-outside", consumer, error)
    }
}

fn offsets_reset(group: Message, changes: &[OffsetChange], names: Names<'_>) -> Message {
    let changes = listed(changes.iter().map(|change| {
        let partition = names.partition(change.partition);
        match change.from {
            Some(from) => message!("story-change-item", partition, from, to = change.to),
            None => message!("story-change-item-first", partition, to = change.to),
        }
    }));
    message!("story-offsets-reset", group, changes)
}
