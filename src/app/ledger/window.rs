//! Carries the movements of logs, positions and commits into the entries that they pass over.

use super::Ledger;
use super::change::{Change, Counter};
use crate::app::Source;
use crate::base::Chunks;
use crate::kafka::consumer::{Assigned, Position};
use crate::kafka::log::Log;
use crate::kafka::{Broker, Offset, Topic, TopicPartition};
use std::ops::Range;
use std::rc::Rc;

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

impl Reader {
    /// That of a partition's owner, if it has a position.
    #[inline]
    pub fn of(assigned: &Assigned) -> Option<Self> {
        let Position::At { next, fetched } = assigned.position else {
            return None;
        };
        Some(Self::Position {
            next,
            fetched,
            removals: assigned.removals,
        })
    }

    fn offset(self) -> Option<Offset> {
        match self {
            Self::Position { next: offset, .. } | Self::Commit(offset) => Some(offset),
            Self::Nowhere => None,
        }
    }
}

/// The offsets of one partition that the entries count at present, by the counter that counts them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Window {
    /// None once the group has ceased to read the partition.
    reader: Option<Reader>,
    fetched: Range<Offset>,
    ahead: Range<Offset>,
    kept: Range<Offset>,
    early: Range<Offset>,
    copies: Range<Offset>,
    /// The group's first position.
    began: Option<Offset>,
    /// How many of the log's compacted and aborted offsets the entries count.
    removals: u32,
    aborts: usize,
    /// The `removals` that the fetched records outlived.
    fetched_after: u32,
}

impl Window {
    /// The offsets that a counter counts.
    fn range(&self, counter: Counter) -> Range<Offset> {
        match counter {
            Counter::Fetched => self.fetched.clone(),
            Counter::Ahead => self.ahead.clone(),
            Counter::Kept => self.kept.clone(),
            Counter::Early => self.early.clone(),
            Counter::Copies => self.copies.clone(),
            // These follow the log's lists.
            Counter::Aborted | Counter::Compacted => Range::default(),
        }
    }

    /// The offsets that the counter counts in this window and not in `other`.
    fn beyond(&self, other: &Self, counter: Counter) -> [Range<Offset>; 2] {
        // Buffers filled either side of a cleaning hold different records at the same offsets.
        let is_comparable =
            counter != Counter::Fetched || self.fetched_after == other.fetched_after;
        let counted = if is_comparable {
            other.range(counter)
        } else {
            Range::default()
        };
        outside(&self.range(counter), &counted)
    }

    /// How many of the cleaner's removals a record must have outlived for the counter to count it, when the
    /// entries have followed `followed` of them.
    fn removals_for(&self, counter: Counter, followed: u32) -> u32 {
        match counter {
            Counter::Fetched => self.fetched_after,
            Counter::Ahead | Counter::Kept => followed,
            Counter::Early | Counter::Copies | Counter::Aborted | Counter::Compacted => 0,
        }
    }
}

