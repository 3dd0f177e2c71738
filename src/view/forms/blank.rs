//! Each form as it opens.

use super::{Control, Field, Form, Subject};
use crate::app::ledger::Fate;
use crate::app::program::{Op, Program};
use crate::app::{Application, GROUP, Process};
use crate::base::{Settings, Value};
use crate::kafka::config::{BROKER, TOPIC, topic_settings};
use crate::kafka::{GroupId, Topic};
use crate::script::quote;
use crate::world::World;

/// Keys after the `|` are folded away until asked for.
const TOPIC_KEYS: &str = "retention.ms segment.ms retention.bytes segment.bytes | message.timestamp.type \
    message.timestamp.before.max.ms message.timestamp.after.max.ms max.message.bytes";
const CONSUMER_KEYS: &str = "auto.offset.reset max.poll.records | enable.auto.commit auto.commit.interval.ms \
    session.timeout.ms heartbeat.interval.ms max.poll.interval.ms takes bug key.ttl seen.ttl";
const BROKER_KEYS: &str = "log.retention.check.interval.ms offsets.retention.minutes \
    offsets.retention.check.interval.ms group.initial.rebalance.delay.ms";

const RESTART: &str = "Restart its consumers now";

fn settings(keys: &'static str, given: &Settings, otherwise: impl Fn(&str) -> Value) -> Vec<Field> {
    let (common, advanced) = keys.split_once('|').unwrap_or((keys, ""));
    let field = |key, is_advanced| {
        let value = given.get(key).map(Value::to_string).unwrap_or_default();
        let unset = match (key, otherwise(key)) {
            ("enable.auto.commit", _) => "as the loop implies".into(),
            (_, value) if value.number() == i64::MAX => "no limit (default)".into(),
            (_, value) => format!("{value} (default)"),
        };
        // A setting cannot be taken back, only given again.
        Field {
            unset: value.is_empty().then_some(unset),
            present: value.clone(),
            is_advanced,
            ..Field::new(key, Control::Open, value)
        }
    };
    common
        .split_whitespace()
        .map(|key| field(key, false))
        .chain(advanced.split_whitespace().map(|key| field(key, true)))
        .collect()
}

fn optional(key: &'static str, unset: &str, is_advanced: bool) -> Field {
    Field { unset: Some(unset.into()), is_advanced, ..Field::new(key, Control::Open, "") }
}

/// The first of `names` that is free, or else the stem with a number.
fn fresh_name(names: &[&str], stem: &str, is_taken: impl Fn(&str) -> bool) -> Field {
    let mut candidates = names.iter().map(|name| name.to_string()).chain((1..).map(|number| format!("{stem}{number}")));
    Field::new("name", Control::Text, candidates.find(|name| !is_taken(name)).unwrap_or_default())
}

impl Form {
    pub fn blank(subject: Subject, world: &World) -> Self {
        let form = |title: String, submit, command: String, fields| Self {
            subject,
            title,
            submit,
            command,
            fields,
            program: None,
        };
        match subject {
            Subject::Produce(id) => {
                let topic = world.broker().topic(id);
                form(format!("Produce to {}", topic.name), "Send", format!("produce {}", topic.name), produce(topic))
            }
            Subject::Topic(None) => form("New topic".into(), "Create", "topic".into(), topic(None, world)),
            Subject::Topic(Some(id)) => {
                let own = world.broker().topic(id);
                form(format!("Topic {}", own.name), "Apply", format!("topic {}", own.name), topic(Some(own), world))
            }
            Subject::Group(id) => {
                let (app, name) = (id.and_then(|id| world.app(id)), id.map(|id| world.group_name(id)));
                let present = app.map(|app| Program::clone(&app.deployment.program));
                let program = present.clone().or_else(|| crate::script::parse_loop("poll each(charge) commit").ok());
                let form = match name {
                    Some(name) => {
                        form(format!("Group {name}"), "Apply", format!("group {}", quote(name)), group(app, world))
                    }
                    None => form("New group".into(), "Create", "group".into(), group(None, world)),
                };
                Self { program: program.map(|program| (program, present)), ..form }
            }
            Subject::NewConsumer(group) => {
                form("New consumer".into(), "Start", "start".into(), consumer(None, group, world))
            }
            Subject::Consumer(id) => {
                let process = world.process(id);
                let fields = consumer(Some(process), process.group, world);
                form(
                    format!("Consumer {}", process.name),
                    "Start with these",
                    format!("start {}", quote(&process.name)),
                    fields,
                )
            }
            Subject::Fault(id) => {
                let process = world.process(id);
                form(format!("Arm a fault in {}", process.name), "Arm", quote(&process.name), fault(process, world))
            }
            Subject::Broker => {
                let fields =
                    settings(BROKER_KEYS, world.broker().settings(), |key| BROKER.value(&Settings::default(), key));
                form("Broker".into(), "Apply", "broker".into(), fields)
            }
            Subject::Jump => {
                form("Jump ahead".into(), "Jump", "advance".into(), vec![Field::new("duration", Control::Open, "7d")])
            }
        }
    }
}

