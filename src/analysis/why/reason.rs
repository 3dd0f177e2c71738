//! The kinds of answer. The view has the rule behind each.

use crate::base::Time;
use crate::kafka::log::DeletionReason;
use crate::kafka::{CommitKind, GroupId, SeekReason};

/// What became of the subject of a `why`, and by what means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Once,
    /// Delivered again, but an upsert or a guard made that harmless.
    Harmless,
    /// Delivered again, but the other deliveries ended before their effect, or were undone.
    TookHoldOnce,
    Duplicated(Repeat),
    Lost(Loss),
    Pending(Stall),
    Phantom,
    Aborted,
    DeadLettered,
    Compacted,
    /// These eight are for a row that no event's fate explains.
    Bug,
    OutOfOrder,
    /// It came back through a retry topic, after a newer event.
    OvertakenInRetry,
    /// Another worker finished a newer event first.
    OvertakenByWorker,
    /// A reload counted events that the group has yet to handle.
    ReloadedAhead,
    HandledAfterReload,
    RowWritten,
    RowUnwritten,
    Deleted(DeletionReason),
    Kept(KeptBecause),
}

/// What brought an event to the handler again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Ending,
    /// A poison record ended the consumer.
    Poison,
    PollTimeout,
    SessionTimeout,
    Rebalance,
    Replay,
    NoValidOffset,
    TransactionFailed,
    ProducerRetry,
    Redrive,
    /// This group published it again.
    Upstream(GroupId),
    /// This group wrote one copy, and another came by a different way.
    SharedTopic(GroupId),
    Backfill,
    TwiceInLoop,
    SharedPartition,
    /// The loop commits a record's own offset.
    OwnOffset,
    /// A worker committed a lower offset after a higher one.
    CommitMovedBack,
    Seek(SeekReason),
    /// The session of a client with no heartbeat thread ran out while it worked.
    NoHeartbeat,
    /// A row of the outbox was published, and not marked.
    Relay,
    /// Something else sent the group back to its commit.
    BackToCommit,
}

/// What kept an event from having its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Expired,
    DeletedByTool,
    CommittedEarly(CommitKind),
    /// The loop itself committed what its worker had yet to do.
    CommittedBeforeWorker,
    /// One worker committed past a record that another had not finished.
    CommittedPastWorker,
    /// A `catch` around the batch dropped it.
    Dropped,
    Sought(SeekReason),
    ResetPolicy,
    BeforeGroupBegan,
    SkippedByTool,
    PoisonSkipped,
    MarkedEarly,
    DatabaseLost,
}

/// Why a group is not reading a partition, from least to most pressing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stall {
    CaughtUp,
    /// Nothing holds it up at this moment.
    Working,
    /// All is handled, but the loop commits a record's own offset.
    OwnOffset,
    /// It waits for a record of a topic with a `delay`.
    Delayed,
    /// It waits to try a record again.
    BackingOff,
    Unassigned,
    NoRecentRecord,
    OpenTransaction,
    Rebalancing,
    SilentOwner,
    Frozen,
    Paused,
    NoRelay,
    /// These four are at work, but fail in the same way for ever.
    AlwaysEvicted,
    SessionsExpire,
    TransactionsFail,
    CommitsFail,
    Poisoned,
    AllDown,
    /// These two are down too, and the last consumer ended by an exception of this kind.
    FailedOnPoison,
    Failed,
    NoConsumer,
}

impl Stall {
    pub fn is_reading(self) -> bool {
        matches!(self, Self::CaughtUp | Self::Working | Self::OwnOffset)
    }

    /// Whether a group that fails for ever passes through this, and so only its future can tell.
    pub(super) fn may_repeat(self) -> bool {
        self <= Self::Rebalancing
    }
}

/// Why a segment is still there. A time is that of the check which would delete it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeptBecause {
    Empty,
    NoDeletePolicy,
    NoTimeLimit,
    TooYoung(Time),
    /// The record is older than `retention.ms`, but its segment has a newer one.
    NewerRecord(Time),
    /// An older segment has to go first.
    Shielded,
    AwaitsCheck(Time),
}
