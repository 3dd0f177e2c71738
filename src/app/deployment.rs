//! The code and settings that a consumer starts with.

use super::program::Program;
use crate::base::{Catalog, Kind, Millis, Problem, Settings, Spec, Trouble, Value, Wanted};
use crate::kafka::assignor::Assignor;
use crate::kafka::config::{
    CONSUMER_NAMES, CONSUMER_SPECS, Client, ConsumerConfig, GroupProtocol, ResetPolicy,
};
use crate::kafka::{Broker, Topic, TopicId, TopicPartition};
use std::rc::Rc;

const APPLICATION_SPECS: &[Spec] = &[
    Spec::new(
        "takes",
        Kind::Duration(0, Millis::DAY.times(365).0),
        "100ms",
    ),
    Spec::new("bug", Kind::FLAG, "false"),
    Spec::new("key.ttl", Kind::Duration(-1, i64::MAX), "-1"),
    Spec::new("seen.ttl", Kind::Duration(-1, i64::MAX), "-1"),
    Spec::new("poll.timeout", Kind::Duration(1, Millis::DAY.0), "1s"),
    Spec::new("client", Kind::Choice(&["java", "librdkafka"]), "java"),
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
const CLASSIC_ONLY: [&str; 3] = [
    "session.timeout.ms",
    "heartbeat.interval.ms",
    "partition.assignment.strategy",
];
const CONSUMER_ONLY: [&str; 1] = ["group.remote.assignor"];

const DEAD_LETTERS: &str = "dlq:";

fn on_error(text: &str) -> Result<String, Wanted> {
    let lower = text.to_ascii_lowercase();
    match text
        .get(DEAD_LETTERS.len()..)
        .filter(|_| lower.starts_with(DEAD_LETTERS))
    {
        Some(topic) if Topic::is_legal_name(topic) => Ok(format!("{DEAD_LETTERS}{topic}")),
        None if ["stop", "skip", "retry"].contains(&&*lower) => Ok(lower),
        _ => Err(Wanted::OnError),
    }
}

/// What becomes of a record on which the handler throws, once its retries are spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnError {
    Stop,
    Skip,
    /// For ever.
    Retry,
    DeadLetter(TopicId),
}

/// What `group` and `start` accept: the consumer's settings and the application's own.
pub static GROUP: Catalog = Catalog {
    modelled: &[CONSUMER_SPECS, APPLICATION_SPECS],
    others: CONSUMER_NAMES,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deployment {
    pub topics: Rc<[TopicId]>,
    /// The partitions of a consumer that names its own.
    pub assign: Option<Rc<[TopicPartition]>>,
    pub program: Rc<Program>,
    pub settings: Settings,
}

/// The parts of a deployment that one command names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub topics: Option<Rc<[TopicId]>>,
    pub assign: Option<Rc<[TopicPartition]>>,
    pub program: Option<Rc<Program>>,
    pub settings: Settings,
}

/// The settings that a record's handler goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    pub takes: Millis,
    pub bug: bool,
    pub key_ttl: Millis,
    pub seen_ttl: Millis,
    pub handles_poison: bool,
    pub retries: u32,
    pub on_error: OnError,
}

impl Deployment {
    pub fn with(&self, changes: &Changes) -> Self {
        let mut settings = self.settings.clone();
        // A setting cannot be taken back, so a change of protocol drops those that it would refuse.
        if let Some(protocol) = changes.settings.get("group.protocol") {
            let foreign = if protocol.is("consumer") {
                &CLASSIC_ONLY[..]
            } else {
                &CONSUMER_ONLY
            };
            foreign.iter().for_each(|name| settings.remove(name));
        }
        settings.overlay(&changes.settings);
        Self {
            topics: changes.topics.as_ref().unwrap_or(&self.topics).clone(),
            assign: changes
                .assign
                .clone()
                .or_else(|| self.assign.clone().filter(|_| changes.topics.is_none())),
            program: changes.program.as_ref().unwrap_or(&self.program).clone(),
            settings,
        }
    }

