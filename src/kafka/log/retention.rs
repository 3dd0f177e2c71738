//! Which segments a retention check deletes. Kafka's `UnifiedLog.deleteOldSegments`.

use super::{Deletion, Log, Segment, stored_timestamp};
use crate::base::{Cause, Millis, Time};
use crate::kafka::config::TopicConfig;
use crate::kafka::record::BatchHeader;
use crate::kafka::{Event, Journal, Offset};

/// The three passes of a check, with the limit that each applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeletionReason {
    LogStart,
    Size(u64),
    Time(Millis),
}

/// The passes that a check makes over a log with these settings, in Kafka's order.
fn passes(config: &TopicConfig) -> impl Iterator<Item = DeletionReason> {
    let limits = [
        config.retention_bytes.map(DeletionReason::Size),
        config.retention.map(DeletionReason::Time),
    ];
    std::iter::once(DeletionReason::LogStart).chain(limits.into_iter().flatten())
}

impl Log {
    /// From when one pass would delete the segment at `index`, were it the oldest of a log of `bytes`.
    fn deletable_by(&self, pass: DeletionReason, index: usize, bytes: u64) -> Option<Time> {
        const ALREADY: Time = Time(0);
        let segment = &self.segments[index];
        // An empty active segment has no timestamp, and is never deleted.
        let newest = segment.newest()?;
        match pass {
            DeletionReason::LogStart => {
                (self.segments.get(index + 1)?.base <= self.start).then_some(ALREADY)
            }
            DeletionReason::Size(floor) => (bytes - segment.bytes >= floor).then_some(ALREADY),
            DeletionReason::Time(retention) => Some(newest + retention + Millis::ONE),
        }
    }

    /// As `deletable_by`, for whichever pass comes to it first.
    fn deletable_at(&self, index: usize, bytes: u64, config: &TopicConfig) -> Option<Time> {
        let by = |pass| self.deletable_by(pass, index, bytes);
        let by_size = config
            .retention_bytes
            .map(DeletionReason::Size)
            .and_then(by);
        let by_time = config.retention.map(DeletionReason::Time).and_then(by);
        by(DeletionReason::LogStart).or(by_size).or(by_time)
    }

    /// From when a check would delete something, if nothing more is written.
    pub fn deletable_from(&self, config: &TopicConfig) -> Option<Time> {
        self.deletable_at(self.oldest, self.bytes, config)
    }

    /// The batch's timestamp, but only if it will change nothing of when segments are deleted or cleaned. `check` is
    /// the first retention check that will delete something, from any log.
    #[inline]
    pub(in crate::kafka) fn fits_its_plans(
        &self,
        batch: &BatchHeader,
        config: &TopicConfig,
        check: Option<Time>,
        now: Time,
    ) -> Option<Time> {
        let active = self.active();
        let timestamp = stored_timestamp(batch, config, now);
        // Only the age of the oldest segment counts, and only by the check that it leads to.
        let keeps_age = active.largest_timestamp?.0 >= timestamp.0
            || self.oldest + 1 < self.segments.len()
            || config.retention.is_none_or(|retention| {
                config.compaction.is_none()
                    && check.is_some_and(|check| timestamp + retention < check)
            });
        let fits = keeps_age
            && config.retention_bytes.is_none()
            && active.should_roll(batch.bytes, timestamp, config).is_none();
        fits.then_some(timestamp)
    }

    /// The live segments, each with the time from which a check would delete it, if nothing more is
    /// written. A segment cannot go before those ahead of it.
    pub fn forecast<'a>(
        &'a self,
        config: &'a TopicConfig,
    ) -> impl Iterator<Item = (&'a Segment, Option<Time>)> {
        let mut bytes = self.bytes;
        let mut ahead = Some(Time(0));
        (self.oldest..self.segments.len()).map(move |index| {
            ahead = ahead
                .zip(self.deletable_at(index, bytes, config))
                .map(|(ahead, own)| ahead.max(own));
            bytes -= self.segments[index].bytes;
            (&self.segments[index], ahead)
        })
    }

    /// Runs one retention check, and says whether it deleted anything.
    pub(in crate::kafka) fn delete_old_segments(
        &mut self,
        config: &TopicConfig,
        journal: &mut Journal<'_>,
    ) -> bool {
        let now = journal.now();
        let before = self.oldest;
        for reason in passes(config) {
            let first = self.oldest;
            while self
                .deletable_by(reason, self.oldest, self.bytes)
                .is_some_and(|from| from <= now)
            {
                if self.oldest + 1 == self.segments.len() {
                    self.segments.push(Segment::empty(self.end()));
                }
                self.segments[self.oldest].deletion = Some(Deletion { at: now, reason });
                self.bytes -= self.segments[self.oldest].bytes;
                self.oldest += 1;
            }
            if self.oldest > first {
                let from = self.segments[first].base;
                let to = self.segments[self.oldest].base;
                let segments = (self.oldest - first) as u32;
                let event = Event::SegmentsDeleted {
                    partition: self.partition,
                    from,
                    to,
                    segments,
                    reason,
                };
                let cause = journal.note(event, Cause::Setting);
                self.raise_start(to, cause);
            }
        }
        self.oldest > before
    }

    /// Moves the log start, but never back.
    pub(in crate::kafka) fn raise_start(&mut self, start: Offset, cause: Cause) {
        if start > self.start {
            self.start = start;
            self.start_cause = cause;
        }
    }
}
