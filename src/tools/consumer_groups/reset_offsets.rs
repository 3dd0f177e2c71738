//! `--reset-offsets`: finds the partitions that the flags choose, and prints each group's reset.

use super::chosen::{chosen_groups, needs_group, topic_argument};
use super::csv::{self, NewOffset};
use super::reset::{Obstacle, Reset, Warning};
use super::scenario::{self, SCENARIOS};
use crate::base::{Arrange, Limit};
use crate::kafka::group::Group;
use crate::kafka::{Broker, TopicPartition};
use crate::script::Scenario;
use crate::tools::flags::Flags;
use crate::tools::hint::Hint;
use crate::tools::names::find_log;
use crate::tools::refusal::{Refusal, UNKNOWN_TOPIC};
use crate::tools::table::Column::{Fixed, Grows};
use crate::tools::terminal::{LINE_BYTES, Terminal};
use crate::world::World;

const NO_SCOPE: &str = "One of the reset scopes should be defined: --all-topics, --topic.";
const NO_EXECUTE: &str = "WARN: No action will be performed as the --execute option is missing. In version 5.0, this \
    command will require either --dry-run or --execute to be specified. You should add the --dry-run option explicitly \
    if you are scripting this command and want to keep the current default behavior without prompting.";

/// The checks that Kafka makes before it connects.
pub fn check(flags: &Flags<'_>, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    match flags.count(&["execute", "dry-run"]) {
        0 => terminal.err(NO_EXECUTE),
        1 => {}
        _ => {
            return Err(Refusal::usage(
                "Option [reset-offsets] only accepts one of [execute] and [dry-run]",
            ));
        }
    }
    needs_group(flags, "reset-offsets")?;
    for scenario in SCENARIOS {
        flags.exclude(scenario, &SCENARIOS)?;
    }
    Ok(())
}

pub fn run(
    flags: &Flags<'_>,
    world: &mut World,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    let groups = chosen_groups(flags, world.broker());
    let mut new_offsets = Vec::new();
    for group in &groups {
        let targets = targets(flags, group, world.broker(), terminal)?;
        let reset = Reset::of(world, group, &targets);
        print_warnings(&reset, world, terminal);
        if let Some(obstacle) = reset.obstacle {
            let text = obstacle.text(group, world.broker());
            match obstacle {
                Obstacle::NoCommit(_) => return Err(Refusal::usage(text)),
                // Kafka goes on with the other groups.
                Obstacle::ActiveGroup(_) => {
                    terminal.out(&format!("\n{text}"));
                    terminal.hint(Hint::StopTheGroupFirst);
                    continue;
                }
            }
        }
        if flags.has("execute") {
            reset.execute(world, group)?;
        }
        let count = reset.offsets.len();
        terminal.spend(group.len() * (count + 1) + LINE_BYTES * count)?;
        for (at, offset) in reset.offsets {
            new_offsets.push(NewOffset {
                group: Some(group.clone()),
                topic: world.broker().topic(at.topic).name.to_string(),
                partition: at.partition.into(),
                offset: offset.0,
            });
        }
    }
    if flags.has("export") {
        terminal.out(&csv::write(flags, &new_offsets));
    } else {
        print_table(&groups, &new_offsets, terminal);
    }
    Ok(())
}

fn print_warnings(reset: &Reset, world: &World, terminal: &mut Terminal<'_>) {
    for warning in &reset.warnings {
        let text = warning.text(world);
        match warning {
            Warning::OutOfRange { .. } => terminal.err(&text),
            Warning::NothingSince(_) => terminal.out(&format!("\n{text}")),
        }
    }
}

fn print_table(groups: &[String], new_offsets: &[NewOffset], terminal: &mut Terminal<'_>) {
    if groups.is_empty() {
        return terminal.out("");
    }
    let lengths = groups.iter().map(|name| name.chars().count());
    let columns = [
        Grows("GROUP", lengths.fold(15, usize::max)),
        Grows("TOPIC", 15),
        Fixed("PARTITION", 10),
        Fixed("NEW-OFFSET", 0),
    ];
    let rows: Vec<Vec<String>> = new_offsets.iter().map(NewOffset::cells).collect();
    terminal.table(&columns, &rows);
}

/// Each partition that is to be reset for this group, and where to.
fn targets(
    flags: &Flags<'_>,
    name: &str,
    broker: &Broker,
    terminal: &mut Terminal<'_>,
) -> Result<Vec<(TopicPartition, Scenario)>, Refusal> {
    let group = broker.coordinator.find(name);
    // Kafka refuses a group with members before it looks at these flags.
    if group.is_some_and(|group| !group.state().is_inactive()) {
        return Ok(Vec::new());
    }
    let cost = |argument: &&str| argument.len() + Limit::Partitions.most() as usize;
    terminal.spend(flags.values("topic").iter().map(cost).sum())?;
    let partitions = scope(flags, group, broker)?;
    if flags.has("from-file") {
        return csv::read(flags, name, broker, terminal);
    }
    let scenario = scenario::read(flags)?;
    if matches!(scenario, Scenario::Datetime(_) | Scenario::Duration(_)) {
        for &at in &partitions {
            terminal.spend_search(broker.log(at))?;
        }
    }
    Ok(partitions.into_iter().map(|at| (at, scenario)).collect())
}

/// The partitions that `--all-topics` or `--topic` chooses, in order.
fn scope(
    flags: &Flags<'_>,
    group: Option<&Group>,
    broker: &Broker,
) -> Result<Vec<TopicPartition>, Refusal> {
    if flags.has("all-topics") {
        let commits = group.into_iter().flat_map(Group::commits);
        return Ok(commits.map(|(partition, _)| partition).collect());
    }
    if !flags.has("topic") && !flags.has("from-file") {
        return Err(Refusal::usage(NO_SCOPE));
    }
    let mut partitions = Vec::new();
    let mut missing = Vec::new();
    for argument in flags.values("topic") {
        let (name, numbers) = topic_argument(argument)?;
        let Some(topic) = broker.find_topic(name) else {
            let unknown = Refusal::thrown(UNKNOWN_TOPIC);
            return Err(if numbers.is_some() {
                unknown.through_future().unchecked()
            } else {
                unknown
            });
        };
        for number in numbers.unwrap_or_else(|| (0..topic.partition_count().into()).collect()) {
            match find_log(broker, name, number) {
                Some(log) => partitions.push(log.partition()),
                None => missing.push(format!("{name}-{number}")),
            }
        }
    }
    if !missing.is_empty() {
        let message = format!("The partitions \"{}\" do not exist", missing.join(","));
        return Err(Refusal::kafka("UnknownTopicOrPartition", &message));
    }
    partitions.arrange();
    partitions.dedup();
    Ok(partitions)
}
