//! A consumer's settings.

use super::{INT_MAX, LONG_MAX};
use crate::base::{Catalog, Kind, Millis, Settings, Spec, Wanted, literal};
use crate::kafka::assignor::Assignor;
use crate::kafka::client::{AutoCommitTimer, Behaviour, Client};
use crate::kafka::ids::is_legal_name;
use std::fmt;
use std::rc::Rc;

/// The consumer settings that are modelled, with the Java client's defaults.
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
    Spec::new(
        "isolation.level",
        Kind::Choice(&["read_uncommitted", "read_committed"]),
        "read_uncommitted",
    ),
    Spec::new(
        "group.protocol",
        Kind::Choice(&["classic", "consumer"]),
        "classic",
    ),
    Spec::new(
        "partition.assignment.strategy",
        Kind::Text(Assignor::check_list),
        "range,cooperative-sticky",
    ),
    Spec::new(
        "group.remote.assignor",
        Kind::Choice(&["uniform", "range"]),
        "uniform",
    ),
    Spec::new("group.instance.id", Kind::Text(instance_id), ""),
];

/// `group.protocol`: how a group's members come by their partitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupProtocol {
    Classic,
    /// KIP-848.
    Consumer,
}

/// The names of Kafka's other consumer settings, one a line.
pub const CONSUMER_NAMES: &str = include_str!("consumer_names.txt");

static CONSUMER: Catalog = Catalog {
    modelled: &[CONSUMER_SPECS],
    others: "",
    removed: &[],
};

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
            // All but the first of each are librdkafka's words.
            "earliest" | "smallest" | "beginning" => Some(Self::Earliest),
            "latest" | "largest" | "end" => Some(Self::Latest),
            "none" | "error" => Some(Self::None),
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
            Self::ByDuration(length) => {
                write!(f, "by_duration:{}", literal::print_iso_duration(*length))
            }
        }
    }
}

/// Kafka holds it to the rule for a topic's name. Here an empty one takes the setting back.
fn instance_id(text: &str) -> Result<String, Wanted> {
    if text.is_empty() || is_legal_name(text) {
        Ok(text.into())
    } else {
        Err(Wanted::TopicName)
    }
}

/// Checks an `auto.offset.reset`. A synonym is kept as written, since not every client accepts it.
fn reset_policy(text: &str) -> Result<String, Wanted> {
    match ResetPolicy::parse(text).ok_or(Wanted::ResetPolicy)? {
        policy @ ResetPolicy::ByDuration(_) => Ok(policy.to_string()),
        ResetPolicy::Earliest | ResetPolicy::Latest | ResetPolicy::None => {
            Ok(text.to_ascii_lowercase())
        }
    }
}

/// A consumer's settings, read into the values that the engine uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConsumerConfig {
    pub client: Client,
    pub reset: ResetPolicy,
    /// The interval, if the client itself commits. A container's commits are not its.
    pub auto_commit: Option<Millis>,
    pub max_poll_records: usize,
    pub session_timeout: Millis,
    pub heartbeat_interval: Millis,
    /// How long an empty poll lasts. A client with no heartbeat thread sends none meanwhile.
    pub poll_timeout: Millis,
    pub max_poll_interval: Millis,
    pub max_partition_fetch_bytes: u64,
    pub metadata_max_age: Millis,
    pub request_timeout: Millis,
    pub reads_committed: bool,
    pub protocol: GroupProtocol,
    /// In order of preference. Under `GroupProtocol::Consumer`, the one that the broker is asked to use.
    pub assignors: Rc<[Assignor]>,
    pub instance_id: Option<Rc<str>>,
}

impl ConsumerConfig {
    pub fn new(settings: &Settings, client: Client, poll_timeout: Millis) -> Self {
        let value = |name| CONSUMER.value_or(settings, name, client.behaviour().own_default(name));
        let protocol = if value("group.protocol").is("consumer") {
            GroupProtocol::Consumer
        } else {
            GroupProtocol::Classic
        };
        let assignors = match protocol {
            GroupProtocol::Classic => value("partition.assignment.strategy"),
            GroupProtocol::Consumer => value("group.remote.assignor"),
        };
        let max_poll_records = value("max.poll.records").number() as usize;
        Self {
            client,
            protocol,
            poll_timeout,
            assignors: assignors
                .plain()
                .split(',')
                .filter_map(Assignor::named)
                .collect(),
            instance_id: Some(value("group.instance.id").plain())
                .filter(|id| !id.is_empty())
                .map(Rc::from),
            reads_committed: value("isolation.level").is("read_committed"),
            reset: ResetPolicy::parse(&value("auto.offset.reset").plain())
                .unwrap_or(ResetPolicy::Latest),
            auto_commit: (value("enable.auto.commit").is("true")
                && client.behaviour().auto_commit_timer() != AutoCommitTimer::BetweenRecords)
                .then(|| value("auto.commit.interval.ms").millis()),
            max_poll_records: client.behaviour().records_per_poll(max_poll_records),
            session_timeout: value("session.timeout.ms").millis(),
            heartbeat_interval: value("heartbeat.interval.ms").millis(),
            max_poll_interval: value("max.poll.interval.ms").millis(),
            max_partition_fetch_bytes: value("max.partition.fetch.bytes").number().unsigned_abs(),
            metadata_max_age: value("metadata.max.age.ms").millis(),
            request_timeout: value("request.timeout.ms").millis(),
        }
    }

    /// What its client does where clients differ.
    pub fn behaviour(&self) -> &dyn Behaviour {
        self.client.behaviour()
    }

    /// The time between the heartbeats of a classic member that is idle.
    pub fn idle_heartbeat_interval(&self) -> Millis {
        if self.behaviour().has_heartbeat_thread() {
            self.heartbeat_interval
        } else {
            self.whole_polls(self.heartbeat_interval)
        }
    }

    /// The length of the fewest empty polls, and at least one, that last this long.
    pub fn whole_polls(&self, length: Millis) -> Millis {
        self.poll_timeout
            .times((length.0 - 1).max(0) / self.poll_timeout.0 + 1)
    }

    /// Whether it keeps its partitions while it rejoins, which takes every one of its assignors.
    pub fn is_cooperative(&self) -> bool {
        self.assignors
            .iter()
            .all(|&assignor| assignor == Assignor::CooperativeSticky)
    }
}
