//! The fresh world of a proof, as a scenario, so that a counterexample is one too.

use crate::app::{Application, Changes, Deployment, Process};
use crate::base::Settings;
use crate::kafka::Topic;
use crate::script::Scenario;
use crate::script::{Instruction, Script};
use crate::tools::consumer_groups::reset_command;
use crate::world::{Command, Options, RecordOptions, World};

/// The group's topics, present deployment and consumers, committed at offset 0. `pace` overrides their settings.
pub(super) fn of(world: &World, app: &Application, pace: &Settings) -> Script {
    let broker = world.broker();
    let group = world.group_name(app.group);
    let consumers: Vec<&Process> = world.consumers_of(app.group).collect();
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
    for own in world.source().own_effects() {
        write(Command::Effect(own.clone()));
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
            write(declare_topic(topic, world));
        }
    }
    write(declare_group(app, pace, world));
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
        let mut options = world.options_of(&process.options);
        for setting in pace.iter() {
            options.settings.remove(setting.name);
        }
        start(&process.name, options);
    }
    if consumers.is_empty() {
        start("c1", Options::default());
    }
    scene
}

fn declare_topic(topic: &Topic, world: &World) -> Command {
    let count = topic.partition_count();
    let is_default = u32::from(count) == world.broker().config().partitions;
    Command::Topic {
        name: topic.name.to_string(),
        partitions: if is_default { None } else { Some(count) },
        settings: topic.settings.clone(),
        records: RecordOptions::default(),
    }
}

fn declare_group(app: &Application, pace: &Settings, world: &World) -> Command {
    let mut settings = app.deployment.settings.clone();
    settings.overlay(pace);
    Command::Group {
        name: world.group_name(app.group).into(),
        options: world.options_of(&Changes {
            topics: Some(app.deployment.topics.clone()),
            program: Some(app.deployment.written.clone()),
            assign: None,
            settings,
        }),
    }
}
