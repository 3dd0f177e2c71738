//! What the broker and its clients report.

use super::config::{GroupProtocol, ResetPolicy};
use super::consumer::SeekTarget;
use super::log::{DeletionReason, RollReason};
use super::{ConsumerId, GroupId, KafkaError, Offset, ProducerId, TopicId, TopicPartition};
use crate::base::Millis;

/// Something that happened on Kafka's side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    TopicCreated {
        topic: TopicId,
        partitions: u16,
    },
    TopicAltered {
        topic: TopicId,
    },
    TopicDeleted {
        topic: TopicId,
    },
    /// An operator moved the log start.
    RecordsDeleted {
        partition: TopicPartition,
        before: Offset,
    },
    SegmentRolled {
        partition: TopicPartition,
        base: Offset,
        reason: RollReason,
    },
    /// The offsets `from..to` are gone.
    SegmentsDeleted {
        partition: TopicPartition,
        from: Offset,
        to: Offset,
        segments: u32,
        reason: DeletionReason,
    },
    /// The cleaner rewrote what lies `below`. `tombstones` are those of the removed that had outlived their horizon.
    Compacted {
        partition: TopicPartition,
        below: Offset,
        removed: u32,
        tombstones: u32,
        /// How many fewer segments there are.
        merged: u32,
    },
    TransactionEnded {
        producer: ProducerId,
        end: TransactionEnd,
    },
    /// A static member took the place of the one that had its `group.instance.id`.
    MemberReplaced {
        group: GroupId,
        consumer: ConsumerId,
        old: ConsumerId,
    },
    /// Under `group.protocol=consumer`, the broker worked out who should have what.
    TargetComputed {
        group: GroupId,
    },
    MemberJoined {
        group: GroupId,
        consumer: ConsumerId,
    },
    MemberRemoved {
        group: GroupId,
        consumer: ConsumerId,
        reason: Removal,
    },
    RebalanceStarted {
        group: GroupId,
    },
    JoinCompleted {
        group: GroupId,
    },
    /// The leader's metadata shows partitions that it did not assign.
    PartitionsDiscovered {
        consumer: ConsumerId,
    },
    /// `partitions` are the new ones, beside those that it `kept`.
    Assigned {
        consumer: ConsumerId,
        partitions: Vec<TopicPartition>,
        kept: u16,
    },
    /// The application's listener has been called for these, and waits for its workers.
    Revoking {
        consumer: ConsumerId,
        partitions: Vec<TopicPartition>,
    },
    /// `lost` if the member was already out of its group, and so could not commit first.
    Revoked {
        consumer: ConsumerId,
        partitions: Vec<TopicPartition>,
        lost: bool,
        /// Whether a `Revoking` came first.
        was_announced: bool,
    },
    NoCommitFound {
        consumer: ConsumerId,
        partition: TopicPartition,
    },
    OutOfRange {
        consumer: ConsumerId,
        partition: TopicPartition,
        position: Offset,
        policy: ResetPolicy,
    },
    Positioned {
        consumer: ConsumerId,
        partition: TopicPartition,
        offset: Offset,
        by: Placement,
    },
    /// It went `max.poll.interval.ms` without a poll. A static member tells the coordinator nothing of that.
    PollTimedOut {
        consumer: ConsumerId,
        protocol: GroupProtocol,
    },
    /// `by_duration` found no record that recent, so the partition has no position yet.
    NoRecentRecord {
        consumer: ConsumerId,
        partition: TopicPartition,
    },
    /// `pause` or `resume`.
    Paused {
        consumer: ConsumerId,
        is_paused: bool,
    },
    /// The record at `offset` is too young to be handled, so its partition is paused for `length`.
    Delayed {
        consumer: ConsumerId,
        partition: TopicPartition,
        offset: Offset,
        length: Millis,
    },
    /// Holds only the offsets that changed.
    Committed {
        consumer: ConsumerId,
        kind: CommitKind,
        changes: Vec<OffsetChange>,
    },
    CommitFailed {
        consumer: ConsumerId,
        kind: CommitKind,
        error: KafkaError,
    },
    /// An operator set the group's offsets.
    OffsetsAltered {
        group: GroupId,
        changes: Vec<OffsetChange>,
    },
    /// An operator deleted them.
    OffsetsDeleted {
        group: GroupId,
        partitions: Vec<TopicPartition>,
    },
    OffsetsExpired {
        group: GroupId,
        partitions: Vec<TopicPartition>,
    },
    GroupDeleted {
        group: GroupId,
    },
}

/// How a transaction ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransactionEnd {
    Committed,
    Aborted,
    /// Aborted by the broker, after `transaction.timeout.ms`.
    TimedOut,
    /// Aborted by the broker, for a new producer with the same `transactional.id`.
    Fenced,
}

/// Why a member is no longer in its group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    Closed,
    SessionTimeout,
    /// The client left by itself, after `max.poll.interval.ms` without a poll.
    PollTimeout,
    /// It did not rejoin, or did not then ask for its assignment, within the rebalance timeout.
    RebalanceTimeout,
}

/// Where a position came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Commit,
    Reset(ResetPolicy),
    Seek(SeekTarget, SeekReason),
}

/// Why an application seeks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeekReason {
    Command,
    /// Its listener for new partitions does so.
    OnAssign,
    /// To get again what it has not handled.
    Retry,
}

/// What made a consumer commit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommitKind {
    /// The application called `commitSync`.
    Sync,
    /// Auto-commit, inside `poll`.
    Auto,
    /// Auto-commit, before giving up partitions.
    Rebalance,
    /// Auto-commit, inside `close`.
    Close,
    /// Auto-commit, on a thread of its own.
    Background,
    /// Sent with a transaction.
    Transaction,
    /// By the container that runs the loop.
    Container,
    /// By the application's listener, as it gives up partitions.
    Listener,
}

/// A commit that moved, or was made for the first time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OffsetChange {
    pub partition: TopicPartition,
    pub from: Option<Offset>,
    pub to: Offset,
}
