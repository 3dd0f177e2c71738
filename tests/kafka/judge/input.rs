//! Turns a parsed scenario into the harness's JSON (see `Scenario.java`). It fills in the language's
//! defaults and leaves Kafka's to Kafka. The `expect` lines stay behind.

use crate::facts::Oracle;
use replay_lab::app::program::{Op, Program, Verb};
use replay_lab::app::{GROUP, Point, Production, Side, Stamp};
use replay_lab::base::{Millis, Settings};
use replay_lab::kafka::config::{CONSUMER_NAMES, CONSUMER_SPECS};
use replay_lab::script::shell::{self, Errors, Pipeline, Stage, Utility};
use replay_lab::script::tools::Invocation;
use replay_lab::script::{Instruction, Script};
use replay_lab::world::{Command, DEFAULT_CLOCK, Options};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// The protocol oracle waits for real.
const LONGEST: Millis = Millis::MINUTE.times(3);

pub struct Input {
    pub json: Value,
    /// The statement behind each of the JSON's commands.
    pub statements: Vec<usize>,
}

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
            Instruction::Tool(_) | Instruction::Shell(_) | Instruction::World(Command::Group { .. })
        )
    })
}

/// The error says why the scenario cannot be run on Kafka.
pub fn translate(script: &Script, oracle: Oracle) -> Result<Input, String> {
    let (mut all, mut statements) = (Translation { clock_ms: DEFAULT_CLOCK.0, ..Translation::default() }, Vec::new());
    for (index, statement) in script.statements.iter().enumerate() {
        let command = match &statement.instruction {
            Instruction::Version | Instruction::Title(_) | Instruction::Say(_) | Instruction::Expect(_) => None,
            Instruction::World(command) => {
                all.command(command).map_err(|why| format!("`{}`: {why}", script.source(index)))?
            }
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
        return Err("it lasts over 3 minutes, and a real broker needs real time: shorten its timers".into());
    }
    let json = json!({ "clock_ms": all.clock_ms, "broker": plain(&all.broker), "commands": all.commands });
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
            Command::Group { options, .. } | Command::Start { options, .. } if !is_plain(options) => {
                return Err("the harness's consumers have no seen table, keys, versions, database or worker");
            }
            Command::Group { name, options } => {
                overlay(self.groups.entry(name.clone()).or_default(), options);
                return Ok(None);
            }
            Command::Topic { name, partitions, settings } => {
                json!({ "command": "topic", "name": name, "partitions": partitions, "settings": plain(settings) })
            }
            Command::Produce { topic, production } => produce(topic, production),
            Command::Start { name, group, options } => {
                self.start(name, group.as_ref(), options).ok_or("it has no group")?
            }
            Command::Repair { .. } => return Err("the harness's consumers have no database to repair"),
            Command::Freeze { .. } | Command::EndTransaction { .. } | Command::Redrive { .. } => {
                return Err("the harness does not run this command");
            }
            Command::Stop(name) => json!({ "command": "stop", "name": name }),
            Command::Crash(name) => json!({ "command": "crash", "name": name }),
            Command::Arm { name, fault, .. } => json!({
                "command": "arm",
                "name": name,
                "fault": fault.kind.name(),
                "point": point(fault.point),
                "event": fault.of.map(|event| event.0),
                "nth": fault.nth,
            }),
            Command::Disarm { name, point: at, .. } => {
                json!({ "command": "disarm", "name": name, "point": at.map(point) })
            }
            Command::Advance { length, actions: None } => {
                self.length = self.length + *length;
                json!({ "command": "advance", "ms": length.0 })
            }
            Command::Advance { .. } | Command::Settle | Command::Next | Command::Step(_) => {
                return Err("only the simulator knows where this ends: use a plain `advance`");
            }
        }))
    }

    fn start(&mut self, name: &str, group: Option<&String>, given: &Options) -> Option<Value> {
        if let Some(group) = group {
            self.consumers.insert(name.into(), (group.clone(), given.clone()));
        }
        let (group, own) = self.consumers.get(name)?;
        let mut options = self.groups.get(group)?.clone();
        overlay(&mut options, own);
        overlay(&mut options, given);
        let program = options.program.unwrap_or_default();
        let mut settings = plain(&options.settings);
        settings.retain(|name, _| {
            CONSUMER_SPECS.iter().map(|spec| spec.name).chain(CONSUMER_NAMES.lines()).any(|kafkas| kafkas == name)
        });
        if program.commits() {
            settings.entry("enable.auto.commit").or_insert("false".into());
        }
        Some(json!({
            "command": "start",
            "name": name,
            "group": group,
            "topics": options.topics,
            "settings": settings,
            "steps": steps(&program, &mut (0..program.ops().len())),
            "takes_ms": GROUP.value(&options.settings, "takes").number(),
            "poll_timeout_ms": GROUP.value(&options.settings, "poll.timeout").number(),
        }))
    }
}

fn is_plain(options: &Options) -> bool {
    let is_known = |verb| matches!(verb, Verb::Poll | Verb::Each | Verb::Commit | Verb::CommitRecord | Verb::Effect(_));
    options.program.iter().flat_map(|program| program.steps()).flatten().map(|step| step.verb).all(is_known)
}

fn overlay(options: &mut Options, changes: &Options) {
    options.topics = changes.topics.clone().or(options.topics.take());
    options.program = changes.program.clone().or(options.program.take());
    options.settings.overlay(&changes.settings);
}

fn plain(settings: &Settings) -> Map<String, Value> {
    settings.iter().map(|setting| (setting.name.into(), setting.value.plain().into())).collect()
}

/// The steps up to the end of the present block.
fn steps(program: &Program, indexes: &mut std::ops::Range<usize>) -> Vec<Value> {
    let mut block = Vec::new();
    while let Some(index) = indexes.next()
        && let Op::Step(verb) = program.ops()[index]
    {
        let inside = if program.ops().contains(&Op::End(index)) { steps(program, indexes) } else { Vec::new() };
        block.push(json!({ "id": program.name_of(index).to_string(), "name": verb.name(), "steps": inside }));
    }
    block
}

fn point(point: Point) -> Value {
    json!({ "before": point.side == Side::Before, "step": point.step.to_string() })
}

fn produce(topic: &str, production: &Production) -> Value {
    let Production { count, keys, value, partition, every, stamp, batch, bytes, .. } = production;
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
    })
}

fn tool(invocation: &Invocation) -> Value {
    let Invocation { tool, arguments } = invocation;
    json!({ "command": "tool", "tool": tool.script().trim_end_matches(".sh"), "args": arguments })
}

fn shell(Pipeline { input, stages, redirect }: &Pipeline) -> Option<Value> {
    let [Stage { program, arguments, errors: Errors::Shown }] = &stages[..] else { return None };
    let file = match redirect {
        Some(redirect) if redirect.appends => return None,
        redirect => redirect.as_ref().map(|redirect| &redirect.file),
    };
    match (*program, input) {
        (shell::Program::Utility(Utility::Cat), Some(shell::Input::Document(text))) if arguments.is_empty() => {
            Some(json!({ "command": "file", "name": file?, "text": &**text }))
        }
        (shell::Program::Utility(_), _) => None,
        (shell::Program::Tool(which), _) => {
            let mut command = tool(&Invocation { tool: which, arguments: arguments.clone() });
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
