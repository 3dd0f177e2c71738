//! Each form as it opens.

use super::{Control, Field, Form, Subject};
use crate::app::ledger::Fate;
use crate::app::program::{Op, Program};
use crate::app::{Application, GROUP, Process};
use crate::base::{Settings, Value};
use crate::kafka::config::{BROKER, TOPIC, topic_settings};
use crate::kafka::{GroupId, Topic, TopicPartition};
use crate::script::quote;
use crate::world::{Command, Options, World};

/// Each section's heading, and its keys. Only those with no heading are shown before they are asked for.
type Sections = &'static [(&'static str, &'static str)];

const MORE: &str = "More settings";
const TOPIC_KEYS: Sections = &[
    ("", "retention.ms segment.ms retention.bytes segment.bytes"),
    (
        MORE,
        "message.timestamp.type message.timestamp.before.max.ms message.timestamp.after.max.ms max.message.bytes",
    ),
    (
        "Compaction",
        "cleanup.policy min.cleanable.dirty.ratio delete.retention.ms min.compaction.lag.ms max.compaction.lag.ms",
    ),
];
const MEMBERSHIP: &str = "Rebalances";
const CONSUMER_KEYS: Sections = &[
    ("", "auto.offset.reset max.poll.records"),
    (
        MORE,
        "enable.auto.commit auto.commit.interval.ms session.timeout.ms heartbeat.interval.ms max.poll.interval.ms takes bug key.ttl seen.ttl",
    ),
    (
        MEMBERSHIP,
        "group.protocol partition.assignment.strategy group.remote.assignor metadata.max.age.ms",
    ),
    ("Poison records", "on-error retries handles-poison"),
    (
        "Client and transactions",
        "client enable.auto.offset.store isolation.level transaction.timeout.ms",
    ),
];
const BROKER_KEYS: Sections = &[
    (
        "",
        "log.retention.check.interval.ms offsets.retention.minutes offsets.retention.check.interval.ms group.initial.rebalance.delay.ms",
    ),
    (
        MORE,
        "log.cleaner.backoff.ms group.consumer.heartbeat.interval.ms group.consumer.session.timeout.ms",
    ),
];

const RESTART: &str = "Restart its consumers now";

fn settings(sections: Sections, given: &Settings, otherwise: impl Fn(&str) -> Value) -> Vec<Field> {
    let field = |key, section| {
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
            section,
            ..Field::new(key, Control::Open, value)
        }
    };
    let keys = sections
        .iter()
        .flat_map(|&(section, keys)| keys.split_whitespace().map(move |key| (key, section)));
    keys.map(|(key, section)| field(key, section)).collect()
}

fn optional(key: &'static str, unset: &str, section: &'static str) -> Field {
    Field {
        unset: Some(unset.into()),
        section,
        ..Field::new(key, Control::Open, "")
    }
}

/// The first of `names` that is free, or else the stem with a number.
fn fresh_name(names: &[&str], stem: &str, is_taken: impl Fn(&str) -> bool) -> Field {
    let mut candidates = names
        .iter()
        .map(|name| name.to_string())
        .chain((1..).map(|number| format!("{stem}{number}")));
    Field::new(
        "name",
        Control::Text,
        candidates.find(|name| !is_taken(name)).unwrap_or_default(),
    )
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
                form(
                    format!("Produce to {}", topic.name),
                    "Send",
                    format!("produce {}", topic.name),
                    produce(topic),
                )
            }
            Subject::Topic(None) => form(
                "New topic".into(),
                "Create",
                "topic".into(),
                topic(None, world),
            ),
            Subject::Topic(Some(id)) => {
                let own = world.broker().topic(id);
                form(
                    format!("Topic {}", own.name),
                    "Apply",
                    format!("topic {}", own.name),
                    topic(Some(own), world),
                )
            }
            Subject::Group(id) => {
                let (app, name) = (
                    id.and_then(|id| world.app(id)),
                    id.map(|id| world.group_name(id)),
                );
                let present = app.map(|app| Program::clone(&app.deployment.program));
                let program = present
                    .clone()
                    .or_else(|| crate::script::parse_loop("poll each(charge) commit").ok());
                let form = match name {
                    Some(name) => form(
                        format!("Group {name}"),
                        "Apply",
                        format!("group {}", quote(name)),
                        group(app, world),
                    ),
                    None => form(
                        "New group".into(),
                        "Create",
                        "group".into(),
                        group(None, world),
                    ),
                };
                Self {
                    program: program.map(|program| (program, present)),
                    ..form
                }
            }
            Subject::NewConsumer(group) => form(
                "New consumer".into(),
                "Start",
                "start".into(),
                consumer(None, group, world),
            ),
            Subject::Consumer(id) => {
                let process = world.process(id);
                let fields = consumer(Some(process), process.group, world);
                // Naming the group replaces all of its own options, so those that have no field are written out too.
                let mut options = Options {
                    assign: None,
                    ..world.options_of(&process.options)
                };
                fields
                    .iter()
                    .for_each(|field| options.settings.remove(field.key));
                let start = Command::Start {
                    name: process.name.to_string(),
                    group: None,
                    options,
                };
                form(
                    format!("Consumer {}", process.name),
                    "Start with these",
                    start.to_string(),
                    fields,
                )
            }
            Subject::Fault(id) => {
                let process = world.process(id);
                form(
                    format!("Arm a fault in {}", process.name),
                    "Arm",
                    quote(&process.name),
                    fault(process, world),
                )
            }
            Subject::Broker => {
                let fields = settings(BROKER_KEYS, world.broker().settings(), |key| {
                    BROKER.value(&Settings::default(), key)
                });
                form("Broker".into(), "Apply", "broker".into(), fields)
            }
            Subject::Jump => form(
                "Jump ahead".into(),
                "Jump",
                "advance".into(),
                vec![Field::new("duration", Control::Open, "7d")],
            ),
        }
    }
}

