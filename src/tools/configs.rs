//! `kafka-configs.sh`, for topics.

use super::flags::Flags;
use super::{Manual, Refusal, Terminal, check_topic_name, pattern, properties, topic_configs};
use crate::base::Settings;
use crate::kafka::config::TOPIC;
use crate::kafka::{Broker, Topic};
use crate::tools::Hint;
use crate::world::{World, remark_on};

pub(super) static MANUAL: Manual = Manual {
    script: "kafka-configs.sh",
    purpose: "Show and change the settings of topics.",
    flags: "\
describe = Show the settings that are set on a topic.
all = Describe every setting, defaults too.
alter = Change settings.
entity-type topics| = The kind of thing; only topics here.
entity-name TOPIC = The topic. Without it, --describe shows all.
topic TOPIC = Short for the two above.
add-config SETTING=VALUE = Settings to set, with commas between; [a,b] is a list.
add-config-file FILE = The same, from a properties file.
delete-config SETTING... = Settings to take back to their defaults.
entity-default = refused
bootstrap-controller HOST:PORT = refused
broker ID = refused
broker-defaults = refused
broker-logger ID = refused
client ID = refused
client-defaults = refused
client-metrics NAME = refused
group NAME = refused
ip ADDRESS = refused
ip-defaults = refused
user NAME = refused
user-defaults = refused",
    run,
    report,
};

const ENTITY_TYPES: &str =
    "topics, clients, users, brokers, ips, client-metrics, groups, broker-loggers";

fn report(message: &str, trace: &str, terminal: &mut Terminal<'_>) {
    let terse = [
        "joptsimple.",
        "java.lang.IllegalArgument",
        "org.apache.kafka.common.errors.InvalidTopic",
    ];
    if terse.iter().any(|class| trace.starts_with(class)) {
        terminal.err(message);
    } else {
        let arguments = terminal.arguments.join(" ");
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
    let (name, alters) = (
        flags.value("topic").or(flags.value("entity-name")),
        flags.has("alter"),
    );
    Err(Refusal::illegal(&match (flags.value("entity-type"), flags.has("topic")) {
        (None, false) => "At least one entity type must be specified".into(),
        (Some("topics"), true) => "Duplicate entity type(s) specified: topics".into(),
        (Some(kind), _) if !ENTITY_TYPES.split(", ").any(|known| known == kind) => format!(
            "Invalid entity type {kind}, the entity type must be one of {ENTITY_TYPES} with a --bootstrap-server or \
             --bootstrap-controller argument"
        ),
        (Some(kind), _) if kind != "topics" => return Err(Refusal::ours(Hint::OnlyTopicConfigs)),
        (_, true) if flags.has("entity-name") => {
            "--entity-{type,name,default} should not be used in conjunction with specific entity flags".into()
        }
        _ if !alters => return describe(name, flags.has("all"), world.broker(), terminal),
        _ if name.is_none_or(str::is_empty) => "An entity name must be specified with --alter of topics".into(),
        _ if flags.count(&["add-config", "add-config-file"]) == 2 => {
            "Only one of --add-config or --add-config-file must be specified".into()
        }
        _ if flags.count(&["add-config", "add-config-file", "delete-config"]) == 0 => {
            "At least one of --add-config, --add-config-file, or --delete-config must be specified with --alter".into()
        }
        _ => return alter(name.unwrap_or_default(), flags, world, terminal),
    }))
}

fn describe(
    name: Option<&str>,
    all: bool,
    broker: &Broker,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    name.map(check_topic_name).transpose()?;
    let topics: Vec<&Topic> = match name.map(|name| (name, broker.find_topic(name))) {
        None => pattern::topics(".*", broker, terminal)?,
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
        for entry in topic_configs::describe(topic, broker)
            .filter(|it| all || topic.settings.get(it.name).is_some())
        {
            let synonyms = entry.synonyms.join(", ");
            terminal.out(&format!(
                "  {}={} sensitive=false synonyms={{{synonyms}}}",
                entry.name, entry.value
            ));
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
        .flat_map(|it| it.split(','))
        .map(str::trim)
        .collect();
    let (class, mut added) = (
        "org.apache.kafka.common.errors.InvalidConfigurationException",
        Settings::default(),
    );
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
    removals.into_iter().for_each(|key| settings.remove(key));
    settings.overlay(&added);
    world.replace_topic_settings(*id, settings);
    terminal.out(&format!("Completed updating config for topic {name}."));
    terminal.noticing(|notices| remark_on(&added, &TOPIC, notices));
    Ok(())
}
