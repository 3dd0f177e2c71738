//! The lines that replay a group, and the offsets that they would leave.

use super::restart;
use crate::app::Process;
use crate::base::Problem;
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::tools::Invocation;
use crate::tools::consumer_groups::{Scenario, reset_command};
use crate::tools::{Console, Output};
use crate::world::{Command, World};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Kafka resets only a group with no members, so these come first.
    pub stop: Vec<Command>,
    /// The world as they leave it.
    pub stopped: World,
    pub resets: Vec<Invocation>,
    /// Starts the consumers that `stop` stopped or, if there were none, those that are down.
    pub start: Vec<Command>,
    pub rows: Vec<Row>,
    /// The first few warnings and refusals that the tool prints beside its table.
    pub remarks: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub partition: TopicPartition,
    pub log_start: Offset,
    pub log_end: Offset,
    pub before: Option<Offset>,
    pub after: Option<Offset>,
}

/// Finds the offsets by running the commands on a copy, so that they are what will happen.
pub fn plan(
    world: &World,
    group: GroupId,
    targets: &[(TopicPartition, Scenario)],
) -> Result<Plan, Problem> {
    let own = || {
        world
            .processes()
            .iter()
            .filter(|process| process.group == group)
    };
    let any_up = own().any(|process| process.running().is_some());
    let chosen: Vec<&Process> = own()
        .filter(|process| process.running().is_some() == any_up)
        .collect();
    let is_inactive = |world: &World| {
        world
            .broker()
            .coordinator
            .group(group)
            .state()
            .is_inactive()
    };
    let (stop, mut copy) = restart::stop(world, &chosen, is_inactive)?;
    let start = chosen.into_iter().map(restart::start).collect();

    let (before, resets, mut output) = (
        copy.clone(),
        commands(world, group, targets),
        Output::default(),
    );
    resets
        .iter()
        .try_for_each(|reset| reset.run(&mut copy, &mut Console::default(), &mut output))?;
    let topics = world
        .app(group)
        .into_iter()
        .flat_map(|app| app.deployment.topics.iter());
    let rows = topics
        .flat_map(|&topic| &copy.broker().topic(topic).logs)
        .map(|log| {
            let committed = |world: &World| {
                world
                    .broker()
                    .coordinator
                    .group(group)
                    .committed(log.partition())
            };
            Row {
                partition: log.partition(),
                log_start: log.start(),
                log_end: log.end(),
                before: committed(&before),
                after: committed(&copy),
            }
        });
    let row = format!("{} ", world.group_name(group));
    let is_remark =
        |line: &&str| !line.is_empty() && !line.starts_with("GROUP ") && !line.starts_with(&row);
    let remarks = output
        .lines()
        .filter_map(|line| line.kafka_text())
        .filter(is_remark)
        .take(4)
        .map(String::from)
        .collect();
    Ok(Plan {
        rows: rows.collect(),
        stop,
        stopped: before,
        resets,
        start,
        remarks,
    })
}

/// One command for each scenario, naming whole topics where it can.
fn commands(
    world: &World,
    group: GroupId,
    targets: &[(TopicPartition, Scenario)],
) -> Vec<Invocation> {
    let mut scenarios: Vec<Scenario> = Vec::new();
    for &(_, scenario) in targets {
        if !scenarios.contains(&scenario) {
            scenarios.push(scenario);
        }
    }
    let command = |scenario: Scenario| {
        let scopes = world.broker().topics().filter_map(|topic| {
            let chosen = topic
                .partitions()
                .filter(|&at| targets.contains(&(at, scenario)));
            match chosen
                .map(|at| at.partition.to_string())
                .collect::<Vec<_>>()
            {
                numbers if numbers.is_empty() => None,
                numbers if numbers.len() == topic.logs.len() => Some(topic.name.to_string()),
                numbers => Some(format!("{}:{}", topic.name, numbers.join(","))),
            }
        });
        reset_command(
            world.group_name(group),
            &scopes.collect::<Vec<_>>(),
            scenario,
        )
    };
    scenarios.into_iter().map(command).collect()
}

impl Plan {
    /// The scenario text that carries it out.
    pub fn lines(&self, start_again: bool) -> String {
        let start = self
            .start
            .iter()
            .filter(|_| start_again)
            .map(Command::to_string);
        let resets = self.resets.iter().map(Invocation::to_string);
        self.stop
            .iter()
            .map(Command::to_string)
            .chain(resets)
            .chain(start)
            .collect::<Vec<_>>()
            .join("\n")
    }
}