    /// The value in force, given or not.
    pub fn value(&self, name: &str) -> Value {
        if name == "enable.auto.commit"
            && self.settings.get(name).is_none()
            && self.program.commits()
        {
            return Value::Text("false".into());
        }
        let default = || {
            self.client()
                .default_for(name)
                .unwrap_or_else(|| GROUP.value(&self.settings, name))
        };
        self.settings.get(name).cloned().unwrap_or_else(default)
    }

    pub fn client(&self) -> Client {
        let value = |name| GROUP.value(&self.settings, name);
        match value("client").is("java") {
            true => Client::Java,
            false => Client::Librdkafka {
                stores_on_poll: value("enable.auto.offset.store").is("true"),
            },
        }
    }

    pub fn dead_letter_topic(&self) -> Option<String> {
        self.value("on-error")
            .plain()
            .strip_prefix(DEAD_LETTERS)
            .map(String::from)
    }

    /// The names of the topics that it writes to.
    pub fn outputs(&self) -> impl Iterator<Item = String> {
        self.program
            .outputs()
            .map(|topic| topic.to_string())
            .chain(self.dead_letter_topic())
    }

    pub fn consumer_config(&self) -> ConsumerConfig {
        let mut config = ConsumerConfig::new(&self.settings, self.client());
        config
            .auto_commit
            .take_if(|_| self.value("enable.auto.commit").is("false"));
        config
    }

    pub fn handling(&self, broker: &Broker) -> Handling {
        let ttl = |name| {
            Some(self.value(name).millis())
                .filter(|&ttl| ttl >= Millis::ZERO)
                .unwrap_or(Millis(i64::MAX))
        };
        Handling {
            takes: self.value("takes").millis(),
            bug: self.value("bug").is("true"),
            key_ttl: ttl("key.ttl"),
            seen_ttl: ttl("seen.ttl"),
            handles_poison: self.value("handles-poison").is("true"),
            retries: self.value("retries").number() as u32,
            on_error: match self
                .dead_letter_topic()
                .and_then(|name| broker.find_topic(&name))
            {
                Some(topic) => OnError::DeadLetter(topic.id),
                None if self.value("on-error").is("skip") => OnError::Skip,
                None if self.value("on-error").is("retry") => OnError::Retry,
                None => OnError::Stop,
            },
        }
    }

    /// What the client's constructor would refuse.
    pub fn check(&self) -> Result<(), Problem> {
        let (config, is_given) = (self.consumer_config(), |name: &&str| {
            self.settings.get(name).is_some()
        });
        let (reset, is_java) = (
            self.value("auto.offset.reset").plain(),
            config.client == Client::Java,
        );
        let (foreign, other) = match config.protocol {
            GroupProtocol::Classic => (&CONSUMER_ONLY[..], "group.protocol=consumer"),
            GroupProtocol::Consumer => (&CLASSIC_ONLY[..], "group.protocol=classic"),
        };
        let is_mixed =
            !config.is_cooperative() && config.assignors.contains(&Assignor::CooperativeSticky);
        let (word, trouble) = match foreign.iter().copied().find(is_given) {
            Some(name) => (name, Trouble::OnlyWith(other)),
            None if is_java && reset != config.reset.to_string() => {
                (&*reset, Trouble::Invalid(Wanted::ResetPolicy))
            }
            None if !is_java && matches!(config.reset, ResetPolicy::ByDuration(_)) => {
                (&*reset, Trouble::OnlyWith("client=java"))
            }
            None if !is_java && (is_mixed || config.assignors.contains(&Assignor::Sticky)) => (
                "partition.assignment.strategy",
                Trouble::OnlyWith("client=java"),
            ),
            None if config.protocol == GroupProtocol::Consumer => return Ok(()),
            None if !is_java && config.max_poll_interval < config.session_timeout => {
                ("max.poll.interval.ms", Trouble::PollIntervalTooShort)
            }
            None if config.heartbeat_interval < config.session_timeout => return Ok(()),
            None if is_given(&"heartbeat.interval.ms") => {
                ("heartbeat.interval.ms", Trouble::HeartbeatTooSlow)
            }
            None => ("session.timeout.ms", Trouble::HeartbeatTooSlow),
        };
        Err(Problem::new(word, trouble))
    }
}
