//! Records, and their size on disk (format v2, uncompressed, no headers).

use super::{Offset, ProducerId, TopicPartition};
use crate::base::{EventId, Symbol, Time};

pub const BATCH_HEADER_BYTES: u64 = 61;
pub(super) const MARKER_BYTES: u64 = 78;

/// What an offset holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    /// Written outside any transaction, or in one that has committed.
    Committed,
    Open,
    Aborted,
    CommitMarker,
    AbortMarker,
}

/// A record in a log. Its offset is its place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub timestamp: Time,
    pub key: Symbol,
    pub kind: RecordKind,
    pub is_tombstone: bool,
    /// The size on disk of the batch that this offset begins; 0 inside a batch, and once the cleaner drops it.
    pub batch_bytes: u32,
    pub(super) begins_batch: bool,
    pub(super) event: EventId,
    /// As written, before any delete horizon.
    pub(super) bytes: u32,
    pub(super) producer: ProducerId,
    /// Counts from 1 into the log's compacted offsets; 0 while the record stays.
    pub(super) compacted: u32,
}

impl Record {
    /// None for a marker.
    #[inline(always)]
    pub fn event(&self) -> Option<EventId> {
        match self.kind {
            RecordKind::Committed | RecordKind::Open | RecordKind::Aborted => Some(self.event),
            RecordKind::CommitMarker | RecordKind::AbortMarker => None,
        }
    }

    pub fn producer(&self) -> ProducerId {
        self.producer
    }

    pub fn is_compacted(&self) -> bool {
        self.compacted > 0
    }

    /// Whether it was still there when the cleaner had removed `removals` records from its log.
    pub fn outlived(&self, removals: u32) -> bool {
        self.compacted == 0 || self.compacted > removals
    }

    /// As `Log::readable`.
    #[inline(always)]
    pub(super) fn readable(&self, reads_committed: bool, removals: u32) -> Option<EventId> {
        let is_hidden = reads_committed && matches!(self.kind, RecordKind::Aborted);
        if self.outlived(removals) && !is_hidden {
            self.event()
        } else {
            None
        }
    }

    /// Its size in a batch whose timestamps count from `horizon`.
    pub(super) fn bytes_with(&self, horizon: Option<Time>) -> u64 {
        let bytes = u64::from(self.bytes);
        let Some(delta) = horizon.map(|horizon| (self.timestamp - horizon).0) else {
            return bytes;
        };
        let body = bytes - varint_bytes(bytes - varint_bytes(bytes));
        let magnitude = if delta < 0 { !delta } else { delta };
        // The timestamp's delta took one byte while it was 0.
        let body = body - 1 + varint_bytes(magnitude.unsigned_abs());
        varint_bytes(body) + body
    }
}

/// A record as a producer sends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProducerRecord {
    pub event: EventId,
    pub key: Symbol,
    pub is_tombstone: bool,
    pub bytes: u64,
}

/// A record as `poll` returns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ConsumerRecord {
    pub partition: TopicPartition,
    pub offset: Offset,
    pub event: EventId,
}

/// What the broker needs to know about a batch to accept it. All its records share one timestamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BatchHeader {
    pub timestamp: Time,
    pub bytes: u64,
    pub has_null_key: bool,
    pub producer: ProducerId,
}

impl BatchHeader {
    /// A batch with no records yet, outside any transaction.
    pub fn empty(timestamp: Time) -> Self {
        Self {
            timestamp,
            bytes: BATCH_HEADER_BYTES,
            has_null_key: false,
            producer: ProducerId::NONE,
        }
    }
}

/// The length of the zigzag varint of a number that is not negative.
fn varint_bytes(number: u64) -> u64 {
    u64::from((number << 1 | 1).ilog2() / 7 + 1)
}

/// The size of the record at `offset_delta` in its batch, given the lengths of its key and value.
pub fn record_bytes(offset_delta: usize, key: Option<usize>, value: Option<usize>) -> u64 {
    let field = |length: Option<usize>| {
        length.map_or(1, |length| varint_bytes(length as u64) + length as u64)
    };
    // One byte each for the attributes, the timestamp delta of 0, and the header count of 0.
    let body = 3 + varint_bytes(offset_delta as u64) + field(key) + field(value);
    varint_bytes(body) + body
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn batches_have_kafkas_sizes() {
        let alone = |key, value| BATCH_HEADER_BYTES + record_bytes(0, key, value);
        assert_eq!(alone(None, Some(1)), 69);
        assert_eq!(alone(Some(2), Some(10)), 80);
        assert_eq!(alone(Some(4), Some(100)), 174);
        assert_eq!(alone(Some(2), None), 70);
        assert_eq!(
            [63, 64].map(|delta| record_bytes(delta, Some(2), Some(10))),
            [19, 20]
        );
    }
}
