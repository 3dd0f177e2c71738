//! The commands that set the scene: `seed`, `clock`, `broker`, `topic`, `effect` and `group`.

use super::{Notice, Options, RecordOptions, World};
use crate::app::ledger::Ledger;
use crate::app::program::Verb;
use crate::app::{Application, Changes, Deployment, Event, GROUP, OwnEffect, delays};
use crate::base::{
    Arrange, Catalog, Cause, Limit, Moment, Problem, Settings, Sink, Time, Trouble, Value, Wanted,
    has_placeholder,
};
use crate::kafka::client::Container;
use crate::kafka::config::{BROKER, BrokerConfig, MIN_SEGMENT_BYTES, TOPIC, topic_settings};
use crate::kafka::{GroupId, Offset, Topic, TopicId};
use rand_pcg::Pcg32;
use std::rc::Rc;

/// Tells the user which of their settings do not do here what they do in Kafka.
pub fn remark_on(settings: &Settings, catalog: &Catalog, notices: &mut Vec<Notice>) {
    for setting in settings.iter() {
        if let Some(removed) = catalog.removed(setting.name) {
            notices.push(Notice::Removed(removed));
        } else if catalog.spec(setting.name).is_none() {
            notices.push(Notice::NotModelled(setting.name));
        } else if setting.name == "segment.bytes" && setting.value.number() < MIN_SEGMENT_BYTES {
            notices.push(Notice::ToySegment);
        }
    }
}

/// As `remark_on`, for the settings that a `group` or a `start` has given to a deployment.
pub(super) fn remark_on_group(
    given: &Settings,
    deployment: &Deployment,
    notices: &mut Vec<Notice>,
) {
    remark_on(given, &GROUP, notices);
    let is_new = |name| given.get(name).is_some() || given.get("client").is_some();
    if let Some(word) = deployment.client().behaviour().reset_error_word()
        && word != "none"
        && is_new("auto.offset.reset")
        && deployment.value("auto.offset.reset").is("none")
    {
        notices.push(Notice::ResetWord(word));
    }
    if given.get("workers").is_some() && !deployment.program.has(Verb::Async) {
        notices.push(Notice::NoWorkers);
    }
    if is_new("max.poll.records")
        && deployment.settings.get("max.poll.records").is_some()
        && deployment.container() == Some(Container::KafkaJs)
    {
        notices.push(Notice::NoPollLimit);
    }
}

/// Where each of a new topic's partitions begins.
fn first_offsets(given: &[Offset], partitions: u16) -> Result<Vec<Offset>, Problem> {
    let count = usize::from(partitions);
    match *given {
        [] => Ok(vec![Offset(0); count]),
        [all] => Ok(vec![all; count]),
        _ if given.len() == count => Ok(given.into()),
        _ => Err(Problem::new(
            "first",
            Trouble::OffsetsForPartitions(partitions),
        )),
    }
}

impl World {
    /// `seed` or `clock`, which are refused once anything has happened.
    pub(super) fn restart(&mut self, clock: Time, seed: u64, word: &str) -> Result<(), Problem> {
        let groups = self.broker.coordinator.groups();
        let no_commits = groups.iter().all(|group| group.commits().next().is_none());
        let untouched = self.records_ordered == 0 && self.processes.is_empty() && no_commits;
        if !untouched || self.now() != self.broker.started() {
            return Err(Problem::new(word, Trouble::TooLate));
        }
        self.reseed(clock, seed);
        Ok(())
    }

    /// Starts the clock and every random choice afresh.
    pub(super) fn reseed(&mut self, clock: Time, seed: u64) {
        // A stream of its own, so that partitions do not depend on how many members have joined.
        const PARTITIONER_STREAM: u64 = 1;
        self.seed = seed;
        self.random = Pcg32::new(seed, PARTITIONER_STREAM);
        self.journal.moment = Moment {
            time: clock,
            actions: 0,
        };
        self.broker.restart(clock, seed);
    }

    pub(super) fn configure_broker(
        &mut self,
        settings: &Settings,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        if let Some(count) = settings.get("num.partitions") {
            Limit::Partitions.check(count.number(), "num.partitions")?;
        }
        let mut all = self.broker.settings().clone();
        all.overlay(settings);
        // A topic may keep nothing, but Kafka refuses that as the broker's default.
        let defaults = topic_settings(&Settings::default(), &all);
        if defaults.get("retention.ms").map(Value::number) == Some(0) {
            return Err(Problem::invalid("0", Wanted::AtLeast("1".into())));
        }
        BrokerConfig::check(&all)?;
        self.broker.configure(settings, self.now());
        remark_on(settings, &BROKER, notices);
        Ok(())
    }

