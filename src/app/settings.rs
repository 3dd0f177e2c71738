//! The settings that a group and its consumers accept.

use crate::base::{Catalog, Kind, Millis, Spec, Wanted, literal};
use crate::kafka::Topic;
use crate::kafka::client::Client;
use crate::kafka::config::{CONSUMER_NAMES, CONSUMER_SPECS, REMOVED_FROM_CONSUMERS};

/// What `group` and `start` accept: the consumer's settings and the application's own.
pub static GROUP: Catalog = Catalog {
    modelled: &[CONSUMER_SPECS, APPLICATION_SPECS],
    others: CONSUMER_NAMES,
    removed: REMOVED_FROM_CONSUMERS,
};

/// The settings that describe the application, and not its Kafka consumer.
const APPLICATION_SPECS: &[Spec] = &[
    Spec::new(
        "takes",
        Kind::Duration(0, Millis::DAY.times(365).0),
        "100ms",
    ),
    Spec::new(
        "worker.takes",
        Kind::Duration(-1, Millis::DAY.times(365).0),
        "-1",
    ),
    Spec::new("bug", Kind::FLAG, "false"),
    Spec::new("key.ttl", Kind::Duration(-1, i64::MAX), "-1"),
    Spec::new("seen.ttl", Kind::Duration(-1, i64::MAX), "-1"),
    Spec::new("poll.timeout", Kind::Duration(1, Millis::DAY.0), "1s"),
    Spec::new("client", Kind::Choice(Client::NAMES), "java"),
    Spec::new("enable.auto.offset.store", Kind::FLAG, "true"),
    Spec::new(
        "transaction.timeout.ms",
        Kind::Duration(1, i32::MAX as i64),
        "1m",
    ),
    Spec::new("handles-poison", Kind::FLAG, "false"),
    Spec::new("on-error", Kind::Text(on_error), "stop"),
    Spec::new("retries", Kind::Count(0, i32::MAX as i64), "0"),
    Spec::new("backoff", Kind::Duration(0, Millis::DAY.times(365).0), "0"),
    Spec::new("workers", Kind::Count(1, MOST_WORKERS), "1"),
    Spec::new("delay", Kind::Text(delay), NO_DELAY),
    Spec::new(
        "on-assign",
        Kind::Choice(&["none", "saved", "beginning", "end"]),
        "none",
    ),
    Spec::new(
        "on-revoke",
        Kind::Choice(&["none", "commit", "drain"]),
        "none",
    ),
    Spec::new(
        "ack-mode",
        Kind::Choice(&["batch", "record", "manual", "manual-immediate"]),
        "batch",
    ),
    Spec::new("fix-tx-offsets", Kind::FLAG, "false"),
];

const MOST_WORKERS: i64 = 100;

const NO_DELAY: &str = "none";

/// The settings that only Spring's container has.
pub const SPRING_ONLY: [&str; 2] = ["ack-mode", "fix-tx-offsets"];

/// The settings that Kafka refuses under the other group protocol.
pub(super) const CLASSIC_ONLY: [&str; 3] = [
    "session.timeout.ms",
    "heartbeat.interval.ms",
    "partition.assignment.strategy",
];

pub(super) const CONSUMER_ONLY: [&str; 1] = ["group.remote.assignor"];

/// What comes before the topic's name in `on-error=dlq:TOPIC`.
pub const DEAD_LETTERS: &str = "dlq:";

/// Checks an `on-error`.
fn on_error(text: &str) -> Result<String, Wanted> {
    let lower = text.to_ascii_lowercase();
    let rest = text.get(DEAD_LETTERS.len()..);
    match rest.filter(|_| lower.starts_with(DEAD_LETTERS)) {
        Some(topic) if Topic::is_legal_name(topic) => Ok(format!("{DEAD_LETTERS}{topic}")),
        None if ["stop", "skip", "retry", "next-poll", "seek"].contains(&&*lower) => Ok(lower),
        _ => Err(Wanted::OnError),
    }
}

/// Reads `TOPIC:DURATION`, or several with commas between them.
pub fn delays(text: &str) -> Option<Vec<(String, Millis)>> {
    if text.eq_ignore_ascii_case(NO_DELAY) {
        return Some(Vec::new());
    }
    let delay = |item: &str| {
        let (topic, length) = item.trim().split_once(':')?;
        let length = literal::duration(length)?;
        Topic::is_legal_name(topic).then(|| (topic.into(), length))
    };
    text.split(',').map(delay).collect()
}

/// Checks a `delay`.
fn delay(text: &str) -> Result<String, Wanted> {
    delays(text).map(|_| text.into()).ok_or(Wanted::Delay)
}
