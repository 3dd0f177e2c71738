//! One offset on the tape: what it holds, and what became of that for the group in focus.

use crate::app::Application;
use crate::app::ledger::{Entry, Fate, Loss};
use crate::kafka::log::Log;
use crate::kafka::record::RecordKind;
use crate::kafka::{Offset, TopicPartition};
use crate::view::focus::Focus;
use crate::view::words::format::{clock, counted};
use crate::view::words::status;
use crate::world::World;

/// How a record is drawn, from least to most pressing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// No group in focus reads it.
    Plain,
    Compacted,
    Aborted,
    Once,
    BeforeGroupBegan,
    Pending,
    DeadLettered,
    Phantom,
    Duplicated,
    Lost,
}

impl Look {
    pub fn of(entry: Option<&Entry>) -> Self {
        let look = |fate| match fate {
            Fate::Once => Self::Once,
            Fate::Duplicated => Self::Duplicated,
            Fate::Lost if entry.and_then(Entry::loss) == Some(Loss::BeforeGroupBegan) => {
                Self::BeforeGroupBegan
            }
            Fate::Lost => Self::Lost,
            Fate::Pending => Self::Pending,
            Fate::Phantom => Self::Phantom,
            Fate::Aborted => Self::Aborted,
            Fate::DeadLettered => Self::DeadLettered,
            Fate::Compacted => Self::Compacted,
        };
        entry
            .into_iter()
            .flat_map(Entry::fates)
            .map(look)
            .max()
            .unwrap_or(Self::Plain)
    }

    pub fn name(self) -> &'static str {
        [
            "plain",
            "compacted",
            "aborted",
            "once",
            "early",
            "pending",
            "dead-lettered",
            "phantom",
            "duplicated",
            "lost",
        ][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub offset: Offset,
    /// The event's name, or what stands in its place.
    pub event: String,
    /// A word in place of the fate's mark: the key on a compacted topic, `poison`, `open`.
    pub word: Option<String>,
    pub look: Look,
    /// How often its most repeated effect has landed.
    pub times: u16,
    /// Any of `gone`, `gap`, `marker`, `open`, `struck`, `tombstone`, `poison` and `in-hand`.
    pub shapes: Vec<&'static str>,
    /// For a screen reader.
    pub label: String,
}

pub(super) fn entry<'a>(
    log: &Log,
    offset: Offset,
    app: Option<&'a Application>,
) -> Option<&'a Entry> {
    app?.ledger.entry(log.record(offset).event()?)
}

/// What sets the record apart from a plain one in the log.
fn oddities(
    log: &Log,
    offset: Offset,
    world: &World,
) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
    let record = log.record(offset);
    let all = [
        (
            record.kind == RecordKind::Open,
            "open",
            "in an open transaction",
        ),
        (record.kind == RecordKind::Aborted, "struck", "struck out"),
        (record.is_tombstone, "tombstone", "a tombstone"),
        (
            record
                .event()
                .is_some_and(|event| world.source().is_poison(event)),
            "poison",
            "poison",
        ),
        (record.is_compacted(), "gap", "removed by the cleaner"),
        (
            offset < log.start() && !record.is_compacted(),
            "gone",
            "deleted",
        ),
    ];
    all.into_iter()
        .filter(|&(applies, ..)| applies)
        .map(|(_, shape, words)| (shape, words))
}

fn name(log: &Log, offset: Offset) -> String {
    let marker = if log.record(offset).kind == RecordKind::CommitMarker {
        "commit marker"
    } else {
        "abort marker"
    };
    log.record(offset)
        .event()
        .map_or(marker.into(), |event| event.to_string())
}

impl Cell {
    pub(super) fn of(
        log: &Log,
        offset: Offset,
        (app, world): (Option<&Application>, &World),
        is_in_hand: bool,
    ) -> Self {
        let (record, entry) = (log.record(offset), entry(log, offset, app));
        let (mut shapes, remarks): (Vec<_>, Vec<_>) = oddities(log, offset, world).unzip();
        shapes.extend(
            [
                (record.event().is_none(), "marker"),
                (is_in_hand, "in-hand"),
            ]
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1),
        );
        let (look, is_compacted) = (
            Look::of(entry),
            world
                .broker()
                .topic(log.partition().topic)
                .config
                .compaction
                .is_some(),
        );
        let key = || {
            world
                .source()
                .symbols()
                .shown(record.key)
                .chars()
                .rev()
                .take(4)
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
                .collect()
        };
        let word = match record.kind {
            RecordKind::CommitMarker => Some("commit".into()),
            RecordKind::AbortMarker => Some("abort".into()),
            _ if record.is_compacted() || look >= Look::DeadLettered => None,
            _ if is_compacted => Some(key()),
            _ if look == Look::Once => None,
            _ => ["open", "poison"]
                .into_iter()
                .find(|word| shapes.contains(word))
                .map(String::from),
        };
        let remarks = remarks
            .into_iter()
            .map(String::from)
            .chain(entry.map(status::fate));
        Self {
            offset,
            event: record
                .event()
                .map_or("txn".into(), |event| event.to_string()),
            word,
            look,
            times: entry.map_or(0, Entry::most_times),
            shapes,
            label: remarks.fold(
                format!("{}, offset {offset}", name(log, offset)),
                |label, remark| format!("{label}, {remark}"),
            ),
        }
    }
}

/// All about one record, if it exists.
pub fn describe(
    partition: TopicPartition,
    offset: Offset,
    Focus { world, app, .. }: Focus<'_>,
) -> Option<String> {
    let log = world
        .broker()
        .topics()
        .flat_map(|topic| &topic.logs)
        .find(|log| log.partition() == partition)?;
    let (record, source) = (
        (offset < log.end()).then(|| log.record(offset))?,
        world.source(),
    );
    let short = |symbol| {
        source
            .symbols()
            .shown(symbol)
            .chars()
            .take(60)
            .collect::<String>()
            .replace('`', "'")
    };
    let horizon = log
        .delete_horizon(offset)
        .filter(|_| record.is_tombstone && !record.is_compacted());
    let facts = [
        Some(format!(
            "{} at offset {offset} of {}",
            name(log, offset),
            world.broker().name(partition)
        )),
        record.event().map(|event| {
            format!(
                "key `{}`, value `{}`",
                short(record.key),
                short(source.value(event))
            )
        }),
        Some(clock(record.timestamp, world)),
        (record.batch_bytes > 0)
            .then(|| format!("batch of {}", counted(record.batch_bytes, "byte"))),
    ];
    let rest = [
        horizon.map(|time| format!("goes in the first cleaning from {}", clock(time, world))),
        entry(log, offset, app).map(status::fate),
    ];
    let oddities = oddities(log, offset, world).map(|(_, words)| Some(words.into()));
    Some(
        facts
            .into_iter()
            .chain(oddities)
            .chain(rest)
            .flatten()
            .collect::<Vec<_>>()
            .join(" · "),
    )
}
