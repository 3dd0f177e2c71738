//! Records, and their size on disk (format v2, uncompressed, no headers).

use super::{Offset, TopicPartition};
use crate::base::{EventId, Symbol, Time};

pub const BATCH_HEADER_BYTES: u64 = 61;

/// A record in a log. Its offset is its place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub timestamp: Time,
    pub event: EventId,
    pub key: Symbol,
    pub value: Symbol,
    /// The size of the batch that this record begins; 0 inside a batch.
    pub batch_bytes: u32,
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
}

/// The length of the zigzag varint of a number that is not negative.
fn varint_bytes(number: u64) -> u64 {
    u64::from((number << 1 | 1).ilog2() / 7 + 1)
}

/// The size of the record at `offset_delta` in its batch, given the lengths of its key and value.
pub fn record_bytes(offset_delta: usize, key: Option<usize>, value: Option<usize>) -> u64 {
    let field = |length: Option<usize>| length.map_or(1, |length| varint_bytes(length as u64) + length as u64);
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
        assert_eq!([63, 64].map(|delta| record_bytes(delta, Some(2), Some(10))), [19, 20]);
    }
}
