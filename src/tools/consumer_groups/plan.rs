//! A reset as CSV: what `--export` writes and `--from-file` reads.

use super::Scenario;
use crate::kafka::TopicPartition;
use crate::tools::Hint;
use crate::tools::flags::Flags;
use crate::tools::refusal::UNKNOWN_TOPIC;
use crate::tools::{Refusal, Terminal, find_log};
use crate::world::World;
use std::collections::BTreeMap;

fn names_one_group(flags: &Flags<'_>) -> bool {
    flags.values("group").len() == 1
}

/// Each row is a group, a topic, a partition and an offset.
pub fn write(flags: &Flags<'_>, rows: &[Vec<String>]) -> String {
    // Kafka's CSV library quotes whatever is long, without looking at it.
    let field = |cell: &String| match cell.chars().count() > 24 || cell.contains(|c| c <= ',') {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.clone(),
    };
    let line = |row: &Vec<String>| {
        row.iter()
            .skip(names_one_group(flags).into())
            .map(field)
            .collect::<Vec<_>>()
            .join(",")
            + "\n"
    };
    rows.iter().map(line).collect()
}

fn unquoted(field: &str) -> String {
    let inside = field
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside.map_or(field.into(), |inside| inside.replace("\"\"", "\""))
}

/// From the right, since only a group's name can hold a comma.
fn entry(line: &str) -> Option<(Option<String>, String, i32, i64)> {
    let mut fields = line.rsplitn(4, ',').map(|field| unquoted(field.trim()));
    let (offset, partition, topic) = (
        fields.next()?.parse().ok()?,
        fields.next()?.parse().ok()?,
        fields.next()?,
    );
    Some((fields.next(), topic, partition, offset))
}

/// What the file says for one group.
pub fn read(
    flags: &Flags<'_>,
    group: &str,
    world: &World,
    terminal: &mut Terminal<'_>,
) -> Result<Vec<(TopicPartition, Scenario)>, Refusal> {
    let text = flags
        .file("from-file", terminal)
        .map_err(Refusal::unchecked)?;
    if let Some((Some(first), topic, ..)) = text.lines().next().and_then(entry) {
        // Kafka reads the file twice, and each time tries the form with no group first.
        let trace = format!(
            "com.fasterxml.jackson.databind.exc.InvalidFormatException: Cannot deserialize value of type `int` from String \
             \"{topic}\": not a valid `int` value\n at [Source: (StringReader); line: 1, column: {}] (through reference \
             chain: org.apache.kafka.tools.consumer.group.CsvUtils$CsvRecordNoGroup[\"partition\"])",
            first.chars().count() + 2
        );
        terminal.err(&format!("{trace}\n{trace}"));
        terminal.hint(Hint::HarmlessTrace);
    }
    let mut plan = BTreeMap::new();
    for line in text.trim_end().lines() {
        let entry = entry(line).filter(|(owner, ..)| owner.is_some() || names_one_group(flags));
        let (owner, topic, partition, offset) = entry.ok_or(Refusal::ours(Hint::PlanForm))?;
        if offset < 0 {
            return Err(Refusal::usage("Invalid negative offset"));
        }
        if owner.is_none_or(|owner| owner == group) {
            let unknown = || match world.broker().find_topic(&topic) {
                Some(_) => Refusal::ours(Hint::NoSuchPartition),
                None => {
                    let line = format!(
                        "[AdminClient clientId=adminclient-1] Received unknown topic error for topic {topic}"
                    );
                    terminal.log(
                        "ERROR",
                        &line,
                        "clients.admin.internals.PartitionLeaderStrategy",
                    );
                    terminal.err(UNKNOWN_TOPIC);
                    let message = format!(
                        "Failed to fetch metadata for partition {topic}-{partition} because metadata for topic `{topic}` \
                         could not be found"
                    );
                    Refusal::kafka("UnknownTopicOrPartition", &message)
                        .through_future()
                        .unchecked()
                }
            };
            plan.insert(
                find_log(world.broker(), &topic, partition)
                    .ok_or_else(unknown)?
                    .partition(),
                offset,
            );
        }
    }
    if plan.is_empty() {
        terminal.out(&format!("\nError: No reset plan for group {group} found"));
    }
    Ok(plan
        .into_iter()
        .map(|(at, offset)| (at, Scenario::Offset(offset)))
        .collect())
}