fn produce(topic: &Topic) -> Vec<Field> {
    const MISHAPS: &str = "Poison, transactions and retries";
    let partitions = topic
        .partitions()
        .map(|at| at.partition.to_string())
        .collect();
    vec![
        Field {
            present: "1".into(),
            ..Field::new("count", Control::Open, "5")
        },
        optional("keys", "cust-1 to cust-5", ""),
        optional("value", "10", ""),
        optional("every", "all at once", ""),
        Field {
            control: Control::Closed,
            choices: partitions,
            ..optional("partition", "by key", MORE)
        },
        optional("age", "none", MORE),
        optional("timestamp", "when sent", MORE),
        optional("batch", "1", MORE),
        optional("bytes", "its own size", MORE),
        Field {
            control: Control::Closed,
            ..optional("kind", "ordinary", MISHAPS)
        },
        optional("txn", "no transaction", MISHAPS),
        Field {
            control: Control::Closed,
            ..optional("ack", "arrives", MISHAPS)
        },
        Field {
            control: Control::Closed,
            ..optional("enable.idempotence", "true (default)", MISHAPS)
        },
    ]
}

fn topic(topic: Option<&Topic>, world: &World) -> Vec<Field> {
    let name = fresh_name(&["orders", "payments", "shipments"], "topic-", |name| {
        world.broker().find_topic(name).is_some()
    });
    let count = topic.map_or(world.broker().config().partitions, |topic| {
        topic.partition_count().into()
    });
    let mut partitions = Field {
        present: count.to_string(),
        ..Field::new("partitions", Control::Open, count.to_string())
    };
    partitions.choices.retain(|choice| {
        topic.is_none() || choice.parse::<u32>().is_ok_and(|choice| choice >= count)
    });
    let (none, own) = (Settings::default(), topic.map(|topic| &topic.settings));
    let inherited = topic_settings(&none, world.broker().settings());
    let settings = settings(TOPIC_KEYS, own.unwrap_or(&none), |key| {
        TOPIC.value(&inherited, key)
    });
    topic
        .is_none()
        .then_some(name)
        .into_iter()
        .chain([partitions])
        .chain(settings)
        .collect()
}

fn group(app: Option<&Application>, world: &World) -> Vec<Field> {
    let name = fresh_name(&["billing", "mailer", "search"], "group-", |name| {
        world.broker().coordinator.find(name).is_some()
    });
    let names = |wanted: &dyn Fn(&Topic) -> bool| {
        world
            .broker()
            .topics()
            .filter(|topic| wanted(topic))
            .map(|topic| topic.name.to_string())
            .collect::<Vec<_>>()
    };
    let (all, present) = (
        names(&|_| true),
        names(&|topic| app.is_some_and(|app| app.deployment.topics.contains(&topic.id))).join(","),
    );
    let chosen = if app.is_some() {
        present.clone()
    } else {
        all.first().cloned().unwrap_or_default()
    };
    let topics = Field {
        choices: all,
        present,
        ..Field::new("topic", Control::Several, chosen)
    };
    let none = Settings::default();
    let (given, default) = (
        app.map_or(&none, |app| &app.deployment.settings),
        |key: &str| GROUP.value(&none, key),
    );
    let mut settings = settings(CONSUMER_KEYS, given, |key| {
        app.map_or_else(|| default(key), |app| app.deployment.value(key))
    });
    // The topic is created when a consumer starts.
    let dead_letters = format!(
        "dlq:{}.dlq",
        topics.value.split(',').next().unwrap_or_default()
    );
    if let Some(field) = settings
        .iter_mut()
        .find(|field| field.key == "on-error" && !field.choices.contains(&dead_letters))
    {
        field.choices.push(dead_letters);
    }
    if app.is_none() {
        // Kafka's default would skip the records that the user has just produced. The form shows both.
        settings[0].value = "earliest".into();
    }
    let is_up = app.is_some_and(|app| world.is_up(app.group));
    let restart = is_up.then(|| Field {
        choices: vec![RESTART.into()],
        ..Field::new("restart", Control::Several, RESTART)
    });
    app.is_none()
        .then_some(name)
        .into_iter()
        .chain([topics])
        .chain(settings)
        .chain(restart)
        .collect()
}

