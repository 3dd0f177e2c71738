//! Transactions as one partition sees them: markers and the last stable offset. Kafka's `ProducerStateManager`.

use super::Log;
use crate::base::{EventId, Millis, Symbol, Time};
use crate::kafka::config::TopicConfig;
use crate::kafka::record::{
    BATCH_HEADER_BYTES, BatchHeader, MARKER_BYTES, ProducerRecord, RecordKind,
};
use crate::kafka::{Journal, Offset, ProducerId};

/// The default `producer.id.expiration.ms`.
const REMEMBERED_FOR: Millis = Millis::DAY;

/// A transactional producer that has written here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Writer {
    id: ProducerId,
    open_from: Option<Offset>,
    last_batch: Offset,
    last_timestamp: Time,
}

impl Log {
    /// The last stable offset: the first of the earliest open transaction, or else the end. If that
    /// one is deleted, Kafka takes the batch that holds the log start, and so may answer with less than the start.
    pub fn stable(&self) -> Offset {
        let Some((first, _)) = self.first_open() else {
            return self.end();
        };
        if self.start >= self.end() {
            return self.end();
        }
        (first.0..=self.start.0)
            .map(Offset)
            .rfind(|&offset| self.record(offset).begins_batch)
            .unwrap_or(first)
    }

    /// How far a consumer may read.
    #[inline(always)]
    pub fn visible_end(&self, reads_committed: bool) -> Offset {
        if reads_committed && !self.writers.is_empty() {
            self.stable().max(self.start)
        } else {
            self.end()
        }
    }

    /// The event that a consumer gets for this offset, if it fetched it after `removals` compactions.
    pub fn readable(
        &self,
        offset: Offset,
        reads_committed: bool,
        removals: u32,
    ) -> Option<EventId> {
        self.record(offset).readable(reads_committed, removals)
    }

    /// The earliest open transaction: its first offset and its producer.
    pub fn first_open(&self) -> Option<(Offset, ProducerId)> {
        self.writers
            .iter()
            .filter_map(|writer| Some((writer.open_from?, writer.id)))
            .min()
    }

    /// Notes a producer's latest batch, which opens its transaction here if none is open.
    pub(super) fn track(&mut self, id: ProducerId, batch: Offset, last_timestamp: Time) {
        let open_from = self
            .writers
            .iter()
            .find(|writer| writer.id == id)
            .and_then(|writer| writer.open_from);
        self.writers.retain(|writer| writer.id != id);
        self.writers.push(Writer {
            id,
            open_from: open_from.or(Some(batch)),
            last_batch: batch,
            last_timestamp,
        });
    }

    /// The cleaner keeps the header of such a batch, so that the producer can be recognised after a restart.
    pub(super) fn is_last_of_its_writer(&self, batch: Offset, now: Time) -> bool {
        let is_known = |writer: &Writer| {
            writer.open_from.is_some() || now - writer.last_timestamp < REMEMBERED_FOR
        };
        self.writers
            .iter()
            .any(|writer| writer.last_batch == batch && is_known(writer))
    }

    /// Writes the marker, which settles the producer's open records.
    pub(in crate::kafka) fn end_transaction(
        &mut self,
        producer: ProducerId,
        commits: bool,
        config: &TopicConfig,
        journal: &mut Journal<'_>,
    ) {
        let at = self.end();
        let batch = BatchHeader {
            bytes: MARKER_BYTES,
            producer,
            ..BatchHeader::empty(journal.now())
        };
        let bytes = MARKER_BYTES - BATCH_HEADER_BYTES;
        let marker = ProducerRecord {
            event: EventId(0),
            key: Symbol::NULL,
            is_tombstone: false,
            bytes,
        };
        self.append(&batch, [marker].into_iter(), config, journal);
        let writer = self.writers.iter_mut().find(|writer| writer.id == producer);
        let first = writer
            .and_then(|writer| writer.open_from.take())
            .unwrap_or(at);
        for offset in (first.0..at.0).map(Offset) {
            if self.record(offset).producer == producer {
                if commits {
                    self.record_mut(offset).kind = RecordKind::Committed;
                } else {
                    self.record_mut(offset).kind = RecordKind::Aborted;
                    self.aborted.push(offset);
                }
            }
        }
        self.record_mut(at).kind = if commits {
            RecordKind::CommitMarker
        } else {
            RecordKind::AbortMarker
        };
    }
}
