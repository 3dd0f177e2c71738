//! One offset on the tape: what it holds, and what became of that for the group in focus.

use crate::app::ledger::{Entry, Fate, Loss};
use crate::app::{Application, Source};
use crate::base::EventId;
use crate::kafka::log::Log;
use crate::kafka::record::{Record, RecordKind};
use crate::kafka::{Offset, TopicPartition};
use crate::text::{Message, message};
use crate::view::focus::Focus;
use crate::view::words::format::clock;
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
    /// That of the event's most pressing fate.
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

    /// Its class in the style sheet.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Compacted => "compacted",
            Self::Aborted => "aborted",
            Self::Once => "once",
            Self::BeforeGroupBegan => "early",
            Self::Pending => "pending",
            Self::DeadLettered => "dead-lettered",
            Self::Phantom => "phantom",
            Self::Duplicated => "duplicated",
            Self::Lost => "lost",
        }
    }
}

/// One record as it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub offset: Offset,
    /// None for a transaction's marker.
    pub id: Option<EventId>,
    /// The event's name, or Kafka's `txn` for a transaction's marker.
    pub event: String,
    /// A word in place of the fate's mark: the key on a compacted topic, `poison`, `open`.
    pub word: Option<Message>,
    pub look: Look,
    /// How often its most repeated effect has landed.
    pub times: u16,
    /// Any of `gone`, `gap`, `marker`, `open`, `struck`, `tombstone`, `poison` and `in-hand`.
    pub shapes: Vec<&'static str>,
    /// For a screen reader.
    pub label: Message,
}

/// The group's ledger entry for the record's event.
fn entry<'a>(record: &Record, app: Option<&'a Application>) -> Option<&'a Entry> {
    app?.ledger.entry(record.event()?)
}

fn is_poison(record: &Record, world: &World) -> bool {
    record
        .event()
        .is_some_and(|event| world.source().is_poison(event))
}

/// Something that sets a record apart from a plain one in the log.
struct RecordTrait {
    /// Its class in the style sheet.
    shape: &'static str,
    remark: Message,
}

fn traits(log: &Log, offset: Offset, world: &World) -> Vec<RecordTrait> {
    let record = log.record(offset);
    let mut traits = Vec::new();
    let mut add = |shape, remark| traits.push(RecordTrait { shape, remark });
    if record.kind == RecordKind::Open {
        add("open", message!("tape-record-open"));
    }
    if record.kind == RecordKind::Aborted {
        add("struck", message!("tape-record-aborted"));
    }
    if record.is_tombstone {
        add("tombstone", message!("tape-record-tombstone"));
    }
    if is_poison(record, world) {
        add("poison", message!("tape-record-poison"));
    }
    if record.is_compacted() {
        add("gap", message!("tape-record-compacted"));
    } else if offset < log.start() {
        add("gone", message!("tape-record-deleted"));
    }
    traits
}

/// What a cell shows in place of its fate's mark, if anything. Damage always keeps its mark.
fn word(log: &Log, record: &Record, look: Look, world: &World) -> Option<Message> {
    let topic = world.broker().topic(log.partition().topic);
    match record.kind {
        RecordKind::CommitMarker => Some(message!("tape-word-commit")),
        RecordKind::AbortMarker => Some(message!("tape-word-abort")),
        _ if record.is_compacted() || look >= Look::DeadLettered => None,
        _ if topic.config.compaction.is_some() => {
            Some(last_characters(world.source().symbols().shown(record.key)).into())
        }
        _ if look == Look::Once => None,
        RecordKind::Open => Some(message!("tape-word-open")),
        _ if is_poison(record, world) => Some(message!("tape-word-poison")),
        _ => None,
    }
}

/// As many of its last characters as fit in a cell.
fn last_characters(text: &str) -> &str {
    const MOST: usize = 4;
    match text.char_indices().nth_back(MOST - 1) {
        Some((start, _)) => &text[start..],
        None => text,
    }
}

