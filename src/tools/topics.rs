//! `kafka-topics.sh`.

use super::flag::Flag;
use super::flags::Flags;
use super::hint::Hint;
use super::manual::{Exception, Manual};
use super::names::{check_topic_name, matching_topics};
use super::refusal::Refusal;
use super::terminal::Terminal;
use super::topic_configs;
use crate::base::{Limit, Settings};
use crate::kafka::producer::murmur2;
use crate::kafka::{Broker, Topic, TopicId};
use crate::text::message;
use crate::world::{Command, RecordOptions, World};
use base64::Engine;

pub static MANUAL: Manual = Manual {
    purpose: message!("tools-topics"),
    flags: &[
        Flag::working("create", message!("tools-topics-create")),
        Flag::working("list", message!("tools-topics-list")),
        Flag::working("describe", message!("tools-topics-describe")),
        Flag::working("alter", message!("tools-topics-alter")),
        Flag::working("delete", message!("tools-topics-delete")),
        Flag::working("topic PATTERN", message!("tools-topics-topic")),
        Flag::working("partitions N", message!("tools-topics-partitions")),
        Flag::working(
            "replication-factor N",
            message!("tools-topics-replication-factor"),
        ),
        Flag::working("config SETTING=VALUE...", message!("tools-topics-config")),
        Flag::working("if-exists", message!("tools-topics-if-exists")),
        Flag::working("if-not-exists", message!("tools-topics-if-not-exists")),
        Flag::working(
            "exclude-internal",
            message!("tools-topics-exclude-internal"),
        ),
        Flag::working(
            "topics-with-overrides",
            message!("tools-topics-topics-with-overrides"),
        ),
        Flag::working(
            "under-replicated-partitions",
            message!("tools-topics-under-replicated-partitions"),
        ),
        Flag::working(
            "unavailable-partitions",
            message!("tools-topics-unavailable-partitions"),
        ),
        Flag::working(
            "under-min-isr-partitions",
            message!("tools-topics-under-min-isr-partitions"),
        ),
        Flag::working(
            "at-min-isr-partitions",
            message!("tools-topics-at-min-isr-partitions"),
        ),
        Flag::ignored("partition-size-limit-per-response N"),
        Flag::ignored("delete-config SETTING..."),
        Flag::refused("topic-id ID"),
        Flag::refused("replica-assignment BROKERS"),
    ],
    run,
    report,
};

/// What the tool is asked to do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Alter,
    Create,
    Describe,
    List,
    Delete,
}

/// Each action with its flag.
const ACTIONS: [(&str, Action); 5] = [
    ("alter", Action::Alter),
    ("create", Action::Create),
    ("describe", Action::Describe),
    ("list", Action::List),
    ("delete", Action::Delete),
];

/// The flags that narrow `--describe` to some partitions.
const REPORTS: [&str; 4] = [
    "under-replicated-partitions",
    "under-min-isr-partitions",
    "at-min-isr-partitions",
    "unavailable-partitions",
];

fn report(Exception { message, trace, .. }: Exception<'_>, terminal: &mut Terminal<'_>) {
    if trace.starts_with("joptsimple.Unrecognized") || trace.starts_with("joptsimple.OptionMissing")
    {
        return terminal.err(&format!("{message}\n{trace}"));
    }
    terminal.out(&format!("Error while executing topic command : {message}"));
    terminal.log("ERROR", &format!("{trace}\n"), "tools.TopicCommand");
}

/// Finds the one action, and checks in Kafka's order that the other flags go with it.
fn check(flags: &Flags<'_>) -> Result<Action, Refusal> {
    let mut given = ACTIONS.to_vec();
    given.retain(|(flag, _)| flags.has(flag));
    let [(action_flag, action)] = given[..] else {
        return Err(Refusal::usage(
            "Command must include exactly one action: --list, --describe, --create, --alter or --delete",
        ));
    };
    match action {
        Action::Describe if flags.has("if-exists") && !flags.has("topic") => {
            return Err(Refusal::usage(
                "--topic or --topic-id is required to describe a topic",
            ));
        }
        Action::List | Action::Describe => {}
        Action::Alter | Action::Create | Action::Delete => {
            flags.required("topic")?;
        }
    }
    if action == Action::Alter {
        if flags.has("config") {
            return Err(Refusal::usage(
                "Option combination \"[[bootstrap-server], [config]]\" can't be used with option \"[alter]\" (To alter topic \
                 configurations, the kafka-configs tool can be used.)",
            ));
        }
        flags.required("partitions")?;
    }
    let only_with = |flag: &str, actions: &[Action]| {
        if actions.contains(&action) {
            return Ok(());
        }
        flags.exclude(flag, &[action_flag])
    };
    only_with("config", &[Action::Create])?;
    only_with("partitions", &[Action::Create, Action::Alter])?;
    only_with("replication-factor", &[Action::Create])?;
    only_with(
        "if-exists",
        &[Action::Alter, Action::Delete, Action::Describe],
    )?;
    only_with("if-not-exists", &[Action::Create])?;
    only_with("exclude-internal", &[Action::List, Action::Describe])?;
    for report in REPORTS {
        only_with(report, &[Action::Describe])?;
    }
    only_with("topics-with-overrides", &[Action::Describe])?;
    for report in REPORTS {
        flags.exclude(report, &["topics-with-overrides"])?;
    }
    Ok(action)
}

