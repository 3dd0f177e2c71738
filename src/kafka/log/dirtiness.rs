//! Whether and when a log is worth cleaning. Kafka's `LogCleanerManager`.

use super::{Log, Segment};
use crate::base::{Millis, Time, earliest};
use crate::kafka::Offset;
use crate::kafka::config::{Compaction, Ratio};

/// What a cleaning at one instant would find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dirtiness {
    /// The cleaner may not touch this offset or any later.
    pub uncleanable: Offset,
    pub ratio: Ratio,
}

impl Log {
    /// The first offset that the cleaner has not seen.
    pub fn first_dirty(&self) -> Offset {
        self.cleaned.checkpoint.max(self.start)
    }

    /// The size of the segments that begin before the first dirty offset.
    fn clean_bytes(&self) -> u64 {
        self.segments()
            .take_while(|segment| segment.base < self.first_dirty())
            .map(|segment| segment.bytes)
            .sum()
    }

    /// The dirty segments that are closed.
    fn dirty_segments(&self) -> impl Iterator<Item = &Segment> {
        self.segments
            .range(self.segment_index(self.first_dirty()).max(self.oldest)..self.segments.len() - 1)
    }

    /// Those that no open transaction reaches into, each with the time from which `min.compaction.lag.ms` lets it,
    /// and all before it, be cleaned.
    fn cleanable_segments(&self, rules: &Compaction) -> impl Iterator<Item = (&Segment, Time)> {
        let stable = self.stable();
        let lag = rules.min_lag;
        let mut from = Time(0);
        self.dirty_segments()
            .take_while(move |segment| segment.end <= stable)
            .map(move |segment| {
                if lag > Millis::ZERO
                    && let Some(newest) = segment.newest()
                {
                    from = from.max(newest + lag);
                }
                (segment, from)
            })
    }

    pub fn dirtiness(&self, rules: &Compaction, now: Time) -> Dirtiness {
        let mut dirty = 0;
        let mut uncleanable = self.first_dirty();
        for (segment, _) in self
            .cleanable_segments(rules)
            .take_while(|&(_, from)| from <= now)
        {
            dirty += segment.bytes;
            uncleanable = segment.end;
        }
        Dirtiness {
            uncleanable,
            ratio: Ratio::of(dirty, dirty + self.clean_bytes()),
        }
    }

    /// From when the cleaner would take this log, if nothing more is written.
    pub fn cleanable_from(&self, rules: &Compaction) -> Option<Time> {
        let (_, first) = self
            .cleanable_segments(rules)
            .find(|(segment, _)| segment.bytes > 0)?;
        let clean = self.clean_bytes();
        let mut dirty = 0;
        let by_ratio = self.cleanable_segments(rules).find_map(|(segment, from)| {
            dirty += segment.bytes;
            (Ratio::of(dirty, dirty + clean) > rules.min_ratio).then_some(from)
        });
        let by_age = rules.max_lag.and_then(|lag| {
            let oldest = self
                .dirty_segments()
                .filter_map(|segment| segment.first_timestamp)
                .min()?;
            Some(first.max(oldest + lag + Millis::ONE))
        });
        earliest(by_ratio, by_age)
    }
}
