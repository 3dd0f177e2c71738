//! What Kafka's tools ask of the world, beyond what the broker alone can do.

use super::{Notice, World};
use crate::app::Deployment;
use crate::app::typed::{self, Rejection, TypedRecord};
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
            self.declare_topic(name, None, &Settings::default(), notices)?;
            self.take_stock();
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
    pub(super) fn equip(
        &mut self,
        group: GroupId,
        deployment: &mut Deployment,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        let (mut changed, app) = (self.clone(), self.app_index(group));
        changed.apps[app].ledger.admit(&deployment.program)?;
        let mut ask = |name: &str| {
            changed
                .ask_for_topic(name, notices)
                .and_then(|_| Ok(changed.find_topic(name)?.id))
        };
        let read = deployment
            .topics
            .iter()
            .map(|&id| ask(&self.broker.topic(id).name));
        let mut ids = read.collect::<Result<Vec<TopicId>, _>>()?;
        deployment
            .outputs()
            .try_for_each(|name| ask(&name).map(drop))?;
        for at in deployment
            .assign
            .iter()
            .flat_map(|partitions| partitions.iter())
        {
            changed.find_log(&self.broker.topic(at.topic).name, at.partition)?;
        }
        let renew = |at: &TopicPartition| TopicPartition {
            topic: ids[0],
            ..*at
        };
        deployment.assign = deployment
            .assign
            .as_ref()
            .map(|partitions| partitions.iter().map(renew).collect());
        ids.arrange();
        (*self, deployment.topics) = (changed, ids.into());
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
        for topics in of_apps.chain(
            self.processes
                .iter_mut()
                .filter_map(|process| process.options.topics.as_mut()),
        ) {
            let mut ids: Vec<TopicId> = topics.iter().map(current).collect();
            ids.arrange();
            *topics = ids.into();
        }
    }

    /// Whether a consumer that is up, or a member that has yet to expire, reads or writes the topic.
    pub fn is_subscribed_to(&self, topic: TopicId) -> bool {
        let mut up = self
            .processes
            .iter()
            .filter(|process| process.running().is_some())
            .map(|process| &process.deployment);
        up.any(|it| {
            it.topics.contains(&topic)
                || it
                    .outputs()
                    .any(|name| *name == *self.broker.topic(topic).name)
        }) || self
            .broker
            .coordinator
            .groups()
            .iter()
            .any(|group| group.subscribes_to(topic))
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
        self.take_stock();
        Ok(rejections)
    }
}
