//! One partition's log: append, roll and read. Kafka's `UnifiedLog`.

mod admin;
mod retention;
mod segment;

pub use retention::DeletionReason;
pub use segment::{Deletion, RollReason, Segment};

use super::config::TopicConfig;
use super::record::{BatchHeader, Record};
use super::{Event, Journal, KafkaError, Offset, TopicPartition};
use crate::base::{Cause, Chunks, EventId, Symbol, Time};

/// Deleted records and segments stay in memory, behind `start`: the page draws them as ghosts, and a
/// consumer may have fetched them before they went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    partition: TopicPartition,
    records: Chunks<Record>,
    segments: Chunks<Segment, 256>,
    /// The index of the first segment that is not deleted.
    oldest: usize,
    start: Offset,
    start_cause: Cause,
    bytes: u64,
}

impl Log {
    pub fn new(partition: TopicPartition) -> Self {
        let mut segments = Chunks::default();
        segments.push(Segment::empty(Offset(0)));
        let (records, start) = (Chunks::default(), Offset(0));
        Self { partition, records, segments, oldest: 0, start, start_cause: Cause::Command, bytes: 0 }
    }

    pub fn partition(&self) -> TopicPartition {
        self.partition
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
        Offset::at(self.records.len())
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// The record that was written at an offset below `end`, deleted or not.
    pub fn record(&self, offset: Offset) -> &Record {
        &self.records[offset.index()]
    }

    /// The segments that are not deleted, oldest first.
    pub fn segments(&self) -> impl Iterator<Item = &Segment> {
        self.segments.range(self.oldest..self.segments.len())
    }

    /// The segment that holds or held `offset` and all later ones, deleted or not.
    pub fn segments_from(&self, offset: Offset) -> impl Iterator<Item = &Segment> {
        self.segments.range(self.segment_index(offset)..self.segments.len())
    }

    pub fn active(&self) -> &Segment {
        &self.segments[self.segments.len() - 1]
    }

    fn segment_index(&self, offset: Offset) -> usize {
        self.segments.partition_point(|segment| segment.base <= offset).saturating_sub(1)
    }

    /// Whether the broker would take the batch. The checks come in Kafka's order.
    pub fn validate(&self, batch: &BatchHeader, config: &TopicConfig, now: Time) -> Result<(), KafkaError> {
        let (earliest, latest) = (now - config.timestamp_before_max, now + config.timestamp_after_max);
        if batch.bytes > config.max_message_bytes {
            Err(KafkaError::RecordTooLarge)
        } else if config.compact && batch.has_null_key {
            Err(KafkaError::KeyRequired(self.partition))
        } else if !config.log_append_time && !(earliest..=latest).contains(&batch.timestamp) {
            Err(KafkaError::InvalidTimestamp { timestamp: batch.timestamp, offset: self.end(), earliest, latest })
        } else if batch.bytes > config.segment_bytes {
            Err(KafkaError::RecordBatchTooLarge)
        } else {
            Ok(())
        }
    }

    /// Writes a batch that has passed `validate`. Each record is an event, a key and a value.
    pub(super) fn append(
        &mut self,
        batch: &BatchHeader,
        records: impl Iterator<Item = (EventId, Symbol, Symbol)>,
        config: &TopicConfig,
        journal: &mut Journal<'_>,
    ) {
        let timestamp = if config.log_append_time { journal.now() } else { batch.timestamp };
        if let Some(reason) = self.active().should_roll(batch.bytes, timestamp, config) {
            self.segments.push(Segment::empty(self.end()));
            journal.note(Event::SegmentRolled { partition: self.partition, base: self.end(), reason }, Cause::Setting);
        }
        let mut batch_bytes = batch.bytes as u32;
        for (event, key, value) in records {
            self.records.push(Record { timestamp, event, key, value, batch_bytes: std::mem::take(&mut batch_bytes) });
        }
        let (active, end) = (self.segments.len() - 1, self.end());
        self.segments[active].grow(end, batch.bytes, timestamp);
        self.bytes += batch.bytes;
    }

    /// Where a fetch from `from` ends: at whole batches within `max_bytes`, though never before the end
    /// of the first, and never past the end of the segment.
    pub fn fetch_end(&self, from: Offset, max_bytes: u64) -> Offset {
        let segment = &self.segments[self.segment_index(from)];
        if segment.bytes <= max_bytes || from >= segment.end {
            return segment.end;
        }
        let sizes = |index: usize| u64::from(self.records[index].batch_bytes);
        let mut bytes = (0..=from.index()).rev().map(sizes).find(|&bytes| bytes > 0).unwrap_or(0);
        let overflow = (from.index() + 1..segment.end.index()).find(|&index| {
            bytes += sizes(index);
            sizes(index) > 0 && bytes > max_bytes
        });
        overflow.map_or(segment.end, Offset::at)
    }

    /// The first segment whose newest record is no older than `time`.
    pub fn segment_reaching(&self, time: Time) -> Option<&Segment> {
        self.segments().find(|segment| segment.largest_timestamp.is_some_and(|largest| largest >= time))
    }

    /// The first record no older than `time`. As in Kafka, only one segment is searched.
    pub fn offset_for_time(&self, time: Time) -> Option<Offset> {
        let segment = self.segment_reaching(time)?;
        let mut offsets = (segment.base.max(self.start).0..segment.end.0).map(Offset);
        offsets.find(|&offset| self.record(offset).timestamp >= time)
    }
}