impl Cell {
    pub(super) fn of(
        log: &Log,
        offset: Offset,
        app: Option<&Application>,
        world: &World,
        is_in_hand: bool,
    ) -> Self {
        let record = log.record(offset);
        let entry = entry(record, app);
        let look = Look::of(entry);

        let mut shapes = Vec::new();
        let mut labels = vec![match record.event() {
            Some(event) => message!("tape-cell-event", event, offset),
            None if record.kind == RecordKind::CommitMarker => {
                message!("tape-cell-commit-marker", offset)
            }
            None => message!("tape-cell-abort-marker", offset),
        }];
        for record_trait in traits(log, offset, world) {
            shapes.push(record_trait.shape);
            labels.push(record_trait.remark);
        }
        if record.event().is_none() {
            shapes.push("marker");
        }
        if is_in_hand {
            shapes.push("in-hand");
        }
        if let Some(entry) = entry {
            labels.push(status::fate(entry, world.source()));
        }

        Self {
            offset,
            id: record.event(),
            event: record.event().map_or("txn".into(), |event| {
                Message::from(event).naming(world.source()).to_string()
            }),
            word: word(log, record, look, world),
            look,
            times: entry.map_or(0, Entry::most_times),
            shapes,
            label: Message::joined(", ", labels).naming(world.source()),
        }
    }
}

/// An event's name or an offset, cut to its end if it would not fit a cell.
pub fn short(text: &str) -> String {
    if text.chars().count() > 5 {
        format!("…{}", last_characters(text))
    } else {
        text.into()
    }
}

/// What a cell says for this event, and so does each copy of it.
pub fn face(event: EventId, source: &Source) -> String {
    short(&source.name_of(event).unwrap_or_else(|| event.to_string()))
}

/// The beginning of a key or a value, without backticks, which would end the code face early.
fn excerpt(text: &str) -> String {
    const MOST: usize = 60;
    text.chars()
        .take(MOST)
        .collect::<String>()
        .replace('`', "'")
}

/// The log of a partition that exists, if it has got as far as this offset.
fn log_with(partition: TopicPartition, offset: Offset, world: &World) -> Option<&Log> {
    let mut logs = world.broker().topics().flat_map(|topic| &topic.logs);
    logs.find(|log| log.partition() == partition && (log.first()..log.end()).contains(&offset))
}

/// The event of the record at an offset, if there is one.
pub fn event_at(partition: TopicPartition, offset: Offset, world: &World) -> Option<EventId> {
    log_with(partition, offset, world)?.record(offset).event()
}

/// All about one record, if it exists.
pub fn describe(partition: TopicPartition, offset: Offset, focus: Focus<'_>) -> Option<Message> {
    let world = focus.world;
    let source = world.source();
    let log = log_with(partition, offset, world)?;
    let record = log.record(offset);
    let partition = world.broker().name(partition);

    let mut facts = match record.event() {
        Some(event) => {
            let key = excerpt(source.symbols().shown(record.key));
            let value = excerpt(source.symbols().shown(source.value(event)));
            vec![
                source.name_of(event).unwrap_or_default().into(),
                message!("tape-record-event", event, offset, partition),
                message!("tape-record-contents", key, value),
            ]
        }
        None if record.kind == RecordKind::CommitMarker => {
            vec![message!("tape-record-commit-marker", offset, partition)]
        }
        None => vec![message!("tape-record-abort-marker", offset, partition)],
    };
    facts.push(clock(record.timestamp, world));
    if record.batch_bytes > 0 {
        facts.push(message!("tape-record-batch", bytes = record.batch_bytes));
    }
    for record_trait in traits(log, offset, world) {
        facts.push(record_trait.remark);
    }
    if record.is_tombstone
        && !record.is_compacted()
        && let Some(horizon) = log.delete_horizon(offset)
    {
        facts.push(message!(
            "tape-record-tombstone-goes",
            time = clock(horizon, world)
        ));
    }
    if let Some(entry) = entry(record, focus.app) {
        facts.push(status::fate(entry, world.source()));
    }
    Some(Message::joined(" · ", facts))
}
