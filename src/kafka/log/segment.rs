//! One file of a log. Kafka's `LogSegment`.

use super::DeletionReason;
use crate::base::Time;
use crate::kafka::Offset;
use crate::kafka::config::TopicConfig;

/// A run of offsets that retention deletes as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Segment {
    pub base: Offset,
    /// The offset after its last record.
    pub end: Offset,
    pub bytes: u64,
    /// Of its first batch. Rolling by time counts from here, not from the broker's clock.
    pub(super) first_timestamp: Option<Time>,
    pub largest_timestamp: Option<Time>,
    /// When it was last written to. Retention goes by this once the cleaner has emptied it.
    pub(super) modified: Option<Time>,
    pub deletion: Option<Deletion>,
}

/// When and why a segment was deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deletion {
    pub at: Time,
    pub reason: DeletionReason,
}

/// The limit that made a log begin a new segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollReason {
    Size,
    Time,
}

impl Segment {
    pub(super) fn empty(base: Offset) -> Self {
        Self {
            base,
            end: base,
            bytes: 0,
            first_timestamp: None,
            largest_timestamp: None,
            modified: None,
            deletion: None,
        }
    }

    /// The time from which retention counts its age. None only for an empty active segment.
    pub(super) fn newest(&self) -> Option<Time> {
        self.largest_timestamp.or(self.modified)
    }

    /// Asked only when a batch arrives: Kafka has no timer for rolling.
    pub(super) fn should_roll(
        &self,
        bytes: u64,
        timestamp: Time,
        config: &TopicConfig,
    ) -> Option<RollReason> {
        if self.bytes + bytes > config.segment_bytes {
            Some(RollReason::Size)
        } else if timestamp - self.first_timestamp? > config.segment_age {
            Some(RollReason::Time)
        } else {
            None
        }
    }

    /// Accounts for one more batch, which ends at `end`.
    pub(super) fn grow(&mut self, end: Offset, bytes: u64, timestamp: Time) {
        self.end = end;
        self.bytes += bytes;
        self.first_timestamp.get_or_insert(timestamp);
        self.largest_timestamp = self.largest_timestamp.max(Some(timestamp));
    }
}
