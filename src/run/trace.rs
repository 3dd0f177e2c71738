//! What has happened, kept to a bounded size: rare happenings whole, routine work as ranges.

use super::summary::is_duplicate;
use super::{Routine, Summary};
use crate::app::{Event, Happening};
use crate::base::{Cause, Chunks, HappeningId, Moment, Time};
use crate::kafka::{self, ConsumerId, TransactionEnd};
use std::ops::Range;

/// One happening, or several that the first of them stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TraceEntry {
    pub id: HappeningId,
    pub at: Moment,
    /// The time of the last of them.
    pub until: Time,
    pub cause: Cause,
    pub summary: Summary,
}

/// The entries for one consumer's work since the last rare happening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct RecentWork {
    entries: u8,
    /// Its last entry for a poll or a commit. Effects merge only after it.
    since: usize,
    /// The entry that only counts the rest, once there have been too many.
    summary: Option<usize>,
}

/// The story of a run, as entries that are numbered from its beginning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    entries: Chunks<TraceEntry, 64>,
    /// How many of the earliest entries are no longer kept.
    dropped: usize,
    /// The entries from here on are routine, and may still grow.
    open: usize,
    /// By consumer.
    recent_work: Vec<RecentWork>,
}

const MOST_ENTRIES: usize = 20_000;
/// How many entries a consumer's work gets before the rest is only counted.
const TOLD_IN_FULL: u8 = 12;

impl Trace {
    /// How many entries there have ever been.
    pub fn count(&self) -> usize {
        self.dropped + self.entries.len()
    }

    /// How many entries are still kept.
    pub(super) fn kept(&self) -> usize {
        self.entries.len()
    }

    /// Those of a range of entries, numbered from the first ever, that are still kept.
    pub fn entries(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = &TraceEntry> {
        let start = range.start.saturating_sub(self.dropped);
        let end = range.end.min(self.count()).saturating_sub(self.dropped);
        self.entries.range(start..end)
    }

    /// Keeps what follows apart from what came before.
    pub(super) fn start_afresh(&mut self) {
        self.dropped += self.entries.trim_front(MOST_ENTRIES);
        self.open = self.entries.len();
        self.recent_work.clear();
    }

    pub(super) fn record(&mut self, happening: &Happening) {
        match happening.what {
            Event::Polled { consumer, .. }
            | Event::Landed { consumer, .. }
            | Event::Spared { consumer, .. }
            | Event::Sent { consumer, .. }
            | Event::Kafka(kafka::Event::Committed { consumer, .. }) => {
                self.record_work(consumer, happening);
            }
            // A loop's own commit is told by the effects that land with it.
            Event::Kafka(kafka::Event::TransactionEnded {
                end: TransactionEnd::Committed,
                ..
            }) if happening.cause != Cause::Command => {}
            Event::Produced { .. }
            | Event::Retried { .. }
            | Event::Refused { .. }
            | Event::Kafka(kafka::Event::SegmentRolled { .. }) => {
                // At most one entry can take it in, and that is likely to be among the first.
                if !(self.open..self.entries.len()).any(|index| self.absorb(index, happening)) {
                    self.push(happening, Summary::of(&happening.what));
                }
            }
            _ => {
                self.push(happening, Summary::of(&happening.what));
                self.start_afresh();
            }
        }
    }

    /// Records a poll, an effect or a commit.
    fn record_work(&mut self, consumer: ConsumerId, happening: &Happening) {
        if self.recent_work.len() <= consumer.index() {
            let none = RecentWork {
                since: self.open,
                ..RecentWork::default()
            };
            self.recent_work.resize(consumer.index() + 1, none);
        }
        let mut work = self.recent_work[consumer.index()];
        let event = &happening.what;
        if let Some(index) = work.summary && let TraceEntry { summary: Summary::Routine(routine), until, .. } = &mut self.entries[index]
            // The first duplicate begins an entry, so that the story and the timeline have its time.
            && (routine.repeats > 0 || !is_duplicate(event))
        {
            routine.count(event);
            *until = happening.at.time;
            return;
        }
        let is_effect = matches!(
            event,
            Event::Landed { .. } | Event::Spared { .. } | Event::Sent { .. }
        );
        if is_effect
            && work.summary.is_none()
            && (work.since..self.entries.len())
                .rev()
                .any(|index| self.absorb(index, happening))
        {
            return;
        }
        work.entries += 1;
        if !is_effect {
            work.since = self.entries.len();
        }
        if work.entries > TOLD_IN_FULL {
            let mut routine = Routine::new(consumer);
            routine.count(event);
            work.summary = Some(self.entries.len());
            self.push(happening, Summary::Routine(routine));
        } else {
            self.push(happening, Summary::of(event));
        }
        self.recent_work[consumer.index()] = work;
    }

    /// Merges a happening into the entry at `index`, if it continues that. Says whether it did.
    fn absorb(&mut self, index: usize, happening: &Happening) -> bool {
        let entry = &mut self.entries[index];
        let continues = entry.summary.absorb(&happening.what);
        if continues {
            entry.until = happening.at.time;
        }
        continues
    }

    fn push(&mut self, happening: &Happening, summary: Summary) {
        self.entries.push(TraceEntry {
            id: happening.id,
            at: happening.at,
            until: happening.at.time,
            cause: happening.cause,
            summary,
        });
    }
}
