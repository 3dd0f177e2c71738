//! The Java consumer's settings.

use super::{INT_MAX, LONG_MAX};
use crate::base::{Catalog, Kind, Millis, Settings, Spec, Wanted, literal};
use std::fmt;

pub const CONSUMER_SPECS: &[Spec] = &[
    Spec::new("auto.offset.reset", Kind::Text(reset_policy), "latest"),
    Spec::new("enable.auto.commit", Kind::FLAG, "true"),
    Spec::new("auto.commit.interval.ms", Kind::Duration(0, INT_MAX), "5s"),
    Spec::new("max.poll.records", Kind::Count(1, INT_MAX), "500"),
    Spec::new("session.timeout.ms", Kind::Duration(1, INT_MAX), "45s"),
    Spec::new("heartbeat.interval.ms", Kind::Duration(0, INT_MAX), "3s"),
    Spec::new("max.poll.interval.ms", Kind::Duration(1, INT_MAX), "5m"),
    Spec::new("max.partition.fetch.bytes", Kind::Size(0, INT_MAX), "1MiB"),
    Spec::new("metadata.max.age.ms", Kind::Duration(0, LONG_MAX), "5m"),
    Spec::new("request.timeout.ms", Kind::Duration(0, INT_MAX), "30s"),
];

pub const CONSUMER_NAMES: &str = include_str!("consumer_names.txt");

static CONSUMER: Catalog = Catalog { modelled: &[CONSUMER_SPECS], others: "" };

/// `auto.offset.reset`: where to start when there is no commit, or the position is out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResetPolicy {
    Earliest,
    Latest,
    None,
    ByDuration(Millis),
}

impl ResetPolicy {
    fn parse(text: &str) -> Option<Self> {
        match text.to_ascii_lowercase().as_str() {
            "earliest" => Some(Self::Earliest),
            "latest" => Some(Self::Latest),
            "none" => Some(Self::None),
            other => literal::duration(other.strip_prefix("by_duration:")?).map(Self::ByDuration),
        }
    }
}

impl fmt::Display for ResetPolicy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Earliest => f.write_str("earliest"),
            Self::Latest => f.write_str("latest"),
            Self::None => f.write_str("none"),
            Self::ByDuration(length) => write!(f, "by_duration:{}", literal::print_iso_duration(*length)),
        }
    }
}

fn reset_policy(text: &str) -> Result<String, Wanted> {
    ResetPolicy::parse(text).map(|policy| policy.to_string()).ok_or(Wanted::ResetPolicy)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConsumerConfig {
    pub reset: ResetPolicy,
    /// The interval, if auto-commit is on.
    pub auto_commit: Option<Millis>,
    pub max_poll_records: usize,
    pub session_timeout: Millis,
    pub heartbeat_interval: Millis,
    pub max_poll_interval: Millis,
    pub max_partition_fetch_bytes: u64,
    pub metadata_max_age: Millis,
    pub request_timeout: Millis,
}

impl ConsumerConfig {
    pub fn new(settings: &Settings) -> Self {
        let value = |name| CONSUMER.value(settings, name);
        Self {
            reset: ResetPolicy::parse(&value("auto.offset.reset").plain()).unwrap_or(ResetPolicy::Latest),
            auto_commit: value("enable.auto.commit").is("true").then(|| value("auto.commit.interval.ms").millis()),
            max_poll_records: value("max.poll.records").number() as usize,
            session_timeout: value("session.timeout.ms").millis(),
            heartbeat_interval: value("heartbeat.interval.ms").millis(),
            max_poll_interval: value("max.poll.interval.ms").millis(),
            max_partition_fetch_bytes: value("max.partition.fetch.bytes").number().unsigned_abs(),
            metadata_max_age: value("metadata.max.age.ms").millis(),
            request_timeout: value("request.timeout.ms").millis(),
        }
    }
}
