//! The commands that start and end consumers.

use super::declare::remark_on_group;
use super::{Notice, Options, World};
use crate::app::program::{Program, Verb};
use crate::app::{Deployment, Ending, Event, Life, Process, Running, Whereabouts};
use crate::base::{Cause, Limit, Millis, Problem, Sink, Trouble};
use crate::kafka::consumer::{Consumer, Identity};
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{ConsumerId, GroupId};
use std::collections::VecDeque;
use std::rc::Rc;

impl World {
    /// Starts a new consumer, or one that is down again.
    pub(super) fn start(
        &mut self,
        name: &str,
        group: Option<&str>,
        options: &Options,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        let given = self.resolve(options)?;
        let old = self.find_process(name).ok();
        if old.is_some_and(|old| old.running().is_some()) {
            return Err(Problem::new(name, Trouble::AlreadyRunning));
        }
        let (group, own) = match (group, old) {
            (Some(group), _) => (self.find_app(group)?.group, given.clone()),
            (None, Some(old)) => (old.group, old.options.clone()),
            (None, None) => {
                return Err(Problem::new(
                    name,
                    Trouble::Incomplete("start NAME group=GROUP"),
                ));
            }
        };
        let mut deployment = self.apps[self.app_index(group)]
            .deployment
            .with(&own)
            .with(&given);
        deployment.check()?;
        let id = old.map_or(ConsumerId::at(self.processes.len()), |old| old.id);
        Limit::Consumers.check(id.index() + 1, name)?;
        self.check_protocol(group, &deployment)?;
        let timeout = deployment
            .program
            .has(Verb::Txn)
            .then(|| deployment.value("transaction.timeout.ms").millis());
        if let Some(timeout) = timeout {
            self.check_producer(name, timeout)?;
        }

        let faults = old.map_or_else(VecDeque::new, |old| old.faults.clone());
        let again = old.is_some();
        self.prepare_topics(group, &mut deployment, notices)?;
        let app = self.app_index(group);
        self.apps[app].ledger.note_start(&self.broker);
        let name: Rc<str> = name.into();
        let now = self.now();
        let cause = self.journal.note(
            Event::Started {
                consumer: id,
                again,
            },
            Cause::Command,
        );
        let topics = deployment.topics.clone();
        let config = deployment.consumer_config();
        let identity = Identity {
            id,
            client_id: name.clone(),
            group,
        };
        let mut client = Consumer::new(identity, topics, config, &self.broker, now, cause);
        if let Some(partitions) = &deployment.assign {
            client.assign_manually(partitions, cause);
        }
        let producer = timeout.map(|timeout| {
            self.broker
                .init_producer(&name, timeout, &mut self.journal, cause)
        });
        let running = Running::new(client, producer, &deployment, &self.broker, now);
        let life = Life::Up(Box::new(running));
        let process = Process {
            id,
            name,
            group,
            options: own,
            deployment,
            faults,
            life,
        };
        match self.processes.get_mut(id.index()) {
            Some(old) => *old = process,
            None => self.processes.push(process),
        }
        let deployment = &self.process(id).deployment;
        remark_on_group(&options.settings, deployment, notices);
        if options.topics.is_some() || options.program.is_some() {
            self.remark_on_reader(deployment, notices);
        }
        Ok(())
    }

    /// Kafka can move a live group from one protocol to the other. That is not modelled.
    fn check_protocol(&self, group: GroupId, deployment: &Deployment) -> Result<(), Problem> {
        let known = self.broker.coordinator.group(group);
        let wanted = deployment.consumer_config().protocol;
        let peers = self
            .processes
            .iter()
            .filter(|process| process.deployment.assign.is_none());
        let peers = peers
            .filter_map(|process| process.client_in(group))
            .map(|client| client.config.protocol);
        let mut protocols = peers.chain(known.members().first().map(|_| known.protocol()));
        if deployment.assign.is_none() && protocols.any(|protocol| protocol != wanted) {
            return Err(Problem::new("group.protocol", Trouble::MixedProtocols));
        }
        Ok(())
    }

    /// Closes a consumer: at once if it is waiting, and otherwise when its loop comes round.
    pub(super) fn stop(&mut self, name: &str, notices: &mut Vec<Notice>) -> Result<(), Problem> {
        let id = self.find_process(name)?.id;
        match self.processes[id.index()].running_mut() {
            None => notices.push(Notice::AlreadyDown(id)),
            Some(running) if running.is_interruptible() => self.stop_when_ready(id, Cause::Command),
            Some(_) => {
                let cause = self
                    .journal
                    .note(Event::Stopping { consumer: id }, Cause::Command);
                self.stop_when_ready(id, cause);
            }
        }
        Ok(())
    }

    /// Closes a consumer if nothing keeps it, and otherwise has it close as soon as it can.
    pub(super) fn stop_when_ready(&mut self, id: ConsumerId, cause: Cause) {
        match self.processes[id.index()].running_mut() {
            Some(running) if !running.is_interruptible() => {
                running.stop_after_turn(&mut self.broker, &mut self.journal, cause)
            }
            _ => self.end(id, Ending::Stopped, None, cause),
        }
    }

    pub(super) fn crash(&mut self, name: &str, notices: &mut Vec<Notice>) -> Result<(), Problem> {
        let process = self.find_process(name)?;
        match process.running() {
            None => notices.push(Notice::AlreadyDown(process.id)),
            Some(running) => self.end(
                process.id,
                Ending::Crashed,
                running.whereabouts(),
                Cause::Command,
            ),
        }
        Ok(())
    }

    pub(super) fn freeze(
        &mut self,
        name: &str,
        length: Millis,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        let process = self.find_process(name)?;
        self.check_time(self.now() + length, "freeze")?;
        match (process.id, process.running().map(Running::whereabouts)) {
            (id, None) => notices.push(Notice::AlreadyDown(id)),
            (id, Some(at)) => self.processes[id.index()].freeze(
                length,
                at,
                Cause::Command,
                &mut self.broker,
                &mut self.journal,
            ),
        }
        Ok(())
    }

    /// Ends a process, and releases the records that it held.
    pub(super) fn end(
        &mut self,
        id: ConsumerId,
        ending: Ending,
        at: Option<Whereabouts>,
        cause: Cause,
    ) {
        let process = &mut self.processes[id.index()];
        let held = process.end(ending, at, cause, &mut self.broker, &mut self.journal);
        self.release_records(id, &held);
    }

    /// The group falls back to its commit before the records are let go, or they would pass for lost.
    pub(super) fn release_records(&mut self, id: ConsumerId, held: &[ConsumerRecord]) {
        self.review_ledgers();
        let app = self.app_index(self.process(id).group);
        self.apps[app].ledger.release(held, &self.source);
    }

    /// What a consumer runs or, if it is down, would run when started again.
    pub fn deployment_of(&self, process: &Process) -> Deployment {
        match process.life {
            Life::Up(_) => process.deployment.clone(),
            Life::Down { .. } => self.apps[self.app_index(process.group)]
                .deployment
                .with(&process.options),
        }
    }

    pub fn loop_of(&self, process: &Process) -> Rc<Program> {
        self.deployment_of(process).program
    }
}
