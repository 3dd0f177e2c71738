//! Turns a parsed scenario into the harness's JSON (see `Scenario.java`). It fills in the language's
//! defaults and leaves Kafka's to Kafka. The `expect` lines stay behind.

mod consumer;

pub use consumer::assignor_classes;

use crate::facts::Oracle;
use replay_lab::app::{FaultKind, Point, Production, Side, Stamp};
use replay_lab::base::{Millis, Settings};
use replay_lab::kafka::producer::Partitioner;
use replay_lab::script::Invocation;
use replay_lab::script::shell::{self, Errors, Pipeline, Stage, Utility};
use replay_lab::script::{Instruction, Script};
use replay_lab::world::{Command, DEFAULT_CLOCK, Options};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// The protocol oracle waits for real.
const LONGEST: Millis = Millis::MINUTE.times(3);
pub const TOO_LONG: &str =
    "it lasts over 3 minutes, and a real broker needs real time: shorten its timers";

/// A scenario as the harness reads it.
pub struct Input {
    pub json: Value,
    /// The statement behind each of the JSON's commands.
    pub statements: Vec<usize>,
}

/// A scenario that is being turned into JSON, a command at a time.
#[derive(Default)]
struct Translation {
    clock_ms: i64,
    broker: Settings,
    groups: BTreeMap<String, Options>,
    /// Each consumer's group and first options.
    consumers: BTreeMap<String, (String, Options)>,
    commands: Vec<Value>,
    length: Millis,
}

/// Whether the storage oracle can run it: it has no groups and no tools.
pub fn is_storage_only(script: &Script) -> bool {
    script.statements.iter().all(|statement| {
        !matches!(
            statement.instruction,
            Instruction::Tool(_)
                | Instruction::Shell(_)
                | Instruction::World(Command::Group { .. })
        )
    })
}

/// The error says why the scenario cannot be run on Kafka.
pub fn translate(script: &Script, oracle: Oracle) -> Result<Input, String> {
    let mut all = Translation {
        clock_ms: DEFAULT_CLOCK.0,
        ..Translation::default()
    };
    let mut statements = Vec::new();
    for (index, statement) in script.statements.iter().enumerate() {
        let command = match &statement.instruction {
            Instruction::Version
            | Instruction::Title(_)
            | Instruction::Say(_)
            | Instruction::Assign(_)
            | Instruction::Switch(_)
            | Instruction::Ask(_)
            | Instruction::Expect(_) => None,
            Instruction::World(command) => all
                .command(command)
                .map_err(|why| format!("`{}`: {why}", script.source(index)))?,
            Instruction::Tool(invocation) => Some(tool(invocation)),
            Instruction::Shell(pipeline) => Some(shell(pipeline).ok_or_else(|| {
                format!(
                    "`{}`: the harness has no shell, only `<`, `<<`, `>` and `cat > FILE <<EOF`",
                    script.source(index)
                )
            })?),
        };
        statements.extend(command.is_some().then_some(index));
        all.commands.extend(command);
    }
    if oracle == Oracle::Protocol && all.length > LONGEST {
        return Err(TOO_LONG.into());
    }
    let json =
        json!({ "clock_ms": all.clock_ms, "broker": plain(&all.broker), "commands": all.commands });
    Ok(Input { json, statements })
}

impl Translation {
    fn command(&mut self, command: &Command) -> Result<Option<Value>, &'static str> {
        Ok(Some(match command {
            Command::Seed(_) => return Ok(None),
            Command::Clock(time) => {
                self.clock_ms = time.0;
                return Ok(None);
            }
            Command::Broker(_) if !self.commands.is_empty() => {
                return Err("a real broker takes its settings as it starts");
            }
            Command::Broker(settings) => {
                self.broker.overlay(settings);
                return Ok(None);
            }
            Command::Group { name, options } => {
                overlay(self.groups.entry(name.clone()).or_default(), options);
                return Ok(None);
            }
            Command::Effect(_) => {
                return Err("the harness's consumers have only the built-in effects");
            }
            Command::Topic { records, .. } if !records.first.is_empty() => {
                return Err("a real log begins at offset 0");
            }
            Command::Topic {
                name,
                partitions,
                settings,
                ..
            } => {
                json!({ "command": "topic", "name": name, "partitions": partitions, "settings": plain(settings) })
            }
            Command::Produce { production, .. }
                if production.partitioner != Partitioner::Murmur2
                    && (production.transaction.is_some() || production.bytes.is_some()) =>
            {
                return Err("only the harness's Java producer has `txn` and `bytes`");
            }
            Command::Produce { topic, production } => produce(topic, production),
            Command::Start {
                name,
                group,
                options,
            } => {
                let (group, options) = self
                    .deployed(name, group.as_ref(), options)
                    .ok_or("it has no group")?;
                consumer::start(name, &group, options)?
            }
            Command::Repair { .. } => {
                return Err("the harness's consumers have no database to repair");
            }
            Command::Redrive { .. } => return Err("the harness has no application that redrives"),
            Command::EndTransaction { id, commits } => {
                json!({ "command": "txn", "id": id, "commit": commits })
            }
            Command::Freeze { name, length } => {
                json!({ "command": "freeze", "name": name, "ms": length.0 })
            }
            Command::Arm {
                detail: Some(_), ..
            }
            | Command::Disarm {
                detail: Some(_), ..
            } => {
                return Err(
                    "the harness knows a step by its place: write `publish` or `publish@2`",
                );
            }
            Command::Pause(name) => json!({ "command": "steer", "name": name, "verb": "pause" }),
            Command::Resume(name) => json!({ "command": "steer", "name": name, "verb": "resume" }),
            Command::Seek {
                name,
                topic,
                partition,
                to,
            } => json!({
                "command": "steer", "name": name, "verb": "seek",
                "place": { "topic": topic, "partition": partition }, "to": to.to_string(),
            }),
            Command::Stop(name) => json!({ "command": "stop", "name": name }),
            Command::Crash(name) => json!({ "command": "crash", "name": name }),
            Command::Arm { name, fault, .. } => json!({
                "command": "arm",
                "name": name,
                "fault": fault.kind.name(),
                "ms": if let FaultKind::Freeze(length) = fault.kind { length.0 } else { 0 },
                "point": point(fault.point),
                "event": fault.of.map(|event| event.0),
                "nth": fault.nth,
            }),
            Command::Disarm {
                name, point: at, ..
            } => {
                json!({ "command": "disarm", "name": name, "point": at.map(point) })
            }
            Command::Advance {
                length,
                actions: None,
            } => {
                self.length = self.length + *length;
                json!({ "command": "advance", "ms": length.0 })
            }
            Command::Advance { .. } | Command::Settle | Command::Next | Command::Step(_) => {
                return Err("only the simulator knows where this ends: use a plain `advance`");
            }
        }))
    }

    /// A consumer's group, and the options that it starts with.
    fn deployed(
        &mut self,
        name: &str,
        group: Option<&String>,
        given: &Options,
    ) -> Option<(String, Options)> {
        if let Some(group) = group {
            self.consumers
                .insert(name.into(), (group.clone(), given.clone()));
        }
        let (group, own) = self.consumers.get(name)?;
        let mut options = self.groups.get(group)?.clone();
        overlay(&mut options, own);
        overlay(&mut options, given);
        Some((group.clone(), options))
    }
}

