//! Decides which offsets each partition of the scenario has. They are the real ones, as far as the limits allow.

use super::facts::{Facts, GroupFacts, PartitionFacts};
use super::report::Notes;
use crate::base::Limit;
use crate::kafka::Offset;
use crate::text::message;

/// The most records in all. A restart and a replay each need as many steps again.
const MOST_RECORDS: i64 = 1_000_000;
/// The most of them that every group has handled already.
const MOST_HANDLED: i64 = 500_000;
/// How many of those each partition keeps, if they are too many.
const HANDLED_IF_CUT: i64 = 1000;
/// And if the paste does not say where its log starts.
const HANDLED_IF_UNKNOWN: i64 = 100;

/// One partition of the scenario.
pub(super) struct Layout {
    pub topic: String,
    pub number: usize,
    /// Below `start` if records that a group has not read are gone.
    pub first: Offset,
    pub start: Offset,
    pub end: Offset,
    /// By group.
    pub commits: Vec<Option<Offset>>,
    is_start_known: bool,
}

impl Layout {
    /// As the paste has it.
    fn of(
        topic: &str,
        number: usize,
        facts: &PartitionFacts,
        groups: &[GroupFacts],
        notes: &mut Notes,
    ) -> Self {
        let commits: Vec<Option<Offset>> =
            groups.iter().map(|it| it.commit(topic, number)).collect();
        let highest = commits
            .iter()
            .copied()
            .chain([facts.start, facts.end])
            .max()
            .flatten();
        if facts.end.is_none() && highest.is_some() {
            notes.assume(message!("import-end-unknown"));
        } else if facts.end < highest {
            notes.assume(message!("import-end-raised"));
        }
        let end = highest.unwrap_or_default();
        let mut layout = Self {
            topic: topic.into(),
            number,
            first: end,
            start: end,
            end,
            commits,
            is_start_known: facts.start.is_some(),
        };
        let assumed = (layout.lowest_commit() + -HANDLED_IF_UNKNOWN).max(Offset(0));
        layout.begin_at(facts.start.unwrap_or(assumed));
        layout
    }

    fn begin_at(&mut self, start: Offset) {
        self.start = start;
        self.first = start.min(self.lowest_commit());
    }

    /// The log's end if no group has committed.
    fn lowest_commit(&self) -> Offset {
        self.commits
            .iter()
            .flatten()
            .copied()
            .fold(self.end, Offset::min)
    }

    /// How many records every group has handled.
    fn handled(&self) -> i64 {
        self.lowest_commit() - self.first
    }

    /// Lets one record stand for `factor`. The end stays, and no lag or loss shrinks to nothing.
    fn scale(&mut self, factor: i64) {
        let end = self.end;
        let scaled =
            |offset: Offset| end + -(((end - offset) as u64).div_ceil(factor as u64) as i64);
        let start = scaled(self.start);
        for commit in self.commits.iter_mut().flatten() {
            let has_lost = *commit < self.start;
            *commit = scaled(*commit).min(if has_lost { start + -1 } else { end });
        }
        self.begin_at(start);
    }
}

/// The sum, or the largest number if it is more.
fn total(counts: impl Iterator<Item = i64>) -> i64 {
    counts.fold(0, i64::saturating_add)
}

/// The partitions of all topics in order, and how many real records each of theirs stands for.
pub(super) fn lay_out(facts: &mut Facts) -> (Vec<Layout>, i64) {
    let Facts {
        topics,
        groups,
        notes,
        ..
    } = facts;
    let mut layouts = Vec::new();
    for topic in topics {
        for (number, partition) in topic.partitions.iter().enumerate() {
            layouts.push(Layout::of(&topic.name, number, partition, groups, notes));
        }
    }
    if layouts
        .iter()
        .any(|it| !it.is_start_known && it.end > Offset(0))
    {
        notes.assume(message!("import-start-unknown", count = HANDLED_IF_UNKNOWN));
    }
    let room = MOST_RECORDS.min(Limit::LedgerEntries.most() as i64 / 2 / groups.len() as i64);
    let unread = |layouts: &[Layout]| total(layouts.iter().map(|it| it.end - it.lowest_commit()));
    let lag = unread(&layouts);
    let mut factor = 1;
    if lag > room {
        // Once it is not the real size, it may as well be small enough to answer at once.
        while lag / factor > room / 10 {
            factor *= 10;
        }
        layouts.iter_mut().for_each(|layout| layout.scale(factor));
        notes.scale(message!("import-scaled", lag, most = room, factor));
    }
    let handled = total(layouts.iter().map(Layout::handled));
    let room = MOST_HANDLED.min(room - unread(&layouts)).max(0);
    if handled > room {
        let kept = HANDLED_IF_CUT.min(room / layouts.len() as i64);
        for layout in &mut layouts {
            layout.begin_at(layout.start.max(layout.lowest_commit() + -kept));
        }
        let count = (handled - total(layouts.iter().map(Layout::handled))).saturating_mul(factor);
        notes.scale(message!("import-history-cut", kept, count));
    }
    (layouts, factor)
}
