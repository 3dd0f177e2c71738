//! The simulator's remarks on a command, as data.

use crate::kafka::ConsumerId;

/// Something that a user should know about a command that was not refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Kafka has this setting, but it changes nothing here.
    NotModelled(&'static str),
    /// A `segment.bytes` that Kafka would refuse.
    ToySegment,
    /// Consumers that are up keep the settings that they started with.
    DeployPending,
    AlreadyDown(ConsumerId),
    NothingToCome,
    NoStepToTake,
    NeverSettles(ConsumerId, RepeatedFailure),
    NoOpenTransaction,
    /// The broker had already aborted it.
    TransactionGone,
    NothingToRedrive,
    /// A client asked for a topic that was not there.
    AutoCreated,
    /// What the scenario's own producer threw, in Kafka's words.
    Exception(String),
}

/// What a consumer does again and again, and never commits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RepeatedFailure {
    Evicted,
    TransactionFails,
    CommitFails,
    Poisoned,
}
