//! Carries the movements of logs, positions and commits into the entries that they pass over.

use super::{Entry, Ledger};
use crate::app::Source;
use crate::kafka::log::Log;
use crate::kafka::{Offset, Topic, TopicPartition};
use std::ops::Range;

/// Where a group stands in one partition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    /// Its live owner's position, and the end of what that owner has fetched.
    Position {
        next: Offset,
        fetched: Offset,
    },
    Commit(Offset),
    Nowhere,
}

/// The offsets of one partition that the entries count at present, by the counter that counts them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Window {
    ranges: [Range<Offset>; COUNTERS],
    /// The group's first position.
    began: Option<Offset>,
}

const COUNTERS: usize = 5;

/// In the order in which they rise, and the reverse of that in which they fall, so that no event
/// passes for lost on the way.
fn counters(entry: &mut Entry) -> [&mut u8; COUNTERS] {
    [&mut entry.fetched, &mut entry.ahead, &mut entry.kept, &mut entry.early, &mut entry.copies]
}

/// The parts of `range` below and above `other`.
fn outside(range: &Range<Offset>, other: &Range<Offset>) -> [Range<Offset>; 2] {
    [range.start..range.end.min(other.start), range.start.max(other.end).max(other.start)..range.end]
}

impl Ledger {
    /// Follows a partition that the group reads.
    pub(in crate::app) fn follow(&mut self, log: &Log, reader: Reader, source: &Source) {
        let (partition, start, end) = (log.partition(), log.start(), log.end());
        let (cursor, fetched) = match reader {
            Reader::Position { next, fetched } => (Some(next), next..fetched.min(start)),
            Reader::Commit(offset) => (Some(offset), Range::default()),
            Reader::Nowhere => (None, Range::default()),
        };
        let began = self.windows.get(&partition).map_or_else(|| self.began_on_new(partition), |window| window.began);
        let began = began.or(cursor).map(|began| began.min(end));
        let ahead = cursor.unwrap_or(start).clamp(start, end)..end;
        let ranges = [fetched, ahead, start..end, Offset(0)..began.unwrap_or(start), Offset(0)..end];
        self.shift(log, Window { ranges, began }, source);
    }

    /// What a group misses on a partition added under it did not come before the group began.
    fn began_on_new(&self, partition: TopicPartition) -> Option<Offset> {
        let first = self.windows.get(&TopicPartition { partition: 0, ..partition })?;
        first.began.map(|_| Offset(0))
    }

    /// Stops counting a topic that the group does not read.
    pub(in crate::app) fn forget(&mut self, topic: &Topic, source: &Source) {
        for log in &topic.logs {
            let Some(&Window { began, .. }) = self.windows.get(&log.partition()) else { return };
            self.shift(log, Window { began, ..Window::default() }, source);
        }
    }

    fn shift(&mut self, log: &Log, new: Window, source: &Source) {
        let window = self.windows.entry(log.partition()).or_default();
        if *window == new {
            return;
        }
        let old = std::mem::replace(window, new.clone());
        let mut apply = |counter: usize, from: &Window, to: &Window, change: i8| {
            for range in outside(&to.ranges[counter], &from.ranges[counter]) {
                for offset in range.start.0..range.end.0 {
                    self.update(log.record(Offset(offset)).event, source, |entry| {
                        let count = &mut *counters(entry)[counter];
                        *count = count.wrapping_add_signed(change);
                    });
                }
            }
        };
        (0..COUNTERS).for_each(|counter| apply(counter, &old, &new, 1));
        (0..COUNTERS).rev().for_each(|counter| apply(counter, &new, &old, -1));
    }
}
