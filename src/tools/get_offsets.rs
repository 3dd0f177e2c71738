//! `kafka-get-offsets.sh`.

use super::flag::Flag;
use super::flags::Flags;
use super::hint::Hint;
use super::manual::{Exception, Manual};
use super::names::matching_topics;
use super::refusal::Refusal;
use super::terminal::Terminal;
use crate::base::Time;
use crate::kafka::Offset;
use crate::kafka::log::Log;
use crate::text::message;
use crate::world::World;
use litemap::LiteMap;
use std::ops::Range;

pub static MANUAL: Manual = Manual {
    purpose: message!("tools-offsets"),
    flags: &[
        Flag::working("topic PATTERN", message!("tools-offsets-topic")),
        Flag::working("partitions N,N", message!("tools-offsets-partitions")),
        Flag::working(
            "topic-partitions RULES",
            message!("tools-offsets-topic-partitions"),
        ),
        Flag::working(
            "time latest|earliest|max-timestamp",
            message!("tools-offsets-time"),
        ),
        Flag::working(
            "exclude-internal-topics",
            message!("tools-offsets-exclude-internal-topics"),
        ),
    ],
    run,
    report,
};

/// The names that `--time` takes, each with the number that it stands for.
const TIMES: [(&str, i64); 6] = [
    ("latest", LATEST),
    ("earliest", EARLIEST),
    ("max-timestamp", MAX_TIMESTAMP),
    ("earliest-local", EARLIEST_LOCAL),
    ("latest-tiered", -5),
    ("earliest-pending-upload", -6),
];

const LATEST: i64 = -1;
const EARLIEST: i64 = -2;
const MAX_TIMESTAMP: i64 = -3;
const EARLIEST_LOCAL: i64 = -4;

const TERSE: &str = "org.apache.kafka.tools.TerseException";

/// An exception of which the tool prints only the message.
fn terse(message: &str) -> Refusal {
    Refusal::thrown(format!("{TERSE}: {message}"))
}

fn report(Exception { message, trace, .. }: Exception<'_>, terminal: &mut Terminal<'_>) {
    terminal.err(&format!("Error occurred: {message}"));
    if !trace.starts_with(TERSE) && !trace.starts_with("joptsimple.") {
        terminal.err(trace);
    }
}

fn run(flags: &Flags<'_>, world: &mut World, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    if flags.has("topic-partitions") && flags.count(&["topic", "partitions"]) > 0 {
        return Err(terse(
            "--topic-partitions cannot be used with --topic or --partitions",
        ));
    }
    let time = time(flags.value("time").unwrap_or("latest"))?;
    let mut logs = LiteMap::new_vec();
    for rule in rules(flags)? {
        let topics = matching_topics(rule.topics, world.broker(), terminal)?;
        for log in topics.into_iter().flat_map(|topic| &topic.logs) {
            terminal.spend(rule.partitions.len())?;
            let number = log.partition().partition.into();
            if rule.partitions.iter().any(|range| range.contains(&number)) {
                logs.insert(world.broker().name(log.partition()), log);
            }
        }
    }
    if logs.is_empty() {
        return Err(terse(
            "Could not match any topic-partitions with the specified filters",
        ));
    }
    for (_, log) in logs {
        let at = log.partition();
        if time == MAX_TIMESTAMP || time >= 0 {
            terminal.spend_search(log)?;
        }
        if let Some(offset) = offset(log, time) {
            terminal.out(&format!(
                "{}:{}:{offset}",
                world.broker().topic(at.topic).name,
                at.partition
            ));
        }
    }
    Ok(())
}

/// Reads `--time`: milliseconds since 1970, or one of `TIMES`.
fn time(text: &str) -> Result<i64, Refusal> {
    if let Some((_, number)) = TIMES.into_iter().find(|(name, _)| *name == text) {
        return Ok(number);
    }
    text.parse().map_err(|_| {
        let choices = TIMES.map(|(name, number)| format!("{number} or {name}")).join(" / ");
        let message = format!(
            "Malformed time argument {text}. Please use {choices}, or a specified long format timestamp"
        );
        terse(&message).hint(Hint::EpochForm)
    })
}

/// The offset that Kafka answers for this `--time`, if it has one.
fn offset(log: &Log, time: i64) -> Option<Offset> {
    match time {
        LATEST => Some(log.end()),
        EARLIEST | EARLIEST_LOCAL => Some(log.start()),
        // Kafka asks the segment, so it may answer with a record behind the log start.
        MAX_TIMESTAMP => {
            let newest = log
                .segments()
                .filter_map(|segment| segment.largest_timestamp)
                .max()?;
            let segment = log
                .segments()
                .find(|segment| segment.largest_timestamp == Some(newest))?;
            (segment.base.0..segment.end.0).map(Offset).find(|&offset| {
                !log.record(offset).is_compacted() && log.record(offset).timestamp == newest
            })
        }
        ..0 => None,
        _ => log.offset_for_time(Time(time)),
    }
}

/// A pattern of topics, and the partitions that are wanted of them.
struct Rule<'a> {
    topics: &'a str,
    partitions: Vec<Range<i64>>,
}

/// The partitions that the flags choose.
fn rules<'a>(flags: &Flags<'a>) -> Result<Vec<Rule<'a>>, Refusal> {
    if let Some(text) = flags.value("topic-partitions") {
        let invalid = |text| terse(&format!("Invalid rule specification: {text}")).unchecked();
        return text
            .split_terminator(',')
            .map(|text| rule(text).ok_or_else(|| invalid(text)))
            .collect();
    }
    let list = flags.value("partitions").unwrap_or_default();
    let ranges = list
        .split(',')
        .map(|text| {
            if text.contains('-') {
                None
            } else {
                range(text)
            }
        })
        .collect::<Option<_>>();
    let malformed = || {
        terse(&format!(
            "--partitions expects a comma separated list of numeric partition ids, but received: {list}"
        ))
    };
    Ok(vec![Rule {
        topics: flags.value("topic").unwrap_or(".*"),
        partitions: ranges.ok_or_else(malformed)?,
    }])
}

/// `a:2-4`, of which either side may be left out.
fn rule(text: &str) -> Option<Rule<'_>> {
    let (topics, partitions) = text.split_once(':').unwrap_or((text, ""));
    Some(Rule {
        topics: if topics.is_empty() { ".*" } else { topics },
        partitions: vec![range(partitions)?],
    })
}

/// `2`, `2-4`, `2-`, `-4`, or nothing for all.
fn range(text: &str) -> Option<Range<i64>> {
    let number = |text: &str| text.parse::<u32>().ok().map(i64::from);
    if let Some(only) = number(text) {
        return Some(only..only + 1);
    }
    if text.is_empty() {
        return Some(0..i64::MAX);
    }
    let (start, end) = text.split_once('-')?;
    let start = if start.is_empty() { 0 } else { number(start)? };
    let end = if end.is_empty() {
        i64::MAX
    } else {
        number(end)?
    };
    Some(start..end)
}