fn produce(topic: &Topic) -> Vec<Field> {
    let partitions = topic.partitions().map(|at| at.partition.to_string()).collect();
    vec![
        Field { present: "1".into(), ..Field::new("count", Control::Open, "5") },
        optional("keys", "cust-1 to cust-5", false),
        optional("value", "10", false),
        optional("every", "all at once", false),
        Field { control: Control::Closed, choices: partitions, ..optional("partition", "by key", true) },
        optional("age", "none", true),
        optional("timestamp", "when sent", true),
        optional("batch", "1", true),
        optional("bytes", "its own size", true),
    ]
}

fn topic(topic: Option<&Topic>, world: &World) -> Vec<Field> {
    let name =
        fresh_name(&["orders", "payments", "shipments"], "topic-", |name| world.broker().find_topic(name).is_some());
    let count = topic.map_or(world.broker().config().partitions, |topic| topic.partition_count().into());
    let mut partitions =
        Field { present: count.to_string(), ..Field::new("partitions", Control::Open, count.to_string()) };
    partitions.choices.retain(|choice| topic.is_none() || choice.parse::<u32>().is_ok_and(|choice| choice >= count));
    let (none, own) = (Settings::default(), topic.map(|topic| &topic.settings));
    let inherited = topic_settings(&none, world.broker().settings());
    let settings = settings(TOPIC_KEYS, own.unwrap_or(&none), |key| TOPIC.value(&inherited, key));
    topic.is_none().then_some(name).into_iter().chain([partitions]).chain(settings).collect()
}

fn group(app: Option<&Application>, world: &World) -> Vec<Field> {
    let name =
        fresh_name(&["billing", "mailer", "search"], "group-", |name| world.broker().coordinator.find(name).is_some());
    let names = |wanted: &dyn Fn(&Topic) -> bool| {
        world.broker().topics().filter(|topic| wanted(topic)).map(|topic| topic.name.to_string()).collect::<Vec<_>>()
    };
    let (all, present) =
        (names(&|_| true), names(&|topic| app.is_some_and(|app| app.deployment.topics.contains(&topic.id))).join(","));
    let chosen = if app.is_some() { present.clone() } else { all.first().cloned().unwrap_or_default() };
    let topics = Field { choices: all, present, ..Field::new("topic", Control::Several, chosen) };
    let none = Settings::default();
    let mut settings =
        settings(CONSUMER_KEYS, app.map_or(&none, |app| &app.deployment.settings), |key| GROUP.value(&none, key));
    if app.is_none() {
        // Kafka's default would skip the records that the user has just produced. The form shows both.
        settings[0].value = "earliest".into();
    }
    let is_up = app.is_some_and(|app| world.processes().iter().any(|process| process.client_in(app.group).is_some()));
    let restart =
        is_up.then(|| Field { choices: vec![RESTART.into()], ..Field::new("restart", Control::Several, RESTART) });
    app.is_none().then_some(name).into_iter().chain([topics]).chain(settings).chain(restart).collect()
}

fn consumer(process: Option<&Process>, group: GroupId, world: &World) -> Vec<Field> {
    let name = fresh_name(&[], "c", |name| world.find_process(name).is_ok());
    let choices = world.apps().iter().map(|app| world.group_name(app.group).to_string()).collect();
    let groups = Field { choices, ..Field::new("group", Control::Closed, world.group_name(group)) };
    let (none, inherited) =
        (Settings::default(), world.app(group).map(|app| app.deployment.clone()).unwrap_or_default());
    let own =
        settings(CONSUMER_KEYS, process.map_or(&none, |process| &process.options.settings), |key| inherited.value(key));
    // Naming the group replaces all of a consumer's own options, so each is written out or left to the group.
    let own = own.into_iter().map(|field| Field {
        present: String::new(),
        unset: Some("as the group has it".into()),
        is_advanced: field.is_advanced || process.is_none(),
        ..field
    });
    process.is_none().then_some(name).into_iter().chain([groups]).chain(own).collect()
}

fn fault(process: &Process, world: &World) -> Vec<Field> {
    const EVENTS_OFFERED: usize = 12;
    let program = world.loop_of(process);
    let steps = (0..program.ops().len()).filter(|&index| matches!(program.ops()[index], Op::Step(_)));
    let steps: Vec<String> = steps.map(|index| program.name_of(index).to_string()).collect();
    let entries = world.app(process.group).into_iter().flat_map(|app| app.ledger.entries());
    let pending = entries.filter(|(_, entry)| entry.has(Fate::Pending)).map(|(event, _)| event.to_string());
    let coming = (world.source().event_count()..).map(|index| format!("e{index}"));
    vec![
        Field::new("fault", Control::Closed, "crash"),
        Field::new("when", Control::Closed, "after"),
        Field { choices: steps, ..Field::new("step", Control::Closed, program.first_work().to_string()) },
        Field { choices: pending.chain(coming).take(EVENTS_OFFERED).collect(), ..optional("of", "any event", false) },
        optional("nth", "the first match", false),
    ]
}
