//! What Kafka's tools ask of the world, beyond what the broker alone can do.

use super::{Notice, RecordOptions, World};
use crate::app::typed::{self, Rejection, TypedRecord};
use crate::app::{Deployment, Process};
use crate::base::{Arrange, Limit, Problem, Settings};
use crate::kafka::config::BROKER;
use crate::kafka::{GroupId, Topic, TopicId, TopicPartition};

impl World {
    /// As the `topic` command, but the settings replace those that the topic has.
    pub fn replace_topic_settings(&mut self, id: TopicId, settings: Settings) {
        self.administer(|broker, journal| {
            broker.alter_topic(id, broker.topic(id).partition_count(), settings, journal)
        });
    }

    /// The topic of this name, which a client's asking for it creates if the broker allows that.
    pub fn ask_for_topic(
        &mut self,
        name: &str,
        notices: &mut Vec<Notice>,
    ) -> Result<Option<TopicId>, Problem> {
        if self.broker.find_topic(name).is_none() && self.creates_topics() {
            self.declare_topic(
                name,
                None,
                &Settings::default(),
                &RecordOptions::default(),
                notices,
            )?;
            self.catch_up();
            notices.push(Notice::AutoCreated);
        }
        Ok(self.broker.find_topic(name).map(|topic| topic.id))
    }

    fn creates_topics(&self) -> bool {
        BROKER
            .value(self.broker.settings(), "auto.create.topics.enable")
            .is("true")
    }

    /// Makes ready what a deployment reads and writes. A client asks for its topics by name, and so creates
    /// those that are missing.
    pub(super) fn prepare_topics(
        &mut self,
        group: GroupId,
        deployment: &mut Deployment,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        // On a copy, so that a problem leaves the world as it was.
        let mut changed = self.clone();
        let app = &mut changed.apps[self.app_index(group)];
        app.ledger.admit(&deployment.program)?;
        let mut ask = |name: &str| -> Result<TopicId, Problem> {
            changed.ask_for_topic(name, notices)?;
            Ok(changed.find_topic(name)?.id)
        };
        let mut ids = Vec::new();
        for &id in deployment.topics.iter() {
            ids.push(ask(&self.broker.topic(id).name)?);
        }
        for name in deployment.outputs() {
            ask(&name)?;
        }
        if let Some(partitions) = &mut deployment.assign {
            for at in partitions.iter() {
                changed.find_log(&self.broker.topic(at.topic).name, at.partition)?;
            }
            let renew = |at: &TopicPartition| TopicPartition {
                topic: ids[0],
                ..*at
            };
            *partitions = partitions.iter().map(renew).collect();
        }
        ids.arrange();
        deployment.topics = ids.into();
        *self = changed;
        Ok(())
    }

    /// Subscriptions go by name, so a new topic takes the place of a deleted one in them.
    pub(super) fn resubscribe(&mut self) {
        let broker = &self.broker;
        let current = |&id: &TopicId| {
            broker
                .find_topic(&broker.topic(id).name)
                .map_or(id, |topic: &Topic| topic.id)
        };
        let of_apps = self.apps.iter_mut().map(|app| &mut app.deployment.topics);
        let processes = self.processes.iter_mut();
        let of_processes = processes.filter_map(|process| process.options.topics.as_mut());
        for topics in of_apps.chain(of_processes) {
            let mut ids: Vec<TopicId> = topics.iter().map(current).collect();
            ids.arrange();
            *topics = ids.into();
        }
    }

    /// Whether a consumer that is up, or a member that has yet to expire, reads or writes the topic.
    pub fn is_subscribed_to(&self, topic: TopicId) -> bool {
        let name = &*self.broker.topic(topic).name;
        let uses_topic = |process: &Process| {
            let deployment = &process.deployment;
            process.running().is_some()
                && (deployment.topics.contains(&topic)
                    || deployment.outputs().any(|output| output == name))
        };
        let groups = self.broker.coordinator.groups();
        self.processes.iter().any(uses_topic)
            || groups.iter().any(|group| group.subscribes_to(topic))
    }

    /// Deletes a topic that is not subscribed to. Says whether that ended a `produce` that was still sending.
    pub fn delete_topic(&mut self, id: TopicId) -> bool {
        let feeds = self.feeds.len();
        self.feeds.retain(|feed| feed.topic != id);
        self.administer(|broker, journal| broker.delete_topic(id, journal));
        self.feeds.len() < feeds
    }

    /// Sends the console producer's records, and returns those that the broker refused. With no
    /// `batch_bytes` they go one at a time, and none follows a refusal.
    pub fn send_typed(
        &mut self,
        topic: TopicId,
        records: &[TypedRecord<'_>],
        batch_bytes: Option<u64>,
    ) -> Result<Vec<Rejection>, Problem> {
        self.check_records(records.len() as u64, "")?;
        self.records_ordered += records.len() as u64;
        Limit::LedgerEntries.check(self.records_ordered * self.apps.len() as u64, "")?;
        let World {
            broker,
            source,
            random,
            journal,
            ..
        } = self;
        let batches = typed::batches(
            records,
            broker.topic(topic).partition_count(),
            batch_bytes.unwrap_or(0),
            random,
        );
        let rejections = typed::send(
            topic,
            records,
            batches,
            batch_bytes.is_none(),
            broker,
            source,
            journal,
        );
        self.catch_up();
        Ok(rejections)
    }
}