/// The counters that follow a range. They rise in this order and fall in the reverse, so that no event passes for
/// lost on the way.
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
    pub fn follow(&mut self, log: &Log, reader: Reader, source: &Source) -> u64 {
        let partition = log.partition();
        let start = log.start();
        let end = log.end();
        let removals = log.compacted().len() as u32;
        let aborts = log.aborted().len();
        let (cursor, fetched, fetched_after) = match reader {
            Reader::Position {
                next,
                fetched,
                removals: then,
            } => {
                let buffer_end = if then < removals {
                    fetched
                } else {
                    fetched.min(start)
                };
                let gone = next.max(log.first())..buffer_end;
                (
                    Some(next),
                    if gone.is_empty() {
                        Range::default()
                    } else {
                        gone
                    },
                    then,
                )
            }
            Reader::Commit(offset) => (Some(offset), Range::default(), 0),
            Reader::Nowhere => (None, Range::default(), 0),
        };
        let began = self
            .windows
            .get(partition)
            .map_or_else(|| self.began_on_new(partition), |window| window.began);
        let began = began.or(cursor).map(|began| began.min(end));
        let ahead = cursor.unwrap_or(start).clamp(start, end)..end;
        let window = Window {
            reader: Some(reader),
            fetched,
            ahead,
            kept: start..end,
            early: log.first()..began.unwrap_or(start).min(self.end_at_first_start(log)),
            copies: log.first()..end,
            began,
            removals,
            aborts,
            fetched_after,
        };
        self.shift(log, window, source)
    }

    /// As `follow`, but quick where the log has only grown, or its owner has only read on.
    pub fn keep_up(&mut self, log: &Log, reader: Reader, source: &Source) -> u64 {
        let end = log.end();
        if let Some(window) = self.windows.get_mut(log.partition())
            && let Some(old) = window.reader
            && window.kept.start == log.start()
            && window.removals as usize == log.compacted().len()
            && window.aborts == log.aborted().len()
        {
            let old_end = window.kept.end;
            if old == reader && reader.offset() <= Some(old_end) {
                window.ahead.end = end;
                window.kept.end = end;
                window.copies.end = end;
                // `follow` passes over them once for each of the three.
                return 3 * self.pass(log, old_end..end, 0, Change::Append, source);
            }
            if let Reader::Position {
                next: from,
                removals: then,
                ..
            } = old
                && let Reader::Position { next, removals, .. } = reader
                && (old_end, then, removals) == (end, window.removals, window.removals)
                && log.start() <= from
                && from <= next
                && next <= end
            {
                window.reader = Some(reader);
                window.ahead.start = next;
                return self.pass(
                    log,
                    from..next,
                    removals,
                    Change::Fall(Counter::Ahead),
                    source,
                );
            }
        }
        self.follow(log, reader, source)
    }

    /// Where the group stood in a partition when the ledger last followed it, if it still does.
    #[inline]
    pub fn reader(&self, partition: TopicPartition) -> Option<Reader> {
        self.windows.get(partition)?.reader
    }

    /// Whether each partition that it follows has a live owner, with a position.
    pub fn has_all_owners(&self) -> bool {
        self.windows
            .iter()
            .all(|(_, window)| matches!(window.reader, None | Some(Reader::Position { .. })))
    }

    /// Notes that a consumer has started. Nothing that is written after the first one came before the group began.
    pub fn note_start(&mut self, broker: &Broker) {
        if self.first_start.is_empty() {
            let ends = |topic: &Topic| topic.logs.iter().map(Log::end).collect();
            self.first_start = Rc::new(broker.topics_ever().iter().map(ends).collect());
        }
    }

    /// The log's end when the group's first consumer started or, until one has, now.
    fn end_at_first_start(&self, log: &Log) -> Offset {
        if self.first_start.is_empty() {
            return log.end();
        }
        let TopicPartition { topic, partition } = log.partition();
        let ends = self.first_start.get(topic.index());
        let end = ends.and_then(|ends| ends.get(usize::from(partition)));
        end.copied().unwrap_or(Offset(0))
    }

    /// What a group misses on a partition added under it did not come before the group began.
    fn began_on_new(&self, partition: TopicPartition) -> Option<Offset> {
        let first = self.windows.get(TopicPartition {
            partition: 0,
            ..partition
        })?;
        first.began.map(|_| Offset(0))
    }

    /// Stops counting a topic that the group does not read.
    pub(in crate::app) fn forget(&mut self, topic: &Topic, source: &Source) -> u64 {
        let mut passed = 0;
        for log in &topic.logs {
            let Some(&Window { began, .. }) = self.windows.get(log.partition()) else {
                break;
            };
            let empty = Window {
                began,
                ..Window::default()
            };
            passed += self.shift(log, empty, source);
        }
        passed
    }

    /// Moves the log's window to `new`, and changes the entries between. Returns how many records it passed over.
    fn shift(&mut self, log: &Log, new: Window, source: &Source) -> u64 {
        let window = self
            .windows
            .get_or_insert(log.partition(), Window::default());
        if *window == new {
            return 0;
        }
        let old = std::mem::replace(window, new.clone());
        let mut passed = 0;
        // Either `was..is` or `is..was` is empty, since the lists only grow until the topic is forgotten.
        let was = old.removals as usize;
        let is = new.removals as usize;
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
        for counter in RANGED {
            let removals = new.removals_for(counter, old.removals);
            for range in new.beyond(&old, counter) {
                passed += self.pass(log, range, removals, Change::Rise(counter), source);
            }
        }
        for &counter in RANGED.iter().rev() {
            let removals = old.removals_for(counter, old.removals);
            for range in old.beyond(&new, counter) {
                passed += self.pass(log, range, removals, Change::Fall(counter), source);
            }
        }
        for &at in log.compacted().range(was..is) {
            for counter in IN_LOG {
                if new.range(counter).contains(&at) {
                    self.pass(log, at..at + 1, 0, Change::Fall(counter), source);
                }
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

    /// Changes the entry of each record in a part of one of the log's lists.
    fn pass_listed(
        &mut self,
        log: &Log,
        list: &Chunks<Offset>,
        part: Range<usize>,
        change: Change,
        source: &Source,
    ) {
        for &at in list.range(part) {
            self.pass(log, at..at + 1, 0, change, source);
        }
    }

    /// Changes the entry of each record in the range that outlived `removals`. Returns the range's length.
    fn pass(
        &mut self,
        log: &Log,
        mut range: Range<Offset>,
        removals: u32,
        change: Change,
        source: &Source,
    ) -> u64 {
        let length = (range.end.0 - range.start.0).max(0) as u64;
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
        length
    }
}
