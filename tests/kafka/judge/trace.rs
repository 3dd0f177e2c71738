//! Writes facts as text. Both sides go through here, and are then compared line by line.
//!
//! A trace lists the commands; indented under one are the facts that are new after it.

use crate::facts::{Ack, Act, Consumer, Facts, Group, Log, Stored};
use crate::{Failure, wording};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// What sets facts apart from commands.
const INDENT: &str = "    ";

/// How the first line of a recorded trace begins.
const HEADER: &str = "# Recorded on ";

/// Kafka's side of a comparison.
pub struct Recording {
    /// Of Kafka, and of any other client that took part.
    pub versions: Vec<String>,
    pub trace: String,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let text = fs::read_to_string(path)?;
        let parts = text
            .strip_prefix(HEADER)
            .and_then(|rest| rest.split_once('\n'));
        let (versions, trace) = parts.ok_or("its first line names no versions")?;
        Ok(Self {
            versions: versions.split(", ").map(String::from).collect(),
            trace: trace.into(),
        })
    }

    pub fn write(&self, path: &Path) -> Result<(), Failure> {
        let Self { versions, trace } = self;
        Ok(fs::write(
            path,
            format!("{HEADER}{}\n{trace}", versions.join(", ")),
        )?)
    }
}

/// Each command comes with the index by which facts name it, if they can.
pub fn write(commands: &[(String, Option<usize>)], facts: &[Facts]) -> String {
    let mut text = String::new();
    let mut known = BTreeMap::new();
    for (command, index) in commands {
        text += &format!("{command}\n");
        let Some(facts) = facts.iter().find(|facts| Some(facts.command) == *index) else {
            continue;
        };
        let state = state(facts);
        let changed = state
            .iter()
            .filter(|&(name, value)| known.get(name) != Some(value));
        let gone = known.keys().filter(|&name| !state.contains_key(name));
        let mut lines = acks(&facts.acks);
        lines.extend(changed.map(|(name, value)| format!("{name} {value}")));
        lines.extend(gone.map(|name| format!("{name} gone")));
        lines.extend(
            facts
                .consumers
                .iter()
                .flat_map(|(name, consumer)| doings(name, consumer)),
        );
        lines.extend(facts.output.iter().flat_map(wording::printed));
        text.extend(
            lines
                .iter()
                .map(|line| format!("{INDENT}{}\n", line.trim_end())),
        );
        known = state;
    }
    text
}

/// The scenario that a trace of the storage oracle was made from.
#[cfg(test)]
pub fn scenario(trace: &str) -> String {
    trace
        .lines()
        .filter(|line| !line.starts_with(INDENT))
        .map(|line| format!("{line}\n"))
        .collect()
}

pub const SIDES: [&str; 2] = ["Kafka", "simulator"];

/// A unified diff, if the two differ.
pub fn difference(old: &str, new: &str, names: [&str; 2]) -> Option<String> {
    let diff = || {
        similar::TextDiff::from_lines(old, new)
            .unified_diff()
            .context_radius(6)
            .header(names[0], names[1])
            .to_string()
    };
    (old != new).then(diff)
}

fn state(facts: &Facts) -> BTreeMap<String, String> {
    let mut state = BTreeMap::new();
    for (name, log) in &facts.logs {
        state.insert(format!("log {name}"), extent(log));
        if !log.records.is_empty() {
            state.insert(format!("records {name}"), records(&log.records));
        }
    }
    // The simulator leaves out the empty group, named at random, that a console consumer leaves behind.
    for (name, group) in facts
        .groups
        .iter()
        .filter(|(name, _)| !name.starts_with("console-consumer-"))
    {
        state.insert(format!("group {name}"), membership(group));
        let commits = group
            .commits
            .iter()
            .map(|(partition, offset)| format!("{partition}={offset}"));
        state.insert(format!("offsets {name}"), list(commits, " "));
    }
    for (
        name,
        Consumer {
            state: life,
            error,
            assigned,
            ..
        },
    ) in &facts.consumers
    {
        let detail = error.as_deref().map_or_else(
            || format!("assigned={}", sorted(assigned, ",")),
            wording::message,
        );
        state.insert(format!("consumer {name}"), format!("{life} {detail}"));
    }
    state
}

