//! What becomes of a log's segments and transactions.

use crate::base::literal::{print_duration, print_size};
use crate::kafka::log::{DeletionReason, RollReason};
use crate::kafka::{Offset, TransactionEnd};
use crate::text::{Message, message};
use crate::view::words::Tone;

pub(super) fn rolled(partition: Message, offset: Offset, reason: RollReason) -> Message {
    let setting = if reason == RollReason::Size {
        "segment.bytes"
    } else {
        "segment.ms"
    };
    message!("story-segment-rolled", partition, offset, setting)
}

/// Retention deleted `count` segments, and the log now begins at `offset`.
pub(super) fn deleted(
    partition: Message,
    count: Message,
    offset: Offset,
    reason: DeletionReason,
) -> Message {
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
pub(super) struct Cleaning {
    /// Records that a later one had superseded.
    pub removed: u32,
    /// Old tombstones.
    pub dropped: u32,
    /// Segments.
    pub merged: u32,
}

pub(super) fn cleaned(partition: Message, offset: Offset, cleaning: Cleaning) -> Message {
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

pub(super) fn transaction_ended(producer: &str, end: TransactionEnd) -> (Tone, Message) {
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
