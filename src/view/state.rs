//! The final state as JSON. Its keys are those of `expect`, and `docs/command-line.md` lists them.

use crate::analysis::Finding;
use crate::analysis::compare::Comparison;
use crate::analysis::why::Explanation;
use crate::app::ledger::{Entry, Fate};
use crate::app::program::Effect;
use crate::app::{Amount, Application, Process};
use crate::base::{Arrange, EventSet, literal};
use crate::kafka::group::{Group, GroupState};
use crate::kafka::log::Log;
use crate::kafka::{Broker, Offset, TopicPartition};
use crate::script::Script;
use crate::session::Run;
use crate::view::diagnostic::Remark;
use crate::view::findings::comparison::differing;
use crate::view::findings::explanation::blamed_line;
use crate::view::findings::{Narrator, advice};
use crate::world::World;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// An object, in the order of its keys. A `BTreeMap` for each kind of value would add to the page's size.
struct ByName<T>(Vec<(String, T)>);

impl<T> FromIterator<(String, T)> for ByName<T> {
    fn from_iter<I: IntoIterator<Item = (String, T)>>(entries: I) -> Self {
        let mut entries = Vec::from_iter(entries);
        entries.arrange_by_key(|(name, _)| name.clone());
        Self(entries)
    }
}

impl<T> ByName<T> {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T: Serialize> Serialize for ByName<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// The whole document.
#[derive(Serialize)]
struct State<'a> {
    title: Option<&'a str>,
    time: String,
    logs: ByName<LogState>,
    groups: ByName<GroupReport>,
    consumers: ByName<ConsumerState<'a>>,
    failures: Vec<Failure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Why>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compare: Option<Vec<OtherSide>>,
}

/// The answer to the last `why`.
#[derive(Serialize)]
pub(super) struct Why {
    lines: Vec<usize>,
    remedies: Vec<Remedy>,
}

/// A remedy, and the scenario that was run to check it.
#[derive(Serialize)]
struct Remedy {
    kind: &'static str,
    text: String,
    scenario: String,
}

/// A side of the last `compare`, other than the original. One with no verdict has no `differs`.
#[derive(Serialize)]
pub(super) struct OtherSide {
    change: String,
    differs: Option<String>,
    group: Option<GroupReport>,
    scenario: String,
}

/// A partition's log. `segments` has the base offset of each.
#[derive(Serialize)]
struct LogState {
    start: i64,
    end: i64,
    bytes: u64,
    segments: Vec<i64>,
}

/// A group as the broker knows it, and its ledger if it has an application.
#[derive(Serialize)]
struct GroupReport {
    state: &'static str,
    offsets: ByName<Offsets>,
    #[serde(flatten)]
    ledger: Option<Ledger>,
}

/// A group's place in one partition.
#[derive(Serialize)]
struct Offsets {
    committed: i64,
    lag: i64,
}

/// What became of a group's events, and its side effects.
#[derive(Serialize)]
struct Ledger {
    #[serde(flatten)]
    events: ByName<String>,
    wrong: Vec<String>,
    charged: Option<Box<RawValue>>,
    emails: u64,
    #[serde(skip_serializing_if = "ByName::is_empty")]
    effects: ByName<EffectTotal>,
    table: ByName<String>,
}

/// What one of the scenario's own effects has done.
#[derive(Serialize)]
struct EffectTotal {
    count: u64,
    sum: Option<Box<RawValue>>,
}

/// A number that is written digit for digit, since a float would round it.
fn exact(amount: Amount) -> Option<Box<RawValue>> {
    RawValue::from_string(amount.to_string()).ok()
}

/// A consumer, whether it is up or down.
#[derive(Serialize)]
struct ConsumerState<'a> {
    group: &'a str,
    state: &'static str,
    error: Option<&'static str>,
    assigned: Vec<String>,
}

/// An expectation that did not hold.
#[derive(Serialize)]
struct Failure {
    line: usize,
    message: String,
}

