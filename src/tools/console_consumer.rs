//! `kafka-console-consumer.sh`. It takes no time, so it ends where the real one would wait.

use super::flags::Flags;
use super::properties::{Properties, renamed};
use super::{Manual, Reason, Refusal, Terminal, check_topic_name, find_log, pattern};
use crate::app::GROUP;
use crate::base::{Arrange, Limit, Settings, literal};
use crate::kafka::config::{Client, ConsumerConfig, ResetPolicy};
use crate::kafka::{KafkaError, Offset, TopicPartition};
use crate::script::arguments;
use crate::tools::Hint;
use crate::world::World;

pub(super) static MANUAL: Manual = Manual {
    script: "kafka-console-consumer.sh",
    purpose: "Print a topic's records, and end when they are read.",
    flags: "\
topic TOPIC = The topic, which is created if need be.
include PATTERN = The topics that match a regular expression.
from-beginning = Begin at the log start, unless the group has a commit.
group GROUP = Begin at this group's commits, and commit what is printed.
partition N = Read one partition, in no group.
offset earliest|latest = With --partition: where to begin; or a number.
max-messages N = End after this many records.
timeout-ms MS = End with Kafka's TimeoutException when they are read.
formatter-property print.key=true|print.offset=true|print.partition=true|print.timestamp=true|key.separator=... = What to print; may be repeated.
formatter-config FILE = The same, from a properties file.
command-property group.id=|auto.offset.reset=|enable.auto.commit=false... = A consumer setting; may be repeated.
command-config FILE = The same, from a properties file.
property PAIR... = The old name of --formatter-property.
consumer-property PAIR... = The old name of --command-property.
consumer.config FILE = The old name of --command-config.
isolation-level read_uncommitted|read_committed = Whether to print open and aborted transactions.
skip-message-on-error = ignored
enable-systest-events = ignored
key-deserializer CLASS = ignored
value-deserializer CLASS = ignored
formatter CLASS = refused",
    run,
    report: |message, trace, terminal| match trace.starts_with("joptsimple.") {
        true => terminal.err(message),
        false => terminal.err(&format!("Exception in thread \"main\" {trace}")),
    },
};

const RENAMES: &[(&str, &str)] = &[
    ("consumer-property", "command-property"),
    ("consumer.config", "command-config"),
    ("property", "formatter-property"),
];

const LOGGER: &str = "tools.consumer.ConsoleConsumer";

const ADVERTISEMENT: &str = "The consumer rebalance protocol (KIP-848) is production-ready! Set group.protocol=consumer \
    to try it out. See https://kafka.apache.org/documentation/#consumer_rebalance_protocol";

/// The formatter's fields, in order. Each is printed if `print.NAME` is true.
const FIELDS: [&str; 8] = [
    "timestamp",
    "partition",
    "offset",
    "delivery",
    "epoch",
    "headers",
    "key",
    "value",
];

fn check(flags: &Flags<'_>) -> Result<(), Refusal> {
    Err(Refusal::usage(
        match (flags.has("partition"), flags.has("offset")) {
            _ if flags.count(&["topic", "include"]) != 1 => {
                "Exactly one of the following arguments is required: [topic], [include]"
            }
            (true, _) if !flags.has("topic") => {
                "The topic is required when partition is specified."
            }
            (true, true) if flags.has("from-beginning") => {
                "Options from-beginning and offset cannot be specified together."
            }
            (false, true) => "The partition is required when offset is specified.",
            _ => return Ok(()),
        },
    ))
}

fn group_id<'a>(flags: &Flags<'a>, consumer: &'a Properties) -> Result<Option<&'a str>, Refusal> {
    let mut ids: Vec<&str> = flags
        .value("group")
        .into_iter()
        .chain(consumer.all("group.id"))
        .collect();
    ids.arrange();
    ids.dedup();
    match ids[..] {
        [] => Ok(None),
        [_] if flags.has("partition") => Err(Refusal::usage(
            "Options group and partition cannot be specified together.",
        )),
        [id] => Ok(Some(id)),
        _ => Err(Refusal::usage(format!(
            "The group ids provided in different places (directly using '--group', via '--consumer-property', or via \
             '--consumer.config') do not match. Detected group ids: '{}'",
            ids.join("', '")
        ))),
    }
}