fn overlay(options: &mut Options, changes: &Options) {
    options.topics = changes.topics.clone().or(options.topics.take());
    options.assign = changes.assign.clone().or(options.assign.take());
    options.program = changes.program.clone().or(options.program.take());
    options.settings.overlay(&changes.settings);
}

fn plain(settings: &Settings) -> Map<String, Value> {
    settings
        .iter()
        .map(|setting| (setting.name.into(), setting.value.plain().into()))
        .collect()
}

fn point(point: Point) -> Value {
    json!({ "before": point.side == Side::Before, "step": point.step.spelt(None) })
}

fn produce(topic: &str, production: &Production) -> Value {
    let Production {
        count,
        keys,
        value,
        partition,
        every,
        stamp,
        batch,
        bytes,
        quirks,
        ..
    } = production;
    let is_java = production.partitioner == Partitioner::Murmur2;
    let (txn, timeout) = production.transaction.clone().unzip();
    let settings = [
        timeout
            .flatten()
            .map(|timeout| ("transaction.timeout.ms", timeout.0.to_string())),
        // Only what is not the client's default, so that the client decides that.
        (production.is_idempotent != is_java)
            .then(|| ("enable.idempotence", production.is_idempotent.to_string())),
    ];
    let (timestamp_ms, age_ms) = match stamp {
        Stamp::At(time) => (Some(time.0), 0),
        Stamp::Age(age) => (None, age.0),
    };
    json!({
        "command": "produce",
        "topic": topic,
        "count": count,
        "keys": keys,
        "value": value,
        "partition": partition,
        "every_ms": every.map(|every| every.0),
        "timestamp_ms": timestamp_ms,
        "age_ms": age_ms,
        "batch": batch,
        "bytes": bytes,
        "poison": quirks.is_poison, "fails": quirks.fails, "takes_ms": quirks.takes.map(|takes| takes.0),
        "client": if is_java { "java" } else { "librdkafka" },
        "txn": txn,
        "ack_lost": production.loses_acks,
        "settings": settings.into_iter().flatten().collect::<BTreeMap<_, _>>(),
    })
}

fn tool(invocation: &Invocation) -> Value {
    let Invocation { tool, arguments } = invocation;
    json!({ "command": "tool", "tool": tool.script().trim_end_matches(".sh"), "args": arguments })
}

fn shell(
    Pipeline {
        condition,
        input,
        stages,
        redirect,
    }: &Pipeline,
) -> Option<Value> {
    if condition.is_some() {
        return None;
    }
    let [
        Stage {
            program,
            arguments,
            errors: Errors::Shown,
        },
    ] = &stages[..]
    else {
        return None;
    };
    let file = match redirect {
        Some(redirect) if redirect.appends => return None,
        redirect => redirect.as_ref().map(|redirect| &redirect.file),
    };
    match (*program, input) {
        (shell::Program::Utility(Utility::Cat), Some(shell::Input::Document(text)))
            if arguments.is_empty() =>
        {
            Some(json!({ "command": "file", "name": file?, "text": &**text }))
        }
        (shell::Program::Utility(_), _) => None,
        (shell::Program::Tool(which), _) => {
            let mut command = tool(&Invocation {
                tool: which,
                arguments: arguments.clone(),
            });
            command["redirect"] = json!(file);
            match input {
                Some(shell::Input::Document(text)) => command["stdin"] = json!(&**text),
                Some(shell::Input::File(name)) => command["stdin_file"] = json!(name),
                None => {}
            }
            Some(command)
        }
    }
}
