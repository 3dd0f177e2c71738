//! A topic: its settings, and one log for each partition.

use super::config::TopicConfig;
use super::log::Log;
use super::{TopicId, TopicPartition, ids};
use crate::base::Settings;
use std::rc::Rc;

/// A topic as the broker holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub id: TopicId,
    pub name: Rc<str>,
    /// Only those set on the topic itself.
    pub settings: Settings,
    pub config: TopicConfig,
    pub logs: Vec<Log>,
    /// If so its logs are empty, and only its id leads to it.
    pub deleted: bool,
}

impl Topic {
    pub fn is_legal_name(name: &str) -> bool {
        ids::is_legal_name(name)
    }

    pub fn partition_count(&self) -> u16 {
        self.logs.len() as u16
    }

    pub fn partitions(&self) -> impl Iterator<Item = TopicPartition> {
        self.logs.iter().map(Log::partition)
    }
}
