//! What becomes of a group's members, their positions and their commits.

use super::names::Names;
use crate::kafka::{
    CommitKind, ConsumerId, KafkaError, Offset, OffsetChange, Placement, Removal, SeekReason,
    TopicPartition,
};
use crate::text::{Message, message};
use crate::view::words::Tone;
use crate::view::words::format::{length, listed};

pub(super) fn replaced(
    group: Message,
    new: ConsumerId,
    old: ConsumerId,
    names: Names<'_>,
) -> Message {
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

pub(super) fn removed(consumer: Message, group: Message, reason: Removal) -> (Tone, Message) {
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

pub(super) fn revoked(consumer: Message, partitions: Message, are_lost: bool) -> Message {
    if partitions.is_empty() {
        message!("story-revoked-nothing", consumer)
    } else if are_lost {
        message!("story-partitions-lost", consumer, partitions)
    } else {
        message!("story-revoked", consumer, partitions)
    }
}

pub(super) fn positioned(
    consumer: Message,
    partition: Message,
    offset: Offset,
    by: Placement,
) -> Message {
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

pub(super) fn no_recent_record(
    consumer: ConsumerId,
    partition: TopicPartition,
    names: Names<'_>,
) -> Message {
    let deployment = &names.world.process(consumer).deployment;
    message!(
        "story-no-recent-record",
        consumer = names.consumer(consumer),
        partition = names.partition(partition),
        length = length(deployment.value("request.timeout.ms").millis())
    )
}

pub(super) fn committed(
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

pub(super) fn commit_failed(consumer: Message, cause: &KafkaError) -> Message {
    let error = cause.name();
    if matches!(cause, KafkaError::RebalanceInProgress) {
        message!("story-commit-failed-joining", consumer, error)
    } else {
        message!("story-commit-failed-outside", consumer, error)
    }
}

pub(super) fn offsets_reset(group: Message, changes: &[OffsetChange], names: Names<'_>) -> Message {
    let changes = listed(changes.iter().map(|change| {
        let partition = names.partition(change.partition);
        match change.from {
            Some(from) => message!("story-change-item", partition, from, to = change.to),
            None => message!("story-change-item-first", partition, to = change.to),
        }
    }));
    message!("story-offsets-reset", group, changes)
}