fn consumer(process: Option<&Process>, group: GroupId, world: &World) -> Vec<Field> {
    let name = fresh_name(&[], "c", |name| world.find_process(name).is_ok());
    let choices = world
        .apps()
        .iter()
        .map(|app| world.group_name(app.group).to_string())
        .collect();
    let groups = Field {
        choices,
        ..Field::new("group", Control::Closed, world.group_name(group))
    };
    let (none, inherited) = (
        Settings::default(),
        world
            .app(group)
            .map(|app| app.deployment.clone())
            .unwrap_or_default(),
    );
    let own = settings(
        CONSUMER_KEYS,
        process.map_or(&none, |process| &process.options.settings),
        |key| inherited.value(key),
    );
    // The members of a group cannot differ in their protocol.
    let own = own
        .into_iter()
        .filter(|field| !["group.protocol", "group.remote.assignor"].contains(&field.key));
    let own = own.map(|field| Field {
        present: String::new(),
        unset: Some("as the group has it".into()),
        section: if field.section.is_empty() && process.is_none() {
            MORE
        } else {
            field.section
        },
        ..field
    });
    let options = process.map(|process| &process.options);
    let id = options
        .and_then(|options| options.settings.get("group.instance.id"))
        .map(Value::to_string);
    let ids = id
        .clone()
        .into_iter()
        .chain([process.map_or(name.value.clone(), |process| process.name.to_string())]);
    let spell = |at: &[TopicPartition]| {
        let numbers: Vec<String> = at.iter().map(|at| at.partition.to_string()).collect();
        format!(
            "{}:{}",
            world.broker().topic(at[0].topic).name,
            numbers.join(",")
        )
    };
    let assigned = options
        .and_then(|options| options.assign.as_deref())
        .map(spell);
    let partitions = inherited
        .topics
        .iter()
        .flat_map(|&topic| world.broker().topic(topic).partitions());
    let shares = assigned
        .clone()
        .into_iter()
        .chain(partitions.map(|at| spell(&[at])));
    let identity = [
        Field {
            value: id.unwrap_or_default(),
            choices: distinct(ids),
            ..optional("group.instance.id", "none: dynamic", MEMBERSHIP)
        },
        Field {
            value: assigned.unwrap_or_default(),
            choices: distinct(shares),
            ..optional("assign", "none: it subscribes", MEMBERSHIP)
        },
    ];
    process
        .is_none()
        .then_some(name)
        .into_iter()
        .chain([groups])
        .chain(own)
        .chain(identity)
        .collect()
}

fn distinct(choices: impl Iterator<Item = String>) -> Vec<String> {
    choices.fold(Vec::new(), |known, choice| {
        if known.contains(&choice) {
            known
        } else {
            [known, vec![choice]].concat()
        }
    })
}

fn fault(process: &Process, world: &World) -> Vec<Field> {
    const EVENTS_OFFERED: usize = 12;
    let program = world.loop_of(process);
    let steps =
        (0..program.ops().len()).filter(|&index| matches!(program.ops()[index], Op::Step(_)));
    let steps: Vec<String> = steps
        .map(|index| program.name_of(index).to_string())
        .collect();
    let entries = world
        .app(process.group)
        .into_iter()
        .flat_map(|app| app.ledger.entries());
    let pending = entries
        .filter(|(_, entry)| entry.has(Fate::Pending))
        .map(|(event, _)| event.to_string());
    let coming = (world.source().event_count()..).map(|index| format!("e{index}"));
    vec![
        Field::new("fault", Control::Closed, "crash"),
        Field::new("for", Control::Open, "1m"),
        Field::new("when", Control::Closed, "after"),
        Field {
            choices: steps,
            ..Field::new("step", Control::Closed, program.first_work().to_string())
        },
        Field {
            choices: pending.chain(coming).take(EVENTS_OFFERED).collect(),
            ..optional("of", "any event", "")
        },
        optional("nth", "the first match", ""),
    ]
}
