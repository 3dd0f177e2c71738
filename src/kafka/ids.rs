//! Names, ids and offsets.

use crate::base::index_type;
use std::fmt;
use std::ops::{Add, Sub};

index_type! {
    /// One topic. A deleted topic keeps its id, and a new one of the same name gets another.
    TopicId(u16)
}

index_type! {
    /// One group name. It survives the group's deletion.
    GroupId(u16)
}

index_type! {
    /// One `client.id`. It survives a restart, which a member id does not.
    ConsumerId(u16)
}

index_type! {
    /// One `transactional.id`, counted from 1.
    ProducerId(u8)
}

impl ProducerId {
    /// Of a record that is in no transaction.
    pub const NONE: Self = Self(0);
}

/// Kafka's rule for a topic's name, and for a `group.instance.id`.
pub(super) fn is_legal_name(name: &str) -> bool {
    let is_plain = name
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
    is_plain && (1..=249).contains(&name.len()) && name != "." && name != ".."
}

/// One membership of one group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MemberId(pub u32);

/// One partition of one topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TopicPartition {
    pub topic: TopicId,
    pub partition: u16,
}

/// A place in a partition's log. A commit or a position names the next record to read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offset(pub i64);

impl Offset {
    /// The highest at which a log may begin. It leaves room for every record that a scenario can write.
    pub const HIGHEST_FIRST: Self = Self(i64::MAX - 1_000_000_000);
}

impl Add<i64> for Offset {
    type Output = Offset;
    fn add(self, count: i64) -> Offset {
        Offset(self.0.saturating_add(count))
    }
}

impl Sub for Offset {
    type Output = i64;
    fn sub(self, other: Offset) -> i64 {
        self.0.saturating_sub(other.0)
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
