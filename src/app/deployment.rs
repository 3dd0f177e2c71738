//! The code and settings that a consumer starts with.

use super::AckMode;
use super::program::{Program, Step, Verb};
use super::settings::{CLASSIC_ONLY, CONSUMER_ONLY, DEAD_LETTERS, GROUP, SPRING_ONLY};
use crate::base::{Settings, Value};
use crate::kafka::client::{Client, Container};
use crate::kafka::config::ConsumerConfig;
use crate::kafka::{TopicId, TopicPartition};
use std::rc::Rc;

/// What a consumer reads, the loop that it runs, and its settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deployment {
    pub topics: Rc<[TopicId]>,
    /// The partitions of a consumer that names its own.
    pub assign: Option<Rc<[TopicPartition]>>,
    /// The loop as the scenario gives it.
    pub written: Rc<Program>,
    /// The loop that runs: the same, but with a container's own commit in its place.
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
        // So does a change of client.
        if changes
            .settings
            .get("client")
            .is_some_and(|client| !client.is("spring"))
        {
            for name in SPRING_ONLY {
                settings.remove(name);
            }
        }
        settings.overlay(&changes.settings);
        let written = changes.program.as_ref().unwrap_or(&self.written);
        let mut changed = Self {
            topics: changes.topics.as_ref().unwrap_or(&self.topics).clone(),
            assign: changes.assign.clone().or_else(|| {
                if changes.topics.is_none() {
                    self.assign.clone()
                } else {
                    None
                }
            }),
            written: written.clone(),
            program: written.clone(),
            settings,
        };
        if let Some(program) = changed.loop_of_container() {
            changed.program = Rc::new(program);
        }
        changed
    }

    /// The value in force, given or not.
    pub fn value(&self, name: &str) -> Value {
        if let Some(given) = self.settings.get(name) {
            return given.clone();
        }
        let default = self
            .implied(name)
            .or(self.client().behaviour().own_default(name));
        GROUP.value_or(&self.settings, name, default)
    }

    /// The default that follows from the loop, or from another setting.
    fn implied(&self, name: &str) -> Option<&'static str> {
        let has = |verb| self.written.has(verb);
        let on_error = || self.value("on-error");
        match (name, self.container()) {
            ("enable.auto.commit", None) => self.written.commits().then_some("false"),
            ("enable.auto.commit", Some(Container::KafkaJs)) => {
                (has(Verb::CommitRecord) || has(Verb::CommitOffset)).then_some("false")
            }
            ("enable.auto.offset.store", _) => has(Verb::Store).then_some("false"),
            ("ack-mode", _) => has(Verb::CommitRecord).then_some("record"),
            ("retries", Some(Container::Spring)) => (!on_error().is("stop")).then_some("9"),
            ("retries" | "backoff", Some(Container::KafkaJs))
                if on_error().is("stop") || on_error().is("retry") =>
            {
                Some(if name == "retries" { "5" } else { "300ms" })
            }
            _ => None,
        }
    }

    pub fn client(&self) -> Client {
        let store = self.settings.get("enable.auto.offset.store");
        let stores_on_poll = store.map_or(!self.written.has(Verb::Store), |given| given.is("true"));
        Client::named(
            &GROUP.value(&self.settings, "client").plain(),
            stores_on_poll,
        )
        .expect("the catalog accepts only the names of clients")
    }

    pub fn container(&self) -> Option<Container> {
        self.client().behaviour().container()
    }

    /// The written loop with a container's commit, wherever the scenario put that. None if there is no container.
    fn loop_of_container(&self) -> Option<Program> {
        let container = self.container()?;
        let mut steps = self.written.steps();
        let is = |step: Option<&Option<Step>>, verb| step == Some(&Some(Step::from(verb)));
        let mut end = self.written.end_of(self.written.last_each());
        if is(steps.get(end + 1), Verb::Commit) {
            steps.remove(end + 1);
        }
        if container == Container::Spring && is(steps.get(end - 1), Verb::CommitRecord) {
            end -= 1;
            steps.remove(end);
        }
        match self.ack_mode() {
            Some(AckMode::Batch | AckMode::Manual) => {
                steps.insert(end + 1, Some(Verb::Commit.into()))
            }
            Some(AckMode::Record) => steps.insert(end, Some(Verb::CommitRecord.into())),
            Some(AckMode::ManualImmediate) | None => {}
        }
        Program::new(&steps).ok()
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
        let poll_timeout = self.value("poll.timeout").millis();
        let mut config = ConsumerConfig::new(&self.settings, self.client(), poll_timeout);
        if self.value("enable.auto.commit").is("false") {
            config.auto_commit = None;
        }
        config
    }
}
