//! `--reset-offsets`.

use super::chosen_groups;
use crate::base::{Millis, Time, literal};
use crate::kafka::group::Group;
use crate::kafka::{Broker, Offset, TopicPartition};
use crate::script::tools::flags::Flags;
use crate::script::tools::table::{Column, table};
use crate::script::tools::{Invocation, Refusal, Tool};
use crate::world::{Notice, Output, World};

/// Where a reset puts the offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenario {
    Earliest,
    Latest,
    Current,
    Offset(i64),
    ShiftBy(i64),
    Datetime(Time),
    Duration(Millis),
}

const SCENARIOS: [&str; 7] =
    ["to-offset", "to-datetime", "by-duration", "to-earliest", "to-latest", "to-current", "shift-by"];

const COLUMNS: &[Column] = &[
    Column::Grows("GROUP", 15),
    Column::Grows("TOPIC", 15),
    Column::Fixed("PARTITION", 10),
    Column::Fixed("NEW-OFFSET", 0),
];

const NO_EXECUTE: &str = "WARN: No action will be performed as the --execute option is missing. In version 5.0, this \
    command will require either --dry-run or --execute to be specified. You should add the --dry-run option explicitly \
    if you are scripting this command and want to keep the current default behavior without prompting.";

/// The command that executes a reset. Each of `scopes` is `TOPIC` or `TOPIC:0,1`.
pub fn reset_command(group: &str, scopes: &[String], scenario: Scenario) -> Invocation {
    let (flag, value) = match scenario {
        Scenario::Earliest => ("--to-earliest", None),
        Scenario::Latest => ("--to-latest", None),
        Scenario::Current => ("--to-current", None),
        Scenario::Offset(offset) => ("--to-offset", Some(offset.to_string())),
        Scenario::ShiftBy(count) => ("--shift-by", Some(count.to_string())),
        Scenario::Datetime(time) => ("--to-datetime", Some(literal::print_datetime(time))),
        Scenario::Duration(length) => ("--by-duration", Some(literal::print_iso_duration(length))),
    };
    let mut words = vec!["--bootstrap-server", "localhost:9092", "--group", group];
    words.extend(scopes.iter().flat_map(|scope| ["--topic", scope]));
    words.extend(["--reset-offsets", flag].into_iter().chain(value.as_deref()).chain(["--execute"]));
    Invocation { tool: Tool::ConsumerGroups, arguments: words.into_iter().map(String::from).collect() }
}

pub(super) fn run(flags: &Flags<'_>, world: &mut World, output: &mut Output) -> Result<(), Refusal> {
    match (flags.has("execute"), flags.has("dry-run")) {
        (true, true) => {
            return Err(Refusal::usage("Option [reset-offsets] only accepts one of [execute] and [dry-run]"));
        }
        (false, false) => output.err(NO_EXECUTE),
        _ => {}
    }
    let names = chosen_groups(flags, "reset-offsets", world.broker())?;
    flags.at_most_one(&SCENARIOS)?;
    let mut rows = Vec::new();
    for name in names {
        let group = world.broker().coordinator.find(&name);
        if let Some(state) = group.map(Group::state).filter(|state| !state.is_inactive()) {
            let state = state.name();
            output.out(&format!("\nError: Assignments can only be reset if the group '{name}' is inactive, but the current state is {state}."));
            output.notice(Notice::StopTheGroupFirst);
            continue;
        }
        let (partitions, scenario) = (scope(flags, group, world.broker())?, scenario(flags)?);
        let target = |&at| Ok((at, scenario.target(at, group.and_then(|group| group.committed(at)), world, output)?));
        let offsets: Vec<(TopicPartition, Offset)> = partitions.iter().map(target).collect::<Result<_, Refusal>>()?;
        if flags.has("execute") && !offsets.is_empty() {
            let id = world.register_group(&name).map_err(Refusal::Problem)?;
            world.administer(|broker, journal| broker.coordinator.group_mut(id).alter_offsets(&offsets, journal));
        }
        for (at, offset) in offsets {
            let topic = world.broker().topic(at.topic).name.to_string();
            rows.push(vec![name.clone(), topic, at.partition.to_string(), offset.to_string()]);
        }
    }
    output.out(&format!("\n{}", table(COLUMNS, &rows)));
    Ok(())
}

