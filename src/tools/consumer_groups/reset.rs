//! `--reset-offsets`.

use super::{chosen_groups, needs_group, plan, topic_argument};
use crate::base::{Arrange, Limit, Millis, Time, literal};
use crate::kafka::group::Group;
use crate::kafka::{Broker, Offset, TopicPartition};
use crate::script::arguments;
use crate::tools::Hint;
use crate::tools::flags::Flags;
use crate::tools::refusal::UNKNOWN_TOPIC;
use crate::tools::table::Column::{Fixed, Grows};
use crate::tools::terminal::LINE_BYTES;
use crate::tools::{Invocation, Refusal, Terminal, Tool, find_log};
use crate::world::World;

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

const SCENARIOS: [&str; 8] = [
    "to-offset",
    "to-datetime",
    "by-duration",
    "to-earliest",
    "to-latest",
    "to-current",
    "shift-by",
    "from-file",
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
    words.extend(
        ["--reset-offsets", flag]
            .into_iter()
            .chain(value.as_deref())
            .chain(["--execute"]),
    );
    Invocation {
        tool: Tool::ConsumerGroups,
        arguments: words.into_iter().map(String::from).collect(),
    }
}

/// The checks that Kafka makes before it connects.
pub(super) fn check(flags: &Flags<'_>, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    match (flags.has("execute"), flags.has("dry-run")) {
        (true, true) => {
            return Err(Refusal::usage(
                "Option [reset-offsets] only accepts one of [execute] and [dry-run]",
            ));
        }
        (false, false) => terminal.err(NO_EXECUTE),
        _ => {}
    }
    needs_group(flags, "reset-offsets")?;
    SCENARIOS
        .iter()
        .try_for_each(|scenario| flags.exclude(scenario, &SCENARIOS))
}

pub(super) fn run(
    flags: &Flags<'_>,
    world: &mut World,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    let (names, mut rows) = (chosen_groups(flags, world.broker()), Vec::new());
    for name in &names {
        let group = world.broker().coordinator.find(name);
        if let Some(state) = group.map(Group::state).filter(|state| !state.is_inactive()) {
            let state = state.name();
            terminal.out(&format!("\nError: Assignments can only be reset if the group '{name}' is inactive, but the current state is {state}."));
            terminal.hint(Hint::StopTheGroupFirst);
            continue;
        }
        terminal.spend(
            flags
                .values("topic")
                .iter()
                .map(|it| it.len() + Limit::Partitions.most() as usize)
                .sum(),
        )?;
        let partitions = scope(flags, group, world.broker())?;
        let scenarios = match flags.value("from-file") {
            Some(_) => plan::read(flags, name, world, terminal)?,
            None => scenario(flags)
                .map(|scenario| partitions.into_iter().map(|at| (at, scenario)).collect())?,
        };
        let mut offsets = Vec::new();
        for (at, scenario) in scenarios {
            offsets.push((
                at,
                scenario.target(
                    at,
                    group.and_then(|group| group.committed(at)),
                    world,
                    terminal,
                )?,
            ));
        }
        if flags.has("execute") && !offsets.is_empty() {
            let id = world.register_group(&arguments::name(name)?)?;
            world.administer(|broker, journal| {
                broker
                    .coordinator
                    .group_mut(id)
                    .alter_offsets(&offsets, journal)
            });
        }
        terminal.spend(name.len() * (offsets.len() + 1) + LINE_BYTES * offsets.len())?;
        for (at, offset) in offsets {
            let topic = world.broker().topic(at.topic).name.to_string();
            rows.push(vec![
                name.clone(),
                topic,
                at.partition.to_string(),
                offset.to_string(),
            ]);
        }
    }
    if flags.has("export") {
        terminal.out(&plan::write(flags, &rows));
    } else if names.is_empty() {
        terminal.out("");
    } else {
        let widest = names
            .iter()
            .map(|name| name.chars().count())
            .fold(15, usize::max);
        let columns = [
            Grows("GROUP", widest),
            Grows("TOPIC", 15),
            Fixed("PARTITION", 10),
            Fixed("NEW-OFFSET", 0),
        ];
        terminal.table(&columns, &rows);
    }
    Ok(())
}

