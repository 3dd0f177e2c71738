//! Settings that older runbooks and files have, and that Kafka has since removed. Its upgrade notes list them.

use crate::base::RemovedSetting;

const fn removed(
    name: &'static str,
    version: &'static str,
    successor: &'static str,
) -> RemovedSetting {
    RemovedSetting {
        name,
        version,
        successor,
    }
}

pub(super) const OF_TOPICS: &[RemovedSetting] = &[
    removed("message.format.version", "4.0", ""),
    removed("message.downconversion.enable", "4.0", ""),
    removed(
        "message.timestamp.difference.max.ms",
        "4.0",
        "message.timestamp.before.max.ms",
    ),
];

pub(super) const OF_BROKERS: &[RemovedSetting] = &[
    removed("log.message.format.version", "4.0", ""),
    removed("log.message.downconversion.enable", "4.0", ""),
    removed(
        "log.message.timestamp.difference.max.ms",
        "4.0",
        "log.message.timestamp.before.max.ms",
    ),
    removed("inter.broker.protocol.version", "4.0", ""),
    removed("offsets.commit.required.acks", "4.0", ""),
    removed(
        "delegation.token.master.key",
        "4.0",
        "delegation.token.secret.key",
    ),
    removed("auto.include.jmx.reporter", "4.0", "metric.reporters"),
    removed("broker.id.generation.enable", "4.0", ""),
    removed("reserved.broker.max.id", "4.0", ""),
    removed("control.plane.listener.name", "4.0", ""),
    removed("zookeeper.connect", "4.0", ""),
    removed("zookeeper.connection.timeout.ms", "4.0", ""),
    removed("zookeeper.session.timeout.ms", "4.0", ""),
    removed("zookeeper.set.acl", "4.0", ""),
    removed("port", "3.0", "listeners"),
    removed("host.name", "3.0", "listeners"),
    removed("advertised.port", "3.0", "advertised.listeners"),
    removed("advertised.host.name", "3.0", "advertised.listeners"),
];

/// Those of 2.0 went with the consumer that kept its offsets in ZooKeeper.
pub const REMOVED_FROM_CONSUMERS: &[RemovedSetting] = &[
    removed("auto.include.jmx.reporter", "4.0", "metric.reporters"),
    removed("zookeeper.connect", "2.0", "bootstrap.servers"),
    removed("auto.commit.enable", "2.0", "enable.auto.commit"),
    removed("consumer.timeout.ms", "2.0", ""),
    removed("offsets.storage", "2.0", ""),
    removed("dual.commit.enabled", "2.0", ""),
];
