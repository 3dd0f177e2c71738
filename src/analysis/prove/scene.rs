//! The fresh world of a proof, as a scenario, so that a counterexample is one too.

use super::proof::Counterexample;
use crate::app::ledger::Fate;
use crate::app::{Application, Changes, Deployment, Process, Production};
use crate::kafka::{Broker, Topic};
use crate::script::Scenario;
use crate::script::{Instruction, Script, quote};
use crate::tools::consumer_groups::reset_command;
use crate::world::{Command, Options, World};

/// The group's topics, present deployment and consumers, committed at offset 0, with `records` to read.
pub(super) fn of(world: &World, app: &Application, records: u8) -> Script {
    let broker = world.broker();
    let group = world.group_name(app.group);
    let consumers: Vec<&Process> = world
        .processes()
        .iter()
        .filter(|process| process.group == app.group)
        .collect();
    let deployments: Vec<Deployment> = consumers
        .iter()
        .map(|process| app.deployment.with(&process.options))
        .chain([app.deployment.clone()])
        .collect();

    let mut scene = Script::default();
    let mut write = |command| scene.push(Instruction::World(command));
    if broker.settings().iter().next().is_some() {
        write(Command::Broker(broker.settings().clone()));
    }
    let mut read_topics = Vec::new();
    for topic in broker.topics_ever() {
        let is_read = deployments.iter().any(|it| it.topics.contains(&topic.id));
        let mut outputs = deployments.iter().flat_map(|it| it.outputs());
        let is_written = !topic.deleted && outputs.any(|name| *name == *topic.name);
        if is_read {
            read_topics.push(topic.name.to_string());
        }
        if is_read || is_written {
            write(declare_topic(topic, broker));
        }
    }
    write(declare_group(app, world));
    // The records are shared out among the topics.
    let topics = &app.deployment.topics;
    for (index, &id) in topics.iter().enumerate().take(records.into()) {
        let count = (usize::from(records) - index).div_ceil(topics.len()) as u64;
        write(Command::Produce {
            topic: broker.topic(id).name.to_string(),
            production: Production {
                count,
                ..Production::default()
            },
        });
    }
    let reset = reset_command(group, &read_topics, Scenario::Offset(0));
    scene.push(Instruction::Tool(reset));
    let mut start = |name: &str, options| {
        scene.push(Instruction::World(Command::Start {
            name: name.into(),
            group: Some(group.into()),
            options,
        }));
    };
    for process in &consumers {
        start(&process.name, world.options_of(&process.options));
    }
    if consumers.is_empty() {
        start("c1", Options::default());
    }
    scene
}

fn declare_topic(topic: &Topic, broker: &Broker) -> Command {
    let count = topic.partition_count();
    let is_default = u32::from(count) == broker.config().partitions;
    Command::Topic {
        name: topic.name.to_string(),
        partitions: if is_default { None } else { Some(count) },
        settings: topic.settings.clone(),
    }
}

fn declare_group(app: &Application, world: &World) -> Command {
    Command::Group {
        name: world.group_name(app.group).into(),
        options: world.options_of(&Changes {
            topics: Some(app.deployment.topics.clone()),
            program: Some(app.deployment.program.clone()),
            assign: None,
            settings: app.deployment.settings.clone(),
        }),
    }
}

/// The scene, a schedule's commands, and a line that expects the harm to these events.
pub(super) fn counterexample(
    scene: &Script,
    commands: &[Command],
    group: &str,
    harm: Fate,
    events: String,
) -> Counterexample {
    let mut text = scene.text.to_string();
    let mut faults = Vec::new();
    for command in commands {
        text += &format!("{command}\n");
        if matches!(
            command,
            Command::Arm { .. } | Command::Crash(_) | Command::Freeze { .. }
        ) {
            faults.push(command.to_string());
        }
    }
    text += &format!(
        "settle\nexpect group {} {}={events}\n",
        quote(group),
        harm.name()
    );
    Counterexample {
        text: text.into(),
        faults,
        events,
    }
}
