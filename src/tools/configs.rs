//! `kafka-configs.sh`, for topics.

use super::flag::Flag;
use super::flags::Flags;
use super::hint::Hint;
use super::manual::{Exception, Manual};
use super::names::{check_topic_name, matching_topics};
use super::refusal::Refusal;
use super::terminal::Terminal;
use super::{properties, topic_configs};
use crate::base::Settings;
use crate::kafka::config::TOPIC;
use crate::kafka::{Broker, Topic};
use crate::text::message;
use crate::world::{World, remark_on};

pub static MANUAL: Manual = Manual {
    purpose: message!("tools-configs"),
    flags: &[
        Flag::working("describe", message!("tools-configs-describe")),
        Flag::working("all", message!("tools-configs-all")),
        Flag::working("alter", message!("tools-configs-alter")),
        Flag::working("entity-type topics|", message!("tools-configs-entity-type")),
        Flag::working("entity-name TOPIC", message!("tools-configs-entity-name")),
        Flag::working("topic TOPIC", message!("tools-configs-topic")),
        Flag::working(
            "add-config SETTING=VALUE",
            message!("tools-configs-add-config"),
        ),
        Flag::working(
            "add-config-file FILE",
            message!("tools-configs-add-config-file"),
        ),
        Flag::working(
            "delete-config SETTING...",
            message!("tools-configs-delete-config"),
        ),
        Flag::refused("entity-default"),
        Flag::refused("bootstrap-controller HOST:PORT"),
        Flag::refused("broker ID"),
        Flag::refused("broker-defaults"),
        Flag::refused("broker-logger ID"),
        Flag::refused("client ID"),
        Flag::refused("client-defaults"),
        Flag::refused("client-metrics NAME"),
        Flag::refused("group NAME"),
        Flag::refused("ip ADDRESS"),
        Flag::refused("ip-defaults"),
        Flag::refused("user NAME"),
        Flag::refused("user-defaults"),
    ],
    run,
    report,
};

const ENTITY_TYPES: &str =
    "topics, clients, users, brokers, ips, client-metrics, groups, broker-loggers";

fn report(exception: Exception<'_>, terminal: &mut Terminal<'_>) {
    let Exception {
        message,
        trace,
        arguments,
    } = exception;
    let terse = [
        "joptsimple.",
        "java.lang.IllegalArgument",
        "org.apache.kafka.common.errors.InvalidTopic",
    ];
    if terse.iter().any(|class| trace.starts_with(class)) {
        terminal.err(message);
    } else {
        let arguments = arguments.join(" ");
        let implied = if arguments.contains("-bootstrap-server") {
            ""
        } else {
            "--bootstrap-server localhost:9092 "
        };
        terminal.err(&format!(
            "Error while executing config command with args '{implied}{arguments}'\n{trace}"
        ));
    }
}

fn run(flags: &Flags<'_>, world: &mut World, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
    if flags.count(&["describe", "alter"]) != 1 {
        return Err(Refusal::usage(
            "Command must include exactly one action: --describe, --alter",
        ));
    }
    flags.exclude("describe", &["add-config", "delete-config"])?;
    check_entity(flags)?;
    let name = flags.value("topic").or(flags.value("entity-name"));
    if flags.has("describe") {
        return describe(name, flags.has("all"), world.broker(), terminal);
    }
    let Some(name) = name.filter(|name| !name.is_empty()) else {
        return Err(Refusal::illegal(
            "An entity name must be specified with --alter of topics",
        ));
    };
    if flags.count(&["add-config", "add-config-file"]) == 2 {
        return Err(Refusal::illegal(
            "Only one of --add-config or --add-config-file must be specified",
        ));
    }
    if flags.count(&["add-config", "add-config-file", "delete-config"]) == 0 {
        return Err(Refusal::illegal(
            "At least one of --add-config, --add-config-file, or --delete-config must be specified with --alter",
        ));
    }
    alter(name, flags, world, terminal)
}

