//! `--describe`.

use crate::kafka::group::{Group, GroupState, Member};
use crate::kafka::{Broker, TopicPartition};
use crate::script::tools::Refusal;
use crate::script::tools::table::{Column, table};
use crate::world::Output;

const COLUMNS: &[Column] = &[
    Column::Grows("GROUP", 15),
    Column::Grows("TOPIC", 15),
    Column::Fixed("PARTITION", 10),
    Column::Fixed("CURRENT-OFFSET", 15),
    Column::Fixed("LOG-END-OFFSET", 15),
    Column::Fixed("LAG", 15),
    Column::Grows("CONSUMER-ID", 15),
    Column::Grows("HOST", 15),
    Column::Fixed("CLIENT-ID", 0),
];

pub(super) fn run(names: &[String], broker: &Broker, output: &mut Output) -> Result<(), Refusal> {
    let find = |name: &String| {
        let group = broker.coordinator.find(name).filter(|group| group.state() != GroupState::Dead);
        let missing = format!("org.apache.kafka.common.errors.GroupIdNotFoundException: Group {name} not found.");
        group.ok_or(Refusal::Exception(missing, None))
    };
    for group in names.iter().map(find).collect::<Result<Vec<_>, _>>()? {
        if group.state() == GroupState::Empty {
            output.err(&format!("\nConsumer group '{}' has no active members.", group.name));
        } else if group.state().is_rebalancing() {
            output.err(&format!("\nWarning: Consumer group '{}' is rebalancing.", group.name));
        }
        let rows = rows(group, broker);
        if !rows.is_empty() {
            output.out(&format!("\n{}", table(COLUMNS, &rows)));
        }
    }
    Ok(())
}

fn rows(group: &Group, broker: &Broker) -> Vec<Vec<String>> {
    // The coordinator tells who holds what only while the group is stable.
    let mut members: Vec<&Member> = group.members().iter().filter(|_| group.state() == GroupState::Stable).collect();
    members.sort_by_key(|member| (std::cmp::Reverse(member.assignment.len()), &member.name));
    let is_owned = |partition: &TopicPartition| members.iter().any(|member| member.assignment.contains(partition));
    let unowned = group.commits().map(|(partition, _)| partition).filter(|partition| !is_owned(partition)).collect();
    let shares = members.iter().map(|&member| (Some(member), member.assignment.clone())).chain([(None, unowned)]);
    let rows = shares.flat_map(|(member, mut partitions)| {
        partitions.sort_by_key(|at| (&broker.topic(at.topic).name, at.partition));
        partitions.into_iter().map(move |partition| row(group, member, partition, broker))
    });
    rows.collect()
}

fn row(group: &Group, member: Option<&Member>, at: TopicPartition, broker: &Broker) -> Vec<String> {
    let (committed, end) = (group.committed(at), broker.log(at).end());
    let cells = [
        Some(group.name.to_string()),
        Some(broker.topic(at.topic).name.to_string()),
        Some(at.partition.to_string()),
        committed.map(|offset| offset.to_string()),
        Some(end.to_string()),
        committed.map(|offset| (end - offset).to_string()),
        member.map(|member| member.name.to_string()),
        member.map(|_| "/127.0.0.1".into()),
        member.map(|member| member.request.client_id.to_string()),
    ];
    cells.map(|cell| cell.unwrap_or_else(|| "-".into())).into()
}
