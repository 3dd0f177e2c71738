//! Checks the console consumer's flags and properties, with Kafka's messages.

use crate::app::GROUP;
use crate::base::{Arrange, Millis, Settings, literal};
use crate::kafka::client::Client;
use crate::kafka::config::{ConsumerConfig, ResetPolicy};
use crate::tools::flags::Flags;
use crate::tools::properties::Properties;
use crate::tools::refusal::Refusal;

const RESET: &str = "auto.offset.reset";

/// Which flags go together, in Kafka's order.
pub fn check(flags: &Flags<'_>) -> Result<(), Refusal> {
    let has_partition = flags.has("partition");
    let has_offset = flags.has("offset");
    let complaint = if flags.count(&["topic", "include"]) != 1 {
        "Exactly one of the following arguments is required: [topic], [include]"
    } else if has_partition && !flags.has("topic") {
        "The topic is required when partition is specified."
    } else if has_partition && has_offset && flags.has("from-beginning") {
        "Options from-beginning and offset cannot be specified together."
    } else if has_offset && !has_partition {
        "The partition is required when offset is specified."
    } else {
        return Ok(());
    };
    Err(Refusal::usage(complaint))
}

/// The group, on which the flag and the properties must agree.
pub fn group_id<'a>(
    flags: &Flags<'a>,
    consumer: &'a Properties,
) -> Result<Option<&'a str>, Refusal> {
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

/// What `--from-beginning` and the properties make of `auto.offset.reset`.
pub fn reset_policy(flags: &Flags<'_>, consumer: &Properties) -> Result<ResetPolicy, Refusal> {
    let given = consumer.get(RESET);
    if flags.has("from-beginning") {
        return match given {
            None | Some("earliest") => Ok(ResetPolicy::Earliest),
            Some(other) => Err(Refusal::usage(format!(
                "Can't simultaneously specify --from-beginning and '{RESET}={other}', please remove one option"
            ))),
        };
    }
    let text = given.unwrap_or("latest").trim();
    // The language also takes capitals, and its own durations.
    let is_kafkas = match text.strip_prefix("by_duration:") {
        Some(length) => literal::iso_duration(length).is_some(),
        None => ["earliest", "latest", "none"].contains(&text),
    };
    if is_kafkas && let Ok(setting) = GROUP.read(RESET, text, &[]) {
        let mut settings = Settings::default();
        settings.set(setting);
        return Ok(ConsumerConfig::new(&settings, Client::Java, Millis::SECOND).reset);
    }
    Err(Refusal::thrown(format!(
        "org.apache.kafka.common.config.ConfigException: Invalid value {text} for configuration {RESET}: Invalid \
         value `{text}` for configuration {RESET}. The value must be either 'earliest', 'latest', 'none' or of \
         the format 'by_duration:<PnDTnHnMn.nS.>'."
    )))
}
