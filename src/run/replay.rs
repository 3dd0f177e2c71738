//! The lines that replay a group, and the offsets that they would leave.

use super::restart;
use crate::app::Process;
use crate::base::Problem;
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::script::{Invocation, Scenario};
use crate::tools::consumer_groups::{Reset, reset_command};
use crate::world::{Command, World};

/// More would bury the table of offsets.
const MOST_REMARKS: usize = 4;

/// The commands that replay a group, and what they would do to its offsets.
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

/// One partition that the group reads, with its commit before and after the reset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub partition: TopicPartition,
    pub log_start: Offset,
    pub log_end: Offset,
    pub before: Option<Offset>,
    pub after: Option<Offset>,
}

/// Stops the group and resets it on a copy of the world, so that the offsets are what will happen.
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
        let state = world.broker().coordinator.group(group).state();
        state.is_inactive()
    };
    let (stop, stopped) = restart::stop(world, &chosen, is_inactive)?;
    let start = chosen.into_iter().map(restart::start).collect();

    let name = world.group_name(group);
    let mut copy = stopped.clone();
    let mut rows = unchanged_rows(&stopped, group);
    let mut resets = Vec::new();
    let mut remarks = Vec::new();
    for scenario in scenarios(targets) {
        let partitions: Vec<TopicPartition> = world
            .broker()
            .topics()
            .flat_map(|topic| topic.partitions())
            .filter(|&at| targets.contains(&(at, scenario)))
            .collect();
        resets.push(reset_command(name, &scopes(&partitions, world), scenario));
        let reset = Reset::of_partitions(&copy, name, &partitions, scenario);
        reset.execute(&mut copy, name)?;
        remarks.extend(reset.remarks(&copy, name));
        for (partition, offset) in reset.offsets {
            if let Some(row) = rows.iter_mut().find(|row| row.partition == partition) {
                row.after = Some(offset);
            }
        }
    }
    remarks.truncate(MOST_REMARKS);
    Ok(Plan {
        stop,
        stopped,
        resets,
        start,
        rows,
        remarks,
    })
}

/// A row for each partition that the group's application reads, as it stands with no reset.
fn unchanged_rows(world: &World, group: GroupId) -> Vec<Row> {
    let Some(app) = world.app(group) else {
        return Vec::new();
    };
    let broker = world.broker();
    let mut rows = Vec::new();
    for &topic in app.deployment.topics.iter() {
        for log in &broker.topic(topic).logs {
            let committed = broker.coordinator.group(group).committed(log.partition());
            rows.push(Row {
                partition: log.partition(),
                log_start: log.start(),
                log_end: log.end(),
                before: committed,
                after: committed,
            });
        }
    }
    rows
}

/// Each scenario once. The tool takes one at a time, so each needs its own command.
fn scenarios(targets: &[(TopicPartition, Scenario)]) -> Vec<Scenario> {
    let mut scenarios = Vec::new();
    for &(_, scenario) in targets {
        if !scenarios.contains(&scenario) {
            scenarios.push(scenario);
        }
    }
    scenarios
}

/// The values of `--topic` that choose these partitions, naming whole topics where they can.
fn scopes(partitions: &[TopicPartition], world: &World) -> Vec<String> {
    let scope = |chosen: &[TopicPartition]| {
        let topic = world.broker().topic(chosen[0].topic);
        if chosen.len() == topic.logs.len() {
            return topic.name.to_string();
        }
        let numbers: Vec<String> = chosen.iter().map(|at| at.partition.to_string()).collect();
        format!("{}:{}", topic.name, numbers.join(","))
    };
    partitions
        .chunk_by(|a, b| a.topic == b.topic)
        .map(scope)
        .collect()
}

impl Plan {
    /// The scenario text that carries it out.
    pub fn lines(&self, start_again: bool) -> String {
        let mut lines: Vec<String> = self.stop.iter().map(Command::to_string).collect();
        lines.extend(self.resets.iter().map(Invocation::to_string));
        if start_again {
            lines.extend(self.start.iter().map(Command::to_string));
        }
        lines.join("\n")
    }
}
