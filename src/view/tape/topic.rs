//! One topic's part of the tape: its heading, its buttons and its lanes.

use super::lane::Lane;
use super::window::Viewport;
use crate::kafka::config::{MIN_SEGMENT_BYTES, TOPIC, topic_settings};
use crate::kafka::{GroupId, Topic, TopicId};
use crate::script::quote;
use crate::text::{Message, message};
use crate::view::focus::Focus;
use crate::view::words::format::length;
use crate::world::{Command, World};

/// One topic as it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopicTape {
    pub id: TopicId,
    pub name: String,
    pub settings: Vec<Message>,
    /// What will happen to it next.
    pub note: Message,
    /// The line that the Produce button writes.
    pub produce: String,
    /// The group that the Replay button is for: the one in focus, if it reads the topic, or else the first that does.
    pub reader: Option<GroupId>,
    /// Further buttons, each with the line that it writes.
    pub offers: Vec<(Message, String)>,
    pub lanes: Vec<Lane>,
}

impl TopicTape {
    /// One for each topic.
    pub fn all(focus: Focus<'_>, viewport: &Viewport) -> Vec<Self> {
        let topics = focus.world.broker().topics();
        topics
            .map(|topic| Self::of(topic, focus, viewport))
            .collect()
    }

    fn of(topic: &Topic, focus: Focus<'_>, viewport: &Viewport) -> Self {
        let world = focus.world;
        // Each `produce` starts at the first key, so single records would all land on one partition.
        let customer = world.source().event_count() % 5 + 1;
        let mut apps = focus.app.into_iter().chain(world.apps());
        let reader = apps.find(|app| app.deployment.topics.contains(&topic.id));
        Self {
            id: topic.id,
            name: topic.name.to_string(),
            settings: settings(topic, world),
            note: note(topic, world),
            produce: format!(
                "produce {} key=cust-{customer}{}",
                topic.name,
                value_option(topic.id, world)
            ),
            reader: reader.map(|app| app.group),
            offers: offers(topic, world),
            lanes: topic
                .logs
                .iter()
                .map(|log| Lane::of(log, focus, viewport))
                .collect(),
        }
    }
}

/// `retention.ms` where it has a say, and whatever else has been set.
fn settings(topic: &Topic, world: &World) -> Vec<Message> {
    let given = topic_settings(&topic.settings, world.broker().settings());
    let mut shown = Vec::new();
    if topic.config.compaction.is_none() || topic.config.retention.is_some() {
        shown.push(format!("retention.ms={}", TOPIC.value(&given, "retention.ms")).into());
    }
    for setting in given
        .iter()
        .filter(|setting| setting.name != "retention.ms")
    {
        let text = format!("{}={}", setting.name, setting.value);
        if setting.name == "segment.bytes" && setting.value.number() < MIN_SEGMENT_BYTES {
            shown.push(message!("tape-toy-size", setting = text));
        } else {
            shown.push(text.into());
        }
    }
    shown
}

/// Records still to be produced, or else the next retention check or cleaning.
fn note(topic: &Topic, world: &World) -> Message {
    let broker = world.broker();
    let until = |time| length(time - world.now());
    let feeds = world.feeds().iter().filter(|feed| feed.topic == topic.id);
    let count: u64 = feeds.map(|feed| feed.remaining()).sum();
    if count > 0 {
        return message!("tape-more-to-come", count);
    }
    let Some(rules) = topic.config.compaction else {
        let length = until(broker.next_retention_check());
        return message!("tape-next-retention-check", length);
    };
    let logs = || topic.logs.iter();
    if let Some(from) = logs().filter_map(|log| log.cleanable_from(&rules)).min() {
        let length = until(broker.check_from(topic.id, from));
        return message!("tape-next-cleaning", length);
    }
    let percents = logs().map(|log| log.dirtiness(&rules, world.now()).ratio.percent());
    match percents.max() {
        Some(0) | None => message!("tape-nothing-to-clean"),
        Some(percent) => message!(
            "tape-not-dirty-enough",
            percent,
            threshold = rules.min_ratio.percent()
        ),
    }
}

/// Ending a transaction that holds the topic up, and redriving its dead letters.
fn offers(topic: &Topic, world: &World) -> Vec<(Message, String)> {
    let mut offers = Vec::new();
    for transaction in world.open_transactions() {
        if !has_written(transaction, topic, world) {
            continue;
        }
        let end = |commits| {
            Command::EndTransaction {
                id: transaction.into(),
                commits,
            }
            .to_string()
        };
        offers.push((message!("tape-commit-transaction", transaction), end(true)));
        offers.push((message!("tape-abort-transaction", transaction), end(false)));
    }
    if let Some(target) = redrive_target(topic, world) {
        let redrive = Command::Redrive {
            from: topic.name.to_string(),
            to: target.into(),
        };
        offers.push((
            message!("tape-redrive", topic = target),
            redrive.to_string(),
        ));
    }
    offers
}

/// Whether the open transaction with this id has written to the topic.
fn has_written(transaction: &str, topic: &Topic, world: &World) -> bool {
    let known = world.broker().transactions.find(transaction);
    let open = known.and_then(|known| known.open.as_ref());
    open.is_some_and(|open| open.partitions.iter().any(|at| at.topic == topic.id))
}

/// For a topic that holds dead letters, the name of the topic that they came from.
fn redrive_target<'a>(topic: &Topic, world: &'a World) -> Option<&'a str> {
    let sender = world.apps().iter().find(|app| {
        let dead_letter_topic = app.deployment.dead_letter_topic();
        dead_letter_topic.is_some_and(|name| *name == *topic.name)
    })?;
    let source = world.broker().topic(*sender.deployment.topics.first()?);
    let has_dead_letters = world.dead_letters(topic.id).next().is_some();
    has_dead_letters.then_some(&source.name)
}

/// What a button adds to its `produce`, so that the user's own effects get an amount. Most need nothing.
pub fn value_option(topic: TopicId, world: &World) -> String {
    let value = world.own_value(topic);
    value
        .map(|value| format!(" value={}", quote(value)))
        .unwrap_or_default()
}
