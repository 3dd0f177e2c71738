//! Holds the simulator's settings to Kafka's names, defaults and limits.

use crate::folder;
use crate::input::assignor_classes;
use replay_lab::base::{Catalog, Spec, Trouble};
use replay_lab::kafka::config::{BROKER, CONSUMER_NAMES, CONSUMER_SPECS, TOPIC};
use replay_lab::script::parse;
use replay_lab::session::Run;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

static CONSUMER: Catalog = Catalog {
    modelled: &[CONSUMER_SPECS],
    others: CONSUMER_NAMES,
    removed: &[],
};

/// Each scope, with the command that takes its settings.
static SCOPES: [(&str, &str, &Catalog); 3] = [
    ("broker", "broker", &BROKER),
    ("topic", "topic t", &TOPIC),
    ("consumer", "topic t\ngroup g topic=t", &CONSUMER),
];

/// Both sides of the limits that Kafka has.
const NUMBERS: [&str; 14] = [
    "-2",
    "-1",
    "0",
    "1",
    "2999",
    "3001",
    "5000",
    "15001",
    "45000",
    "60001",
    "1048575",
    "1048576",
    "2147483647",
    "2147483648",
];

const RATIOS: [&str; 5] = ["-0.1", "0", "0.25", "1", "1.1"];

const ASSIGNORS: [&str; 4] = [
    "org.apache.kafka.clients.consumer.RoundRobinAssignor",
    "org.apache.kafka.clients.consumer.StickyAssignor",
    "org.apache.kafka.clients.consumer.CooperativeStickyAssignor",
    "other",
];

const STRATEGY: &str = "partition.assignment.strategy";

const WORDS: [&str; 14] = [
    "true",
    "false",
    "earliest",
    "latest",
    "none",
    "by_duration:PT1H",
    "delete",
    "compact,delete",
    "CreateTime",
    "LogAppendTime",
    "read_committed",
    "consumer",
    "uniform",
    "other",
];

/// In Kafka these have no default. The first three fall back on the same setting in hours.
const FALL_BACK: [&str; 5] = [
    "log.retention.ms",
    "log.retention.minutes",
    "log.roll.ms",
    "group.remote.assignor",
    "group.instance.id",
];

/// See `SettingsOracle.java`.
#[derive(Deserialize)]
pub struct Known {
    /// Of the Kafka that answered. The simulator has none.
    pub version: String,
    names: BTreeSet<String>,
    probed: BTreeMap<String, Probed>,
}

/// What Kafka makes of one setting: its default, and the values that it accepts.
#[derive(Deserialize)]
struct Probed {
    fallback: Option<String>,
    accepted: Vec<String>,
}

pub fn recording() -> PathBuf {
    folder().join("traces/settings/all.trace")
}

fn probes(spec: &Spec) -> &'static [&'static str] {
    match spec.default_value().plain() {
        _ if spec.name == STRATEGY => &ASSIGNORS,
        default if default.parse::<i64>().is_ok() => &NUMBERS,
        default if default.parse::<f64>().is_ok() => &RATIOS,
        _ => &WORDS,
    }
}

pub fn questions() -> Vec<Value> {
    let question = |(scope, _, catalog): &(&str, &str, &Catalog)| json!({ "scope": scope, "probes": catalog.specs().map(|spec| (spec.name, probes(spec))).collect::<BTreeMap<_, _>>() });
    SCOPES.iter().map(question).collect()
}

/// The simulator's answer to `questions`, as a trace.
pub fn simulated() -> String {
    let known = |&(_, command, catalog): &(&str, &str, &'static Catalog)| {
        let probe = |spec: &'static Spec| {
            let accepted = probes(spec)
                .iter()
                .filter(|value| accepts(&format!("{command} {}={value}", spec.name)));
            let fallback = (!FALL_BACK.contains(&spec.name)).then(|| spec.default_value().plain());
            let fallback = fallback.map(|text| {
                if spec.name == STRATEGY {
                    assignor_classes(&text)
                } else {
                    text
                }
            });
            (
                spec.name.into(),
                Probed {
                    fallback,
                    accepted: accepted.map(|&value| value.into()).collect(),
                },
            )
        };
        Known {
            version: String::new(),
            names: catalog.names().map(String::from).collect(),
            probed: catalog.specs().map(probe).collect(),
        }
    };
    trace(&SCOPES.each_ref().map(known))
}

/// The simulator's own stated limits, such as that on partitions, are not Kafka's to judge.
fn accepts(scenario: &str) -> bool {
    parse(scenario).is_ok_and(|script| match Run::default().to_end(&script) {
        Ok(()) => true,
        Err(diagnostic) => matches!(diagnostic.problem.trouble, Trouble::Past(_)),
    })
}

pub fn trace(answers: &[Known]) -> String {
    let mut text = String::new();
    for ((scope, ..), Known { names, probed, .. }) in SCOPES.iter().zip(answers) {
        for (name, Probed { fallback, accepted }) in probed {
            let default = fallback.as_deref().unwrap_or("none");
            text += &format!(
                "{scope} {name} default={default} accepts {}\n",
                accepted.join(" ")
            );
        }
        text.extend(
            names
                .iter()
                .filter(|&name| !probed.contains_key(name))
                .map(|name| format!("{scope} {name}\n")),
        );
    }
    text
}
