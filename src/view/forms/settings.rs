//! Which settings each form offers, and their fields.

use super::field::{Control, Field, Section};
use crate::base::{Settings, Value};
use crate::text::{Message, message};

/// Each section of a form, with its keys parted by spaces. The keys in no section are shown at once.
type Layout = &'static [(Option<Section>, &'static str)];

pub(super) const TOPIC_KEYS: Layout = &[
    (
        None,
        "retention.ms segment.ms retention.bytes segment.bytes",
    ),
    (
        Some(Section::More),
        "message.timestamp.type message.timestamp.before.max.ms message.timestamp.after.max.ms \
         max.message.bytes",
    ),
    (
        Some(Section::Compaction),
        "cleanup.policy min.cleanable.dirty.ratio delete.retention.ms min.compaction.lag.ms \
         max.compaction.lag.ms",
    ),
];

pub(super) const CONSUMER_KEYS: Layout = &[
    (None, "auto.offset.reset max.poll.records"),
    (
        Some(Section::More),
        "enable.auto.commit auto.commit.interval.ms session.timeout.ms heartbeat.interval.ms \
         max.poll.interval.ms takes worker.takes workers bug key.ttl seen.ttl",
    ),
    (
        Some(Section::Rebalances),
        "group.protocol partition.assignment.strategy group.remote.assignor metadata.max.age.ms \
         on-assign on-revoke",
    ),
    (
        Some(Section::PoisonRecords),
        "on-error retries backoff delay handles-poison",
    ),
    (
        Some(Section::Client),
        "client ack-mode fix-tx-offsets enable.auto.offset.store isolation.level transaction.timeout.ms",
    ),
];

pub(super) const BROKER_KEYS: Layout = &[
    (
        None,
        "log.retention.check.interval.ms offsets.retention.minutes \
         offsets.retention.check.interval.ms group.initial.rebalance.delay.ms",
    ),
    (
        Some(Section::More),
        "log.cleaner.backoff.ms group.consumer.heartbeat.interval.ms \
         group.consumer.session.timeout.ms",
    ),
];

/// A field for each key. `otherwise` has the value that applies to a key that is not `given`.
pub(super) fn fields(
    layout: Layout,
    given: &Settings,
    otherwise: &dyn Fn(&str) -> Value,
) -> Vec<Field> {
    let mut fields = Vec::new();
    for &(section, keys) in layout {
        for key in keys.split_whitespace() {
            let value = given.get(key).map(Value::to_string).unwrap_or_default();
            let mut field = Field::new(key, Control::Open, &value);
            // A setting cannot be taken back, only given again.
            if value.is_empty() {
                field.unset = Some(unset(key, &otherwise(key)));
            }
            field.present = value;
            field.section = section;
            fields.push(field);
        }
    }
    fields
}

/// What applies to a setting that is not given.
fn unset(key: &str, default: &Value) -> Message {
    if key == "enable.auto.commit" {
        message!("forms-unset-auto-commit")
    } else if default.number() == i64::MAX {
        message!("forms-unset-no-limit")
    } else {
        message!("forms-unset-default", value = default.to_string())
    }
}
