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
        /// How many records the cleaner had removed by then.
        removals: u32,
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
    /// How many of the log's compacted and aborted offsets the entries count.
    removals: u32,
    aborts: usize,
    /// The `removals` that the fetched records outlived.
    fetched_after: u32,
}

const COUNTERS: usize = 5;
const FETCHED: usize = 0;
/// The counters of what is still in the log.
const IN_LOG: Range<usize> = 1..3;
/// These two follow the log's lists, and no range.
const ABORTED: usize = 5;
const COMPACTED: usize = 6;

/// In the order in which they rise, and the reverse of that in which they fall, so that no event
/// passes for lost on the way.
fn counters(entry: &mut Entry) -> [&mut u16; COUNTERS + 2] {
    let Entry { fetched, ahead, kept, early, copies, aborted, compacted, .. } = entry;
    [fetched, ahead, kept, early, copies, aborted, compacted]
}

/// The parts of `range` below and above `other`.
fn outside(range: &Range<Offset>, other: &Range<Offset>) -> [Range<Offset>; 2] {
    [range.start..range.end.min(other.start), range.start.max(other.end).max(other.start)..range.end]
}

impl Ledger {
    /// Follows a partition that the group reads.
    pub(in crate::app) fn follow(&mut self, log: &Log, reader: Reader, source: &Source) {
        let (partition, start, end) = (log.partition(), log.start(), log.end());
        let (removals, aborts) = (log.compacted().len() as u32, log.aborted().len());
        let (cursor, fetched, fetched_after) = match reader {
            Reader::Position { next, fetched, removals: then } => {
                (Some(next), next..if then < removals { fetched } else { fetched.min(start) }, then)
            }
            Reader::Commit(offset) => (Some(offset), Range::default(), 0),
            Reader::Nowhere => (None, Range::default(), 0),
        };
        let began = self.windows.get(&partition).map_or_else(|| self.began_on_new(partition), |window| window.began);
        let began = began.or(cursor).map(|began| began.min(end));
        let ahead = cursor.unwrap_or(start).clamp(start, end)..end;
        let ranges = [fetched, ahead, start..end, Offset(0)..began.unwrap_or(start), Offset(0)..end];
        self.shift(log, Window { ranges, began, removals, aborts, fetched_after }, source);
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
        let mut change = |offset: Offset, by: i16, counter: usize| {
            if let Some(event) = log.record(offset).event() {
                self.update(event, source, |entry| {
                    let count = &mut *counters(entry)[counter];
                    *count = count.wrapping_add_signed(by);
                });
            }
        };
        // Either range is empty, since the lists only grow until the topic is forgotten.
        let (was, is) = (old.removals as usize, new.removals as usize);
        log.aborted().range(old.aborts..new.aborts).for_each(|&at| change(at, 1, ABORTED));
        log.compacted().range(was..is).for_each(|&at| change(at, 1, COMPACTED));
        let rises = (0..COUNTERS).map(|counter| (counter, &old, &new, 1));
        for (counter, from, to, by) in rises.chain((0..COUNTERS).rev().map(|counter| (counter, &new, &old, -1))) {
            let (removals, is_comparable) = match counter {
                FETCHED => (to.fetched_after, to.fetched_after == from.fetched_after),
                _ => (if IN_LOG.contains(&counter) { old.removals } else { 0 }, true),
            };
            let counted = if is_comparable { from.ranges[counter].clone() } else { Range::default() };
            for range in outside(&to.ranges[counter], &counted) {
                let offsets = (range.start.0..range.end.0).map(Offset).filter(|&at| log.record(at).outlived(removals));
                offsets.for_each(|at| change(at, by, counter));
            }
        }
        for &at in log.compacted().range(was..is) {
            let counting = IN_LOG.filter(|&counter| new.ranges[counter].contains(&at));
            counting.for_each(|counter| change(at, -1, counter));
        }
        log.aborted().range(new.aborts..old.aborts).for_each(|&at| change(at, -1, ABORTED));
        log.compacted().range(is..was).for_each(|&at| change(at, -1, COMPACTED));
    }
}
