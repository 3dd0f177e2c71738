//! Topic settings, and the broker settings that they fall back on.

use super::{INT_MAX, LONG_MAX, LONG_MAX_TEXT, Ratio};
use crate::base::{Catalog, Kind, Millis, Setting, Settings, Spec, Value, Wanted};

/// Kafka's least `segment.bytes`. The `topic` command goes lower, so that a segment fits on a screen.
pub const MIN_SEGMENT_BYTES: i64 = 1 << 20;

pub(super) const TIMESTAMP_TYPE: Kind = Kind::Choice(&["CreateTime", "LogAppendTime"]);

/// The settings that a topic accepts.
pub static TOPIC: Catalog = Catalog {
    modelled: &[&[
        Spec::new("retention.ms", Kind::Duration(-1, LONG_MAX), "7d"),
        Spec::new("retention.bytes", Kind::Size(i64::MIN, LONG_MAX), "-1"),
        Spec::new("segment.ms", Kind::Duration(1, LONG_MAX), "7d"),
        Spec::new("segment.bytes", Kind::Size(1, INT_MAX), "1GiB"),
        Spec::new("cleanup.policy", Kind::Text(cleanup_policy), "delete"),
        Spec::new("max.message.bytes", Kind::Size(0, INT_MAX), "1048588"),
        Spec::new("message.timestamp.type", TIMESTAMP_TYPE, "CreateTime"),
        Spec::new(
            "message.timestamp.before.max.ms",
            Kind::Duration(0, LONG_MAX),
            LONG_MAX_TEXT,
        ),
        Spec::new(
            "message.timestamp.after.max.ms",
            Kind::Duration(0, LONG_MAX),
            "1h",
        ),
        Spec::new("min.cleanable.dirty.ratio", Kind::Text(Ratio::check), "0.5"),
        Spec::new("delete.retention.ms", Kind::Duration(0, LONG_MAX), "1d"),
        Spec::new("min.compaction.lag.ms", Kind::Duration(0, LONG_MAX), "0"),
        Spec::new(
            "max.compaction.lag.ms",
            Kind::Duration(1, LONG_MAX),
            LONG_MAX_TEXT,
        ),
    ]],
    others: include_str!("topic_names.txt"),
    removed: super::removed::OF_TOPICS,
};

/// A topic setting, the broker setting behind it, and the latter's unit. A later row outranks an earlier.
const SYNONYMS: [(&str, &str, i64); 16] = [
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
    (
        "message.timestamp.before.max.ms",
        "log.message.timestamp.before.max.ms",
        1,
    ),
    (
        "message.timestamp.after.max.ms",
        "log.message.timestamp.after.max.ms",
        1,
    ),
    (
        "min.cleanable.dirty.ratio",
        "log.cleaner.min.cleanable.ratio",
        1,
    ),
    ("delete.retention.ms", "log.cleaner.delete.retention.ms", 1),
    (
        "min.compaction.lag.ms",
        "log.cleaner.min.compaction.lag.ms",
        1,
    ),
    (
        "max.compaction.lag.ms",
        "log.cleaner.max.compaction.lag.ms",
        1,
    ),
];

/// Checks a `cleanup.policy`.
pub(super) fn cleanup_policy(text: &str) -> Result<String, Wanted> {
    let policies: Vec<String> = text
        .split(',')
        .map(|word| word.trim().to_ascii_lowercase())
        .collect();
    let known = text.is_empty()
        || policies
            .iter()
            .all(|policy| policy == "delete" || policy == "compact");
    if !known {
        return Err(Wanted::OneOf(&["delete", "compact", "compact,delete"]));
    }
    Ok(policies.join(","))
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

/// What the cleaner goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Compaction {
    pub min_ratio: Ratio,
    pub delete_retention: Millis,
    pub min_lag: Millis,
    pub max_lag: Option<Millis>,
}

/// A topic's settings, read into the values that the engine uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopicConfig {
    /// Whether `cleanup.policy` has `delete`.
    pub deletes: bool,
    /// None for no limit, and without `deletes`.
    pub retention: Option<Millis>,
    /// Likewise.
    pub retention_bytes: Option<u64>,
    pub segment_age: Millis,
    pub segment_bytes: u64,
    pub compaction: Option<Compaction>,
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
        let deletes = policy.contains("delete");
        let limit = |name| Some(value(name).number()).filter(|&limit| limit >= 0 && deletes);
        let compaction = policy.contains("compact").then(|| Compaction {
            min_ratio: Ratio::parse(&value("min.cleanable.dirty.ratio").plain())
                .unwrap_or(Ratio::of(1, 2)),
            delete_retention: value("delete.retention.ms").millis(),
            min_lag: value("min.compaction.lag.ms").millis(),
            max_lag: Some(value("max.compaction.lag.ms").millis()).filter(|lag| lag.0 < LONG_MAX),
        });
        let segment_age = value("segment.ms").millis();
        Self {
            deletes,
            retention: limit("retention.ms").map(Millis),
            retention_bytes: limit("retention.bytes").map(i64::unsigned_abs),
            segment_age: compaction
                .and_then(|rules| rules.max_lag)
                .map_or(segment_age, |lag| lag.min(segment_age)),
            segment_bytes: value("segment.bytes").number().unsigned_abs(),
            compaction,
            max_message_bytes: value("max.message.bytes").number().unsigned_abs(),
            log_append_time: value("message.timestamp.type").is("LogAppendTime"),
            timestamp_before_max: value("message.timestamp.before.max.ms").millis(),
            timestamp_after_max: value("message.timestamp.after.max.ms").millis(),
        }
    }
}
