//! One partition's log: what it holds, and appending to it. Kafka's `UnifiedLog`.

mod admin;
mod cleaner;
mod dirtiness;
mod invariants;
mod read;
mod retention;
mod segment;
mod transactions;

pub use retention::DeletionReason;
pub use segment::{Deletion, RollReason, Segment};

use super::config::TopicConfig;
use super::record::{BatchHeader, ProducerRecord, Record, RecordKind};
use super::{Event, Journal, KafkaError, Offset, ProducerId, TopicPartition};
use crate::base::{Cause, Chunks, Time};
use cleaner::Cleaned;
use transactions::Writer;

/// The records of one partition.
///
/// Deleted records and segments stay in memory, behind `start`: the page draws them as ghosts, and a
/// consumer may have fetched them before they went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    partition: TopicPartition,
    /// The offset of the first record that it ever held.
    first: Offset,
    /// In small chunks, since each checkpoint of a growing log has its own copy of the last.
    records: Chunks<Record, 256>,
    segments: Chunks<Segment, 64>,
    /// The index of the first segment that is not deleted.
    oldest: usize,
    start: Offset,
    start_cause: Cause,
    bytes: u64,
    cleaned: Cleaned,
    /// The offsets whose records the cleaner has removed, in the order of their going.
    compacted: Chunks<Offset>,
    /// Likewise, those whose transaction was aborted.
    aborted: Chunks<Offset>,
    writers: Vec<Writer>,
}

/// The timestamp that the log gives a batch which arrives `now`.
fn stored_timestamp(batch: &BatchHeader, config: &TopicConfig, now: Time) -> Time {
    if config.log_append_time {
        now
    } else {
        batch.timestamp
    }
}

impl Log {
    pub fn new(partition: TopicPartition, first: Offset) -> Self {
        let mut segments = Chunks::default();
        segments.push(Segment::empty(first));
        Self {
            partition,
            first,
            records: Chunks::default(),
            segments,
            oldest: 0,
            start: first,
            start_cause: Cause::Command,
            bytes: 0,
            cleaned: Cleaned::default(),
            compacted: Chunks::default(),
            aborted: Chunks::default(),
            writers: Vec::new(),
        }
    }

    pub fn partition(&self) -> TopicPartition {
        self.partition
    }

    /// The offset at which it began. It never held a record below that.
    pub fn first(&self) -> Offset {
        self.first
    }

    /// Where the record at an offset is in `records`.
    #[inline(always)]
    fn index_of(&self, offset: Offset) -> usize {
        (offset.0 - self.first.0) as usize
    }

    fn record_mut(&mut self, offset: Offset) -> &mut Record {
        let index = self.index_of(offset);
        &mut self.records[index]
    }

    pub fn start(&self) -> Offset {
        self.start
    }

    /// What last moved the log start.
    pub fn start_cause(&self) -> Cause {
        self.start_cause
    }