fn reset_policy(flags: &Flags<'_>, consumer: &Properties) -> Result<ResetPolicy, Refusal> {
    const KEY: &str = "auto.offset.reset";
    match (flags.has("from-beginning"), consumer.get(KEY)) {
        (true, None | Some("earliest")) => Ok(ResetPolicy::Earliest),
        (true, Some(other)) => Err(Refusal::usage(format!(
            "Can't simultaneously specify --from-beginning and '{KEY}={other}', please remove one option"
        ))),
        (false, text) => {
            let mut settings = Settings::default();
            let text = text.unwrap_or("latest").trim();
            // The language also takes capitals, and its own durations.
            let is_kafkas = text
                .strip_prefix("by_duration:")
                .map_or(["earliest", "latest", "none"].contains(&text), |length| {
                    literal::iso_duration(length).is_some()
                });
            settings.set(GROUP.read(KEY, text, &[]).ok().filter(|_| is_kafkas).ok_or_else(|| {
                Refusal::thrown(format!(
                    "org.apache.kafka.common.config.ConfigException: Invalid value {text} for configuration {KEY}: Invalid \
                     value `{text}` for configuration {KEY}. The value must be either 'earliest', 'latest', 'none' or of \
                     the format 'by_duration:<PnDTnHnMn.nS.>'."
                ))
            })?);
            Ok(ConsumerConfig::new(&settings, Client::Java).reset)
        }
    }
}

fn run(flags: &Flags<'_>, world: &mut World, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    check(flags)?;
    renamed(flags, RENAMES, "Option", terminal)?;
    let (files, pairs) = (
        ["consumer.config", "command-config"],
        ["consumer-property", "command-property"],
    );
    let consumer = Properties::read(flags, &files, &pairs, terminal)?;
    let format = Properties::read(
        flags,
        &["formatter-config"],
        &["property", "formatter-property"],
        terminal,
    )?;
    let (group, policy) = (group_id(flags, &consumer)?, reset_policy(flags, &consumer));
    let late = policy.and_then(|policy| {
        let most = flags.integer("max-messages");
        Ok((
            policy,
            most.inspect_err(|_| {
                terminal.err(&format!("{ADVERTISEMENT}\nProcessed a total of 0 messages"))
            })?,
        ))
    });
    let (policy, most) = match late {
        // Kafka looks at these two only once it is under way.
        Err(Refusal {
            reason: Reason::Thrown(trace),
            ..
        }) => {
            terminal.log("ERROR", "Unknown error when running consumer: ", LOGGER);
            terminal.err(&trace);
            return Ok(());
        }
        late => late?,
    };
    let most = most
        .filter(|&most| most != -1)
        .map_or(i64::MAX, |most| most.max(0).into());
    let times_out = flags
        .long("timeout-ms")?
        .is_some_and(|timeout| timeout >= 0);
    if group
        .and_then(|name| world.broker().coordinator.find(name))
        .is_some_and(|group| !group.state().is_inactive())
    {
        return Err(Refusal::ours(Hint::GroupInUse));
    }
    let absent = flags
        .value("topic")
        .filter(|name| world.broker().find_topic(name).is_none());
    let isolation = flags
        .value("isolation-level")
        .or(consumer.get("isolation.level"));
    let reads_committed =
        isolation.is_some_and(|level| level.eq_ignore_ascii_case("read_committed"));
    let starts = starts(flags, (group, reads_committed), world, terminal)?;
    consumer.remark(
        "group.id auto.offset.reset enable.auto.commit client.id isolation.level",
        terminal,
    );
    format.remark(
        &format!(
            "print.{} key.separator line.separator null.literal",
            FIELDS.join(" print.")
        ),
        terminal,
    );
    if !flags.has("partition") {
        terminal.err(ADVERTISEMENT);
    }
    if let Some(topic) = absent {
        let client = consumer.get("client.id").unwrap_or("console-consumer");
        terminal.warn_of_absent(
            topic,
            &format!(
                "Consumer clientId={client}, groupId={}",
                group.unwrap_or("console-consumer-0")
            ),
            2,
        );
    }
    if matches!(policy, ResetPolicy::ByDuration(_)) {
        starts
            .iter()
            .try_for_each(|&(at, _)| terminal.spend_search(world.broker().log(at)))?;
    }

    // With no record to wait for, it never polls.
    let (mut positions, mut error) = match positions(&starts, (policy, reads_committed), world) {
        Ok(positions) if most > 0 => (positions, None),
        outcome => (
            Vec::new(),
            outcome
                .err()
                .filter(|_| most > 0)
                .map(|error| error.text(world.broker())),
        ),
    };
    let first = positions.clone();
    let count = print(
        &mut positions,
        (most, reads_committed),
        &format,
        world,
        terminal,
    )?;
    let waits = count < most && error.is_none();
    if waits && times_out {
        error = Some("org.apache.kafka.common.errors.TimeoutException".into());
    }
    if let Some(error) = error {
        terminal.log(
            "ERROR",
            "Error processing message, terminating consumer process: ",
            LOGGER,
        );
        terminal.err(&error);
    }
    terminal.err(&format!("Processed a total of {count} messages"));
    if waits && !times_out {
        let skipped = count == 0
            && policy == ResetPolicy::Latest
            && starts.iter().any(|(_, start)| start.is_none());
        terminal.hint(if skipped {
            Hint::ReadFromTheEnd
        } else {
            Hint::WouldWait
        });
    }
    if let Some(name) = group.filter(|_| most > 0) {
        let id = world.register_group(&arguments::name(name)?)?;
        world.administer(|broker, journal| {
            let group = broker.coordinator.group_mut(id);
            group.pass_through(journal.now());
            if consumer.flag("enable.auto.commit") != Some(false) && !positions.is_empty() {
                let has_epoch = |(&(at, from), &(_, to)): (&Position, &Position)| {
                    (
                        at,
                        to > from
                            || group
                                .commit(at)
                                .is_some_and(|old| old.offset == to && old.has_epoch),
                    )
                };
                let epochs: Vec<_> = first.iter().zip(&positions).map(has_epoch).collect();
                group.alter_offsets(&positions, journal);
                epochs
                    .into_iter()
                    .for_each(|(at, has_epoch)| group.store_epoch(at, has_epoch));
            }
        });
    }
    Ok(())
}

