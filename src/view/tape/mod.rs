//! The tape: each partition as a row of cells that stay put, with flags that move. Lengths are in pixels.

mod flags;
mod lane;
mod overview;

pub use flags::Flag;
pub use lane::{CELL_PITCH, Cell, Lane, Look, SegmentBox};
pub use overview::Overview;

use super::focus::Focus;
use super::words::format::{clock, counted, length, number};
use super::words::status;
use crate::app::Event;
use crate::kafka::config::{MIN_SEGMENT_BYTES, TOPIC, topic_settings};
use crate::kafka::{self, GroupId, Offset, Topic, TopicId, TopicPartition};
use crate::study::{Gist, Run};
use crate::world::World;
use std::collections::BTreeMap;

/// How much of each log fits, and which part the user has turned to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    /// A lane's own width. A narrow one holds more tape than that, and scrolls sideways.
    pub width: i32,
    /// The offset to show, for lanes that do not follow their reader.
    pub pinned: BTreeMap<TopicPartition, Offset>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopicTape {
    pub id: TopicId,
    pub name: String,
    pub settings: Vec<String>,
    pub note: String,
    /// The line that the Produce button writes.
    pub produce: String,
    /// The group that the Replay button is for: the one in focus, if it reads the topic.
    pub reader: Option<GroupId>,
    pub lanes: Vec<Lane>,
}

impl TopicTape {
    pub fn all(focus: Focus<'_>, viewport: &Viewport) -> Vec<Self> {
        let world = focus.world;
        let tape = |topic: &Topic| Self {
            id: topic.id,
            name: topic.name.to_string(),
            settings: settings(topic, world),
            note: note(topic, world),
            // Each `produce` starts at the first key, so single records would all land on one partition.
            produce: format!("produce {} key=cust-{}", topic.name, world.source().event_count() % 5 + 1),
            reader: focus
                .app
                .into_iter()
                .chain(world.apps())
                .find(|app| app.deployment.topics.contains(&topic.id))
                .map(|app| app.group),
            lanes: topic.logs.iter().map(|log| Lane::of(log, focus, viewport)).collect(),
        };
        world.broker().topics().map(tape).collect()
    }
}

/// `retention.ms`, and whatever else has been set.
fn settings(topic: &Topic, world: &World) -> Vec<String> {
    let given = topic_settings(&topic.settings, world.broker().settings());
    let others = given.iter().filter(|setting| setting.name != "retention.ms").map(|setting| {
        let is_toy = setting.name == "segment.bytes" && setting.value.number() < MIN_SEGMENT_BYTES;
        format!("{}={}{}", setting.name, setting.value, if is_toy { " (toy size)" } else { "" })
    });
    [format!("retention.ms={}", TOPIC.value(&given, "retention.ms"))].into_iter().chain(others).collect()
}

fn note(topic: &Topic, world: &World) -> String {
    match world.feeds().iter().filter(|feed| feed.topic == topic.id).map(|feed| feed.remaining()).sum::<u64>() {
        0 => format!("next retention check in {}", length(world.broker().next_retention_check() - world.now())),
        coming => format!("{} more to come", number(coming)),
    }
}

/// All about one record, if it exists.
pub fn describe(partition: TopicPartition, offset: Offset, Focus { world, app, .. }: Focus<'_>) -> Option<String> {
    let log = world.broker().topics().flat_map(|topic| &topic.logs).find(|log| log.partition() == partition)?;
    let (record, symbols) = ((offset < log.end()).then(|| log.record(offset))?, world.source().symbols());
    let short = |symbol| symbols.shown(symbol).chars().take(60).collect::<String>().replace('`', "'");
    let facts = [
        Some(format!("{} at offset {offset} of {}", record.event, world.broker().name(partition))),
        Some(format!("key `{}`, value `{}`", short(record.key), short(record.value))),
        Some(clock(record.timestamp, world)),
        (record.batch_bytes > 0).then(|| format!("batch of {}", counted(record.batch_bytes, "byte"))),
        (offset < log.start()).then(|| "deleted".into()),
        app.and_then(|app| app.ledger.entry(record.event)).map(status::fate),
    ];
    Some(facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

/// An event's name or an offset, cut to its last digits if it would not fit a cell.
pub fn short(text: &str) -> String {
    if text.len() > 5 { format!("…{}", &text[text.len() - 4..]) } else { text.into() }
}

/// The lane that should be in view: that of the record in hand, or of a topic just created.
pub fn lane_of_interest(run: &Run, focus: Focus<'_>) -> Option<TopicPartition> {
    let in_hand = focus.process.and_then(|process| process.running()?.in_hand().next());
    match run.trace().entries(0..usize::MAX).next_back()?.gist {
        Gist::One(Event::Kafka(kafka::Event::TopicCreated { topic, .. })) => {
            Some(TopicPartition { topic, partition: 0 })
        }
        _ => in_hand.map(|record| record.partition),
    }
}