    /// The log end offset, which with one replica is also the high watermark.
    pub fn end(&self) -> Offset {
        Offset(self.first.0 + self.records.len() as i64)
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// The record that was written at an offset from `first` to below `end`, deleted or not.
    pub fn record(&self, offset: Offset) -> &Record {
        &self.records[self.index_of(offset)]
    }

    /// The first records of a range that is not empty, as many as lie together in memory.
    pub fn records(&self, range: &std::ops::Range<Offset>) -> &[Record] {
        self.records
            .first_slice(self.index_of(range.start)..self.index_of(range.end))
    }

    /// The offsets from `start` on that hold a record of the application's.
    pub fn data_offsets(&self) -> impl Iterator<Item = Offset> {
        let holds_data = |record: &Record| record.event().is_some() && !record.is_compacted();
        (self.start.0..self.end().0)
            .map(Offset)
            .filter(move |&offset| holds_data(self.record(offset)))
    }

    /// The offsets whose records the cleaner has removed, in the order of their going.
    pub fn compacted(&self) -> &Chunks<Offset> {
        &self.compacted
    }

    /// The offsets whose transaction was aborted, in the order of the aborts.
    pub fn aborted(&self) -> &Chunks<Offset> {
        &self.aborted
    }

    /// The segments that are not deleted, oldest first.
    pub fn segments(&self) -> impl Iterator<Item = &Segment> {
        self.segments.range(self.oldest..self.segments.len())
    }

    /// The segment that holds or held `offset` and all later ones, deleted or not.
    pub fn segments_from(&self, offset: Offset) -> impl Iterator<Item = &Segment> {
        self.segments
            .range(self.segment_index(offset)..self.segments.len())
    }

    /// The segment that is being written to.
    pub fn active(&self) -> &Segment {
        &self.segments[self.segments.len() - 1]
    }

    /// The index of the segment that holds or held `offset`.
    fn segment_index(&self, offset: Offset) -> usize {
        self.segments
            .partition_point(|segment| segment.base <= offset)
            .saturating_sub(1)
    }

    /// Whether the broker would take the batch. The checks come in Kafka's order.
    pub fn validate(
        &self,
        batch: &BatchHeader,
        config: &TopicConfig,
        now: Time,
    ) -> Result<(), KafkaError> {
        let earliest = now - config.timestamp_before_max;
        let latest = now + config.timestamp_after_max;
        if batch.bytes > config.max_message_bytes {
            Err(KafkaError::RecordTooLarge)
        } else if config.compaction.is_some() && batch.has_null_key {
            Err(KafkaError::KeyRequired(self.partition))
        } else if !config.log_append_time && !(earliest..=latest).contains(&batch.timestamp) {
            Err(KafkaError::InvalidTimestamp {
                timestamp: batch.timestamp,
                offset: self.end(),
                earliest,
                latest,
            })
        } else if batch.bytes > config.segment_bytes {
            Err(KafkaError::RecordBatchTooLarge)
        } else {
            Ok(())
        }
    }

    /// Begins a new segment if the batch does not belong in the active one, and returns the batch's timestamp.
    pub(super) fn make_room(
        &mut self,
        batch: &BatchHeader,
        config: &TopicConfig,
        journal: &mut Journal<'_>,
    ) -> Time {
        let timestamp = stored_timestamp(batch, config, journal.now());
        if let Some(reason) = self.active().should_roll(batch.bytes, timestamp, config) {
            self.segments.push(Segment::empty(self.end()));
            journal.note(
                Event::SegmentRolled {
                    partition: self.partition,
                    base: self.end(),
                    reason,
                },
                Cause::Setting,
            );
        }
        timestamp
    }

    /// Writes a batch that has passed `validate`.
    pub(super) fn append(
        &mut self,
        batch: &BatchHeader,
        records: impl Iterator<Item = ProducerRecord>,
        config: &TopicConfig,
        journal: &mut Journal<'_>,
    ) {
        let timestamp = self.make_room(batch, config, journal);
        self.extend_active(batch, records, timestamp, journal.now());
    }

    /// `append`, for a batch that belongs in the active segment.
    #[inline]
    pub(super) fn extend_active(
        &mut self,
        batch: &BatchHeader,
        records: impl Iterator<Item = ProducerRecord>,
        timestamp: Time,
        now: Time,
    ) {
        let first = self.end();
        let mut begins_batch = true;
        let producer = batch.producer;
        let kind = if producer == ProducerId::NONE {
            RecordKind::Committed
        } else {
            RecordKind::Open
        };
        for ProducerRecord {
            event,
            key,
            is_tombstone,
            bytes,
        } in records
        {
            self.records.push(Record {
                timestamp,
                key,
                kind,
                is_tombstone,
                batch_bytes: if begins_batch { batch.bytes as u32 } else { 0 },
                begins_batch,
                event,
                bytes: bytes as u32,
                producer,
                compacted: 0,
            });
            begins_batch = false;
        }
        let end = self.end();
        let index = self.segments.len() - 1;
        let active = &mut self.segments[index];
        active.grow(end, batch.bytes, timestamp);
        active.modified = Some(now);
        self.bytes += batch.bytes;
        if kind == RecordKind::Open {
            self.track(producer, first, timestamp);
        }
    }
}
