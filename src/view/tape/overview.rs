//! A whole log in one strip, for one that is too long to show cell by cell.

use super::cell::Look;
use crate::app::Application;
use crate::app::ledger::{Classes, Entry, Fate, Met};
use crate::kafka::log::Log;
use crate::kafka::record::Record;
use crate::kafka::{Offset, TopicPartition};
use crate::text::{Message, message};
use crate::view::focus::Focus;
use crate::view::words::format::exact;
use crate::view::words::status::fate_count;
use std::ops::Range;

/// The strip that stands for a whole log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    /// Stretches that look alike: the most pressing look, whether they are deleted, and how many records.
    pub stretches: Vec<(Look, bool, i64)>,
    /// Empty, at the group's place, if no cells are shown.
    pub shown: Range<Offset>,
    /// Every offset that the log has had.
    pub whole: Range<Offset>,
    pub caption: Message,
    /// The worst of the damage, and all of it in words.
    pub damage: Option<(Look, Message)>,
}

/// The strip has at most this many parts, each of which takes one look.
const BUCKETS: i64 = 200;
/// The looks that count as damage, from most to least pressing, each with its fate.
const DAMAGE: [(Look, Fate); 4] = [
    (Look::Lost, Fate::Lost),
    (Look::Duplicated, Fate::Duplicated),
    (Look::Phantom, Fate::Phantom),
    (Look::DeadLettered, Fate::DeadLettered),
];

fn is_damage(look: Look) -> bool {
    DAMAGE.iter().any(|&(damage, _)| damage == look)
}

/// A set of the `DAMAGE`, with a bit for each. An event can be duplicated and have another fate too.
type Harms = u8;

/// How many events have each set of harms.
type Counts = [u32; 1 << DAMAGE.len()];

fn harms(entry: &Entry) -> Harms {
    let mut harms = 0;
    for (index, (_, fate)) in DAMAGE.into_iter().enumerate() {
        let has_it = entry.has(fate) && (fate != Fate::Lost || entry.is_harmed());
        harms |= u8::from(has_it) << index;
    }
    harms
}

/// Finds the look of any record for one group, fast enough for a million of them.
struct Looks<'a>(Option<Classes<'a, (Look, Harms)>>);

impl<'a> Looks<'a> {
    fn for_group(app: Option<&'a Application>) -> Self {
        let class = |entry: Option<&Entry>| (Look::of(entry), entry.map_or(0, harms));
        Self(app.map(|app| app.ledger.classes(class)))
    }

    fn of(&self, record: &Record) -> Look {
        if let (Some(looks), Some(event)) = (&self.0, record.event()) {
            looks.of(event).0
        } else {
            Look::Plain
        }
    }

    /// Counts each damaged event of the range that is not yet `met`, and returns the most pressing look.
    fn count(
        &self,
        log: &Log,
        mut range: Range<Offset>,
        met: Option<&mut Met>,
        counts: &mut Counts,
    ) -> Look {
        let mut worst = Look::Plain;
        let (Some(looks), Some(met)) = (&self.0, met) else {
            return worst;
        };
        while range.start.0 < range.end.0 {
            let records = log.records(&range);
            range.start = range.start + records.len() as i64;
            for record in records {
                let Some(event) = record.event() else {
                    continue;
                };
                let (look, harms) = *looks.of(event);
                if look as u8 > worst as u8 {
                    worst = look;
                }
                if harms != 0 && met.is_first(event) {
                    counts[harms as usize] += 1;
                }
            }
        }
        worst
    }
}

impl Overview {
    /// How many offsets the strip stands for.
    pub fn length(&self) -> i64 {
        self.whole.end - self.whole.start
    }

    pub(super) fn of(log: &Log, shown: Range<Offset>, app: Option<&Application>) -> Self {
        let end = log.end();
        let looks = Looks::for_group(app);
        let has_damage = app.is_some_and(|app| {
            let tally = app.ledger.tally();
            DAMAGE.iter().any(|&(_, fate)| tally.of(fate) > 0)
        });
        let whole = log.first()..end;
        let bucket_size = (end - log.first()) / BUCKETS + 1;
        let mut counts = Counts::default();
        let mut met = app.map(|app| app.ledger.none_met());
        let mut stretches: Vec<(Look, bool, i64)> = Vec::new();
        for first in (log.first().0..end.0).step_by(bucket_size as usize) {
            let last = end.0.min(first + bucket_size);
            // One damaged record in a million must show. Where there is none, a bucket's last few speak for it.
            let from = if has_damage {
                first
            } else {
                first.max(last - 2)
            };
            let look = looks.count(log, Offset(from)..Offset(last), met.as_mut(), &mut counts);
            let is_gone = first < log.start().0;
            match stretches.last_mut() {
                Some((same, was_gone, records)) if *same == look && *was_gone == is_gone => {
                    *records += last - first;
                }
                _ => stretches.push((look, is_gone, last - first)),
            }
        }
        Self {
            stretches,
            caption: caption(&shown, &whole),
            shown,
            whole,
            damage: damage(&counts),
        }
    }
}

/// These offsets are grouped in thousands, like the count beside them.
fn caption(shown: &Range<Offset>, whole: &Range<Offset>) -> Message {
    let count = whole.end - whole.start;
    if shown.is_empty() {
        return message!("tape-overview-records", count);
    }
    let [first, last] = [shown.start, shown.end + -1].map(|offset| exact(&offset.to_string()));
    if whole.start == Offset(0) {
        message!("tape-overview-window", first, last, count)
    } else {
        message!("tape-overview-window-among", first, last, count)
    }
}

/// The worst of the damage, and all of it in words.
fn damage(counts: &Counts) -> Option<(Look, Message)> {
    let mut worst = None;
    let mut labels = Vec::new();
    for (index, (look, fate)) in DAMAGE.into_iter().enumerate() {
        let sets = (0..counts.len()).filter(|harms| harms & (1 << index) != 0);
        let count = sets.map(|harms| counts[harms]).sum();
        if count > 0 {
            worst = worst.or(Some(look));
            labels.push(fate_count(fate, count));
        }
    }
    Some((worst?, Message::joined(", ", labels)))
}

/// The damaged record nearest to an offset, if one lies close to it on the strip.
pub fn damage_near(partition: TopicPartition, offset: Offset, focus: Focus<'_>) -> Option<Offset> {
    let log = focus.world.broker().log(partition);
    let looks = Looks::for_group(focus.app);
    let is_damaged =
        |at: &Offset| (log.first()..log.end()).contains(at) && is_damage(looks.of(log.record(*at)));
    let reach = 2 * (log.end() - log.first()) / BUCKETS;
    (0..=reach).find_map(|away| [offset + away, offset + -away].into_iter().find(is_damaged))
}

/// Where the next stretch of damage begins, after the record `from` and round again from the log's beginning.
pub fn next_damage(
    partition: TopicPartition,
    from: Option<Offset>,
    focus: Focus<'_>,
) -> Option<Offset> {
    let log = focus.world.broker().log(partition);
    let looks = Looks::for_group(focus.app);
    let look = |at| looks.of(log.record(log.first() + at));
    let begins_damage = |&at: &i64| is_damage(look(at)) && (at == 0 || look(at - 1) != look(at));
    let first = from.map_or(0, |from| from - log.first() + 1);
    let end = log.end() - log.first();
    (first..first + end)
        .map(|at| at % end)
        .find(begins_damage)
        .map(|at| log.first() + at)
}
