//! `--describe`.

use super::chosen::{chosen_groups, find_group};
use crate::base::Arrange;
use crate::kafka::assignor::Assignor;
use crate::kafka::config::GroupProtocol;
use crate::kafka::group::{Group, GroupState, Member};
use crate::kafka::{Broker, TopicPartition};
use crate::tools::flags::Flags;
use crate::tools::refusal::Refusal;
use crate::tools::table::Column::{Fixed, Grows};
use crate::tools::table::only_shown;
use crate::tools::terminal::Terminal;
use std::cmp::Reverse;

const HOST: &str = "/127.0.0.1";
const MISSING: &str = "-";

pub fn run(flags: &Flags<'_>, broker: &Broker, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    let mut groups = Vec::new();
    for name in chosen_groups(flags, broker) {
        let Some(group) = find_group(broker, &name) else {
            let message = format!("Group {name} not found.");
            return Err(Refusal::kafka("GroupIdNotFound", &message).through_future());
        };
        groups.push(group);
    }
    let verbose = flags.has("verbose");
    for group in groups {
        if group.state() == GroupState::Empty {
            terminal.err(&format!(
                "\nConsumer group '{}' has no active members.",
                group.name
            ));
        } else if group.state().is_rebalancing() {
            terminal.err(&format!(
                "\nWarning: Consumer group '{}' is rebalancing.",
                group.name
            ));
        }
        if flags.has("members") {
            members(group, verbose, broker, terminal);
        } else if flags.has("state") {
            state(group, verbose, terminal);
        } else {
            offsets(group, verbose, broker, terminal);
        }
    }
    Ok(())
}

/// A member's partitions. The coordinator tells those of a classic group only while it is stable.
fn told_partitions(group: &Group, member: &Member) -> Vec<TopicPartition> {
    if group.state() == GroupState::Stable || group.protocol() == GroupProtocol::Consumer {
        member.partitions()
    } else {
        Vec::new()
    }
}

/// The members in Kafka's order: those with the most partitions first.
fn ordered_members(group: &Group) -> Vec<&Member> {
    let mut members = Vec::from_iter(group.members());
    members.arrange_by_key(|&member| (Reverse(told_partitions(group, member).len()), &member.name));
    members
}

/// Sorts by the topic's name, then by number.
fn by_name(mut partitions: Vec<TopicPartition>, broker: &Broker) -> Vec<TopicPartition> {
    partitions.arrange_by_key(|at| (&broker.topic(at.topic).name, at.partition));
    partitions
}

/// Prints a row for each partition.
fn offsets(group: &Group, verbose: bool, broker: &Broker, terminal: &mut Terminal<'_>) {
    let columns = [
        Grows("GROUP", 15),
        Grows("TOPIC", 15),
        Fixed("PARTITION", 10),
        Fixed("LEADER-EPOCH", 15),
        Fixed("CURRENT-OFFSET", 15),
        Fixed("LOG-END-OFFSET", 15),
        Fixed("LAG", 15),
        Grows("CONSUMER-ID", 15),
        Grows("HOST", 15),
        Fixed("CLIENT-ID", 0),
    ];
    let shown = columns.map(|column| verbose || column.heading() != "LEADER-EPOCH");
    // Each member with its partitions, and last, with no member, the other partitions that have a commit.
    let mut shares = Vec::new();
    let mut unowned: Vec<TopicPartition> = group.commits().map(|(at, _)| at).collect();
    for member in ordered_members(group) {
        let partitions = told_partitions(group, member);
        unowned.retain(|at| !partitions.contains(at));
        shares.push((Some(member), partitions));
    }
    shares.push((None, unowned));
    let mut rows = Vec::new();
    for (member, partitions) in shares {
        for at in by_name(partitions, broker) {
            let committed = group.committed(at);
            let end = broker.log(at).end();
            let cells = [
                Some(group.name.to_string()),
                Some(broker.topic(at.topic).name.to_string()),
                Some(at.partition.to_string()),
                group
                    .commit(at)
                    .filter(|commit| commit.has_epoch)
                    .map(|_| "0".into()),
                committed.map(|offset| offset.to_string()),
                Some(end.to_string()),
                committed.map(|offset| (end - offset).to_string()),
                member.map(|member| member.name.to_string()),
                member.map(|_| HOST.into()),
                member.map(|member| member.request.client_id.to_string()),
            ];
            rows.push(only_shown(
                shown,
                cells.map(|cell| cell.unwrap_or_else(|| MISSING.into())),
            ));
        }
    }
    if !rows.is_empty() {
        terminal.table(&only_shown(shown, columns), &rows);
    }
}

