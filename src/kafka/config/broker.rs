//! Broker settings.

use super::topic::{TIMESTAMP_TYPE, cleanup_policy};
use super::{INT_MAX, INT_MIN, LONG_MAX, LONG_MAX_TEXT, MIN_SEGMENT_BYTES, Ratio};
use crate::base::{Catalog, Kind, Millis, Problem, Settings, Spec, Wanted, literal};
use std::ops::RangeInclusive;

/// The settings that the `broker` command accepts.
pub static BROKER: Catalog = Catalog {
    modelled: &[&[
        Spec::new(
            "log.retention.check.interval.ms",
            Kind::Duration(1, LONG_MAX),
            "5m",
        ),
        Spec::new("offsets.retention.minutes", Kind::Text(minutes), "10080"),
        Spec::new(
            "offsets.retention.check.interval.ms",
            Kind::Duration(1, LONG_MAX),
            "10m",
        ),
        Spec::new(
            "group.initial.rebalance.delay.ms",
            Kind::Duration(INT_MIN, INT_MAX),
            "3s",
        ),
        Spec::new(
            "group.min.session.timeout.ms",
            Kind::Duration(INT_MIN, INT_MAX),
            "6s",
        ),
        Spec::new(
            "group.max.session.timeout.ms",
            Kind::Duration(INT_MIN, INT_MAX),
            "30m",
        ),
        Spec::new(
            "log.initial.task.delay.ms",
            Kind::Duration(0, LONG_MAX),
            "30s",
        ),
        Spec::new("num.partitions", Kind::Count(1, INT_MAX), "1"),
        Spec::new("auto.create.topics.enable", Kind::FLAG, "true"),
        Spec::new("log.retention.hours", Kind::Count(INT_MIN, INT_MAX), "168"),
        Spec::new(
            "log.retention.minutes",
            Kind::Count(INT_MIN, INT_MAX),
            "10080",
        ),
        Spec::new("log.retention.ms", Kind::Duration(i64::MIN, LONG_MAX), "7d"),
        Spec::new("log.retention.bytes", Kind::Size(i64::MIN, LONG_MAX), "-1"),
        Spec::new("log.roll.hours", Kind::Count(1, INT_MAX), "168"),
        Spec::new("log.roll.ms", Kind::Duration(1, LONG_MAX), "7d"),
        Spec::new(
            "log.segment.bytes",
            Kind::Size(MIN_SEGMENT_BYTES, INT_MAX),
            "1GiB",
        ),
        Spec::new("log.cleanup.policy", Kind::Text(cleanup_policy), "delete"),
        Spec::new("message.max.bytes", Kind::Size(0, INT_MAX), "1048588"),
        Spec::new("log.message.timestamp.type", TIMESTAMP_TYPE, "CreateTime"),
        Spec::new(
            "log.message.timestamp.before.max.ms",
            Kind::Duration(0, LONG_MAX),
            LONG_MAX_TEXT,
        ),
        Spec::new(
            "log.message.timestamp.after.max.ms",
            Kind::Duration(0, LONG_MAX),
            "1h",
        ),
        Spec::new("log.cleaner.backoff.ms", Kind::Duration(0, LONG_MAX), "15s"),
        Spec::new(
            "log.cleaner.min.cleanable.ratio",
            Kind::Text(Ratio::check),
            "0.5",
        ),
        Spec::new(
            "log.cleaner.delete.retention.ms",
            Kind::Duration(0, LONG_MAX),
            "1d",
        ),
        Spec::new(
            "log.cleaner.min.compaction.lag.ms",
            Kind::Duration(0, LONG_MAX),
            "0",
        ),
        Spec::new(
            "log.cleaner.max.compaction.lag.ms",
            Kind::Duration(1, LONG_MAX),
            LONG_MAX_TEXT,
        ),
        Spec::new(
            "group.consumer.heartbeat.interval.ms",
            Kind::Duration(1, INT_MAX),
            "5s",
        ),
        Spec::new(
            "group.consumer.session.timeout.ms",
            Kind::Duration(1, INT_MAX),
            "45s",
        ),
        Spec::new(
            "group.consumer.assignment.interval.ms",
            Kind::Duration(0, INT_MAX),
            "1s",
        ),
        Spec::new(
            "group.consumer.min.heartbeat.interval.ms",
            Kind::Duration(1, INT_MAX),
            "5s",
        ),
        Spec::new(
            "group.consumer.max.heartbeat.interval.ms",
            Kind::Duration(1, INT_MAX),
            "15s",
        ),
        Spec::new(
            "group.consumer.min.session.timeout.ms",
            Kind::Duration(1, INT_MAX),
            "45s",
        ),
        Spec::new(
            "group.consumer.max.session.timeout.ms",
            Kind::Duration(1, INT_MAX),
            "1m",
        ),
        Spec::new(
            "group.consumer.min.assignment.interval.ms",
            Kind::Duration(0, INT_MAX),
            "0",
        ),
        Spec::new(
            "group.consumer.max.assignment.interval.ms",
            Kind::Duration(0, INT_MAX),
            "15s",
        ),
        Spec::new(
            "transaction.max.timeout.ms",
            Kind::Duration(1, INT_MAX),
            "15m",
        ),
        Spec::new(
            "transaction.abort.timed.out.transaction.cleanup.interval.ms",
            Kind::Duration(1, INT_MAX),
            "10s",
        ),
    ]],
    others: include_str!("broker_names.txt"),
    removed: super::removed::OF_BROKERS,
};

