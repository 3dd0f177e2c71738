//! The harness's `start`: a consumer's settings as its client spells them, and its loop.

use super::plain;
use replay_lab::app::program::{Op, Program, Verb};
use replay_lab::app::{GROUP, delays};
use replay_lab::base::{self, Settings};
use replay_lab::kafka::config::{CONSUMER_NAMES, CONSUMER_SPECS};
use replay_lab::world::Options;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// Why the harness's consumers cannot run a loop with this client, if they cannot.
fn check_steps(program: &Program, client: &str) -> Result<(), &'static str> {
    for step in program.steps().into_iter().flatten() {
        match (step.verb, client) {
            (
                Verb::CHARGE_ONCE
                | Verb::UPSERT_IF_NEWER
                | Verb::SkipIfSeen
                | Verb::MarkSeen
                | Verb::Db
                | Verb::Outbox
                | Verb::Relay,
                _,
            ) => {
                return Err(
                    "the harness's consumers have no seen table, keys, versions, database or outbox",
                );
            }
            (Verb::Txn | Verb::CommitDone, "librdkafka")
            | (Verb::SaveOffset, "librdkafka" | "kafkajs") => {
                return Err(
                    "only the harness's Java consumers have `txn`, `commit-done` and `save-offset`",
                );
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn start(name: &str, group: &str, options: Options) -> Result<Value, &'static str> {
    let program = options.program.clone().unwrap_or_default();
    let client = GROUP.value(&options.settings, "client").plain();
    check_steps(&program, &client)?;
    // A container's defaults are for the container to decide.
    let is_container = matches!(&*client, "spring" | "kafkajs");
    let value = |name: &str| match options.settings.get(name) {
        None if is_container => None,
        _ => Some(GROUP.value(&options.settings, name)),
    };
    let mut producer = plain(&options.settings);
    producer.retain(|name, _| name == "transaction.timeout.ms");
    let assign = options.assign.as_ref().map(|(topic, partitions)| {
        let place = |partition| json!({ "topic": topic, "partition": partition });
        partitions.iter().map(place).collect::<Vec<_>>()
    });
    Ok(json!({
        "command": "start", "name": name, "group": group, "topics": options.topics,
        "settings": settings(&options, &program, &client),
        "steps": steps(&program, &mut (0..program.ops().len())),
        "poll_timeout_ms": value("poll.timeout").map(|timeout| timeout.number()),
        "client": client, "assign": assign, "producer": producer,
        "handling": handling(&options.settings, &client, &value)?,
    }))
}

/// Those of Kafka's settings that the scenario gives, or that its loop implies, as the client spells them.
fn settings(options: &Options, program: &Program, client: &str) -> Map<String, Value> {
    let mut settings = plain(&options.settings);
    settings.retain(|name, _| {
        let mut kafkas = CONSUMER_SPECS
            .iter()
            .map(|spec| spec.name)
            .chain(CONSUMER_NAMES.lines());
        kafkas.any(|kafkas| kafkas == name)
            || (client == "librdkafka" && name == "enable.auto.offset.store")
    });
    for (name, is_implied) in [
        ("enable.auto.commit", program.commits()),
        ("enable.auto.offset.store", program.has(Verb::Store)),
    ] {
        if is_implied {
            settings.entry(name).or_insert("false".into());
        }
    }
    if client == "librdkafka" {
        spell_for_librdkafka(&mut settings)
    } else {
        spell_for_java(&mut settings)
    }
    settings
}

/// The application's own settings. `unless_containers` has none for a setting that is left to a container.
fn handling(
    settings: &Settings,
    client: &str,
    unless_containers: &dyn Fn(&str) -> Option<base::Value>,
) -> Result<Value, &'static str> {
    let value = |name| GROUP.value(settings, name);
    let number = |name| unless_containers(name).map(|value| value.number());
    let on_error = unless_containers("on-error").map(|value| value.plain());
    let (on_error, dead_letters) = match on_error.as_deref().and_then(|it| it.split_once(':')) {
        Some((action, topic)) => (Some(action), Some(topic)),
        None => (on_error.as_deref(), None),
    };
    let delays = delays(&value("delay").plain()).unwrap_or_default();
    if !delays.is_empty() && client != "java" {
        return Err("only the harness's plain Java loop has `delay`");
    }
    let delays: BTreeMap<String, i64> = delays
        .into_iter()
        .map(|(topic, length)| (topic, length.0))
        .collect();
    let takes = value("takes").number();
    let worker_takes = value("worker.takes").number();
    Ok(json!({
        "takes_ms": takes, "worker_takes_ms": if worker_takes < 0 { takes } else { worker_takes },
        "workers": value("workers").number(), "handles_poison": value("handles-poison").is("true"),
        "on_error": on_error, "dead_letters": dead_letters,
        "retries": number("retries"), "backoff_ms": number("backoff"), "delays_ms": delays,
        "on_assign": value("on-assign").plain(), "on_revoke": value("on-revoke").plain(),
        "ack_mode": settings.get("ack-mode").map(base::Value::plain),
        "fix_tx_offsets": value("fix-tx-offsets").is("true"),
    }))
}

/// The Java classes of a list of assignors.
pub fn assignor_classes(names: &str) -> String {
    let class = |name| match name {
        "range" => "RangeAssignor",
        "roundrobin" => "RoundRobinAssignor",
        "sticky" => "StickyAssignor",
        _ => "CooperativeStickyAssignor",
    };
    let classes = names
        .split(',')
        .map(|name| format!("org.apache.kafka.clients.consumer.{}", class(name)));
    classes.collect::<Vec<_>>().join(",")
}

fn spell_for_java(settings: &mut Map<String, Value>) {
    if let Some(Value::String(names)) = settings.get_mut("partition.assignment.strategy") {
        *names = assignor_classes(names);
    }
}

fn spell_for_librdkafka(settings: &mut Map<String, Value>) {
    settings.remove("max.poll.records");
    if let Some(policy) = settings
        .get_mut("auto.offset.reset")
        .filter(|policy| *policy == "none")
    {
        *policy = "error".into();
    }
}

/// The steps up to the end of the present block.
fn steps(program: &Program, indexes: &mut std::ops::Range<usize>) -> Vec<Value> {
    let mut block = Vec::new();
    while let Some(index) = indexes.next()
        && let Op::Step(verb) = program.ops()[index]
    {
        let inside = if program.ops().contains(&Op::End(index)) {
            steps(program, indexes)
        } else {
            Vec::new()
        };
        let id = program.name_of(index).spelt(None);
        let topic = program.output(index).map(|topic| &**topic);
        block.push(json!({ "id": id, "name": verb.name(), "topic": topic, "steps": inside }));
    }
    block
}
