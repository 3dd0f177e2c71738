//! Topic settings, and the broker settings that they fall back on.

use super::{INT_MAX, LONG_MAX, LONG_MAX_TEXT};
use crate::base::{Catalog, Kind, Millis, Setting, Settings, Spec, Value, Wanted};

/// Kafka's least `segment.bytes`. The `topic` command goes lower, so that a segment fits on a screen.
pub const MIN_SEGMENT_BYTES: i64 = 1 << 20;

pub(super) const TIMESTAMP_TYPE: Kind = Kind::Choice(&["CreateTime", "LogAppendTime"]);

pub static TOPIC: Catalog = Catalog {
    modelled: &[&[
        Spec::new("retention.ms", Kind::Duration(-1, LONG_MAX), "7d"),
        Spec::new("retention.bytes", Kind::Size(i64::MIN, LONG_MAX), "-1"),
        Spec::new("segment.ms", Kind::Duration(1, LONG_MAX), "7d"),
        Spec::new("segment.bytes", Kind::Size(1, INT_MAX), "1GiB"),
        Spec::new("cleanup.policy", Kind::Text(cleanup_policy), "delete"),
        Spec::new("max.message.bytes", Kind::Size(0, INT_MAX), "1048588"),
        Spec::new("message.timestamp.type", TIMESTAMP_TYPE, "CreateTime"),
        Spec::new("message.timestamp.before.max.ms", Kind::Duration(0, LONG_MAX), LONG_MAX_TEXT),
        Spec::new("message.timestamp.after.max.ms", Kind::Duration(0, LONG_MAX), "1h"),
    ]],
    others: include_str!("topic_names.txt"),
};

/// A topic setting, the broker setting behind it, and the latter's unit. A later row outranks an earlier.
const SYNONYMS: [(&str, &str, i64); 12] = [
    ("retention.ms", "log.retention.hours", Millis::HOUR.0),
    ("retention.ms", "log.retention.minutes", Millis::MINUTE.0),
    ("retention.ms", "log.retention.ms", 1),
    ("retention.bytes", "log.retention.bytes", 1),
    ("segment.ms", "log.roll.hours", Millis::HOUR.0),
    ("segment.ms", "log.roll.ms", 1),
    ("segment.bytes", "log.segment.bytes", 1),
    ("cleanup.policy", "log.cleanup.policy", 1),
    ("max.message.bytes", "message.max.bytes", 1),
    ("message.timestamp.type", "log.message.timestamp.type", 1),
    ("message.timestamp.before.max.ms", "log.message.timestamp.before.max.ms", 1),
    ("message.timestamp.after.max.ms", "log.message.timestamp.after.max.ms", 1),
];

pub(super) fn cleanup_policy(text: &str) -> Result<String, Wanted> {
    let policies: Vec<String> = text.split(',').map(|word| word.trim().to_ascii_lowercase()).collect();
    let known = text.is_empty() || policies.iter().all(|policy| policy == "delete" || policy == "compact");
    known.then(|| policies.join(",")).ok_or(Wanted::OneOf(&["delete", "compact", "compact,delete"]))
}

/// A topic's own settings, over those that it takes from the broker.
pub fn topic_settings(own: &Settings, broker: &Settings) -> Settings {
    let mut settings = Settings::default();
    for (name, synonym, unit) in SYNONYMS {
        let value = match broker.get(synonym) {
            Some(&Value::Count(count)) => Value::Duration((count * unit).max(-1)),
            Some(&Value::Duration(millis)) => Value::Duration(millis.max(-1)),
            Some(value) => value.clone(),
            None => continue,
        };
        settings.set(Setting { name, value });
    }
    settings.overlay(own);
    settings
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopicConfig {
    /// None for no limit, and when `cleanup.policy` lacks `delete`.
    pub retention: Option<Millis>,
    /// Likewise.
    pub retention_bytes: Option<u64>,
    pub segment_age: Millis,
    pub segment_bytes: u64,
    pub compact: bool,
    pub max_message_bytes: u64,
    pub log_append_time: bool,
    pub timestamp_before_max: Millis,
    pub timestamp_after_max: Millis,
}

impl TopicConfig {
    pub fn new(own: &Settings, broker: &Settings) -> Self {
        let settings = topic_settings(own, broker);
        let value = |name| TOPIC.value(&settings, name);
        let policy = value("cleanup.policy").plain();
        let limit = |name| Some(value(name).number()).filter(|&limit| limit >= 0 && policy.contains("delete"));
        Self {
            retention: limit("retention.ms").map(Millis),
            retention_bytes: limit("retention.bytes").map(i64::unsigned_abs),
            segment_age: value("segment.ms").millis(),
            segment_bytes: value("segment.bytes").number().unsigned_abs(),
            compact: policy.contains("compact"),
            max_message_bytes: value("max.message.bytes").number().unsigned_abs(),
            log_append_time: value("message.timestamp.type").is("LogAppendTime"),
            timestamp_before_max: value("message.timestamp.before.max.ms").millis(),
            timestamp_after_max: value("message.timestamp.after.max.ms").millis(),
        }
    }
}
