//! `--describe`.

use super::{chosen_groups, find_group, only};
use crate::base::Arrange;
use crate::kafka::assignor::Assignor;
use crate::kafka::config::GroupProtocol;
use crate::kafka::group::{Group, GroupState, Member};
use crate::kafka::{Broker, TopicPartition};
use crate::tools::flags::Flags;
use crate::tools::table::Column::{Fixed, Grows};
use crate::tools::{Refusal, Terminal};

const HOST: &str = "/127.0.0.1";
const MISSING: &str = "-";

pub(super) fn run(
    flags: &Flags<'_>,
    broker: &Broker,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    let find = |name: &String| {
        let missing = || {
            Refusal::kafka("GroupIdNotFound", &format!("Group {name} not found.")).through_future()
        };
        find_group(broker, name).ok_or_else(missing)
    };
    for group in chosen_groups(flags, broker)
        .iter()
        .map(find)
        .collect::<Result<Vec<_>, _>>()?
    {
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
        match (
            flags.has("members"),
            flags.has("state"),
            flags.has("verbose"),
        ) {
            (true, _, verbose) => members(group, verbose, broker, terminal),
            (_, true, verbose) => state(group, verbose, terminal),
            (.., verbose) => offsets(group, verbose, broker, terminal),
        }
    }
    Ok(())
}

/// Each member with its partitions, which the coordinator tells of a classic group only while it is stable.
fn shares(group: &Group) -> Vec<(Option<&Member>, Vec<TopicPartition>)> {
    let told = |member: &Member| {
        if group.state() == GroupState::Stable || group.protocol() == GroupProtocol::Consumer {
            member.partitions()
        } else {
            Vec::new()
        }
    };
    let mut shares: Vec<_> = group
        .members()
        .iter()
        .map(|member| (Some(member), told(member)))
        .collect();
    shares.arrange_by_key(|(member, partitions)| {
        (
            std::cmp::Reverse(partitions.len()),
            member.map(|it| &it.name),
        )
    });
    shares
}

fn by_name(mut partitions: Vec<TopicPartition>, broker: &Broker) -> Vec<TopicPartition> {
    partitions.arrange_by_key(|at| (&broker.topic(at.topic).name, at.partition));
    partitions
}

fn offsets(group: &Group, verbose: bool, broker: &Broker, terminal: &mut Terminal<'_>) {
    let shown = std::array::from_fn(|column| column != 3 || verbose);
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
    let (mut shares, mut rows) = (shares(group), Vec::new());
    let is_owned =
        |at: &TopicPartition| shares.iter().any(|(_, partitions)| partitions.contains(at));
    shares.push((
        None,
        group
            .commits()
            .map(|(at, _)| at)
            .filter(|at| !is_owned(at))
            .collect(),
    ));
    for (member, partitions) in shares {
        for at in by_name(partitions, broker) {
            let (committed, end) = (group.committed(at), broker.log(at).end());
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
            rows.push(only(
                shown,
                cells.map(|cell| cell.unwrap_or_else(|| MISSING.into())),
            ));
        }
    }
    if !rows.is_empty() {
        terminal.table(&only(shown, columns), &rows);
    }
}

fn members(group: &Group, verbose: bool, broker: &Broker, terminal: &mut Terminal<'_>) {
    // The nameless column is the space that Kafka leaves at the end of a short row.
    let has_static = group
        .members()
        .iter()
        .any(|member| member.request.instance_id.is_some());
    let shown = [
        true, true, has_static, true, true, true, !verbose, verbose, verbose, verbose, verbose,
    ];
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
    let row = |(member, partitions): (Option<&Member>, Vec<TopicPartition>)| {
        let (member, count, held) = (
            member?,
            partitions.len().to_string(),
            assignment(partitions, broker),
        );
        let client = &member.request.client_id;
        let instance = member.request.instance_id.as_deref().unwrap_or_default();
        let (target, [epoch, target_epoch]) = (
            assignment(member.target.clone(), broker),
            [member.epoch, group.target_epoch()].map(|it| epoch(group, it)),
        );
        let epoch = if member.has_left { "-2".into() } else { epoch };
        let cells = [
            &group.name,
            &member.name,
            instance,
            HOST,
            client,
            &count,
            "",
            &epoch,
            &held,
            &target_epoch,
            &target,
        ];
        Some(only(shown, cells.map(String::from)))
    };
    terminal.table(
        &only(shown, columns),
        &shares(group)
            .into_iter()
            .filter_map(row)
            .collect::<Vec<_>>(),
    );
}

/// A classic group has none.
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

fn state(group: &Group, verbose: bool, terminal: &mut Terminal<'_>) {
    let shown = [true, true, true, true, verbose, verbose, true];
    let columns = [
        Grows("GROUP", 15),
        Fixed("COORDINATOR (ID)", 25),
        Fixed("ASSIGNMENT-STRATEGY", 20),
        Fixed("STATE", 20),
        Fixed("GROUP-EPOCH", 15),
        Fixed("TARGET-ASSIGNMENT-EPOCH", 25),
        Fixed("#MEMBERS", 0),
    ];
    let strategy = match group.protocol() {
        GroupProtocol::Classic => group
            .assignor()
            .filter(|_| group.state() == GroupState::Stable),
        GroupProtocol::Consumer => group.assignor().or(Some(Assignor::Uniform)),
    };
    let (strategy, [own, target]) = (
        strategy.map_or(MISSING, Assignor::name),
        [group.generation(), group.target_epoch()].map(|it| epoch(group, it)),
    );
    let count = group.members().len().to_string();
    let cells = [
        &group.name,
        "localhost:9092  (1)",
        strategy,
        group.state().name(),
        &own,
        &target,
        &count,
    ];
    terminal.table(
        &only(shown, columns),
        &[only(shown, cells.map(String::from))],
    );
}
