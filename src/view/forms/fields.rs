//! The fields of each form, as it opens.

use super::field::Control::{Closed, Open, Several, Text};
use super::field::{Field, Section};
use super::settings::{self, BROKER_KEYS, CONSUMER_KEYS, TOPIC_KEYS};
use crate::app::ledger::Fate;
use crate::app::program::{Op, Verb};
use crate::app::{Application, GROUP, Process};
use crate::base::Settings;
use crate::kafka::config::{BROKER, TOPIC, topic_settings};
use crate::kafka::{GroupId, Topic, TopicId, TopicPartition};
use crate::text::{Message, message};
use crate::world::World;

/// The first of `names` that is free, or else the stem with a number.
pub(super) fn fresh_name(names: &[&str], stem: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let numbered = (1..).map(|number| format!("{stem}{number}"));
    let mut candidates = names.iter().map(|name| name.to_string()).chain(numbered);
    candidates.find(|name| !is_taken(name)).unwrap_or_default()
}

pub(super) fn produce(topic: &Topic, world: &World) -> Vec<Field> {
    use Section::{Mishaps, More};
    let partitions = topic
        .partitions()
        .map(|at| at.partition.to_string())
        .collect();
    let keys = message!("forms-unset-keys", first = "cust-1", last = "cust-5");
    let idempotence = message!("forms-unset-idempotence");
    vec![
        Field {
            present: "1".into(),
            ..Field::new("count", Open, "5")
        },
        Field::optional("keys", Open, keys),
        Field {
            unset: Some("10".into()),
            ..Field::new("value", Open, world.own_value(topic.id).unwrap_or_default())
        },
        Field::optional("every", Open, message!("forms-unset-every")),
        Field::optional("partition", Closed, message!("forms-unset-partition"))
            .offering(partitions)
            .under(More),
        Field::optional("age", Open, message!("forms-unset-age")).under(More),
        Field::optional("timestamp", Open, message!("forms-unset-timestamp")).under(More),
        Field::optional("batch", Open, "1".into()).under(More),
        Field::optional("bytes", Open, message!("forms-unset-bytes")).under(More),
        Field::optional("kind", Closed, message!("forms-unset-kind")).under(Mishaps),
        Field::optional("fails", Open, "0".into()).under(Mishaps),
        Field {
            meaning: message!("settings-record-takes"),
            ..Field::optional("takes", Open, message!("forms-unset-takes")).under(Mishaps)
        },
        Field {
            meaning: message!("settings-producer-client"),
            ..Field::optional("client", Closed, "java".into())
                .offering(vec!["librdkafka".into()])
                .under(More)
        },
        Field::optional("txn", Open, message!("forms-unset-txn")).under(Mishaps),
        Field::optional("ack", Closed, message!("forms-unset-ack")).under(Mishaps),
        Field::optional("enable.idempotence", Closed, idempotence).under(Mishaps),
    ]
}

pub(super) fn broker(world: &World) -> Vec<Field> {
    let default = |key: &str| BROKER.value(&Settings::default(), key);
    settings::fields(BROKER_KEYS, world.broker().settings(), &default)
}

/// `topic` is None for a new one.
pub(super) fn topic(topic: Option<&Topic>, world: &World) -> Vec<Field> {
    let broker = world.broker();
    let count = topic.map_or(broker.config().partitions, |topic| {
        topic.partition_count().into()
    });
    let mut partitions = Field::new("partitions", Open, &count.to_string());
    partitions.present = count.to_string();
    let mut fields = Vec::new();
    if topic.is_some() {
        let is_no_fewer =
            |choice: &String| choice.parse::<u32>().is_ok_and(|choice| choice >= count);
        partitions.choices.retain(is_no_fewer);
    } else {
        let is_taken = |name: &str| broker.find_topic(name).is_some();
        let name = fresh_name(&["orders", "payments", "shipments"], "topic-", &is_taken);
        fields.push(Field::new("name", Text, &name));
    }
    fields.push(partitions);
    let none = Settings::default();
    let given = topic.map_or(&none, |topic| &topic.settings);
    let inherited = topic_settings(&none, broker.settings());
    fields.extend(settings::fields(TOPIC_KEYS, given, &|key| {
        TOPIC.value(&inherited, key)
    }));
    let shown = topic
        .and_then(|topic| world.source().shown_field(topic.id))
        .map_or("", |field| field);
    fields.push(Field {
        value: shown.into(),
        present: shown.into(),
        ..Field::optional("show", Text, Message::default()).under(Section::More)
    });
    if topic.is_none() {
        fields.push(Field::optional("first", Open, "0".into()).under(Section::More));
    }
    fields
}

