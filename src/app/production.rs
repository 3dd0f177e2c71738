//! What a `produce` command asks for.

use crate::base::{Millis, Time};
use crate::kafka::producer::Partitioner;

/// The options of `produce`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Production {
    pub count: u64,
    /// Cycled from the first. `None` is no key.
    pub keys: Vec<Option<String>>,
    /// `None` is a tombstone.
    pub value: Option<String>,
    pub partition: Option<u16>,
    pub every: Option<Millis>,
    pub stamp: Stamp,
    /// How many records are sent together. Each partition's share of them is one batch.
    pub batch: u64,
    /// The size on disk to which each batch of one is padded.
    pub bytes: Option<u64>,
    pub quirks: Quirks,
    /// That of the client which sends them.
    pub partitioner: Partitioner,
    /// The `transactional.id`, and its `transaction.timeout.ms` if given.
    pub transaction: Option<(String, Option<Millis>)>,
    /// Whether each batch's acknowledgement is lost, so that the producer sends it again.
    pub loses_acks: bool,
    pub is_idempotent: bool,
}

impl Default for Production {
    fn default() -> Self {
        Self {
            count: 1,
            keys: (1..=5).map(|n| Some(format!("cust-{n}"))).collect(),
            value: Some("10".into()),
            partition: None,
            every: None,
            stamp: Stamp::Age(Millis::ZERO),
            batch: 1,
            bytes: None,
            quirks: Quirks::default(),
            partitioner: Partitioner::Murmur2,
            transaction: None,
            loses_acks: false,
            is_idempotent: true,
        }
    }
}

/// What makes some records harder to handle than the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Quirks {
    pub is_poison: bool,
    /// How many of each group's first attempts throw.
    pub fails: u32,
    /// How long each effect takes, whatever the group's `takes`.
    pub takes: Option<Millis>,
}

/// The timestamp that the application gives its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamp {
    /// This long before each is sent.
    Age(Millis),
    At(Time),
}