/// Refuses flags that do not say, in one way only, that topics are meant.
fn check_entity(flags: &Flags<'_>) -> Result<(), Refusal> {
    let refuse = |message: &str| Err(Refusal::illegal(message));
    let has_topic = flags.has("topic");
    match flags.value("entity-type") {
        None if !has_topic => refuse("At least one entity type must be specified"),
        None if flags.has("entity-name") => refuse(
            "--entity-{type,name,default} should not be used in conjunction with specific entity flags",
        ),
        Some("topics") if has_topic => refuse("Duplicate entity type(s) specified: topics"),
        None | Some("topics") => Ok(()),
        Some(kind) if ENTITY_TYPES.split(", ").any(|known| known == kind) => {
            Err(Refusal::ours(Hint::OnlyTopicConfigs))
        }
        Some(kind) => refuse(&format!(
            "Invalid entity type {kind}, the entity type must be one of {ENTITY_TYPES} with a --bootstrap-server or \
             --bootstrap-controller argument"
        )),
    }
}

/// Prints the settings of one topic or of each. `all` adds those that are not set on it.
fn describe(
    name: Option<&str>,
    all: bool,
    broker: &Broker,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    if let Some(name) = name {
        check_topic_name(name)?;
    }
    let topics: Vec<&Topic> = match name.map(|name| (name, broker.find_topic(name))) {
        None => matching_topics(".*", broker, terminal)?,
        Some((_, Some(topic))) => vec![topic],
        Some((name, None)) if all => {
            terminal.out(&format!("All configs for topic {name} are:"));
            return Err(Refusal::kafka("UnknownTopicOrPartition", "").through_future());
        }
        Some((name, None)) => {
            terminal.out(&format!(
                "The topic '{name}' doesn't exist and doesn't have dynamic config."
            ));
            Vec::new()
        }
    };
    for topic in topics {
        terminal.out(&format!(
            "{} configs for topic {} are:",
            if all { "All" } else { "Dynamic" },
            topic.name
        ));
        for setting in topic_configs::describe(topic, broker) {
            if all || topic.settings.get(setting.name).is_some() {
                let synonyms = setting.synonyms.join(", ");
                terminal.out(&format!(
                    "  {}={} sensitive=false synonyms={{{synonyms}}}",
                    setting.name, setting.value
                ));
            }
        }
    }
    Ok(())
}

/// The pairs of `a=1,b=[x,y]`.
fn additions(text: &str) -> Option<Vec<(String, String)>> {
    let mut in_list = false;
    let parts = text.split_terminator(|c| {
        in_list = c == '[' || in_list && c != ']';
        c == ',' && !in_list
    });
    let pair = |part: &str| {
        let (key, value) = part
            .split_once('=')
            .filter(|(_, value)| value.contains('[') || !value.contains('='))?;
        Some((
            key.trim().into(),
            value.replace(['[', ']'], "").trim().into(),
        ))
    };
    parts.map(pair).collect()
}

fn alter(
    name: &str,
    flags: &Flags<'_>,
    world: &mut World,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    let mut pairs = additions(flags.value("add-config").unwrap_or_default()).ok_or_else(|| {
        Refusal::illegal(
            "requirement failed: Invalid entity config: all configs to be added must be in the format \"key=val\" or  \
             \"key=[val1,val2]\" to group values which contain commas.",
        )
    })?;
    pairs.extend(properties::of_file(flags, "add-config-file", terminal)?);
    let removals: Vec<&str> = flags
        .values("delete-config")
        .iter()
        .flat_map(|list| list.split(','))
        .map(str::trim)
        .collect();
    let class = "org.apache.kafka.common.errors.InvalidConfigurationException";
    let mut added = Settings::default();
    for (key, value) in pairs {
        added.set(topic_configs::read(&key, value.trim(), class).map_err(Refusal::through_future)?);
    }
    if added.iter().any(|setting| removals.contains(&setting.name)) {
        return Err(
            Refusal::kafka("InvalidRequest", "Error due to duplicate config keys").through_future(),
        );
    }
    check_topic_name(name).map_err(Refusal::through_future)?;
    let missing = || {
        Refusal::kafka(
            "UnknownTopicOrPartition",
            &format!("The topic '{name}' does not exist."),
        )
        .through_future()
    };
    let Topic { id, settings, .. } = world.broker().find_topic(name).ok_or_else(missing)?;
    let mut settings = settings.clone();
    for key in removals {
        settings.remove(key);
    }
    settings.overlay(&added);
    world.replace_topic_settings(*id, settings);
    terminal.out(&format!("Completed updating config for topic {name}."));
    terminal.noticing(|notices| remark_on(&added, &TOPIC, notices));
    Ok(())
}
