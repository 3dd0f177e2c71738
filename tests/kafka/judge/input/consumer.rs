//! The harness's `start`: a consumer's settings as its client spells them, and its loop.

use super::plain;
use replay_lab::app::GROUP;
use replay_lab::app::program::{Op, Program, Verb};
use replay_lab::kafka::client::Client;
use replay_lab::kafka::config::{CONSUMER_NAMES, CONSUMER_SPECS};
use replay_lab::world::Options;
use serde_json::{Map, Value, json};

/// Whether the harness's consumers have every step of its loop.
pub fn is_plain(options: &Options) -> bool {
    let is_known = |verb| {
        matches!(
            verb,
            Verb::Poll
                | Verb::Each
                | Verb::Commit
                | Verb::CommitRecord
                | Verb::Effect(_)
                | Verb::Txn
        )
    };
    options
        .program
        .iter()
        .flat_map(|program| program.steps())
        .flatten()
        .all(|step| is_known(step.verb))
}

pub fn start(name: &str, group: &str, options: Options) -> Result<Value, &'static str> {
    let program = options.program.unwrap_or_default();
    let value = |name| GROUP.value(&options.settings, name);
    let is_java = match Client::named(&value("client").plain(), true) {
        Some(Client::Java) => true,
        Some(Client::Librdkafka { .. }) => false,
        None => return Err("the harness has no such client"),
    };
    let on_error = value("on-error").plain();
    let dead_letters = on_error.strip_prefix("dlq:");
    let writes = program.outputs().next().is_some() || program.ops().contains(&Op::Step(Verb::Txn));
    if on_error == "retry" {
        return Err("the harness's consumers do not retry for ever");
    } else if !is_java && (writes || dead_letters.is_some()) {
        return Err("the harness's librdkafka consumer has no producer");
    }
    let mut settings = plain(&options.settings);
    let mut producer = plain(&options.settings);
    producer.retain(|name, _| name == "transaction.timeout.ms");
    settings.retain(|name, _| {
        CONSUMER_SPECS
            .iter()
            .map(|spec| spec.name)
            .chain(CONSUMER_NAMES.lines())
            .any(|kafkas| kafkas == name)
            || (!is_java && name == "enable.auto.offset.store")
    });
    if program.commits() {
        settings
            .entry("enable.auto.commit")
            .or_insert("false".into());
    }
    if is_java {
        spell_for_java(&mut settings)
    } else {
        spell_for_librdkafka(&mut settings)
    }
    let assign = options.assign.map(|(topic, partitions)| {
        partitions
            .iter()
            .map(|partition| json!({ "topic": topic, "partition": partition }))
            .collect::<Vec<_>>()
    });
    let on_poison = json!({ "stops": on_error == "stop", "dead_letters": dead_letters });
    Ok(json!({
        "command": "start",
        "name": name,
        "group": group,
        "topics": options.topics,
        "settings": settings,
        "steps": steps(&program, &mut (0..program.ops().len())),
        "takes_ms": value("takes").number(),
        "poll_timeout_ms": value("poll.timeout").number(),
        "client": value("client").plain(),
        "assign": assign,
        "producer": producer,
        "on_poison": value("handles-poison").is("false").then_some(on_poison),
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
        let id = program.name_of(index).to_string();
        let topic = program.output(index).map(|topic| &**topic);
        block.push(json!({ "id": id, "name": verb.name(), "topic": topic, "steps": inside }));
    }
    block
}
