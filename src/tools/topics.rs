//! `kafka-topics.sh`.

use super::flags::Flags;
use super::{Manual, Refusal, Terminal, check_topic_name, pattern, topic_configs};
use crate::base::{Limit, Settings};
use crate::kafka::producer::murmur2;
use crate::kafka::{Broker, Topic, TopicId};
use crate::tools::Hint;
use crate::world::{Command, World};
use base64::Engine;

pub(super) static MANUAL: Manual = Manual {
    script: "kafka-topics.sh",
    purpose: "Create, list, describe, grow and delete topics.",
    flags: "\
create = Create a topic.
list = List the topics.
describe = Show partitions, and the settings that are not defaults.
alter = Add partitions.
delete = Delete topics, and all commits for them.
topic PATTERN = The topic; a regular expression, except with --create.
partitions N = How many partitions it is to have.
replication-factor N = Only 1 fits, since there is one broker.
config SETTING=VALUE... = With --create: a setting; may be repeated.
if-exists = Say nothing if there is no such topic.
if-not-exists = With --create: say nothing if it exists.
exclude-internal = Leave out Kafka's own topics, of which there are none here.
topics-with-overrides = Describe settings only.
under-replicated-partitions = Describe only those, so none.
unavailable-partitions = Describe only those, so none.
under-min-isr-partitions = Describe only those whose min.insync.replicas is over 1.
at-min-isr-partitions = Describe only those whose min.insync.replicas is 1.
partition-size-limit-per-response N = ignored
delete-config SETTING... = ignored
topic-id ID = refused
replica-assignment BROKERS = refused",
    run,
    report,
};

const ACTIONS: [&str; 5] = ["alter", "create", "describe", "list", "delete"];
const REPORTS: [&str; 4] = [
    "under-replicated-partitions",
    "under-min-isr-partitions",
    "at-min-isr-partitions",
    "unavailable-partitions",
];

fn report(message: &str, trace: &str, terminal: &mut Terminal<'_>) {
    if trace.starts_with("joptsimple.Unrecognized") || trace.starts_with("joptsimple.OptionMissing")
    {
        return terminal.err(&format!("{message}\n{trace}"));
    }
    terminal.out(&format!("Error while executing topic command : {message}"));
    terminal.log("ERROR", &format!("{trace}\n"), "tools.TopicCommand");
}

