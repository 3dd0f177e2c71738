//! One partition's log: append, roll and read. Kafka's `UnifiedLog`.

mod admin;
mod cleaner;
mod dirtiness;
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

/// Deleted records and segments stay in memory, behind `start`: the page draws them as ghosts, and a
/// consumer may have fetched them before they went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    partition: TopicPartition,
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

impl Log {
    pub fn new(partition: TopicPartition) -> Self {
        let mut segments = Chunks::default();
        segments.push(Segment::empty(Offset(0)));
        Self {
            partition,
            records: Chunks::default(),
            segments,
            oldest: 0,
            start: Offset(0),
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

    /// The first records of a range that is not empty, as many as lie together in memory.
    pub fn records(&self, range: &std::ops::Range<Offset>) -> &[Record] {
        self.records
            .first_slice(range.start.index()..range.end.index())
    }

    /// The offsets from `start` on that hold a record of the application's.
    pub fn data_offsets(&self) -> impl Iterator<Item = Offset> {
        let holds_data = |record: &Record| record.event().is_some() && !record.is_compacted();
        (self.start.0..self.end().0)
            .map(Offset)
            .filter(move |&offset| holds_data(self.record(offset)))
    }

    pub fn compacted(&self) -> &Chunks<Offset> {
        &self.compacted
    }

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

    pub fn active(&self) -> &Segment {
        &self.segments[self.segments.len() - 1]
    }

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
        let (earliest, latest) = (
            now - config.timestamp_before_max,
            now + config.timestamp_after_max,
        );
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
        let timestamp = if config.log_append_time {
            journal.now()
        } else {
            batch.timestamp
        };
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
        let (timestamp, first, producer) = (
            self.make_room(batch, config, journal),
            self.end(),
            batch.producer,
        );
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
            let begins_batch = self.end() == first;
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
        }
        let (end, index) = (self.end(), self.segments.len() - 1);
        let active = &mut self.segments[index];
        active.grow(end, batch.bytes, timestamp);
        active.modified = Some(journal.now());
        self.bytes += batch.bytes;
        if kind == RecordKind::Open {
            self.track(producer, first, timestamp);
        }
    }

    /// Where a fetch from `from` ends: at whole batches within `max_bytes`, though never before the end
    /// of the first, and never past the end of that batch's segment.
    pub fn fetch_end(&self, from: Offset, max_bytes: u64) -> Offset {
        let segment = &self.segments[self.segment_index(from)];
        if segment.bytes <= max_bytes && from >= self.cleaned.checkpoint {
            return segment.end;
        }
        let own = (0..=from.index())
            .rfind(|&index| self.records[index].begins_batch)
            .unwrap_or(0);
        let Some(first) =
            (own..self.records.len()).find(|&index| self.records[index].batch_bytes > 0)
        else {
            return self.end();
        };
        let (mut bytes, mut end) = (0, from);
        for batch in self.batches(
            Offset::at(first),
            self.segments[self.segment_index(Offset::at(first))].end,
        ) {
            let size = u64::from(self.record(batch.start).batch_bytes);
            if bytes > 0 && size > 0 && bytes + size > max_bytes {
                break;
            }
            (bytes, end) = (bytes + size, if size > 0 { batch.end } else { end });
        }
        end
    }

    /// The offsets of each batch that was written from `from`, which begins one, up to `to`.
    fn batches(
        &self,
        mut from: Offset,
        to: Offset,
    ) -> impl Iterator<Item = std::ops::Range<Offset>> {
        std::iter::from_fn(move || {
            let end = (from.0 + 1..to.0)
                .map(Offset)
                .find(|&offset| self.record(offset).begins_batch)
                .unwrap_or(to);
            (from < to).then(|| std::mem::replace(&mut from, end)..end)
        })
    }

    /// The first segment whose newest record is no older than `time`. One that the cleaner has emptied goes by its
    /// last write, and so can hide those that follow.
    pub fn segment_reaching(&self, time: Time) -> Option<&Segment> {
        self.segments()
            .find(|segment| segment.newest().is_some_and(|newest| newest >= time))
    }

    /// The first record no older than `time`. As in Kafka, only one segment is searched.
    pub fn offset_for_time(&self, time: Time) -> Option<Offset> {
        let segment = self.segment_reaching(time)?;
        let mut offsets = (segment.base.max(self.start).0..segment.end.0).map(Offset);
        offsets.find(|&offset| {
            !self.record(offset).is_compacted() && self.record(offset).timestamp >= time
        })
    }
}
