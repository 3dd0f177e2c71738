//! What the broker and its clients do.

use super::log::{Cleaning, cleaned, deleted, rolled, transaction_ended};
use super::members::{
    commit_failed, committed, no_recent_record, offsets_reset, positioned, removed, replaced,
    revoked,
};
use super::names::Names;
use crate::kafka::Event;
use crate::text::{Message, message};
use crate::view::words::Tone;
use crate::view::words::format::length;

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
