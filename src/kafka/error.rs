//! Kafka's exceptions. They are simulated data, not failures of the simulator.

use super::{Broker, Offset, TopicPartition, log_lines};
use crate::base::Time;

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
}

impl KafkaError {
    /// The Java class, with its package.
    pub fn class(&self) -> &'static str {
        match self {
            Self::RecordTooLarge => "org.apache.kafka.common.errors.RecordTooLargeException",
            Self::RecordBatchTooLarge => "org.apache.kafka.common.errors.RecordBatchTooLargeException",
            Self::InvalidTimestamp { .. } => "org.apache.kafka.common.errors.InvalidTimestampException",
            Self::KeyRequired(_) => "org.apache.kafka.common.InvalidRecordException",
            Self::InvalidSessionTimeout => "org.apache.kafka.common.errors.InvalidSessionTimeoutException",
            Self::NoOffsetForPartition(_) => "org.apache.kafka.clients.consumer.NoOffsetForPartitionException",
            Self::OffsetOutOfRange(..) => "org.apache.kafka.clients.consumer.OffsetOutOfRangeException",
            Self::NotInGroup | Self::UnknownMember => "org.apache.kafka.clients.consumer.CommitFailedException",
        }
    }

    /// The Java class, without its package.
    pub fn name(&self) -> &'static str {
        self.class().rsplit('.').next().unwrap_or_default()
    }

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
        }
    }

    /// As Java's `toString` prints it.
    pub fn text(&self, broker: &Broker) -> String {
        format!("{}: {}", self.class(), self.message(broker))
    }
}
