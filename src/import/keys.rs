//! What a key of a properties file or of Spring's configuration stands for.

use crate::app::GROUP;
use crate::base::Catalog;
use crate::kafka::config::{BROKER, CONSUMER_SPECS, TOPIC};

/// What a key sets.
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    GroupId,
    InstanceId,
    Concurrency,
    /// The document that has it applies only under one of Spring's profiles.
    Profile,
    /// By Kafka's name for it, or the scenario's.
    Consumer(&'static str),
    Broker(&'static str),
    Topic(&'static str),
    Private,
    Unknown,
}

/// A key's meaning, and where it stands among keys of the same meaning.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub meaning: Meaning,
    /// 0 outside Spring. In Spring, a higher one overrides a lower one.
    pub rank: u8,
}

/// Spring's prefixes, in their `relaxed` form and with their ranks. A longer one comes before any that it begins with.
const SPRING_PREFIXES: [(&str, u8); 3] = [
    ("consumerproperties", 3),
    ("consumer", 2),
    ("properties", 1),
];

/// Whether its value may be a password, a JAAS line, a host or an address.
pub(super) fn is_private(key: &str) -> bool {
    const SIGNS: &str = "password secret token jaas sasl ssl credential username server listeners host url address voters zookeeper";
    let key = key.to_lowercase();
    SIGNS.split(' ').any(|sign| key.contains(sign))
}

/// Spring takes `group-id`, `groupId` and `GROUP_ID` for one name.
pub(super) fn relaxed(key: &str) -> String {
    let letters = key.chars().filter(char::is_ascii_alphanumeric);
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

/// The catalog's own copy of the name, if it has or once had such a setting.
fn known(catalog: &Catalog, key: &str) -> Option<&'static str> {
    let removed = catalog.removed.iter().map(|removed| removed.name);
    catalog.names().chain(removed).find(|&name| name == key)
}

/// For a key in its `relaxed` form. Spring's own names for durations have no `ms`.
fn of_consumer(key: &str) -> Option<Meaning> {
    let is_it = |name: &&str| {
        relaxed(name) == key
            || name
                .strip_suffix(".ms")
                .is_some_and(|stem| relaxed(stem) == key)
    };
    match key {
        "groupid" => Some(Meaning::GroupId),
        "groupinstanceid" => Some(Meaning::InstanceId),
        _ => CONSUMER_SPECS
            .iter()
            .map(|spec| spec.name)
            .find(is_it)
            .map(Meaning::Consumer),
    }
}

fn of_spring(key: &str) -> Option<Key> {
    let key = relaxed(key);
    // A part of a file may have been copied without the keys above it.
    let key = key.strip_prefix("spring").unwrap_or(&key);
    let (meaning, rank) = match key.strip_prefix("kafka").unwrap_or(key) {
        "profiles" | "configactivateonprofile" => (Meaning::Profile, 0),
        "listenerackmode" => (Meaning::Consumer("ack-mode"), 2),
        "listenerpolltimeout" => (Meaning::Consumer("poll.timeout"), 2),
        "listenerconcurrency" => (Meaning::Concurrency, 2),
        key => SPRING_PREFIXES
            .into_iter()
            .find_map(|(prefix, rank)| Some((of_consumer(key.strip_prefix(prefix)?)?, rank)))?,
    };
    Some(Key { meaning, rank })
}

/// For a name as Kafka spells it. Where two catalogs have it, the one that simulates it comes first.
fn of_kafka(key: &str) -> Option<Meaning> {
    let simulated = |catalog: &Catalog| catalog.spec(key).map(|spec| spec.name);
    let of_client = match key {
        "enable.auto.offset.store" => simulated(&GROUP).map(Meaning::Consumer),
        "group.id" => Some(Meaning::GroupId),
        _ if CONSUMER_SPECS.iter().any(|spec| spec.name == key) => of_consumer(&relaxed(key)),
        _ => None,
    };
    of_client
        .or(simulated(&BROKER).map(Meaning::Broker))
        .or(simulated(&TOPIC).map(Meaning::Topic))
        .or_else(|| known(&BROKER, key).map(Meaning::Broker))
        .or_else(|| {
            known(&GROUP, key)
                .filter(|_| simulated(&GROUP).is_none())
                .map(Meaning::Consumer)
        })
        .or_else(|| known(&TOPIC, key).map(Meaning::Topic))
}

impl Key {
    pub fn of(key: &str) -> Self {
        let plain = |meaning| Self { meaning, rank: 0 };
        let other = if is_private(key) {
            Meaning::Private
        } else {
            Meaning::Unknown
        };
        of_kafka(key)
            .map(plain)
            .or_else(|| of_spring(key))
            .unwrap_or(plain(other))
    }
}