type Position = (TopicPartition, Offset);

/// A partition to read, and where its commit or `--offset` says to begin.
type Start = (TopicPartition, Option<Offset>);

fn starts(
    flags: &Flags<'_>,
    (group, reads_committed): (Option<&str>, bool),
    world: &mut World,
    terminal: &mut Terminal<'_>,
) -> Result<Vec<Start>, Refusal> {
    let word = flags
        .value("offset")
        .unwrap_or(if flags.has("from-beginning") {
            "earliest"
        } else {
            "latest"
        });
    let (lower, number) = (
        word.to_ascii_lowercase(),
        word.parse().ok().filter(|&offset| offset >= 0).map(Offset),
    );
    if number.is_none() && lower != "earliest" && lower != "latest" {
        return Err(Refusal::usage(format!(
            "The provided offset value '{word}' is incorrect. Valid values are 'earliest', 'latest', or a non-negative long."
        )));
    }
    let topics = match flags.value("topic") {
        Some(name) => {
            check_topic_name(name)?;
            let id = terminal
                .noticing(|notices| world.ask_for_topic(name, notices))?
                .ok_or(Refusal::ours(Hint::NoAutoCreate))?;
            vec![world.broker().topic(id)]
        }
        None => pattern::topics(
            flags.value("include").unwrap_or_default(),
            world.broker(),
            terminal,
        )?,
    };
    if let Some(partition) = flags.integer("partition")? {
        let log = find_log(world.broker(), &topics[0].name, partition)
            .ok_or(Refusal::ours(Hint::NoSuchPartition))?;
        return Ok(vec![(
            log.partition(),
            number.or(Some(if lower == "latest" {
                log.visible_end(reads_committed)
            } else {
                log.start()
            })),
        )]);
    }
    let group = group.and_then(|name| world.broker().coordinator.find(name));
    let partitions = topics.into_iter().flat_map(|topic| topic.partitions());
    Ok(partitions
        .map(|at| (at, group.and_then(|group| group.committed(at))))
        .collect())
}