fn scope(
    flags: &Flags<'_>,
    group: Option<&Group>,
    broker: &Broker,
) -> Result<Vec<TopicPartition>, Refusal> {
    if flags.has("all-topics") {
        return Ok(group
            .into_iter()
            .flat_map(Group::commits)
            .map(|(partition, _)| partition)
            .collect());
    }
    if !flags.has("topic") && !flags.has("from-file") {
        return Err(Refusal::usage(
            "One of the reset scopes should be defined: --all-topics, --topic.",
        ));
    }
    let (mut partitions, mut missing) = (Vec::new(), Vec::new());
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

fn scenario(flags: &Flags<'_>) -> Result<Scenario, Refusal> {
    let Some(flag) = SCENARIOS.into_iter().find(|flag| flags.has(flag)) else {
        let all = SCENARIOS.map(|flag| format!("[{flag}]")).join(", ");
        return Err(Refusal::usage(format!(
            "Option '[reset-offsets]' requires one of the following scenarios: [{all}]"
        )));
    };
    let text = flags.value(flag).unwrap_or_default();
    let not_a_duration = || {
        Refusal::thrown(
            "java.time.format.DateTimeParseException: Text cannot be parsed to a Duration",
        )
        .hint(Hint::DurationForm)
    };
    Ok(match flag {
        "to-offset" => Scenario::Offset(flags.long(flag)?.unwrap_or(0)),
        "shift-by" => Scenario::ShiftBy(flags.long(flag)?.unwrap_or(0)),
        "to-datetime" => Scenario::Datetime(datetime(text).ok_or_else(|| not_a_datetime(text))?),
        "by-duration" => Scenario::Duration(duration(text).ok_or_else(not_a_duration)?),
        "to-earliest" => Scenario::Earliest,
        "to-latest" => Scenario::Latest,
        _ => Scenario::Current,
    })
}

/// A negative one looks ahead.
fn duration(text: &str) -> Option<Millis> {
    let length = literal::iso_duration(text.strip_prefix(['-', '+']).unwrap_or(text))?;
    Some(if text.starts_with('-') {
        length.times(-1)
    } else {
        length
    })
}

fn not_a_datetime(text: &str) -> Refusal {
    let message = match text.split('T').nth(1).filter(|time| !time.is_empty()) {
        // Kafka adds the zone before it parses, so its message shows one.
        Some(time) => format!(
            "Unparseable date: \"{text}{}\"",
            if time.contains(['+', '-', 'Z']) {
                ""
            } else {
                "Z"
            }
        ),
        None => {
            "Error parsing timestamp. It does not contain a 'T' according to ISO8601 format".into()
        }
    };
    Refusal::thrown(format!("java.text.ParseException: {message}"))
        .unchecked()
        .hint(Hint::DatetimeForm)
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
    Some(
        literal::instant(&format!("{seconds}{zone}"))? + Millis(millis.parse::<u32>().ok()?.into()),
    )
}

impl Scenario {
    /// The new offset of one partition. Kafka's warnings go to `terminal`.
    fn target(
        self,
        at: TopicPartition,
        committed: Option<Offset>,
        world: &World,
        terminal: &mut Terminal<'_>,
    ) -> Result<Offset, Refusal> {
        let (log, name) = (world.broker().log(at), world.broker().name(at));
        let time = match self {
            Self::Earliest => return Ok(log.start()),
            Self::Latest => return Ok(log.end()),
            Self::Current => return Ok(committed.unwrap_or(log.end())),
            Self::Offset(offset) => return Ok(clamp(Offset(offset), at, world.broker(), terminal)),
            Self::ShiftBy(count) => {
                let message = format!(
                    "Cannot shift offset for partition {name} since there is no current committed offset"
                );
                return Ok(clamp(
                    committed.ok_or(Refusal::usage(message))? + count,
                    at,
                    world.broker(),
                    terminal,
                ));
            }
            Self::Datetime(time) => time,
            Self::Duration(length) => world.now() - length,
        };
        terminal.spend_search(log)?;
        Ok(log.offset_for_time(time).unwrap_or_else(|| {
            let topic = &world.broker().topic(at.topic).name;
            terminal.out(&format!(
                "\nWarn: Partition {} from topic {topic} is empty. Falling back to latest known offset.",
                at.partition
            ));
            log.end()
        }))
    }
}

fn clamp(
    wanted: Offset,
    at: TopicPartition,
    broker: &Broker,
    terminal: &mut Terminal<'_>,
) -> Offset {
    let offset = wanted.clamp(broker.log(at).start(), broker.log(at).end());
    if offset != wanted {
        let side = if wanted > offset {
            "higher than latest"
        } else {
            "lower than earliest"
        };
        let name = broker.name(at);
        let message = format!(
            "New offset ({wanted}) is {side} offset for topic partition {name}. Value will be set to {offset}"
        );
        terminal.log("WARN", &message, "tools.OffsetsUtils");
    }
    offset
}