/// Prints a row for each member.
fn members(group: &Group, verbose: bool, broker: &Broker, terminal: &mut Terminal<'_>) {
    let has_static = group
        .members()
        .iter()
        .any(|member| member.request.instance_id.is_some());
    let columns = [
        Grows("GROUP", 15),
        Grows("CONSUMER-ID", 15),
        Grows("GROUP-INSTANCE-ID", 17),
        Grows("HOST", 15),
        Grows("CLIENT-ID", 15),
        Fixed("#PARTITIONS", 15),
        Fixed("", 0),
        Fixed("CURRENT-EPOCH", 15),
        Grows("CURRENT-ASSIGNMENT", 20),
        Fixed("TARGET-EPOCH", 15),
        Grows("TARGET-ASSIGNMENT", 20),
    ];
    let shown = columns.map(|column| match column.heading() {
        "GROUP-INSTANCE-ID" => has_static,
        // The nameless column is the space that Kafka leaves at the end of a short row.
        "" => !verbose,
        "CURRENT-EPOCH" | "CURRENT-ASSIGNMENT" | "TARGET-EPOCH" | "TARGET-ASSIGNMENT" => verbose,
        _ => true,
    });
    let mut rows = Vec::new();
    for member in ordered_members(group) {
        let partitions = told_partitions(group, member);
        let current_epoch = if member.has_left {
            "-2".into()
        } else {
            epoch(group, member.epoch)
        };
        let cells = [
            group.name.to_string(),
            member.name.to_string(),
            member.request.instance_id.as_deref().unwrap_or("").into(),
            HOST.into(),
            member.request.client_id.to_string(),
            partitions.len().to_string(),
            String::new(),
            current_epoch,
            assignment(partitions, broker),
            epoch(group, group.target_epoch()),
            assignment(member.target.clone(), broker),
        ];
        rows.push(only_shown(shown, cells));
    }
    terminal.table(&only_shown(shown, columns), &rows);
}

/// An epoch's cell. A classic group has none.
fn epoch(group: &Group, epoch: u32) -> String {
    if group.protocol() == GroupProtocol::Consumer {
        epoch.to_string()
    } else {
        MISSING.into()
    }
}

/// `a:0,1;b:2`.
fn assignment(partitions: Vec<TopicPartition>, broker: &Broker) -> String {
    let topic = |run: &[TopicPartition]| {
        let numbers: Vec<String> = run.iter().map(|at| at.partition.to_string()).collect();
        format!("{}:{}", broker.topic(run[0].topic).name, numbers.join(","))
    };
    let topics: Vec<String> = by_name(partitions, broker)
        .chunk_by(|a, b| a.topic == b.topic)
        .map(topic)
        .collect();
    if topics.is_empty() {
        MISSING.into()
    } else {
        topics.join(";")
    }
}

/// Prints one row for the group.
fn state(group: &Group, verbose: bool, terminal: &mut Terminal<'_>) {
    let columns = [
        Grows("GROUP", 15),
        Fixed("COORDINATOR (ID)", 25),
        Fixed("ASSIGNMENT-STRATEGY", 20),
        Fixed("STATE", 20),
        Fixed("GROUP-EPOCH", 15),
        Fixed("TARGET-ASSIGNMENT-EPOCH", 25),
        Fixed("#MEMBERS", 0),
    ];
    let shown = columns.map(|column| verbose || !column.heading().ends_with("-EPOCH"));
    let strategy = match group.protocol() {
        GroupProtocol::Classic if group.state() == GroupState::Stable => group.assignor(),
        GroupProtocol::Classic => None,
        GroupProtocol::Consumer => group.assignor().or(Some(Assignor::Uniform)),
    };
    let cells = [
        group.name.to_string(),
        "localhost:9092  (1)".into(),
        strategy.map_or(MISSING, Assignor::name).into(),
        group.state().name().into(),
        epoch(group, group.generation()),
        epoch(group, group.target_epoch()),
        group.members().len().to_string(),
    ];
    terminal.table(&only_shown(shown, columns), &[only_shown(shown, cells)]);
}
