//! Kafka's exceptions. They are simulated data, not failures of the simulator.

use super::{Broker, Offset, TopicPartition, log_lines};
use crate::base::Time;
use std::rc::Rc;

/// An exception that the broker or a client can throw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KafkaError {
    /// Over `max.message.bytes`.
    RecordTooLarge,
    /// Over `segment.bytes`.
    RecordBatchTooLarge,
    InvalidTimestamp {
        timestamp: Time,
        offset: Offset,
        earliest: Time,
        latest: Time,
    },
    KeyRequired(TopicPartition),
    InvalidSessionTimeout,
    NoOffsetForPartition(Vec<TopicPartition>),
    OffsetOutOfRange(TopicPartition, Offset),
    /// A commit by a client that knows it has left its group.
    NotInGroup,
    /// A commit by a member that the coordinator has removed.
    UnknownMember,
    /// Likewise, under `group.protocol=consumer`.
    UnknownConsumerMember,
    /// Likewise, by a static member that has left and is still listed.
    StaleMemberEpoch,
    /// Likewise, of offsets sent with a transaction.
    StaleGroupMetadata,
    /// A commit by a cooperative member while it rejoins.
    RebalanceInProgress,
    /// The members have no assignor in common.
    InconsistentGroupProtocol,
    FencedInstanceId,
    UnreleasedInstanceId(Rc<str>),
    /// A write by a producer that has been fenced.
    InvalidProducerEpoch,
    /// Its attempt to send offsets, or to end a transaction that its successor has aborted.
    ProducerFenced,
    /// Its attempt to commit one that has timed out.
    InvalidTxnState,
    /// Anything but an abort, after a record of the transaction was refused.
    TransactionSpoiled,
    /// librdkafka's answer to `auto.offset.reset=error`.
    AutoOffsetReset,
    /// And to a `group.instance.id` that another has.
    Fatal,
    /// The refusal that Java would throw, as KafkaJS reports it.
    KafkaJs(Box<KafkaError>),
}

