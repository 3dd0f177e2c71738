//! The code and settings that a consumer starts with.

use super::program::Program;
use super::settings::{CLASSIC_ONLY, CONSUMER_ONLY, DEAD_LETTERS, GROUP};
use crate::base::{Millis, Problem, Settings, Trouble, Value, Wanted};
use crate::kafka::client::Client;
use crate::kafka::config::{ConsumerConfig, GroupProtocol, ResetPolicy};
use crate::kafka::{Broker, TopicId, TopicPartition};
use std::rc::Rc;

/// What becomes of a record on which the handler throws, once its retries are spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnError {
    Stop,
    Skip,
    /// For ever.
    Retry,
    DeadLetter(TopicId),
}

/// What a consumer reads, the loop that it runs, and its settings.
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
    /// As `takes`, for an effect inside `async`.
    pub worker_takes: Millis,
    pub bug: bool,
    pub key_ttl: Millis,
    pub seen_ttl: Millis,
    pub handles_poison: bool,
    pub retries: u32,
    pub on_error: OnError,
}

impl Deployment {
    /// This deployment, with the changes laid over it.
    pub fn with(&self, changes: &Changes) -> Self {
        let mut settings = self.settings.clone();
        // A setting cannot be taken back, so a change of protocol drops those that it would refuse.
        if let Some(protocol) = changes.settings.get("group.protocol") {
            let foreign = if protocol.is("consumer") {
                &CLASSIC_ONLY[..]
            } else {
                &CONSUMER_ONLY
            };
            for name in foreign {
                settings.remove(name);
            }
        }
        settings.overlay(&changes.settings);
        Self {
            topics: changes.topics.as_ref().unwrap_or(&self.topics).clone(),
            assign: changes.assign.clone().or_else(|| {
                if changes.topics.is_none() {
                    self.assign.clone()
                } else {
                    None
                }
            }),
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
        if let Some(given) = self.settings.get(name) {
            return given.clone();
        }
        match self.client().behaviour().own_default(name) {
            Some(default) => Value::Text(default.into()),
            None => GROUP.value(&self.settings, name),
        }
    }

    pub fn client(&self) -> Client {
        let value = |name| GROUP.value(&self.settings, name);
        let stores_on_poll = value("enable.auto.offset.store").is("true");
        Client::named(&value("client").plain(), stores_on_poll)
            .expect("the catalog accepts only the names of clients")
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
        if self.value("enable.auto.commit").is("false") {
            config.auto_commit = None;
        }
        config
    }

    pub fn handling(&self, broker: &Broker) -> Handling {
        let ttl = |name| {
            Some(self.value(name).millis())
                .filter(|&ttl| ttl >= Millis::ZERO)
                .unwrap_or(Millis(i64::MAX))
        };
        let dead_letters = self.dead_letter_topic();
        let on_error = match dead_letters.and_then(|name| broker.find_topic(&name)) {
            Some(topic) => OnError::DeadLetter(topic.id),
            None if self.value("on-error").is("skip") => OnError::Skip,
            None if self.value("on-error").is("retry") => OnError::Retry,
            None => OnError::Stop,
        };
        let takes = self.value("takes").millis();
        let worker_takes = self.value("worker.takes").millis();
        Handling {
            takes,
            worker_takes: if worker_takes < Millis::ZERO {
                takes
            } else {
                worker_takes
            },
            bug: self.value("bug").is("true"),
            key_ttl: ttl("key.ttl"),
            seen_ttl: ttl("seen.ttl"),
            handles_poison: self.value("handles-poison").is("true"),
            retries: self.value("retries").number() as u32,
            on_error,
        }
    }

    /// What the client's constructor would refuse.
    pub fn check(&self) -> Result<(), Problem> {
        let config = self.consumer_config();
        self.check_protocol_settings(config.protocol)?;
        self.check_client_support(&config)?;
        match config.protocol {
            GroupProtocol::Classic => self.check_timeouts(&config),
            // The broker sets the session timeout and the heartbeat interval.
            GroupProtocol::Consumer => Ok(()),
        }
    }

    /// Refuses a setting that belongs to the other group protocol.
    fn check_protocol_settings(&self, protocol: GroupProtocol) -> Result<(), Problem> {
        let (foreign, other) = match protocol {
            GroupProtocol::Classic => (&CONSUMER_ONLY[..], "group.protocol=consumer"),
            GroupProtocol::Consumer => (&CLASSIC_ONLY[..], "group.protocol=classic"),
        };
        match foreign
            .iter()
            .find(|name| self.settings.get(name).is_some())
        {
            Some(name) => Err(Problem::new(name, Trouble::OnlyWith(other))),
            None => Ok(()),
        }
    }

    /// Refuses a value that only another client has.
    fn check_client_support(&self, config: &ConsumerConfig) -> Result<(), Problem> {
        let client = config.behaviour();
        let only_with_java = |word| Err(Problem::new(word, Trouble::OnlyWith("client=java")));
        let reset = self.value("auto.offset.reset").plain();
        let is_synonym = reset != config.reset.to_string();
        if is_synonym && !client.accepts_reset_synonyms() {
            return Err(Problem::invalid(&reset, Wanted::ResetPolicy));
        }
        if matches!(config.reset, ResetPolicy::ByDuration(_)) && !client.resets_by_duration() {
            return only_with_java(&reset);
        }
        if !client.accepts_assignors(&config.assignors) {
            return only_with_java("partition.assignment.strategy");
        }
        Ok(())
    }

    /// Refuses a classic member's timeouts if they do not fit together.
    fn check_timeouts(&self, config: &ConsumerConfig) -> Result<(), Problem> {
        if config.max_poll_interval < config.session_timeout
            && !config.behaviour().accepts_poll_interval_below_session()
        {
            return Err(Problem::new(
                "max.poll.interval.ms",
                Trouble::PollIntervalTooShort,
            ));
        }
        if config.heartbeat_interval >= config.session_timeout {
            let is_given = self.settings.get("heartbeat.interval.ms").is_some();
            let word = if is_given {
                "heartbeat.interval.ms"
            } else {
                "session.timeout.ms"
            };
            return Err(Problem::new(word, Trouble::HeartbeatTooSlow));
        }
        Ok(())
    }
}