/// `app` is None for a new group.
pub(super) fn group(app: Option<&Application>, world: &World) -> Vec<Field> {
    let mut fields = Vec::new();
    if app.is_none() {
        let is_taken = |name: &str| world.broker().coordinator.find(name).is_some();
        let name = fresh_name(&["billing", "mailer", "search"], "group-", &is_taken);
        fields.push(Field::new("name", Text, &name));
    }
    let topics = subscription(app, world);
    // The topic is created when a consumer starts.
    let first_topic = topics.value.split(',').next().unwrap_or_default();
    let dead_letters = format!("dlq:{first_topic}.dlq");
    fields.push(topics);

    let none = Settings::default();
    let given = app.map_or(&none, |app| &app.deployment.settings);
    let otherwise = |key: &str| match app {
        Some(app) => app.deployment.value(key),
        None => GROUP.value(&none, key),
    };
    for mut field in settings::fields(CONSUMER_KEYS, given, &otherwise) {
        if field.key == "on-error" && !field.choices.contains(&dead_letters) {
            field.choices.push(dead_letters.clone());
        }
        if field.key == "delay" {
            field.choices.extend(
                world
                    .broker()
                    .topics()
                    .map(|topic| format!("{}:30s", topic.name)),
            );
        }
        if field.key == "auto.offset.reset" && app.is_none() {
            // Kafka's default would skip the records that the user has just produced. The form shows both.
            field.value = "earliest".into();
        }
        fields.push(field);
    }
    if app.is_some_and(|app| world.is_up(app.group)) {
        fields.push(Field::new("restart", Several, "true").offering(vec!["true".into()]));
    }
    fields
}

/// The topics that a group reads. A new one begins with the first.
fn subscription(app: Option<&Application>, world: &World) -> Field {
    let mut all = Vec::new();
    let mut read = Vec::new();
    for topic in world.broker().topics() {
        all.push(topic.name.to_string());
        if app.is_some_and(|app| app.deployment.topics.contains(&topic.id)) {
            read.push(&*topic.name);
        }
    }
    let present = read.join(",");
    let chosen = match (app, all.last()) {
        (None, Some(newest)) => newest,
        _ => &present,
    };
    let field = Field::new("topic", Several, chosen).offering(all);
    Field { present, ..field }
}

/// `process` is None for a new consumer.
pub(super) fn consumer(process: Option<&Process>, group: GroupId, world: &World) -> Vec<Field> {
    let name = match process {
        Some(process) => process.name.to_string(),
        None => fresh_name(&[], "c", &|name| world.find_process(name).is_ok()),
    };
    let mut fields = Vec::new();
    if process.is_none() {
        fields.push(Field::new("name", Text, &name));
    }
    let groups = world
        .apps()
        .iter()
        .map(|app| world.group_name(app.group).to_string())
        .collect();
    fields.push(Field::new("group", Closed, world.group_name(group)).offering(groups));

    let none = Settings::default();
    let given = process.map_or(&none, |process| &process.options.settings);
    let inherited = world
        .app(group)
        .map(|app| app.deployment.clone())
        .unwrap_or_default();
    for mut field in settings::fields(CONSUMER_KEYS, given, &|key| inherited.value(key)) {
        // The members of a group cannot differ in their protocol.
        if matches!(field.key, "group.protocol" | "group.remote.assignor") {
            continue;
        }
        field.present.clear();
        field.unset = Some(message!("forms-unset-inherited"));
        if process.is_none() && field.section.is_none() {
            field.section = Some(Section::More);
        }
        fields.push(field);
    }
    fields.push(instance_id(given, name));
    let assigned = process.and_then(|process| process.options.assign.as_deref());
    fields.push(assignment(assigned, &inherited.topics, world));
    fields
}

