//! Finds the topics and partitions that a tool is given by name.

use super::hint::Hint;
use super::pattern;
use super::refusal::Refusal;
use super::terminal::Terminal;
use crate::base::Arrange;
use crate::kafka::log::Log;
use crate::kafka::{Broker, Topic};

const OFFSETS_TOPIC: &str = "__consumer_offsets";

pub fn find_log<'a>(broker: &'a Broker, topic: &str, partition: i32) -> Option<&'a Log> {
    broker
        .find_topic(topic)?
        .logs
        .get(usize::try_from(partition).ok()?)
}

/// Refuses a name that Kafka would refuse, or keeps for itself.
pub fn check_topic_name(name: &str) -> Result<(), Refusal> {
    let flaw = match name {
        OFFSETS_TOPIC => return Err(Refusal::ours(Hint::NoInternalTopics)),
        _ if Topic::is_legal_name(name) => return Ok(()),
        "" => "the empty string is not allowed".into(),
        "." | ".." => format!("'{name}' is not allowed"),
        _ if name.chars().count() > 249 => {
            format!("the length of '{name}' is longer than the max allowed length 249")
        }
        _ => format!(
            "'{name}' contains one or more characters other than ASCII alphanumerics, '.', '_' and '-'"
        ),
    };
    Err(Refusal::kafka(
        "InvalidTopic",
        &format!("Topic name is invalid: {flaw}"),
    ))
}

/// The topics that match a regular expression, by name. As in Kafka, a comma also parts alternatives.
pub fn matching_topics<'a>(
    pattern: &str,
    broker: &'a Broker,
    terminal: &mut Terminal<'_>,
) -> Result<Vec<&'a Topic>, Refusal> {
    let pattern = pattern.replace(',', "|").replace(' ', "");
    let pattern = pattern.trim_matches(['"', '\'']);
    if pattern == OFFSETS_TOPIC {
        return Err(Refusal::ours(Hint::NoInternalTopics));
    }
    if pattern::matches(pattern, "").is_none() {
        return Err(Refusal::ours(Hint::PatternForm));
    }
    let cost = |topic: &Topic| (topic.name.len() / 16 + 1) * (pattern.len() + 1);
    terminal.spend(broker.topics().map(cost).sum())?;
    let mut topics: Vec<&Topic> = broker
        .topics()
        .filter(|topic| pattern::matches(pattern, &topic.name) == Some(true))
        .collect();
    topics.arrange_by_key(|topic| &topic.name);
    Ok(topics)
}