impl KafkaError {
    /// The Java class, with its package.
    pub fn class(&self) -> &'static str {
        match self {
            Self::RecordTooLarge => "org.apache.kafka.common.errors.RecordTooLargeException",
            Self::RecordBatchTooLarge => {
                "org.apache.kafka.common.errors.RecordBatchTooLargeException"
            }
            Self::InvalidTimestamp { .. } => {
                "org.apache.kafka.common.errors.InvalidTimestampException"
            }
            Self::KeyRequired(_) => "org.apache.kafka.common.InvalidRecordException",
            Self::InvalidSessionTimeout => {
                "org.apache.kafka.common.errors.InvalidSessionTimeoutException"
            }
            Self::NoOffsetForPartition(_) => {
                "org.apache.kafka.clients.consumer.NoOffsetForPartitionException"
            }
            Self::OffsetOutOfRange(..) => {
                "org.apache.kafka.clients.consumer.OffsetOutOfRangeException"
            }
            Self::NotInGroup
            | Self::UnknownMember
            | Self::UnknownConsumerMember
            | Self::StaleMemberEpoch
            | Self::StaleGroupMetadata => "org.apache.kafka.clients.consumer.CommitFailedException",
            Self::RebalanceInProgress => {
                "org.apache.kafka.common.errors.RebalanceInProgressException"
            }
            Self::InconsistentGroupProtocol => {
                "org.apache.kafka.common.errors.InconsistentGroupProtocolException"
            }
            Self::FencedInstanceId => "org.apache.kafka.common.errors.FencedInstanceIdException",
            Self::UnreleasedInstanceId(_) => {
                "org.apache.kafka.common.errors.UnreleasedInstanceIdException"
            }
            Self::InvalidProducerEpoch => {
                "org.apache.kafka.common.errors.InvalidProducerEpochException"
            }
            Self::ProducerFenced => "org.apache.kafka.common.errors.ProducerFencedException",
            Self::InvalidTxnState => "org.apache.kafka.common.errors.InvalidTxnStateException",
            Self::TransactionSpoiled => "org.apache.kafka.common.KafkaException",
            Self::AutoOffsetReset | Self::Fatal => "confluent_kafka.KafkaException",
            Self::KafkaJs(_) => "KafkaJSProtocolError",
        }
    }

    /// The Java class, without its package.
    pub fn name(&self) -> &'static str {
        self.class().rsplit('.').next().unwrap_or_default()
    }

    /// The exception's message, in Kafka's words.
    pub fn message(&self, broker: &Broker) -> String {
        match self {
            Self::RecordTooLarge => {
                "The request included a message larger than the max message size the server will accept.".into()
            }
            Self::RecordBatchTooLarge => {
                "The request included message batch larger than the configured segment size on the server.".into()
            }
            Self::InvalidTimestamp { timestamp, offset, earliest, latest } => format!(
                "Timestamp {} of message with offset {offset} is out of range. The timestamp should be within [{}, {}]",
                timestamp.0, earliest.0, latest.0
            ),
            Self::KeyRequired(partition) => {
                format!(
                    "Compacted topic cannot accept message without key in topic partition {}",
                    broker.name(*partition)
                )
            }
            Self::InvalidSessionTimeout => "The session timeout is not within the range allowed by the broker (as \
                 configured by group.min.session.timeout.ms and group.max.session.timeout.ms)."
                .into(),
            Self::NoOffsetForPartition(partitions) => {
                format!("Undefined offset with no reset policy for partitions: [{}]", broker.names(partitions))
            }
            Self::OffsetOutOfRange(partition, position) => log_lines::out_of_range(broker, *partition, *position),
            Self::NotInGroup => "Offset commit cannot be completed since the consumer is not part of an active group \
                 for auto partition assignment; it is likely that the consumer was kicked out of the group."
                .into(),
            Self::UnknownMember => "Commit cannot be completed since the group has already rebalanced and assigned \
                 the partitions to another member."
                .into(),
            Self::UnknownConsumerMember => {
                "OffsetCommit failed with unknown member ID. The coordinator is not aware of this member.".into()
            }
            Self::StaleMemberEpoch => "OffsetCommit failed with stale member epoch. The member epoch is stale. The \
                 member must retry after receiving its updated member epoch via the ConsumerGroupHeartbeat API."
                .into(),
            Self::StaleGroupMetadata => {
                "Transaction offset Commit failed due to consumer group metadata mismatch: The \
                 coordinator is not aware of this member."
                    .into()
            }
            Self::RebalanceInProgress => "Offset commit cannot be completed since the consumer is undergoing a \
                 rebalance for auto partition assignment. You can try completing the rebalance by calling poll() and \
                 then retry the operation."
                .into(),
            Self::InconsistentGroupProtocol => "The group member's supported protocols are incompatible with those of \
                 existing members or first group member tried to join with empty protocol type or empty protocol list."
                .into(),
            Self::FencedInstanceId => "The broker rejected this static consumer since another consumer with the same \
                 group.instance.id has registered with a different member.id."
                .into(),
            Self::UnreleasedInstanceId(id) => format!(
                "Static member ... with instance id {id} cannot join the group because the instance id is owned by \
                 ... member."
            ),
            Self::InvalidTxnState => "The producer attempted a transactional operation in an invalid state.".into(),
            Self::TransactionSpoiled => "Cannot execute transactional method because we are in an error state".into(),
            Self::InvalidProducerEpoch => "Producer attempted to produce with an old epoch.".into(),
            Self::ProducerFenced => {
                "There is a newer producer with the same transactionalId which fences the current one.".into()
            }
            Self::AutoOffsetReset => "KafkaError{code=_AUTO_OFFSET_RESET, ...}".into(),
            Self::Fatal => "KafkaError{code=_FATAL, ...}".into(),
            Self::KafkaJs(refusal) => {
                // It has an older text, without Java's last clause.
                let message = refusal.message(broker);
                message.split(" or first group member").next().unwrap_or_default().into()
            }
        }
    }

    /// As Java's `toString` prints it.
    pub fn text(&self, broker: &Broker) -> String {
        format!("{}: {}", self.class(), self.message(broker))
    }
}