    /// Creates a topic, or changes the one of this name.
    pub(super) fn declare_topic(
        &mut self,
        name: &str,
        partitions: Option<u16>,
        changes: &Settings,
        records: &RecordOptions,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        let existing = self.broker.find_topic(name);
        let before = existing.map(Topic::partition_count);
        let listed = u16::try_from(records.first.len())
            .ok()
            .filter(|&count| count > 1);
        if before.is_some() && !records.first.is_empty() {
            return Err(Problem::new("first", Trouble::TopicHasBegun));
        }
        let partitions = partitions
            .or(before)
            .or(listed)
            .unwrap_or(self.broker.config().partitions as u16);
        let added = partitions.checked_sub(before.unwrap_or(0));
        let added = added.ok_or_else(|| {
            Problem::new("partitions", Trouble::FewerPartitions(before.unwrap_or(0)))
        })?;
        let total: usize = self
            .broker
            .topics_ever()
            .iter()
            .map(|topic| topic.logs.len())
            .sum();
        Limit::Partitions.check(total + usize::from(added), "partitions")?;
        let mut all = existing
            .map(|topic| topic.settings.clone())
            .unwrap_or_default();
        all.overlay(changes);
        let all = topic_settings(&all, self.broker.settings());
        if TOPIC.value(&all, "min.compaction.lag.ms").number()
            > TOPIC.value(&all, "max.compaction.lag.ms").number()
        {
            return Err(Problem::new(
                "min.compaction.lag.ms",
                Trouble::CompactionLags,
            ));
        }
        match existing.map(|topic| (topic.id, topic.settings.clone())) {
            Some((id, mut settings)) => {
                settings.overlay(changes);
                self.broker
                    .alter_topic(id, partitions, settings, &mut self.journal);
            }
            None => {
                Limit::Topics.check(self.broker.topics_ever().len() + 1, name)?;
                let firsts = first_offsets(&records.first, partitions)?;
                self.broker
                    .create_topic(name, &firsts, changes.clone(), &mut self.journal);
                self.resubscribe();
            }
        }
        if let Some(field) = &records.show {
            self.source.show(self.find_topic(name)?.id, field);
        }
        remark_on(changes, &TOPIC, notices);
        Ok(())
    }

    pub(super) fn declare_effect(&mut self, own: &Rc<OwnEffect>) -> Result<(), Problem> {
        if self.source.own_effect(own.effect).is_some() {
            return Err(Problem::new(&own.name, Trouble::StepNameTaken));
        }
        self.source.declare(own);
        for app in &mut self.apps {
            app.ledger.recount(&self.source);
        }
        Ok(())
    }

    /// Looks up the topics and partitions that the options name.
    pub(super) fn resolve(&self, options: &Options) -> Result<Changes, Problem> {
        let ids = |names: &Vec<String>| {
            let mut ids: Vec<TopicId> = names
                .iter()
                .map(|name| Ok(self.find_topic(name)?.id))
                .collect::<Result<_, _>>()?;
            ids.arrange();
            ids.dedup();
            Ok(ids.into())
        };
        let mut topics = options.topics.as_ref().map(ids).transpose()?;
        let delayed = options
            .settings
            .get("delay")
            .and_then(|text| delays(&text.plain()));
        for (name, _) in delayed.unwrap_or_default() {
            self.find_topic(&name)?;
        }
        let mut assign = None;
        if let Some((name, numbers)) = &options.assign {
            let partitions = numbers
                .iter()
                .map(|&number| Ok(self.find_log(name, number)?.partition()));
            topics = Some([self.find_topic(name)?.id].into());
            assign = Some(partitions.collect::<Result<_, _>>()?);
        }
        Ok(Changes {
            topics,
            assign,
            program: options.program.clone(),
            settings: options.settings.clone(),
        })
    }

    /// The reverse of `resolve`.
    pub fn options_of(&self, changes: &Changes) -> Options {
        let name = |&id: &TopicId| self.broker.topic(id).name.to_string();
        let assign = changes.assign.as_ref().map(|all| {
            (
                name(&all[0].topic),
                all.iter().map(|at| at.partition).collect(),
            )
        });
        let topics = changes
            .topics
            .as_ref()
            .filter(|_| assign.is_none())
            .map(|ids| ids.iter().map(name).collect());
        Options {
            topics,
            assign,
            program: changes.program.clone(),
            settings: changes.settings.clone(),
        }
    }

    /// The id of a group name, new or not.
    pub fn register_group(&mut self, name: &str) -> Result<GroupId, Problem> {
        let coordinator = &mut self.broker.coordinator;
        Limit::Groups.check(
            coordinator.groups().len() + usize::from(coordinator.find(name).is_none()),
            name,
        )?;
        Ok(coordinator.register(name))
    }

    /// Declares a group's application, or deploys a change to it.
    pub(super) fn declare_group(
        &mut self,
        name: &str,
        options: &Options,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        let changes = self.resolve(options)?;
        if let Ok(app) = self.find_app(name) {
            let group = app.group;
            let deployment = app.deployment.with(&changes);
            deployment.check()?;
            let index = self.app_index(group);
            self.apps[index].ledger.admit(&deployment.program)?;
            self.apps[index].deployment = deployment;
            self.journal.note(Event::Deployed { group }, Cause::Command);
            if self.is_up(group) {
                notices.push(Notice::DeployPending);
            }
        } else {
            if changes.topics.is_none() {
                return Err(Problem::new(
                    name,
                    Trouble::Incomplete("group NAME topic=TOPIC"),
                ));
            }
            let deployment = Deployment::default().with(&changes);
            deployment.check()?;
            Limit::LedgerEntries
                .check(self.records_ordered * (self.apps.len() as u64 + 1), name)?;
            Ledger::default().admit(&deployment.program)?;
            let group = self.register_group(name)?;
            self.apps.push(Application::new(group, deployment));
            self.journal.note(Event::Declared { group }, Cause::Command);
            if has_placeholder(name) {
                notices.push(Notice::UnsetVariable(name.into()));
            }
        }
        let deployment = &self.find_app(name)?.deployment;
        remark_on_group(&options.settings, deployment, notices);
        if options.topics.is_some() || options.program.is_some() {
            self.remark_on_reader(deployment, notices);
        }
        Ok(())
    }
}
