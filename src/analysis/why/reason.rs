//! The kinds of answer. The view has the rule behind each, and what would have prevented it.

use crate::base::Time;
use crate::kafka::log::DeletionReason;
use crate::kafka::{CommitKind, GroupId};

/// What became of the subject of a `why`, and by what means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Once,
    /// Delivered again, but an upsert or a guard made that harmless.
    Harmless,
    Duplicated(Repeat),
    Lost(Loss),
    Pending(Stall),
    Phantom,
    Aborted,
    DeadLettered,
    Compacted,
    /// These two are for a wrong row whose events have each landed.
    Bug,
    OutOfOrder,
    Deleted(DeletionReason),
    Kept(KeptBecause),
}

/// What brought an event to the handler again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Ending,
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
    Backfill,
    TwiceInLoop,
    SharedPartition,
}

/// What kept an event from having its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Expired,
    DeletedByTool,
    CommittedEarly(CommitKind),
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
    /// Nothing is in its way.
    Working,
    Unassigned,
    NoRecentRecord,
    OpenTransaction,
    Rebalancing,
    SilentOwner,
    Frozen,
    Poisoned,
    AllDown,
    NoConsumer,
}

/// Why a segment is still there. A time is that of the check which would delete it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeptBecause {
    Empty,
    NoDeletePolicy,
    /// No time limit, and the log is within its size.
    NoLimitReached,
    TooYoung(Time),
    /// An older segment has to go first.
    Shielded,
    AwaitsCheck(Time),
}
