//! The code and settings that a consumer starts with.

use super::program::Program;
use crate::base::{Catalog, Kind, Millis, Problem, Settings, Spec, Trouble, Value};
use crate::kafka::TopicId;
use crate::kafka::config::{CONSUMER_NAMES, CONSUMER_SPECS, ConsumerConfig};
use std::rc::Rc;

const APPLICATION_SPECS: &[Spec] = &[
    Spec::new("takes", Kind::Duration(0, Millis::DAY.times(365).0), "100ms"),
    Spec::new("bug", Kind::FLAG, "false"),
    Spec::new("key.ttl", Kind::Duration(-1, i64::MAX), "-1"),
    Spec::new("seen.ttl", Kind::Duration(-1, i64::MAX), "-1"),
    Spec::new("poll.timeout", Kind::Duration(1, Millis::DAY.0), "1s"),
];

/// What `group` and `start` accept: the consumer's settings and the application's own.
pub static GROUP: Catalog = Catalog { modelled: &[CONSUMER_SPECS, APPLICATION_SPECS], others: CONSUMER_NAMES };

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deployment {
    pub topics: Rc<[TopicId]>,
    pub program: Rc<Program>,
    pub settings: Settings,
}

/// The parts of a deployment that one command names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub topics: Option<Rc<[TopicId]>>,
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
}

impl Deployment {
    pub fn with(&self, changes: &Changes) -> Self {
        let mut settings = self.settings.clone();
        settings.overlay(&changes.settings);
        Self {
            topics: changes.topics.as_ref().unwrap_or(&self.topics).clone(),
            program: changes.program.as_ref().unwrap_or(&self.program).clone(),
            settings,
        }
    }

    /// The value in force, given or not.
    pub fn value(&self, name: &str) -> Value {
        if name == "enable.auto.commit" && self.settings.get(name).is_none() && self.program.commits() {
            return Value::Text("false".into());
        }
        GROUP.value(&self.settings, name)
    }

    pub fn consumer_config(&self) -> ConsumerConfig {
        let mut config = ConsumerConfig::new(&self.settings);
        config.auto_commit.take_if(|_| self.value("enable.auto.commit").is("false"));
        config
    }

    pub fn handling(&self) -> Handling {
        let ttl = |name| Some(self.value(name).millis()).filter(|&ttl| ttl >= Millis::ZERO).unwrap_or(Millis(i64::MAX));
        Handling {
            takes: self.value("takes").millis(),
            bug: self.value("bug").is("true"),
            key_ttl: ttl("key.ttl"),
            seen_ttl: ttl("seen.ttl"),
        }
    }

    /// What `KafkaConsumer`'s constructor would refuse.
    pub fn check(&self) -> Result<(), Problem> {
        let config = self.consumer_config();
        let given = self.settings.get("heartbeat.interval.ms").is_some();
        let blamed = if given { "heartbeat.interval.ms" } else { "session.timeout.ms" };
        if config.heartbeat_interval < config.session_timeout {
            Ok(())
        } else {
            Err(Problem::new(blamed, Trouble::HeartbeatTooSlow))
        }
    }
}