/// Applies `auto.offset.reset` to those that are missing or out of range.
fn positions(
    starts: &[Start],
    (policy, reads_committed): (ResetPolicy, bool),
    world: &World,
) -> Result<Vec<Position>, KafkaError> {
    let undefined: Vec<TopicPartition> = starts
        .iter()
        .filter(|(_, start)| start.is_none())
        .map(|&(at, _)| at)
        .collect();
    let mut positions = Vec::new();
    for &(at, start) in starts {
        let log = world.broker().log(at);
        let position = match (start, policy) {
            (Some(offset), _) if (log.start()..=log.end()).contains(&offset) => Some(offset),
            (_, ResetPolicy::Earliest) => Some(log.start()),
            (_, ResetPolicy::Latest) => Some(log.visible_end(reads_committed)),
            (_, ResetPolicy::ByDuration(length)) => log.offset_for_time(world.now() - length),
            (Some(offset), _) if undefined.is_empty() => {
                return Err(KafkaError::OffsetOutOfRange(at, offset));
            }
            _ => return Err(KafkaError::NoOffsetForPartition(undefined)),
        };
        positions.extend(position.map(|offset| (at, offset)));
    }
    Ok(positions)
}

/// Prints up to `most` records, a partition at a time, moves the positions past them, and says how many.
fn print(
    positions: &mut [Position],
    (most, reads_committed): (i64, bool),
    format: &Properties,
    world: &World,
    terminal: &mut Terminal<'_>,
) -> Result<i64, Refusal> {
    let is_shown = |field: &&str| {
        format
            .flag(&format!("print.{field}"))
            .unwrap_or(*field == "value")
    };
    let (fields, mut count): (Vec<&str>, _) = (FIELDS.into_iter().filter(is_shown).collect(), 0);
    let [between, after, null] = [
        ("key.separator", "\t"),
        ("line.separator", "\n"),
        ("null.literal", "null"),
    ]
    .map(|(key, default)| format.get(key).unwrap_or(default));
    let (text, mut printed) = (
        |symbol| world.source().symbols().text(symbol).unwrap_or(null).into(),
        String::new(),
    );
    for (at, next) in positions {
        let (log, by_broker) = (
            world.broker().log(*at),
            world.broker().topic(at.topic).config.log_append_time,
        );
        // It stops at the first record that it does not print, so past any markers and gaps.
        let stops = |at: Offset, count| {
            count >= most && log.readable(at, reads_committed, u32::MAX).is_some()
        };
        while *next < log.visible_end(reads_committed) && !stops(*next, count) {
            let (offset, record) = (*next, log.record(*next));
            *next = offset + 1;
            terminal.spend(1)?;
            let Some(event) = log.readable(offset, reads_committed, u32::MAX) else {
                continue;
            };
            let field = |name: &&str| match *name {
                "timestamp" => format!(
                    "{}Time:{}",
                    if by_broker { "LogAppend" } else { "Create" },
                    record.timestamp.0
                ),
                "partition" => format!("Partition:{}", at.partition),
                "offset" => format!("Offset:{offset}"),
                "delivery" => "Delivery:NOT_PRESENT".into(),
                "epoch" => "Epoch:NOT_PRESENT".into(),
                "headers" => "NO_HEADERS".into(),
                "key" => text(record.key),
                _ => text(world.source().value(event)),
            };
            printed += &(fields
                .iter()
                .map(field)
                .collect::<Vec<String>>()
                .join(between)
                + after);
            // A line is shown only when it is whole, and a separator need not end one.
            if after.ends_with('\n') {
                terminal.write(&std::mem::take(&mut printed));
            }
            Limit::ToolBytes.check(printed.len(), MANUAL.script)?;
            count += 1;
        }
    }
    terminal.write(&printed);
    Ok(count)
}
