//! Carries the movements of logs, positions and commits into the entries that they pass over.

use super::Ledger;
use super::entry::{Change, Counter};
use crate::app::Source;
use crate::base::Chunks;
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
    ranges: [Range<Offset>; RANGED.len()],
    /// The group's first position.
    began: Option<Offset>,
    /// How many of the log's compacted and aborted offsets the entries count.
    removals: u32,
    aborts: usize,
    /// The `removals` that the fetched records outlived.
    fetched_after: u32,
}

/// The other two counters follow the log's lists, and no range.
const RANGED: [Counter; 5] = [
    Counter::Fetched,
    Counter::Ahead,
    Counter::Kept,
    Counter::Early,
    Counter::Copies,
];
/// The counters of what is still in the log.
const IN_LOG: [Counter; 2] = [Counter::Ahead, Counter::Kept];

/// The parts of `range` below and above `other`.
fn outside(range: &Range<Offset>, other: &Range<Offset>) -> [Range<Offset>; 2] {
    [
        range.start..range.end.min(other.start),
        range.start.max(other.end).max(other.start)..range.end,
    ]
}

impl Ledger {
    /// Follows a partition that the group reads. Returns how many records it passed over, as `forget` does.
    pub(in crate::app) fn follow(&mut self, log: &Log, reader: Reader, source: &Source) -> u64 {
        let (partition, start, end) = (log.partition(), log.start(), log.end());
        let (removals, aborts) = (log.compacted().len() as u32, log.aborted().len());
        let (cursor, fetched, fetched_after) = match reader {
            Reader::Position {
                next,
                fetched,
                removals: then,
            } => (
                Some(next),
                next..if then < removals {
                    fetched
                } else {
                    fetched.min(start)
                },
                then,
            ),
            Reader::Commit(offset) => (Some(offset), Range::default(), 0),
            Reader::Nowhere => (None, Range::default(), 0),
        };
        let began = self
            .windows
            .get(&partition)
            .map_or_else(|| self.began_on_new(partition), |window| window.began);
        let began = began.or(cursor).map(|began| began.min(end));
        let ahead = cursor.unwrap_or(start).clamp(start, end)..end;
        let ranges = [
            fetched,
            ahead,
            start..end,
            Offset(0)..began.unwrap_or(start),
            Offset(0)..end,
        ];
        self.shift(
            log,
            Window {
                ranges,
                began,
                removals,
                aborts,
                fetched_after,
            },
            source,
        )
    }

    /// What a group misses on a partition added under it did not come before the group began.
    fn began_on_new(&self, partition: TopicPartition) -> Option<Offset> {
        let first = self.windows.get(&TopicPartition {
            partition: 0,
            ..partition
        })?;
        first.began.map(|_| Offset(0))
    }

    /// Stops counting a topic that the group does not read.
    pub(in crate::app) fn forget(&mut self, topic: &Topic, source: &Source) -> u64 {
        let mut passed = 0;
        for log in &topic.logs {
            let Some(&Window { began, .. }) = self.windows.get(&log.partition()) else {
                break;
            };
            passed += self.shift(
                log,
                Window {
                    began,
                    ..Window::default()
                },
                source,
            );
        }
        passed
    }

    fn shift(&mut self, log: &Log, new: Window, source: &Source) -> u64 {
        let window = self.windows.entry(log.partition()).or_default();
        if *window == new {
            return 0;
        }
        let (old, mut passed) = (std::mem::replace(window, new.clone()), 0);
        // Either range is empty, since the lists only grow until the topic is forgotten.
        let (was, is) = (old.removals as usize, new.removals as usize);
        self.pass_listed(
            log,
            log.aborted(),
            old.aborts..new.aborts,
            Change::Rise(Counter::Aborted),
            source,
        );
        self.pass_listed(
            log,
            log.compacted(),
            was..is,
            Change::Rise(Counter::Compacted),
            source,
        );
        for turn in 0..2 * RANGED.len() {
            let (counter, from, to, change): (_, _, _, fn(Counter) -> Change) =
                match RANGED.get(turn) {
                    Some(&counter) => (counter, &old, &new, Change::Rise),
                    None => (
                        RANGED[2 * RANGED.len() - 1 - turn],
                        &new,
                        &old,
                        Change::Fall,
                    ),
                };
            let (removals, is_comparable) = match counter {
                Counter::Fetched => (to.fetched_after, to.fetched_after == from.fetched_after),
                Counter::Ahead | Counter::Kept => (old.removals, true),
                _ => (0, true),
            };
            let counted = if is_comparable {
                from.ranges[counter as usize].clone()
            } else {
                Range::default()
            };
            for range in outside(&to.ranges[counter as usize], &counted) {
                passed += (range.end - range.start).max(0) as u64;
                self.pass(log, range, removals, change(counter), source);
            }
        }
        for &at in log.compacted().range(was..is) {
            for counter in IN_LOG
                .into_iter()
                .filter(|&counter| new.ranges[counter as usize].contains(&at))
            {
                self.pass(log, at..at + 1, 0, Change::Fall(counter), source);
            }
        }
        self.pass_listed(
            log,
            log.aborted(),
            new.aborts..old.aborts,
            Change::Fall(Counter::Aborted),
            source,
        );
        self.pass_listed(
            log,
            log.compacted(),
            is..was,
            Change::Fall(Counter::Compacted),
            source,
        );
        passed
    }

    fn pass_listed(
        &mut self,
        log: &Log,
        list: &Chunks<Offset>,
        part: Range<usize>,
        change: Change,
        source: &Source,
    ) {
        list.range(part)
            .for_each(|&at| self.pass(log, at..at + 1, 0, change, source));
    }

    /// Changes the entry of each record in the range that outlived `removals`.
    fn pass(
        &mut self,
        log: &Log,
        mut range: Range<Offset>,
        removals: u32,
        change: Change,
        source: &Source,
    ) {
        while range.start.0 < range.end.0 {
            let records = log.records(&range);
            range.start = range.start + records.len() as i64;
            for record in records {
                if let Some(event) = record.event()
                    && record.outlived(removals)
                {
                    self.update(event, source, change);
                }
            }
        }
    }
}
