//! The simulator's remarks on a command, as data.

use crate::app::program::Effect;
use crate::app::{NoAmount, Unwritten};
use crate::base::RemovedSetting;
use crate::kafka::{ConsumerId, GroupId, ProducerId, TopicPartition};

/// Something that a user should know about a command that was not refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Kafka has this setting, but it changes nothing here.
    NotModelled(&'static str),
    /// A group will get no amount for this effect from some value.
    NoAmount(Effect, NoAmount),
    /// Kafka once had this setting.
    Removed(&'static RemovedSetting),
    /// This name of a group holds a variable that no line has set.
    UnsetVariable(String),
    /// A `segment.bytes` that Kafka would refuse.
    ToySegment,
    /// Consumers that are up keep the settings that they started with.
    DeployPending,
    AlreadyDown(ConsumerId),
    /// The client refuses `auto.offset.reset=none`, and has this word for it.
    ResetWord(&'static str),
    /// `workers` is given to a loop with no `async`.
    NoWorkers,
    /// `max.poll.records` is given to KafkaJS.
    NoPollLimit,
    /// A `seek` names a partition that the consumer does not have.
    NotAssigned(ConsumerId, TopicPartition),
    /// A `pause` finds the consumer with no partitions.
    NothingToPause(ConsumerId),
    /// Records wait in a partition that the consumer has paused.
    HeldByPause(ConsumerId),
    /// Rows wait in the group's outbox, and no consumer that is up has a `relay`.
    NoRelay(GroupId),
    NothingToCome,
    NoStepToTake,
    NeverSettles(ConsumerId, RepeatedFailure),
    /// The consumer waits for an open transaction, which a `txn` command can end unless it is a loop's.
    HeldByTransaction {
        consumer: ConsumerId,
        producer: ProducerId,
        can_be_ended: bool,
    },
    /// A reload has put events into the table that the group has yet to write there.
    ReloadedEarly {
        unwritten: Unwritten,
        /// Whether the loop has `increment`.
        adds_again: bool,
    },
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
    /// With no heartbeat thread, its session runs out while it works.
    SessionExpires,
    TransactionFails,
    CommitFails,
    Poisoned,
}