/// The JSON that `replay-lab run --json` prints.
pub fn final_state(script: &Script, run: &Run) -> String {
    let world = run.world();
    let broker = world.broker();
    let logs = broker.topics().flat_map(|topic| &topic.logs);
    let groups = broker
        .coordinator
        .groups()
        .iter()
        .filter(|group| group.state() != GroupState::Dead || world.app(group.id).is_some());
    let failure = |remark: Remark| Failure {
        line: remark.line,
        message: remark.text(false).to_string(),
    };
    let state = State {
        title: script.title(),
        time: literal::print_instant(world.now()),
        logs: logs
            .map(|log| (partition_name(log.partition(), broker), log_state(log)))
            .collect(),
        groups: groups
            .map(|group| (group.name.to_string(), group_report(group, world)))
            .collect(),
        consumers: world
            .processes()
            .iter()
            .map(|process| (process.name.to_string(), consumer_state(process, world)))
            .collect(),
        failures: Remark::failures(script, run).map(failure).collect(),
        why: run.findings().find_map(|finding| match finding {
            Finding::Explanation(explanation) => {
                Some((Narrator::installed().why)(explanation, script))
            }
            _ => None,
        }),
        compare: run.findings().find_map(|finding| match finding {
            Finding::Comparison(comparison) => {
                Some((Narrator::installed().other_sides)(comparison))
            }
            _ => None,
        }),
    };
    serde_json::to_string_pretty(&state).expect("every key is a string")
}

pub(super) fn why(explanation: &Explanation, script: &Script) -> Why {
    let mut remedies = Vec::new();
    for section in advice::sections(explanation) {
        for remedy in section.remedies {
            remedies.push(Remedy {
                kind: if remedy.commands.is_some() {
                    "repair"
                } else {
                    "prevention"
                },
                text: remedy.summary().to_string(),
                scenario: remedy.scenario,
            });
        }
    }
    let line = explanation.root.and_then(|root| blamed_line(root, script));
    Why {
        lines: Vec::from_iter(line),
        remedies,
    }
}

pub(super) fn other_sides(comparison: &Comparison) -> Vec<OtherSide> {
    let mut sides = Vec::new();
    for side in &comparison.sides {
        let Some(alternative) = &side.alternative else {
            continue;
        };
        let groups = side.world.broker().coordinator.groups();
        let group = groups.get(comparison.group.index());
        sides.push(OtherSide {
            change: alternative.variation.to_string(),
            differs: side
                .missed
                .is_empty()
                .then(|| differing(comparison, side).spell("e")),
            group: group.map(|group| group_report(group, &side.world)),
            scenario: side.text.to_string(),
        });
    }
    sides
}

fn partition_name(at: TopicPartition, broker: &Broker) -> String {
    format!("{}:{}", broker.topic(at.topic).name, at.partition)
}

fn log_state(log: &Log) -> LogState {
    LogState {
        start: log.start().0,
        end: log.end().0,
        bytes: log.bytes(),
        segments: log.segments().map(|segment| segment.base.0).collect(),
    }
}

fn group_report(group: &Group, world: &World) -> GroupReport {
    let offsets = |(at, committed): (TopicPartition, Offset)| {
        let offsets = Offsets {
            committed: committed.0,
            lag: world.broker().log(at).end() - committed,
        };
        (partition_name(at, world.broker()), offsets)
    };
    let ledger = world.app(group.id).map(|app| ledger(app, world));
    GroupReport {
        state: group.state().name(),
        offsets: group.commits().map(offsets).collect(),
        ledger,
    }
}

fn ledger(app: &Application, world: &World) -> Ledger {
    let source = world.source();
    let symbols = source.symbols();
    let fates = Fate::ALL.map(|fate| (fate.name(), app.ledger.events(|entry| entry.has(fate))));
    let events = fates
        .into_iter()
        .chain([("redelivered", app.ledger.events(Entry::is_redelivered))]);
    Ledger {
        events: events
            .map(|(name, set): (&str, EventSet)| (name.into(), set.spell("e")))
            .collect(),
        wrong: app
            .wrong_keys(source)
            .into_iter()
            .map(|key| symbols.shown(key).into())
            .collect(),
        charged: exact(app.outside.of(Effect::CHARGE).sum),
        emails: app.outside.of(Effect::EMAIL).count,
        effects: source
            .own_effects()
            .filter(|own| app.has_or_had(own.effect))
            .map(|own| {
                let landings = app.outside.of(own.effect);
                (
                    own.name.to_string(),
                    EffectTotal {
                        count: landings.count,
                        sum: exact(landings.sum),
                    },
                )
            })
            .collect(),
        table: app
            .table
            .rows()
            .map(|(key, row)| (symbols.shown(key).into(), row.text(source)))
            .collect(),
    }
}

fn consumer_state<'a>(process: &Process, world: &'a World) -> ConsumerState<'a> {
    let assignment = process
        .running()
        .into_iter()
        .flat_map(|running| running.client.assignment());
    ConsumerState {
        group: world.group_name(process.group),
        state: process.state(),
        error: process.error(),
        assigned: assignment
            .map(|assigned| partition_name(assigned.partition, world.broker()))
            .collect(),
    }
}
