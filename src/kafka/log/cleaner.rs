//! One cleaning of a compacted log. Kafka's `Cleaner`.

use super::{Log, Segment};
use crate::base::{Cause, Millis, Symbol, Time};
use crate::kafka::config::{Compaction, TopicConfig};
use crate::kafka::record::{BATCH_HEADER_BYTES, RecordKind};
use crate::kafka::{Event, Journal, Offset, ProducerId};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

/// What earlier cleanings have left, so that the next need not pass over their gaps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Cleaned {
    pub checkpoint: Offset,
    batches: Rc<[Batch]>,
}

/// A batch that a cleaning has kept.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Batch {
    offsets: Range<Offset>,
    /// From when its tombstones, or its marker, may go.
    horizon: Option<Time>,
}

/// What one cleaning knows as it passes over the batches.
struct Cleaning {
    now: Time,
    delete_retention: Millis,
    end: Offset,
    /// Each key's last offset in the dirty range.
    latest: BTreeMap<Symbol, Offset>,
    /// The producers that have had a batch since their last marker.
    writing: BTreeSet<ProducerId>,
    tombstones_dropped: u32,
}

fn offsets(range: &Range<Offset>) -> impl Iterator<Item = Offset> + use<> {
    (range.start.0..range.end.0).map(Offset)
}

impl Log {
    /// When the tombstone at this offset may be dropped, once a cleaning has kept it.
    pub fn delete_horizon(&self, offset: Offset) -> Option<Time> {
        let batches = &self.cleaned.batches;
        batches
            .get(batches.partition_point(|batch| batch.offsets.end <= offset))?
            .horizon
    }

    /// Rewrites every segment below the first uncleanable offset, and returns how many batches it read.
    pub(in crate::kafka) fn clean(
        &mut self,
        config: &TopicConfig,
        rules: &Compaction,
        journal: &mut Journal<'_>,
    ) -> usize {
        let now = journal.now();
        let removals = self.compacted.len();
        let end = self.dirtiness(rules, now).uncleanable;
        let mut latest = BTreeMap::new();
        for offset in offsets(&(self.first_dirty()..end)) {
            if self.record(offset).kind == RecordKind::Committed {
                latest.insert(self.record(offset).key, offset);
            }
        }
        let mut cleaning = Cleaning {
            now,
            delete_retention: rules.delete_retention,
            end,
            latest,
            writing: BTreeSet::new(),
            tombstones_dropped: 0,
        };

        let base = self.segments[self.oldest].base;
        let mut batches: Vec<Batch> = self
            .cleaned
            .batches
            .iter()
            .filter(|old| old.offsets.start >= base)
            .cloned()
            .collect();
        batches.extend(
            self.batches(self.cleaned.checkpoint.max(base), end)
                .map(|offsets| Batch {
                    offsets,
                    horizon: None,
                }),
        );
        let read = batches.len();
        batches.retain_mut(|batch| self.filter(batch, &mut cleaning));
        let merged = self.merge_segments(end, &batches, config);
        self.cleaned = Cleaned {
            checkpoint: end,
            batches: batches.into(),
        };

        let partition = self.partition;
        let removed = (self.compacted.len() - removals) as u32;
        let tombstones = cleaning.tombstones_dropped;
        journal.note(
            Event::Compacted {
                partition,
                below: end,
                removed,
                tombstones,
                merged,
            },
            Cause::Setting,
        );
        read
    }

    /// Removes the batch's records that are no longer needed, and says whether anything of it stays.
    fn filter(&mut self, batch: &mut Batch, cleaning: &mut Cleaning) -> bool {
        let first = *self.record(batch.offsets.start);
        let is_expired = batch.horizon.is_some_and(|horizon| horizon <= cleaning.now);
        let is_marker = first.event().is_none();
        let is_idle_marker = is_marker && !cleaning.writing.remove(&first.producer);
        if !is_marker {
            cleaning.writing.insert(first.producer);
        }
        let mut kept = Vec::new();
        let mut needs_horizon = is_idle_marker;
        for offset in offsets(&batch.offsets) {
            let record = *self.record(offset);
            let is_latest = record.key != Symbol::NULL
                && cleaning
                    .latest
                    .get(&record.key)
                    .is_none_or(|&at| offset >= at);
            let stays = match record.kind {
                _ if record.is_compacted() => continue,
                RecordKind::Aborted => false,
                RecordKind::CommitMarker | RecordKind::AbortMarker => {
                    !(is_idle_marker && is_expired)
                }
                RecordKind::Committed | RecordKind::Open => {
                    is_latest && !(record.is_tombstone && is_expired)
                }
            };
            if stays {
                needs_horizon |= record.is_tombstone;
                kept.push(record);
            } else {
                cleaning.tombstones_dropped +=
                    u32::from(is_latest && record.kind == RecordKind::Committed);
                self.compacted.push(offset);
                self.record_mut(offset).compacted = self.compacted.len() as u32;
            }
        }
        if needs_horizon && batch.horizon.is_none() {
            batch.horizon = Some(cleaning.now + cleaning.delete_retention);
        }
        // The header of the last batch stays, so that a consumer can get past the gap.
        let stays = !kept.is_empty()
            || batch.offsets.end == cleaning.end
            || self.is_last_of_its_writer(batch.offsets.start, cleaning.now);
        let bytes = BATCH_HEADER_BYTES
            + kept
                .iter()
                .map(|record| record.bytes_with(batch.horizon))
                .sum::<u64>();
        self.record_mut(batch.offsets.start).batch_bytes = if stays { bytes as u32 } else { 0 };
        stays
    }

    /// Joins neighbours that fitted one segment before this cleaning. Returns how many fewer there are.
    fn merge_segments(&mut self, end: Offset, batches: &[Batch], config: &TopicConfig) -> u32 {
        let mut segments: Vec<Segment> = Vec::new();
        for old in self.segments() {
            match segments.last_mut() {
                Some(last) if old.base < end && last.bytes + old.bytes <= config.segment_bytes => {
                    last.end = old.end;
                    last.bytes += old.bytes;
                    last.modified = old.modified;
                }
                _ => segments.push(old.clone()),
            }
        }
        let mut batches = batches.iter().peekable();
        for segment in segments.iter_mut().filter(|segment| segment.base < end) {
            segment.bytes = 0;
            segment.first_timestamp = None;
            segment.largest_timestamp = None;
            while let Some(batch) = batches.next_if(|batch| batch.offsets.start < segment.end) {
                let first = self.record(batch.offsets.start);
                segment.grow(segment.end, first.batch_bytes.into(), first.timestamp);
            }
        }
        let merged = self.segments.len() - self.oldest - segments.len();
        self.bytes = segments.iter().map(|segment| segment.bytes).sum();
        self.segments.truncate(self.oldest);
        for segment in segments {
            self.segments.push(segment);
        }
        merged as u32
    }
}