fn scope(flags: &Flags<'_>, group: Option<&Group>, broker: &Broker) -> Result<Vec<TopicPartition>, Refusal> {
    if flags.has("all-topics") {
        return Ok(group.into_iter().flat_map(Group::commits).map(|(partition, _)| partition).collect());
    }
    if !flags.has("topic") {
        return Err(Refusal::usage("One of the reset scopes should be defined: --all-topics, --topic."));
    }
    let (mut partitions, mut missing) = (Vec::new(), Vec::new());
    for argument in flags.values("topic") {
        let Some((name, numbers)) = argument.split_once(':') else {
            let unknown = "org.apache.kafka.common.errors.UnknownTopicOrPartitionException: This server does not host this topic-partition.";
            partitions
                .extend(broker.find_topic(argument).ok_or(Refusal::Exception(unknown.into(), None))?.partitions());
            continue;
        };
        if numbers.is_empty() || numbers.contains(':') {
            return Err(Refusal::usage(format!("Invalid topic arg '{argument}', expected topic name and partitions")));
        }
        for number in numbers.split(',') {
            let invalid =
                |_| Refusal::usage(format!("Invalid partition '{number}' specified in topic arg '{argument}''"));
            let index: usize = number.parse().map_err(invalid)?;
            match broker.find_topic(name).and_then(|topic| topic.logs.get(index)) {
                Some(log) => partitions.push(log.partition()),
                None => missing.push(format!("{name}-{index}")),
            }
        }
    }
    if !missing.is_empty() {
        return Err(Refusal::Exception(format!("The partitions \"{}\" do not exist", missing.join(",")), None));
    }
    partitions.sort_unstable();
    partitions.dedup();
    Ok(partitions)
}

fn scenario(flags: &Flags<'_>) -> Result<Scenario, Refusal> {
    let Some(flag) = SCENARIOS.into_iter().find(|flag| flags.has(flag)) else {
        let all = SCENARIOS.map(|flag| format!("[{flag}]")).join(", ");
        return Err(Refusal::usage(format!(
            "Option '[reset-offsets]' requires one of the following scenarios: [{all}]"
        )));
    };
    let text = flags.value(flag).unwrap_or_default();
    let number = || {
        text.parse().map_err(|_| Refusal::Exception(format!("Cannot parse argument '{text}' of option {flag}"), None))
    };
    let unparseable = || {
        Refusal::Exception(
            format!("java.text.ParseException: Unparseable date: \"{text}\""),
            Some(Notice::DatetimeForm),
        )
    };
    let not_a_duration = || Refusal::Exception("Text cannot be parsed to a Duration".into(), None);
    Ok(match flag {
        "to-offset" => Scenario::Offset(number()?),
        "shift-by" => Scenario::ShiftBy(number()?),
        "to-datetime" => Scenario::Datetime(datetime(text).ok_or_else(unparseable)?),
        "by-duration" => Scenario::Duration(literal::iso_duration(text).ok_or_else(not_a_duration)?),
        "to-earliest" => Scenario::Earliest,
        "to-latest" => Scenario::Latest,
        _ => Scenario::Current,
    })
}

/// Kafka's form: the milliseconds are required, and no zone means UTC.
fn datetime(text: &str) -> Option<Time> {
    let (seconds, rest) = text.split_once('.')?;
    let (millis, zone) = rest.split_at(rest.find(['Z', '+', '-']).unwrap_or(rest.len()));
    let zone = match zone.len() {
        0 => "Z".into(),
        3 => format!("{zone}:00"),
        5 => format!("{}:{}", zone.get(..3)?, zone.get(3..)?),
        _ => zone.into(),
    };
    Some(literal::instant(&format!("{seconds}{zone}"))? + Millis(millis.parse::<u32>().ok()?.into()))
}

impl Scenario {
    /// The new offset of one partition. Kafka's warnings go to `output`.
    fn target(
        self,
        at: TopicPartition,
        committed: Option<Offset>,
        world: &World,
        output: &mut Output,
    ) -> Result<Offset, Refusal> {
        let (log, name) = (world.broker().log(at), world.broker().name(at));
        let time = match self {
            Self::Earliest => return Ok(log.start()),
            Self::Latest => return Ok(log.end()),
            Self::Current => return Ok(committed.unwrap_or(log.end())),
            Self::Offset(offset) => return Ok(clamp(Offset(offset), at, world.broker(), output)),
            Self::ShiftBy(count) => {
                let message =
                    format!("Cannot shift offset for partition {name} since there is no current committed offset");
                return Ok(clamp(committed.ok_or(Refusal::usage(message))? + count, at, world.broker(), output));
            }
            Self::Datetime(time) => time,
            Self::Duration(length) => world.now() - length,
        };
        Ok(log.offset_for_time(time).unwrap_or_else(|| {
            let topic = &world.broker().topic(at.topic).name;
            output.out(&format!(
                "\nWarn: Partition {} from topic {topic} is empty. Falling back to latest known offset.",
                at.partition
            ));
            log.end()
        }))
    }
}

fn clamp(wanted: Offset, at: TopicPartition, broker: &Broker, output: &mut Output) -> Offset {
    let offset = wanted.clamp(broker.log(at).start(), broker.log(at).end());
    if offset != wanted {
        let side = if wanted > offset { "higher than latest" } else { "lower than earliest" };
        let name = broker.name(at);
        output.err(&format!(
            "WARN New offset ({wanted}) is {side} offset for topic partition {name}. Value will be set to {offset}"
        ));
    }
    offset
}
