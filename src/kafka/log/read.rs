//! Reading a log: how far a fetch goes, and finding a record by its time.

use super::{Log, Segment};
use crate::base::Time;
use crate::kafka::Offset;

impl Log {
    /// Where a fetch from `from` ends: at whole batches within `max_bytes`, though never before the end
    /// of the first, and never past the end of that batch's segment.
    pub fn fetch_end(&self, from: Offset, max_bytes: u64) -> Offset {
        let active = self.active();
        let is_last = from.0 + 1 == active.end.0 && from.0 >= active.base.0;
        let segment = if is_last {
            active
        } else {
            &self.segments[self.segment_index(from)]
        };
        if (is_last || segment.bytes <= max_bytes) && from >= self.cleaned.checkpoint {
            return segment.end;
        }
        let own = (0..=self.index_of(from))
            .rfind(|&index| self.records[index].begins_batch)
            .unwrap_or(0);
        let Some(first) =
            (own..self.records.len()).find(|&index| self.records[index].batch_bytes > 0)
        else {
            return self.end();
        };
        let first = self.first + first as i64;
        let segment_end = self.segments[self.segment_index(first)].end;
        let mut bytes = 0;
        let mut end = from;
        let mut is_dropped = false;
        let mut rest = first..segment_end;
        while rest.start.0 < rest.end.0 {
            for record in self.records(&rest) {
                if record.begins_batch {
                    let size = u64::from(record.batch_bytes);
                    if bytes > 0 && size > 0 && bytes + size > max_bytes {
                        return end;
                    }
                    bytes += size;
                    is_dropped = size == 0;
                }
                rest.start.0 += 1;
                if !is_dropped {
                    end = rest.start;
                }
            }
        }
        end
    }

    /// The offsets of each batch that was written from `from`, which begins one, up to `to`.
    pub(super) fn batches(
        &self,
        mut from: Offset,
        to: Offset,
    ) -> impl Iterator<Item = std::ops::Range<Offset>> {
        std::iter::from_fn(move || {
            if from >= to {
                return None;
            }
            let end = (from.0 + 1..to.0)
                .map(Offset)
                .find(|&offset| self.record(offset).begins_batch)
                .unwrap_or(to);
            let batch = from..end;
            from = end;
            Some(batch)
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