/// The id that makes a consumer a static member. Its own name is on offer.
fn instance_id(given: &Settings, name: String) -> Field {
    const KEY: &str = "group.instance.id";
    let unset = message!("forms-unset-instance-id");
    let mut field = Field::optional(KEY, Open, unset).under(Section::Rebalances);
    if let Some(id) = given.get(KEY) {
        field.value = id.to_string();
        field.choices.push(id.to_string());
    }
    if name != field.value {
        field.choices.push(name);
    }
    field
}

/// The partitions that a consumer names for itself. Each one of the group's `topics` is on offer.
fn assignment(assigned: Option<&[TopicPartition]>, topics: &[TopicId], world: &World) -> Field {
    let spell = |partitions: &[TopicPartition]| {
        let topic = &world.broker().topic(partitions[0].topic).name;
        let numbers: Vec<String> = partitions
            .iter()
            .map(|at| at.partition.to_string())
            .collect();
        format!("{topic}:{}", numbers.join(","))
    };
    let unset = message!("forms-unset-assign");
    let mut field = Field::optional("assign", Open, unset).under(Section::Rebalances);
    if let Some(assigned) = assigned {
        field.value = spell(assigned);
        field.choices.push(field.value.clone());
    }
    for &topic in topics {
        for partition in world.broker().topic(topic).partitions() {
            let choice = spell(&[partition]);
            if !field.choices.contains(&choice) {
                field.choices.push(choice);
            }
        }
    }
    field
}

pub(super) fn fault(process: &Process, world: &World) -> Vec<Field> {
    const EVENTS_OFFERED: usize = 12;
    let program = world.loop_of(process);
    let steps = (0..program.ops().len())
        .filter(|&index| matches!(program.ops()[index], Op::Step(_)))
        .map(|index| world.source().spell(program.name_of(index)))
        .chain(program.relay().map(|_| Verb::MarkSent.name().into()))
        .collect();
    let app = world.app(process.group);
    let entries = app.into_iter().flat_map(|app| app.ledger.entries());
    let pending = entries
        .filter(|(_, entry)| entry.has(Fate::Pending))
        .map(|(event, _)| event.to_string());
    let coming = (world.source().event_count()..).map(|index| format!("e{index}"));
    let events = pending.chain(coming).take(EVENTS_OFFERED).collect();
    vec![
        Field::new("fault", Closed, "crash"),
        Field::new("for", Open, "1m"),
        Field::new("when", Closed, "after"),
        Field::new("step", Closed, &world.source().spell(program.first_work())).offering(steps),
        Field::optional("of", Open, message!("forms-unset-of")).offering(events),
        Field::optional("nth", Open, message!("forms-unset-nth")),
    ]
}

/// The partitions on offer are those that the consumer has now.
pub(super) fn steer(process: &Process, world: &World) -> Vec<Field> {
    let client = process.running().map(|running| &running.client);
    let assignment = client.map_or(&[][..], |client| client.assignment());
    let spell =
        |at: TopicPartition| format!("{}:{}", world.broker().topic(at.topic).name, at.partition);
    let partitions: Vec<String> = assignment.iter().map(|it| spell(it.partition)).collect();
    let is_paused = client.is_some_and(|client| client.has_paused());
    vec![
        Field::new("action", Closed, if is_paused { "resume" } else { "pause" }),
        Field::new("at", Closed, partitions.first().map_or("", |first| first)).offering(partitions),
        Field::new("to", Open, "earliest"),
    ]
}
