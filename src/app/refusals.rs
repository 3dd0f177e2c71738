//! The deployments that a client, or the container around it, would refuse.

use super::program::{Op, Verb};
use super::settings::{CLASSIC_ONLY, CONSUMER_ONLY, SPRING_ONLY};
use super::{AckMode, Deployment, OnAssign, OnRevoke};
use crate::base::{LoopFlaw, Problem, Trouble, Wanted};
use crate::kafka::client::{Container, OffsetStore};
use crate::kafka::config::{ConsumerConfig, GroupProtocol, ResetPolicy};

fn only_with(word: &str, other: &'static str) -> Result<(), Problem> {
    Err(Problem::new(word, Trouble::OnlyWith(other)))
}

fn conflict(word: &str, other: &'static str) -> Result<(), Problem> {
    Err(Problem::new(word, Trouble::Conflict(other)))
}

impl Deployment {
    /// What the client's constructor would refuse.
    pub fn check(&self) -> Result<(), Problem> {
        let config = self.consumer_config();
        self.check_protocol_settings(config.protocol)?;
        self.check_client_support(&config)?;
        self.check_steps(&config)?;
        match self.container() {
            Some(container) => self.check_listener(container)?,
            None => self.check_own_loop()?,
        }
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
        let only_with_java = |word| only_with(word, "client=java");
        let reset = self.value("auto.offset.reset").plain();
        let is_synonym = reset != config.reset.to_string();
        if is_synonym && !client.accepts_reset_synonyms() {
            return Err(Problem::invalid(&reset, Wanted::ResetPolicy));
        }
        let has_policy = match config.reset {
            ResetPolicy::ByDuration(_) => client.resets_by_duration(),
            ResetPolicy::None => client.reset_error_word().is_some(),
            ResetPolicy::Earliest | ResetPolicy::Latest => true,
        };
        if !has_policy {
            return only_with_java(&reset);
        }
        let memberships = [
            (
                "group.protocol=consumer",
                config.protocol == GroupProtocol::Consumer,
            ),
            ("group.instance.id", config.instance_id.is_some()),
            ("assign", self.assign.is_some()),
        ];
        if let Some((word, _)) = memberships.into_iter().find(|&(_, is_used)| is_used)
            && !client.has_other_memberships()
        {
            return only_with_java(word);
        }
        if let Some(name) = SPRING_ONLY
            .into_iter()
            .find(|name| self.settings.get(name).is_some())
            && self.container() != Some(Container::Spring)
        {
            return only_with(name, "client=spring");
        }
        if !client.accepts_assignors(&config.assignors) {
            return only_with_java("partition.assignment.strategy");
        }
        Ok(())
    }

    /// Refuses a step that only another client has.
    fn check_steps(&self, config: &ConsumerConfig) -> Result<(), Problem> {
        if self.program.has(Verb::Store) {
            match config.behaviour().offset_store() {
                OffsetStore::Positions => return only_with("store", "client=librdkafka"),
                OffsetStore::OnPoll => return conflict("store", "enable.auto.offset.store=true"),
                OffsetStore::ByApplication => {}
            }
        }
        if self.program.has(Verb::Ack) && !self.ack_mode().is_some_and(AckMode::is_manual) {
            return only_with("ack", "client=spring ack-mode=manual");
        }
        Ok(())
    }

    /// Refuses a `catch` around the batch, if a worker has the batch.
    fn check_own_loop(&self) -> Result<(), Problem> {
        let on_error = self.value("on-error").plain();
        let is_in_worker = self
            .program
            .blocks_at(self.program.first_each())
            .any(|block| block == Verb::Async);
        if is_in_worker && self.catches_batch() {
            return conflict(&format!("on-error={on_error}"), "async(each(...))");
        }
        Ok(())
    }

    /// Refuses what has no place in a listener, or beside one.
    fn check_listener(&self, container: Container) -> Result<(), Problem> {
        let program = &self.program;
        let end = program.end_of(program.first_each());
        let ack_mode = self.ack_mode();
        for (index, &op) in program.ops().iter().enumerate() {
            let Op::Step(verb) = op else { continue };
            let fits = match verb {
                Verb::Poll => index == 0,
                Verb::Each => index == 1,
                Verb::Commit => {
                    index == end + 1 && matches!(ack_mode, Some(AckMode::Batch | AckMode::Manual))
                }
                Verb::CommitRecord if container == Container::Spring => {
                    index + 1 == end && ack_mode == Some(AckMode::Record)
                }
                Verb::CommitOffset => container == Container::KafkaJs,
                Verb::CommitDone | Verb::Txn => false,
                Verb::Relay => index > end,
                _ => (2..end).contains(&index),
            };
            if !fits {
                return Err(Problem::new(
                    &program.step(index).word(),
                    Trouble::Loop(LoopFlaw::NotInListener),
                ));
            }
        }
        let on_error = self.value("on-error").plain();
        if self.catches_batch() {
            return only_with(&format!("on-error={on_error}"), "client=java");
        }
        match container {
            Container::Spring
                if self.value("enable.auto.commit").is("true") && ack_mode.is_some() =>
            {
                conflict(
                    &format!("ack-mode={}", self.value("ack-mode")),
                    "enable.auto.commit=true",
                )
            }
            Container::Spring if self.assign.is_some() && self.on_assign() != OnAssign::Nothing => {
                conflict("on-assign", "assign")
            }
            Container::KafkaJs if self.on_revoke() != OnRevoke::Nothing => {
                only_with("on-revoke", "client=java")
            }
            Container::Spring | Container::KafkaJs => Ok(()),
        }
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
        if config.idle_heartbeat_interval() >= config.session_timeout {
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