fn run(flags: &Flags<'_>, world: &mut World, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    let action = check(flags)?;
    let name = flags.value("topic").unwrap_or(".*");
    let partitions = flags.integer("partitions")?;
    match action {
        Action::Create => create(name, partitions, flags, world, terminal)?,
        Action::List => {
            let topics = matching_topics(name, world.broker(), terminal)?;
            let names: Vec<&str> = topics.iter().map(|topic| &*topic.name).collect();
            terminal.out(&names.join("\n"));
        }
        Action::Describe => {
            for id in chosen(name, flags, world.broker(), terminal)? {
                describe(world.broker().topic(id), flags, world.broker(), terminal);
            }
        }
        Action::Alter => {
            let ids = chosen(name, flags, world.broker(), terminal)?;
            grow(&ids, partitions.unwrap_or(0), world, terminal)?;
        }
        Action::Delete => {
            let ids = chosen(name, flags, world.broker(), terminal)?;
            if ids.iter().any(|&id| world.is_subscribed_to(id)) {
                return Err(Refusal::ours(Hint::TopicInUse));
            }
            for id in ids {
                let ended_a_feed = world.delete_topic(id);
                if ended_a_feed {
                    terminal.hint(Hint::FeedEnded);
                }
            }
        }
    }
    Ok(())
}

/// The topics that match `--topic`, of which there must be one unless `--if-exists` is given.
fn chosen(
    pattern: &str,
    flags: &Flags<'_>,
    broker: &Broker,
    terminal: &mut Terminal<'_>,
) -> Result<Vec<TopicId>, Refusal> {
    let topics = matching_topics(pattern, broker, terminal)?;
    if topics.is_empty() && flags.has("topic") && !pattern.is_empty() && !flags.has("if-exists") {
        return Err(Refusal::illegal(&format!(
            "Topic '{pattern}' does not exist as expected"
        )));
    }
    Ok(topics.iter().map(|topic| topic.id).collect())
}

/// Does what the language's `topic` does.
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
        records: RecordOptions::default(),
    };
    terminal.noticing(|notices| world.apply(&command, notices))?;
    Ok(())
}

fn create(
    name: &str,
    partitions: Option<i32>,
    flags: &Flags<'_>,
    world: &mut World,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    let replicas = flags.integer("replication-factor")?.unwrap_or(1);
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
    }
    if partitions.is_some_and(|count| count < 1) {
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
        None => {
            declare(name, partitions, settings, world, terminal)?;
            terminal.out(&format!("Created topic {name}."));
            Ok(())
        }
    }
}

/// Gives each topic `wanted` partitions. The broker takes each by itself, and the tool reports the first that failed.
fn grow(
    ids: &[TopicId],
    wanted: i32,
    world: &mut World,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    let mut first_failure = None;
    for &id in ids {
        let topic = world.broker().topic(id);
        let name = topic.name.clone();
        let count = i32::from(topic.partition_count());
        if wanted > count {
            declare(&name, Some(wanted), Settings::default(), world, terminal)?;
        } else if wanted == count {
            first_failure.get_or_insert(format!("Topic already has {count} partition(s)."));
        } else {
            first_failure.get_or_insert(format!(
                "The topic {name} currently has {count} partition(s); {wanted} would not be an increase."
            ));
        }
    }
    match first_failure {
        Some(message) => Err(Refusal::kafka("InvalidPartitions", &message)),
        None => Ok(()),
    }
}

/// Kafka's is random. This one is the same in every run, and new for a topic that is made again.
fn uuid(topic: &Topic) -> String {
    let words = [0, 1, 2, 3].map(|part| {
        murmur2(format!("{part} {} {}", topic.id.0, topic.name).as_bytes()).to_be_bytes()
    });
    base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(words.as_flattened())
}

fn describe(topic: &Topic, flags: &Flags<'_>, broker: &Broker, terminal: &mut Terminal<'_>) {
    let configs: Vec<String> = topic_configs::describe(topic, broker)
        .filter(|setting| !setting.is_default())
        .map(|setting| format!("{}={}", setting.name, setting.value))
        .collect();
    let name = &topic.name;
    let count = topic.partition_count();
    let is_whole = flags.count(&REPORTS) == 0;
    if is_whole {
        let id = uuid(topic);
        let configs = configs.join(",");
        terminal.out(&format!(
            "Topic: {name}\tTopicId: {id}\tPartitionCount: {count}\tReplicationFactor: 1\tConfigs: {configs}"
        ));
    }
    // There is one replica, so a partition is either at the minimum or under it.
    let is_reported = if configs
        .iter()
        .any(|config| config == "min.insync.replicas=1")
    {
        flags.has("at-min-isr-partitions")
    } else {
        flags.has("under-min-isr-partitions")
    };
    if flags.has("topics-with-overrides") || !(is_whole || is_reported) {
        return;
    }
    for partition in 0..count {
        terminal.out(&format!(
            "\tTopic: {name}\tPartition: {partition}\tLeader: 1\tReplicas: 1\tIsr: 1\tElr: \tLastKnownElr: "
        ));
    }
}
