//! A whole log in one strip, for one that is too long to show cell by cell.

use super::cell::Look;
use crate::app::Application;
use crate::app::ledger::{Classes, Fate};
use crate::kafka::log::Log;
use crate::kafka::record::Record;
use crate::kafka::{Offset, TopicPartition};
use crate::view::focus::Focus;
use crate::view::words::format::{counted, number};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    /// Stretches that look alike: the most pressing look, whether they are deleted, and how many records.
    pub stretches: Vec<(Look, bool, i64)>,
    /// Empty, at the group's place, if no cells are shown.
    pub shown: Range<Offset>,
    pub end: Offset,
    pub caption: String,
    /// The worst of the damage, and all of it in words.
    pub damage: Option<(Look, String)>,
}

const BUCKETS: i64 = 200;
/// From most to least pressing.
const DAMAGE: [Look; 4] = [
    Look::Lost,
    Look::Duplicated,
    Look::Phantom,
    Look::DeadLettered,
];

struct Looks<'a>(Option<Classes<'a, Look>>);

impl<'a> Looks<'a> {
    fn for_group(app: Option<&'a Application>) -> Self {
        Self(app.map(|app| app.ledger.classes(Look::of)))
    }

    #[inline(always)]
    fn of(&self, record: &Record) -> Look {
        if let (Some(looks), Some(event)) = (&self.0, record.event()) {
            *looks.of(event)
        } else {
            Look::Plain
        }
    }

    /// Adds each record of the range to the count of its look, and returns the most pressing.
    fn count(
        &self,
        log: &Log,
        mut range: Range<Offset>,
        counts: &mut [u32; Look::Lost as usize + 1],
    ) -> Look {
        // Neighbours mostly look alike, so they are counted a run at a time.
        let (mut worst, mut last, mut run) = (Look::Plain, Look::Plain, 0);
        while range.start.0 < range.end.0 {
            let records = log.records(&range);
            range.start = range.start + records.len() as i64;
            for record in records {
                let look = self.of(record);
                if look as u8 != last as u8 {
                    counts[last as usize] += run;
                    (worst, last, run) = (worst.max(look), look, 0);
                }
                run += 1;
            }
        }
        counts[last as usize] += run;
        worst
    }
}

impl Overview {
    pub(super) fn of(log: &Log, shown: Range<Offset>, app: Option<&Application>) -> Self {
        let (end, looks, mut counts) = (log.end(), Looks::for_group(app), Default::default());
        let fates = [
            Fate::Lost,
            Fate::Duplicated,
            Fate::Phantom,
            Fate::DeadLettered,
        ];
        let has_damage =
            app.is_some_and(|app| fates.iter().any(|&fate| app.ledger.tally().of(fate) > 0));
        let (size, mut stretches) = (end.0 / BUCKETS + 1, Vec::<(Look, bool, i64)>::new());
        for first in (0..end.0).step_by(size as usize) {
            let last = end.0.min(first + size);
            // One damaged record in a million must show. Where there is none, a bucket's last few speak for it.
            let from = if has_damage {
                first
            } else {
                first.max(last - 2)
            };
            let (look, is_gone) = (
                looks.count(log, Offset(from)..Offset(last), &mut counts),
                first < log.start().0,
            );
            match stretches.last_mut() {
                Some(stretch) if (stretch.0, stretch.1) == (look, is_gone) => {
                    stretch.2 += last - first
                }
                _ => stretches.push((look, is_gone, last - first)),
            }
        }
        let caption = match shown.is_empty() {
            true => counted(end.0, "record"),
            false => format!(
                "{}–{} of {}",
                number(shown.start.0),
                number(shown.end.0 - 1),
                number(end.0)
            ),
        };
        let found = || DAMAGE.into_iter().filter(|&look| counts[look as usize] > 0);
        let words: Vec<String> = found()
            .map(|look| format!("{} {}", number(counts[look as usize]), look.name()))
            .collect();
        Self {
            stretches,
            shown,
            end,
            caption,
            damage: found().next().map(|worst| (worst, words.join(", "))),
        }
    }
}

/// The damaged record nearest to an offset, if one lies close to it on the strip.
pub fn damage_near(partition: TopicPartition, offset: Offset, focus: Focus<'_>) -> Option<Offset> {
    let (log, looks) = (
        focus.world.broker().log(partition),
        Looks::for_group(focus.app),
    );
    let is_damaged = |at: &Offset| {
        (0..log.end().0).contains(&at.0) && DAMAGE.contains(&looks.of(log.record(*at)))
    };
    (0..=2 * log.end().0 / BUCKETS)
        .find_map(|away| [offset + away, offset + -away].into_iter().find(is_damaged))
}

/// Where the next stretch of damage begins, after the record `from` and round again from the log's beginning.
pub fn next_damage(
    partition: TopicPartition,
    from: Option<Offset>,
    focus: Focus<'_>,
) -> Option<Offset> {
    let (log, looks) = (
        focus.world.broker().log(partition),
        Looks::for_group(focus.app),
    );
    let (first, end, look) = (from.map_or(0, |from| from.0 + 1), log.end().0, |at| {
        looks.of(log.record(Offset(at)))
    });
    let begins = |&at: &i64| DAMAGE.contains(&look(at)) && (at == 0 || look(at - 1) != look(at));
    (first..first + end)
        .map(|at| at % end)
        .find(begins)
        .map(Offset)
}
