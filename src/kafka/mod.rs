//! One Kafka broker and its clients. Nothing here knows what an application does with a record.

pub mod assignor;
mod broker;
pub mod client;
pub mod config;
pub mod consumer;
mod coordinator;
mod error;
mod event;
pub mod group;
mod ids;
pub mod log;
pub mod log_lines;
mod partition_map;
pub mod producer;
pub mod record;
mod topic;
pub mod transaction;

pub use broker::{Broker, Written};
pub use coordinator::Coordinator;
pub use error::KafkaError;
pub use event::{CommitKind, Event, OffsetChange, Placement, Removal, SeekReason, TransactionEnd};
pub use ids::{ConsumerId, GroupId, MemberId, Offset, ProducerId, TopicId, TopicPartition};
pub use partition_map::PartitionMap;
pub use topic::Topic;

/// Where this layer reads the time and reports what happens.
pub type Journal<'a> = dyn crate::base::Sink<Event> + 'a;