fn check(flags: &Flags<'_>) -> Result<&'static str, Refusal> {
    let action =
        ACTIONS.into_iter().find(|action| flags.has(action) && flags.count(&ACTIONS) == 1).ok_or_else(|| {
            Refusal::usage("Command must include exactly one action: --list, --describe, --create, --alter or --delete")
        })?;
    match action {
        "describe" if flags.has("if-exists") && !flags.has("topic") => {
            return Err(Refusal::usage(
                "--topic or --topic-id is required to describe a topic",
            ));
        }
        "list" | "describe" => {}
        _ => drop(flags.required("topic")?),
    }
    if action == "alter" && flags.has("config") {
        return Err(Refusal::usage(
            "Option combination \"[[bootstrap-server], [config]]\" can't be used with option \"[alter]\" (To alter topic \
             configurations, the kafka-configs tool can be used.)",
        ));
    } else if action == "alter" {
        flags.required("partitions")?;
    }
    let with_describe = REPORTS
        .into_iter()
        .chain(["topics-with-overrides"])
        .map(|flag| (flag, "describe"));
    let others = [
        ("config", "create"),
        ("partitions", "create alter"),
        ("replication-factor", "create"),
        ("if-exists", "alter delete describe"),
        ("if-not-exists", "create"),
        ("exclude-internal", "list describe"),
    ];
    for (flag, _) in others
        .into_iter()
        .chain(with_describe)
        .filter(|(_, actions)| !actions.contains(action))
    {
        flags.exclude(flag, &[action])?;
    }
    REPORTS
        .iter()
        .try_for_each(|report| flags.exclude(report, &["topics-with-overrides"]))
        .map(|()| action)
}

fn run(flags: &Flags<'_>, world: &mut World, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    let (action, name) = (check(flags)?, flags.value("topic").unwrap_or(".*"));
    if action == "create" {
        return create(name, flags, world, terminal);
    }
    let (partitions, topics) = (
        flags.integer("partitions")?,
        pattern::topics(name, world.broker(), terminal)?,
    );
    if action == "list" {
        terminal.out(
            &topics
                .iter()
                .map(|topic| &*topic.name)
                .collect::<Vec<_>>()
                .join("\n"),
        );
        return Ok(());
    }
    if topics.is_empty() && flags.has("topic") && !name.is_empty() && !flags.has("if-exists") {
        return Err(Refusal::illegal(&format!(
            "Topic '{name}' does not exist as expected"
        )));
    }
    let ids: Vec<TopicId> = topics.iter().map(|topic| topic.id).collect();
    match action {
        "describe" => topics
            .into_iter()
            .for_each(|topic| describe(topic, flags, world.broker(), terminal)),
        "alter" => {
            // The broker takes each topic by itself, and the tool reports the first that failed.
            let outcomes = ids
                .into_iter()
                .map(|id| grow(id, partitions.unwrap_or(0), world, terminal));
            outcomes
                .collect::<Result<Vec<_>, Refusal>>()?
                .into_iter()
                .flatten()
                .next()
                .map_or(Ok(()), Err)?
        }
        _ if ids.iter().any(|&id| world.is_subscribed_to(id)) => {
            return Err(Refusal::ours(Hint::TopicInUse));
        }
        _ => ids
            .into_iter()
            .filter(|&id| world.delete_topic(id))
            .for_each(|_| terminal.hint(Hint::FeedEnded)),
    }
    Ok(())
}

fn declare(
    name: &str,
    partitions: Option<i32>,
    settings: Settings,
    world: &mut World,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    Limit::Partitions.check(partitions.unwrap_or(0), "--partitions")?;
    let command = Command::Topic {
        name: name.into(),
        partitions: partitions.map(|count| count as u16),
        settings,
    };
    terminal.noticing(|notices| world.apply(&command, notices))?;
    Ok(())
}

fn create(
    name: &str,
    flags: &Flags<'_>,
    world: &mut World,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    let (partitions, replicas) = (
        flags.integer("partitions")?,
        flags.integer("replication-factor")?.unwrap_or(1),
    );
    let mut settings = Settings::default();
    for pair in flags.values("config") {
        let pair = pair
            .split_once('=')
            .filter(|(_, value)| !value.trim().is_empty() && !value.contains('='));
        let (key, value) = pair.ok_or_else(|| {
            Refusal::illegal(
                "requirement failed: Invalid topic config: all configs to be added must be in the format \"key=val\".",
            )
        })?;
        settings.set(topic_configs::read(
            key.trim(),
            value.trim(),
            "org.apache.kafka.common.config.ConfigException",
        )?);
    }
    if name.contains(['.', '_']) {
        terminal.out(
            "WARNING: Due to limitations in metric names, topics with a period ('.') or underscore ('_') could collide. \
             To avoid issues it is best to use either, but not both.",
        );
    }
    if !(1..=i16::MAX.into()).contains(&replicas) {
        return Err(Refusal::illegal(
            "The replication factor must be between 1 and 32767 inclusive",
        ));
    } else if partitions.is_some_and(|count| count < 1) {
        return Err(Refusal::illegal("The partitions must be greater than 0"));
    }
    check_topic_name(name)?;
    let alike = world
        .broker()
        .topics()
        .find(|topic| topic.name.replace('.', "_") == name.replace('.', "_"));
    match alike {
        Some(topic) if &*topic.name != name => Err(Refusal::kafka(
            "InvalidTopic",
            &format!(
                "Topic '{name}' collides with existing topic: {}",
                topic.name
            ),
        )),
        Some(_) if flags.has("if-not-exists") => Ok(()),
        Some(_) => Err(Refusal::kafka(
            "TopicExists",
            &format!("Topic '{name}' already exists."),
        )),
        None if replicas > 1 => {
            let message = format!(
                "Unable to replicate the partition {replicas} time(s): The target replication factor of {replicas} cannot \
                 be reached because only 1 broker(s) are registered or some brokers have all their log directories cordoned."
            );
            Err(Refusal::kafka("InvalidReplicationFactor", &message).hint(Hint::OneBroker))
        }
        None => declare(name, partitions, settings, world, terminal)
            .map(|()| terminal.out(&format!("Created topic {name}."))),
    }
}

/// Returns what the broker refuses.
fn grow(
    id: TopicId,
    wanted: i32,
    world: &mut World,
    terminal: &mut Terminal<'_>,
) -> Result<Option<Refusal>, Refusal> {
    let topic = world.broker().topic(id);
    let (name, count) = (topic.name.clone(), i32::from(topic.partition_count()));
    let message = match wanted.cmp(&count) {
        std::cmp::Ordering::Greater => {
            return declare(&name, Some(wanted), Settings::default(), world, terminal)
                .map(|()| None);
        }
        std::cmp::Ordering::Equal => format!("Topic already has {count} partition(s)."),
        _ => format!(
            "The topic {name} currently has {count} partition(s); {wanted} would not be an increase."
        ),
    };
    Ok(Some(Refusal::kafka("InvalidPartitions", &message)))
}

/// Kafka's is random. This one is the same in every run, and new for a topic that is made again.
fn uuid(topic: &Topic) -> String {
    let words = [0, 1, 2, 3].map(|part| {
        murmur2(format!("{part} {} {}", topic.id.0, topic.name).as_bytes()).to_be_bytes()
    });
    base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(words.as_flattened())
}

fn describe(topic: &Topic, flags: &Flags<'_>, broker: &Broker, terminal: &mut Terminal<'_>) {
    let entries = topic_configs::describe(topic, broker).filter(|entry| !entry.is_default());
    let configs: Vec<String> = entries
        .map(|entry| format!("{}={}", entry.name, entry.value))
        .collect();
    let (name, count, whole) = (
        &topic.name,
        topic.partition_count(),
        flags.count(&REPORTS) == 0,
    );
    if whole {
        let (id, configs) = (uuid(topic), configs.join(","));
        terminal.out(&format!(
            "Topic: {name}\tTopicId: {id}\tPartitionCount: {count}\tReplicationFactor: 1\tConfigs: {configs}"
        ));
    }
    let at_least = configs
        .iter()
        .any(|config| config == "min.insync.replicas=1");
    let reported = flags.has(if at_least {
        "at-min-isr-partitions"
    } else {
        "under-min-isr-partitions"
    });
    for partition in
        (0..count).filter(|_| (whole || reported) && !flags.has("topics-with-overrides"))
    {
        terminal.out(&format!(
            "\tTopic: {name}\tPartition: {partition}\tLeader: 1\tReplicas: 1\tIsr: 1\tElr: \tLastKnownElr: "
        ));
    }
}
