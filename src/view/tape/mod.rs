//! The tape: each partition as a row of cells that stay put, with flags that move. Lengths are in pixels.

mod cell;
mod flags;
mod lane;
mod overview;

pub use cell::{Cell, Look, describe};
pub use flags::Flag;
pub use lane::{CELL_PITCH, Lane, SegmentBox, Zoom};
pub use overview::{Overview, damage_near, next_damage};

use super::focus::Focus;
use super::words::format::{length, number};
use crate::app::Event;
use crate::kafka::config::{MIN_SEGMENT_BYTES, TOPIC, topic_settings};
use crate::kafka::{self, GroupId, Offset, Topic, TopicId, TopicPartition};
use crate::run::Gist;
use crate::session::Run;
use crate::world::{Command, World};

/// How much of each log fits, and which part the user has turned to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    /// A lane's own width. A narrow one holds more tape than that, and scrolls sideways.
    pub width: i32,
    /// The offset to show, for a lane that does not follow its reader.
    pub pinned: Option<(TopicPartition, Offset)>,
    /// Whether a large topic shows each partition as a strip, but for the one that is `opened`.
    pub may_zoom_out: bool,
    pub opened: Option<TopicPartition>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopicTape {
    pub id: TopicId,
    pub name: String,
    pub settings: Vec<String>,
    pub note: String,
    /// The line that the Produce button writes.
    pub produce: String,
    /// The group that the Replay button is for: the one in focus, if it reads the topic, or else the first that does.
    pub reader: Option<GroupId>,
    /// Further buttons, each with the line that it writes.
    pub offers: Vec<(String, String)>,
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
            produce: format!(
                "produce {} key=cust-{}",
                topic.name,
                world.source().event_count() % 5 + 1
            ),
            reader: focus
                .app
                .into_iter()
                .chain(world.apps())
                .find(|app| app.deployment.topics.contains(&topic.id))
                .map(|app| app.group),
            offers: offers(topic, world)
                .into_iter()
                .map(|(label, command)| (label, command.to_string()))
                .collect(),
            lanes: topic
                .logs
                .iter()
                .map(|log| Lane::of(log, focus, viewport))
                .collect(),
        };
        world.broker().topics().map(tape).collect()
    }
}

/// `retention.ms` where it has a say, and whatever else has been set.
fn settings(topic: &Topic, world: &World) -> Vec<String> {
    let given = topic_settings(&topic.settings, world.broker().settings());
    let others = given
        .iter()
        .filter(|setting| setting.name != "retention.ms")
        .map(|setting| {
            let is_toy =
                setting.name == "segment.bytes" && setting.value.number() < MIN_SEGMENT_BYTES;
            format!(
                "{}={}{}",
                setting.name,
                setting.value,
                if is_toy { " (toy size)" } else { "" }
            )
        });
    let has_say = topic.config.compaction.is_none() || topic.config.retention.is_some();
    let retention =
        has_say.then(|| format!("retention.ms={}", TOPIC.value(&given, "retention.ms")));
    retention.into_iter().chain(others).collect()
}

fn note(topic: &Topic, world: &World) -> String {
    let coming: u64 = world
        .feeds()
        .iter()
        .filter(|feed| feed.topic == topic.id)
        .map(|feed| feed.remaining())
        .sum();
    let (broker, until) = (world.broker(), |time| length(time - world.now()));
    match topic.config.compaction {
        _ if coming > 0 => format!("{} more to come", number(coming)),
        None => format!(
            "next retention check in {}",
            until(broker.next_retention_check())
        ),
        Some(rules) => match topic
            .logs
            .iter()
            .filter_map(|log| log.cleanable_from(&rules))
            .min()
        {
            Some(from) => format!(
                "next cleaning in {}",
                until(broker.check_from(topic.id, from))
            ),
            None => match topic
                .logs
                .iter()
                .map(|log| log.dirtiness(&rules, world.now()).ratio.percent())
                .max()
            {
                Some(0) | None => "no closed segment to clean".into(),
                percent => {
                    format!(
                        "{}% dirty: no cleaning until over {}%",
                        percent.unwrap_or(0),
                        rules.min_ratio.percent()
                    )
                }
            },
        },
    }
}

/// Ending a transaction that holds the topic up, and redriving its dead letters.
fn offers(topic: &Topic, world: &World) -> Vec<(String, Command)> {
    let has_written = |id: &&str| {
        let open = world
            .broker()
            .transactions
            .find(id)
            .and_then(|known| known.open.as_ref());
        open.is_some_and(|open| open.partitions.iter().any(|at| at.topic == topic.id))
    };
    let ends = world
        .open_transactions()
        .filter(has_written)
        .flat_map(|id| {
            [("Commit", true), ("Abort", false)].map(|(verb, commits)| {
                (
                    format!("{verb} {id}"),
                    Command::EndTransaction {
                        id: id.into(),
                        commits,
                    },
                )
            })
        });
    let sender = world.apps().iter().find(|app| {
        app.deployment
            .dead_letter_topic()
            .is_some_and(|name| *name == *topic.name)
    });
    let source = sender
        .and_then(|app| app.deployment.topics.first())
        .filter(|_| world.dead_letters(topic.id).next().is_some());
    let redrive = source.map(|&id| world.broker().topic(id).name.to_string());
    ends.chain(redrive.map(|to| {
        (
            format!("Redrive to {to}"),
            Command::Redrive {
                from: topic.name.to_string(),
                to,
            },
        )
    }))
    .collect()
}

/// An event's name or an offset, cut to its last digits if it would not fit a cell.
pub fn short(text: &str) -> String {
    if text.len() > 5 {
        format!("…{}", &text[text.len() - 4..])
    } else {
        text.into()
    }
}

/// The lane that should be in view: that of the record in hand, or of a topic just created.
pub fn lane_of_interest(run: &Run, focus: Focus<'_>) -> Option<TopicPartition> {
    let in_hand = focus
        .process
        .and_then(|process| process.running()?.in_hand().next());
    match run.trace().entries(0..usize::MAX).next_back()?.gist {
        Gist::One(Event::Kafka(kafka::Event::TopicCreated { topic, .. })) => Some(TopicPartition {
            topic,
            partition: 0,
        }),
        _ => in_hand.map(|record| record.partition),
    }
}

/// That of the group in focus, which should come into view when the focus moves to it.
pub fn first_lane_read(focus: Focus<'_>) -> Option<TopicPartition> {
    focus
        .app?
        .deployment
        .topics
        .first()
        .map(|&topic| TopicPartition {
            topic,
            partition: 0,
        })
}
