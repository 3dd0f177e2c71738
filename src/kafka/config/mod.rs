//! Kafka's settings, with Kafka's names, defaults and limits.

mod broker;
mod consumer;
mod ratio;
mod removed;
mod topic;

pub use broker::{BROKER, BrokerConfig};
pub use consumer::{CONSUMER_NAMES, CONSUMER_SPECS, ConsumerConfig, GroupProtocol, ResetPolicy};
pub use ratio::Ratio;
pub use removed::REMOVED_FROM_CONSUMERS;
pub use topic::{Compaction, MIN_SEGMENT_BYTES, TOPIC, TopicConfig, topic_settings};

const INT_MIN: i64 = i32::MIN as i64;
const INT_MAX: i64 = i32::MAX as i64;
const LONG_MAX: i64 = i64::MAX;
const LONG_MAX_TEXT: &str = "9223372036854775807";