fn extent(log: &Log) -> String {
    let segments = log
        .segments
        .iter()
        .map(|segment| format!("{}:{}B", segment.base, segment.bytes));
    let stable = if log.stable == log.end {
        String::new()
    } else {
        format!(" stable={}", log.stable)
    };
    format!(
        "start={}{stable} end={} segments={}",
        log.start,
        log.end,
        list(segments, ",")
    )
}

/// `offsets(kind)@timestamp>found/found`: the two look-ups are of that timestamp and the next millisecond.
fn records(records: &[Stored]) -> String {
    let found = |offset: Option<i64>| offset.map_or("-".into(), |offset| offset.to_string());
    let times = |record: &Stored| {
        let kind = record
            .kind
            .as_ref()
            .map_or(String::new(), |kind| format!("({kind})"));
        format!(
            "{kind}@{}>{}/{}",
            record.timestamp_ms,
            found(record.lookup),
            found(record.lookup_after)
        )
    };
    let alike = records.chunk_by(|a, b| times(a) == times(b));
    list(
        alike.map(|alike| runs(alike.iter().map(|record| record.offset)) + &times(&alike[0])),
        " ",
    )
}

fn membership(group: &Group) -> String {
    let members = group
        .members
        .iter()
        .map(|member| format!("{}({})", member.client, sorted(&member.assigned, ",")));
    format!(
        "{} members={}",
        group.state,
        sorted(&members.collect::<Vec<_>>(), ",")
    )
}

/// Where records went, in the order produced, and then how many each exception refused.
fn acks(acks: &[Ack]) -> Vec<String> {
    let mut written = Vec::new();
    let mut refused = BTreeMap::<&str, usize>::new();
    for ack in acks {
        match ack {
            Ack::Written { partition, offset } => written.push((partition, *offset)),
            Ack::Refused { error } => *refused.entry(wording::class(error)).or_default() += 1,
        }
    }
    let places = written.chunk_by(|a, b| a.0 == b.0);
    let places = places.map(|places| {
        format!(
            "{}@{}",
            places[0].0,
            runs(places.iter().map(|place| place.1))
        )
    });
    let written = (!written.is_empty()).then(|| format!("written {}", list(places, " ")));
    written
        .into_iter()
        .chain(
            refused
                .iter()
                .map(|(class, count)| format!("refused {count} {class}")),
        )
        .collect()
}

/// Kafka promises no order across partitions, so effects are listed by partition and log lines sorted.
fn doings(name: &str, consumer: &Consumer) -> Vec<String> {
    let mut landed = BTreeMap::<_, Vec<i64>>::new();
    for Act {
        step,
        partition,
        offset,
    } in &consumer.acts
    {
        landed.entry((partition, step)).or_default().push(*offset);
    }
    let effects = landed
        .into_iter()
        .map(|((partition, step), at)| format!("{name} does {step} {partition}@{}", runs(at)));
    let mut lines: Vec<String> = consumer
        .lines
        .iter()
        .filter_map(|line| wording::log_line(line))
        .collect();
    lines.sort();
    effects
        .chain(lines.iter().map(|line| format!("{name} logs {line}")))
        .collect()
}

/// `0..3,7,0..1`: order and repeats are kept.
fn runs(offsets: impl IntoIterator<Item = i64>) -> String {
    let offsets: Vec<i64> = offsets.into_iter().collect();
    let spell = |run: &[i64]| match run {
        [first, .., last] => format!("{first}..{last}"),
        _ => run[0].to_string(),
    };
    list(offsets.chunk_by(|a, b| a + 1 == *b).map(spell), ",")
}

fn sorted(items: &[String], separator: &str) -> String {
    let mut items = items.to_vec();
    items.sort();
    list(items.into_iter(), separator)
}

fn list(items: impl Iterator<Item = String>, separator: &str) -> String {
    let items: Vec<String> = items.collect();
    if items.is_empty() {
        "none".into()
    } else {
        items.join(separator)
    }
}