/// A count of minutes, or a duration that is one.
fn minutes(text: &str) -> Result<String, Wanted> {
    let whole =
        |length: Millis| (length.0 % Millis::MINUTE.0 == 0).then_some(length.0 / Millis::MINUTE.0);
    let plain = text.parse::<i64>().ok();
    match plain.or_else(|| literal::duration(text).and_then(whole)) {
        Some(count @ 1..=INT_MAX) => Ok(count.to_string()),
        Some(..=0) => Err(Wanted::AtLeast("1".into())),
        Some(_) => Err(Wanted::AtMost(INT_MAX.to_string())),
        None => Err(Wanted::WholeNumber),
    }
}

/// The broker's settings, read into the values that the engine uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokerConfig {
    pub first_retention_check: Millis,
    pub retention_check_interval: Millis,
    pub offsets_retention: Millis,
    pub offsets_check_interval: Millis,
    pub initial_rebalance_delay: Millis,
    pub session_timeouts: RangeInclusive<Millis>,
    pub partitions: u32,
    pub cleaner_backoff: Millis,
    /// These three are for groups under `group.protocol=consumer`.
    pub heartbeat_interval: Millis,
    pub session_timeout: Millis,
    pub assignment_interval: Millis,
    pub max_transaction_timeout: Millis,
    pub transactions_check_interval: Millis,
}

impl BrokerConfig {
    /// Kafka holds each of KIP-848's timers between two other settings.
    pub fn check(settings: &Settings) -> Result<(), Problem> {
        let millis = |name: &str| BROKER.value(settings, name).millis();
        let bound = |name: &str, by: Millis| {
            format!("{} ({name})", literal::print_duration(millis(name) + by))
        };
        for timer in [
            "heartbeat.interval.ms",
            "session.timeout.ms",
            "assignment.interval.ms",
        ] {
            let [own, least, most] =
                ["", "min.", "max."].map(|part| format!("group.consumer.{part}{timer}"));
            if millis(&own) < millis(&least) {
                return Err(Problem::invalid(
                    &own,
                    Wanted::AtLeast(bound(&least, Millis::ZERO)),
                ));
            } else if millis(&own) > millis(&most) {
                return Err(Problem::invalid(
                    &own,
                    Wanted::AtMost(bound(&most, Millis::ZERO)),
                ));
            }
        }
        let heartbeat = "group.consumer.heartbeat.interval.ms";
        let session = "group.consumer.session.timeout.ms";
        if millis(heartbeat) >= millis(session) {
            let least = bound(heartbeat, Millis::ONE);
            return Err(Problem::invalid(session, Wanted::AtLeast(least)));
        }
        Ok(())
    }

    pub fn new(settings: &Settings) -> Self {
        let value = |name| BROKER.value(settings, name);
        let millis = |name| value(name).millis();
        let offsets_minutes = value("offsets.retention.minutes").plain();
        Self {
            first_retention_check: millis("log.initial.task.delay.ms"),
            retention_check_interval: millis("log.retention.check.interval.ms"),
            offsets_retention: Millis::MINUTE.times(offsets_minutes.parse().unwrap_or(1)),
            offsets_check_interval: millis("offsets.retention.check.interval.ms"),
            initial_rebalance_delay: millis("group.initial.rebalance.delay.ms").max(Millis::ZERO),
            session_timeouts: millis("group.min.session.timeout.ms")
                ..=millis("group.max.session.timeout.ms"),
            partitions: value("num.partitions").number() as u32,
            cleaner_backoff: millis("log.cleaner.backoff.ms"),
            heartbeat_interval: millis("group.consumer.heartbeat.interval.ms"),
            session_timeout: millis("group.consumer.session.timeout.ms"),
            assignment_interval: millis("group.consumer.assignment.interval.ms"),
            max_transaction_timeout: millis("transaction.max.timeout.ms"),
            transactions_check_interval: millis(
                "transaction.abort.timed.out.transaction.cleanup.interval.ms",
            ),
        }
    }
}
