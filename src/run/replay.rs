//! The lines that replay a group, and the offsets that they would leave.

use super::restart;
use crate::app::{Application, Process};
use crate::base::{EventId, Problem};
use crate::kafka::log::Log;
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::script::{Instruction, Invocation, Scenario};
use crate::tools::consumer_groups::{Obstacle, Reset, reset_command};
use crate::world::{Command, World};
use std::ops::Range;
use std::rc::Rc;

/// More would bury the table of offsets.
const MOST_REMARKS: usize = 4;

/// The commands that replay a group, and what they would do to its offsets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// Kafka resets only a group with no members, so these come first.
    pub stop: Vec<Command>,
    /// The world as they leave it.
    pub stopped: World,
    /// Empty if no partition that exists is chosen.
    pub resets: Vec<Invocation>,
    /// Starts the consumers that `stop` stopped or, if there were none, those that are down.
    pub start: Vec<Command>,
    pub rows: Vec<Row>,
    /// The first few warnings and refusals that the tool prints beside its table.
    pub remarks: Vec<String>,
    pub hindrances: Vec<Hindrance>,
    /// Why Kafka would refuse one of the resets, if it would.
    pub obstacle: Option<Obstacle>,
}

/// Why a plan leaves out a line, which would be refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// The group reads a topic of this name, or the reset names it.
    TopicDeleted(Rc<str>),
    /// With the consumer's name.
    CannotStart(Rc<str>, Problem),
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
    let own = || world.consumers_of(group);
    let any_up = own().any(|process| process.running().is_some());
    let chosen: Vec<&Process> = own()
        .filter(|process| process.running().is_some() == any_up)
        .collect();
    let is_inactive = |world: &World| {
        let state = world.broker().coordinator.group(group).state();
        state.is_inactive()
    };
    let (stop, stopped) = restart::stop(world, &chosen, is_inactive)?;

    let name = world.group_name(group);
    let mut copy = stopped.clone();
    let mut rows = unchanged_rows(&stopped, group);
    let mut resets = Vec::new();
    let mut remarks = Vec::new();
    let mut obstacle = None;
    for scenario in scenarios(targets) {
        let partitions: Vec<TopicPartition> = world
            .broker()
            .topics()
            .flat_map(|topic| topic.partitions())
            .filter(|&at| targets.contains(&(at, scenario)))
            .collect();
        if partitions.is_empty() {
            continue;
        }
        resets.push(reset_command(name, &scopes(&partitions, world), scenario));
        let reset = Reset::of_partitions(&copy, name, &partitions, scenario);
        reset.execute(&mut copy, name)?;
        remarks.extend(reset.remarks(&copy, name));
        obstacle = obstacle.or(reset.obstacle);
        for (partition, offset) in reset.offsets {
            if let Some(row) = rows.iter_mut().find(|row| row.partition == partition) {
                row.after = Some(offset);
            }
        }
    }
    remarks.truncate(MOST_REMARKS);

    let mut hindrances = deleted_topics(world, group, targets);
    let mut start = Vec::new();
    for process in chosen {
        let command = restart::start(process);
        match copy.perform(&command) {
            Ok(()) => start.push(command),
            Err(problem) => hindrances.push(Hindrance::CannotStart(process.name.clone(), problem)),
        }
    }
    Ok(Plan {
        stop,
        stopped,
        resets,
        start,
        rows,
        remarks,
        hindrances,
        obstacle,
    })
}

/// The logs of the topics that the group's application reads, but for those that have been deleted.
pub fn logs(world: &World, group: GroupId) -> Vec<&Log> {
    let mut logs = Vec::new();
    if let Some(app) = world.app(group) {
        for &topic in app.deployment.topics.iter() {
            let topic = world.broker().topic(topic);
            if !topic.deleted {
                logs.extend(&topic.logs);
            }
        }
    }
    logs
}

/// The events that the application gets from these offsets. A marker or a gap has an offset, and gives none.
pub fn readable<'a>(
    log: &'a Log,
    offsets: Range<Offset>,
    app: &Application,
) -> impl Iterator<Item = EventId> + use<'a> {
    let reads_committed = app.deployment.consumer_config().reads_committed;
    (offsets.start.max(log.start()).0..offsets.end.min(log.end()).0)
        .filter_map(move |offset| log.readable(Offset(offset), reads_committed, u32::MAX))
}

fn deleted_topics(
    world: &World,
    group: GroupId,
    targets: &[(TopicPartition, Scenario)],
) -> Vec<Hindrance> {
    let mut deleted = Vec::new();
    for topic in world.broker().topics_ever() {
        let is_read = |app: &Application| app.deployment.topics.contains(&topic.id);
        let is_named = targets.iter().any(|(at, _)| at.topic == topic.id);
        if topic.deleted && (is_named || world.app(group).is_some_and(is_read)) {
            deleted.push(Hindrance::TopicDeleted(topic.name.clone()));
        }
    }
    deleted
}

/// A row for each partition that the group's application reads, as it stands with no reset.
fn unchanged_rows(world: &World, group: GroupId) -> Vec<Row> {
    let commits = world.broker().coordinator.group(group);
    let row = |log: &Log| Row {
        partition: log.partition(),
        log_start: log.start(),
        log_end: log.end(),
        before: commits.committed(log.partition()),
        after: commits.committed(log.partition()),
    };
    logs(world, group).into_iter().map(row).collect()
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
    /// The statements that carry it out.
    pub fn instructions(&self, start_again: bool) -> Vec<Instruction> {
        let mut all = Vec::new();
        for stop in &self.stop {
            all.push(Instruction::World(stop.clone()));
        }
        for reset in &self.resets {
            all.push(Instruction::Tool(reset.clone()));
        }
        for start in self.start.iter().filter(|_| start_again) {
            all.push(Instruction::World(start.clone()));
        }
        all
    }

    /// The scenario text that carries it out.
    pub fn lines(&self, start_again: bool) -> String {
        let instructions = self.instructions(start_again);
        let lines: Vec<String> = instructions.iter().map(Instruction::to_string).collect();
        lines.join("\n")
    }
}
