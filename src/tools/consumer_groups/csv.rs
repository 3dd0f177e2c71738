//! A reset as CSV: what `--export` writes and `--from-file` reads.

use crate::kafka::{Broker, TopicPartition};
use crate::script::Scenario;
use crate::tools::flags::Flags;
use crate::tools::hint::Hint;
use crate::tools::names::find_log;
use crate::tools::refusal::{Refusal, UNKNOWN_TOPIC};
use crate::tools::terminal::Terminal;
use litemap::LiteMap;

/// One line of the CSV, or of the table that is printed in its place.
pub struct NewOffset {
    /// A file for one group may leave it out.
    pub group: Option<String>,
    pub topic: String,
    pub partition: i32,
    pub offset: i64,
}

impl NewOffset {
    /// From the right, since only a group's name can hold a comma.
    fn read(line: &str) -> Option<Self> {
        let mut fields = line.rsplitn(4, ',').map(|field| unquoted(field.trim()));
        Some(Self {
            offset: fields.next()?.parse().ok()?,
            partition: fields.next()?.parse().ok()?,
            topic: fields.next()?,
            group: fields.next(),
        })
    }

    /// Its four fields, the group first.
    pub fn cells(&self) -> Vec<String> {
        vec![
            self.group.clone().unwrap_or_default(),
            self.topic.clone(),
            self.partition.to_string(),
            self.offset.to_string(),
        ]
    }
}

fn names_one_group(flags: &Flags<'_>) -> bool {
    flags.values("group").len() == 1
}

/// The text that `--export` prints.
pub fn write(flags: &Flags<'_>, new_offsets: &[NewOffset]) -> String {
    let mut text = String::new();
    for new_offset in new_offsets {
        let mut fields: Vec<String> = new_offset.cells().into_iter().map(quoted).collect();
        if names_one_group(flags) {
            fields.remove(0);
        }
        text += &fields.join(",");
        text.push('\n');
    }
    text
}

/// Kafka's CSV library quotes whatever is long, without looking at it.
fn quoted(field: String) -> String {
    if field.chars().count() > 24 || field.contains(|c| c <= ',') {
        format!("\"{}\"", field.replace('"', "\"\""))
    } else {
        field
    }
}

fn unquoted(field: &str) -> String {
    let inside = field
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside.map_or(field.into(), |inside| inside.replace("\"\"", "\""))
}

/// What the file says for one group.
pub fn read(
    flags: &Flags<'_>,
    group: &str,
    broker: &Broker,
    terminal: &mut Terminal<'_>,
) -> Result<Vec<(TopicPartition, Scenario)>, Refusal> {
    let text = flags
        .file("from-file", terminal)
        .map_err(Refusal::unchecked)?;
    let first_line = text.lines().next().and_then(NewOffset::read);
    if let Some(NewOffset {
        group: Some(first),
        topic,
        ..
    }) = first_line
    {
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
    let mut plan = LiteMap::new_vec();
    for line in text.trim_end().lines() {
        let line = NewOffset::read(line)
            .filter(|line| line.group.is_some() || names_one_group(flags))
            .ok_or(Refusal::ours(Hint::PlanForm))?;
        if line.offset < 0 {
            return Err(Refusal::usage("Invalid negative offset"));
        }
        if line.group.as_ref().is_some_and(|owner| owner != group) {
            continue;
        }
        let Some(log) = find_log(broker, &line.topic, line.partition) else {
            return Err(unknown_partition(&line, broker, terminal));
        };
        plan.insert(log.partition(), line.offset);
    }
    if plan.is_empty() {
        terminal.out(&format!("\nError: No reset plan for group {group} found"));
    }
    Ok(plan
        .into_iter()
        .map(|(at, offset)| (at, Scenario::Offset(offset)))
        .collect())
}

/// Logs what Kafka's client logs for a line whose partition does not exist, and returns the refusal.
fn unknown_partition(line: &NewOffset, broker: &Broker, terminal: &mut Terminal<'_>) -> Refusal {
    let NewOffset {
        topic, partition, ..
    } = line;
    if broker.find_topic(topic).is_some() {
        return Refusal::ours(Hint::NoSuchPartition);
    }
    let logged = format!(
        "[AdminClient clientId=adminclient-1] Received unknown topic error for topic {topic}"
    );
    terminal.log(
        "ERROR",
        &logged,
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
