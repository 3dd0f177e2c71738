//! `kafka-get-offsets.sh`.

use super::flags::Flags;
use super::{Manual, Refusal, Terminal, pattern};
use crate::base::Time;
use crate::kafka::Offset;
use crate::kafka::log::Log;
use crate::tools::Hint;
use crate::world::World;
use std::collections::BTreeMap;
use std::ops::Range;

pub(super) static MANUAL: Manual = Manual {
    script: "kafka-get-offsets.sh",
    purpose: "Print where partitions begin, end, or reach a time.",
    flags: "\
topic PATTERN = The topics, as a regular expression; all if absent.
partitions N,N = Only these partitions.
topic-partitions RULES = Both at once: a:0,b:2-4,c. A range leaves out its end.
time latest|earliest|max-timestamp = Which offset; or milliseconds since 1970.
exclude-internal-topics = Leave out Kafka's own topics, of which there are none here.",
    run,
    report,
};

/// Each stands for its place, counted down from -1.
const TIMES: [&str; 6] = [
    "latest",
    "earliest",
    "max-timestamp",
    "earliest-local",
    "latest-tiered",
    "earliest-pending-upload",
];

const LATEST: i64 = -1;
const EARLIEST: i64 = -2;
const MAX_TIMESTAMP: i64 = -3;
const EARLIEST_LOCAL: i64 = -4;

const TERSE: &str = "org.apache.kafka.tools.TerseException";

fn terse(message: &str) -> Refusal {
    Refusal::thrown(format!("{TERSE}: {message}"))
}

fn report(message: &str, trace: &str, terminal: &mut Terminal<'_>) {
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
    let (time, mut logs) = (
        time(flags.value("time").unwrap_or("latest"))?,
        BTreeMap::new(),
    );
    for (topics, ranges) in rules(flags)? {
        for log in pattern::topics(topics, world.broker(), terminal)?
            .into_iter()
            .flat_map(|topic| &topic.logs)
        {
            terminal.spend(ranges.len())?;
            if ranges
                .iter()
                .any(|range| range.contains(&log.partition().partition.into()))
            {
                logs.insert(world.broker().name(log.partition()), log);
            }
        }
    }
    if logs.is_empty() {
        return Err(terse(
            "Could not match any topic-partitions with the specified filters",
        ));
    }
    for log in logs.into_values() {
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

fn time(text: &str) -> Result<i64, Refusal> {
    let named = || {
        TIMES
            .into_iter()
            .zip(1..)
            .map(|(name, place)| (name, -place))
    };
    named().find(|(name, _)| *name == text).map(|(_, number)| number).or_else(|| text.parse().ok()).ok_or_else(|| {
        let choices = named().map(|(name, number)| format!("{number} or {name}")).collect::<Vec<_>>().join(" / ");
        terse(&format!("Malformed time argument {text}. Please use {choices}, or a specified long format timestamp"))
            .hint(Hint::EpochForm)
    })
}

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
type Rule<'a> = (&'a str, Vec<Range<i64>>);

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
        .map(|text| range(text).filter(|_| !text.contains('-')))
        .collect::<Option<_>>();
    let malformed = || {
        terse(&format!(
            "--partitions expects a comma separated list of numeric partition ids, but received: {list}"
        ))
    };
    Ok(vec![(
        flags.value("topic").unwrap_or(".*"),
        ranges.ok_or_else(malformed)?,
    )])
}

fn rule(text: &str) -> Option<Rule<'_>> {
    let (topics, partitions) = text.split_once(':').unwrap_or((text, ""));
    Some((
        if topics.is_empty() { ".*" } else { topics },
        vec![range(partitions)?],
    ))
}

/// `2`, `2-4`, `2-`, `-4`, or nothing for all.
fn range(text: &str) -> Option<Range<i64>> {
    let number = |text: &str, absent| {
        if text.is_empty() {
            Some(absent)
        } else {
            text.parse::<u32>().ok().map(i64::from)
        }
    };
    match text.split_once('-') {
        None if !text.is_empty() => number(text, 0).map(|only| only..only + 1),
        ends => Some(
            number(ends.unwrap_or_default().0, 0)?..number(ends.unwrap_or_default().1, i64::MAX)?,
        ),
    }
}
