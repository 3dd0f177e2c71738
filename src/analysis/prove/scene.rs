//! The fresh world of a proof, as a scenario, so that a counterexample is one too.

use super::Counterexample;
use crate::app::ledger::Fate;
use crate::app::{Application, Changes, Production};
use crate::kafka::Topic;
use crate::script::{Instruction, Script, quote};
use crate::tools::consumer_groups::{Scenario, reset_command};
use crate::world::{Command, Options, World};

/// The group's topics, present deployment and consumers, committed at offset 0, with `records` to read.
pub(super) fn of(world: &World, app: &Application, records: u8) -> Script {
    let (group, broker) = (world.group_name(app.group).to_string(), world.broker());
    let own: Vec<_> = world
        .processes()
        .iter()
        .filter(|process| process.group == app.group)
        .collect();
    let deployments: Vec<_> = own
        .iter()
        .map(|process| app.deployment.with(&process.options))
        .chain([app.deployment.clone()])
        .collect();
    let is_read = |topic: &&Topic| {
        deployments
            .iter()
            .any(|deployment| deployment.topics.contains(&topic.id))
    };
    let is_written = |topic: &&Topic| {
        deployments
            .iter()
            .flat_map(|it| it.outputs())
            .any(|name| *name == *topic.name)
    };
    let read: Vec<String> = broker
        .topics_ever()
        .iter()
        .filter(is_read)
        .map(|topic| topic.name.to_string())
        .collect();

    let mut commands = Vec::from_iter(
        broker
            .settings()
            .iter()
            .next()
            .map(|_| Command::Broker(broker.settings().clone())),
    );
    for topic in broker
        .topics_ever()
        .iter()
        .filter(|topic| is_read(topic) || (is_written(topic) && !topic.deleted))
    {
        let partitions = Some(topic.partition_count())
            .filter(|&count| u32::from(count) != broker.config().partitions);
        commands.push(Command::Topic {
            name: topic.name.to_string(),
            partitions,
            settings: topic.settings.clone(),
        });
    }
    let (topics, program) = (
        Some(app.deployment.topics.clone()),
        Some(app.deployment.program.clone()),
    );
    let options = world.options_of(&Changes {
        topics,
        program,
        assign: None,
        settings: app.deployment.settings.clone(),
    });
    commands.push(Command::Group {
        name: group.clone(),
        options,
    });
    let topics = &app.deployment.topics;
    for (index, &id) in topics.iter().enumerate().take(records.into()) {
        let count = (usize::from(records) - index).div_ceil(topics.len()) as u64;
        commands.push(Command::Produce {
            topic: broker.topic(id).name.to_string(),
            production: Production {
                count,
                ..Production::default()
            },
        });
    }

    let mut scene = Script::default();
    commands
        .into_iter()
        .for_each(|command| scene.push(Instruction::World(command)));
    scene.push(Instruction::Tool(reset_command(
        &group,
        &read,
        Scenario::Offset(0),
    )));
    let consumers = own
        .iter()
        .map(|process| (process.name.to_string(), world.options_of(&process.options)));
    for (name, options) in
        consumers.chain(own.is_empty().then(|| ("c1".into(), Options::default())))
    {
        scene.push(Instruction::World(Command::Start {
            name,
            group: Some(group.clone()),
            options,
        }));
    }
    scene
}

pub(super) fn counterexample(
    scene: &Script,
    commands: &[Command],
    group: &str,
    harm: Fate,
    events: String,
) -> Counterexample {
    let is_fault = |command: &&Command| {
        matches!(
            command,
            Command::Arm { .. } | Command::Crash(_) | Command::Freeze { .. }
        )
    };
    let lines: String = commands
        .iter()
        .map(|command| format!("{command}\n"))
        .collect();
    Counterexample {
        text: format!(
            "{}{lines}settle\nexpect group {} {}={events}\n",
            scene.text,
            quote(group),
            harm.name()
        )
        .into(),
        faults: commands
            .iter()
            .filter(is_fault)
            .map(Command::to_string)
            .collect(),
        events,
    }
}
