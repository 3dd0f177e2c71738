//! The settings that a group and its consumers accept.

use crate::base::{Catalog, Kind, Millis, Spec, Wanted};
use crate::kafka::Topic;
use crate::kafka::client::Client;
use crate::kafka::config::{CONSUMER_NAMES, CONSUMER_SPECS};

/// What `group` and `start` accept: the consumer's settings and the application's own.
pub static GROUP: Catalog = Catalog {
    modelled: &[CONSUMER_SPECS, APPLICATION_SPECS],
    others: CONSUMER_NAMES,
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
];

/// The settings that Kafka refuses under the other group protocol.
pub(super) const CLASSIC_ONLY: [&str; 3] = [
    "session.timeout.ms",
    "heartbeat.interval.ms",
    "partition.assignment.strategy",
];

pub(super) const CONSUMER_ONLY: [&str; 1] = ["group.remote.assignor"];

/// What comes before the topic's name in `on-error=dlq:TOPIC`.
pub(super) const DEAD_LETTERS: &str = "dlq:";

/// Checks an `on-error`.
fn on_error(text: &str) -> Result<String, Wanted> {
    let lower = text.to_ascii_lowercase();
    let rest = text.get(DEAD_LETTERS.len()..);
    match rest.filter(|_| lower.starts_with(DEAD_LETTERS)) {
        Some(topic) if Topic::is_legal_name(topic) => Ok(format!("{DEAD_LETTERS}{topic}")),
        None if ["stop", "skip", "retry"].contains(&&*lower) => Ok(lower),
        _ => Err(Wanted::OnError),
    }
}
