//! The broker: its settings, its topics, and writes to them.

mod admin;
mod cleaning;
mod retention;
mod transactions;

use super::config::{BrokerConfig, TopicConfig};
use super::log::Log;
use super::record::{BatchHeader, ProducerRecord};
use super::transaction::{Producer, TransactionCoordinator};
use super::{Coordinator, Event, Journal, KafkaError, Offset, Topic, TopicId, TopicPartition};
use crate::base::{Arrange, Cause, Settings, Ticker, Time, earliest};

/// The one broker of the cluster, with its two coordinators.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Broker {
    pub coordinator: Coordinator,
    pub transactions: TransactionCoordinator,
    started: Time,
    settings: Settings,
    config: BrokerConfig,
    topics: Vec<Topic>,
    retention_check: Ticker,
    /// The first check that will delete something. Kept up to date, so that idle checks need not run.
    retention_due: Option<Time>,
    /// The cleaner thread's wakes, and the first of them that will find work.
    cleaner: Ticker,
    cleaner_due: Option<Time>,
    written: Written,
}

/// The logs that have been written to since `Broker::take_written`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Written {
    #[default]
    None,
    /// With the end that it had.
    One(TopicPartition, Offset),
    Several,
}

impl Written {
    #[inline(always)]
    fn add(&mut self, log: &Log) {
        *self = match *self {
            Self::None => Self::One(log.partition(), log.end()),
            Self::One(same, _) if same == log.partition() => return,
            Self::One(..) | Self::Several => Self::Several,
        };
    }
}

impl Broker {
    pub fn new(started: Time, seed: u64) -> Self {
        let settings = Settings::default();
        let config = BrokerConfig::new(&settings);
        Self {
            coordinator: Coordinator::new(started, seed, &config),
            transactions: TransactionCoordinator::new(started, &config),
            cleaner: Ticker::after(started, config.cleaner_backoff),
            cleaner_due: None,
            retention_check: Ticker::starting(
                started + config.first_retention_check,
                config.retention_check_interval,
            ),
            started,
            settings,
            config,
            topics: Vec::new(),
            retention_due: None,
            written: Written::None,
        }
    }

    pub fn started(&self) -> Time {
        self.started
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn config(&self) -> &BrokerConfig {
        &self.config
    }

    /// When the retention check, the cleaner, the check of offsets and that of transactions next tick, usefully or not.
    pub fn next_checks(&self) -> [Time; 4] {
        [
            self.next_retention_check(),
            self.next_cleaner_wake(),
            self.coordinator.next_offsets_check(),
            self.transactions.next_check(),
        ]
    }

    /// Moves the broker's start. Only for a broker to which nothing has happened yet.
    pub fn restart(&mut self, started: Time, seed: u64) {
        self.started = started;
        self.coordinator.reseed(seed);
        self.configure(&Settings::default(), started);
    }

    /// Changes settings. The periodic checks go on as if the broker had started with them.
    pub fn configure(&mut self, changes: &Settings, now: Time) {
        self.settings.overlay(changes);
        self.config = BrokerConfig::new(&self.settings);
        let first = self.started + self.config.first_retention_check;
        self.retention_check = Ticker::starting(first, self.config.retention_check_interval);
        if now > self.started {
            self.retention_check.pass(now);
        }
        self.cleaner = Ticker::after(self.started, self.config.cleaner_backoff);
        self.cleaner.pass(now);
        self.coordinator.configure(self.started, now, &self.config);
        self.transactions.configure(self.started, now, &self.config);
        for topic in &mut self.topics {
            topic.config = TopicConfig::new(&topic.settings, &self.settings);
        }
        self.plan_retention();
    }

    /// The topics that have not been deleted.
    pub fn topics(&self) -> impl Iterator<Item = &Topic> {
        self.topics.iter().filter(|topic| !topic.deleted)
    }

    pub fn topic(&self, id: TopicId) -> &Topic {
        &self.topics[id.index()]
    }

    pub fn find_topic(&self, name: &str) -> Option<&Topic> {
        self.topics().find(|topic| &*topic.name == name)
    }

    pub fn log(&self, at: TopicPartition) -> &Log {
        // Slices, since the page is compiled for size, and indexing a `Vec` is then a call.
        &self.topics.as_slice()[at.topic.index()].logs.as_slice()[usize::from(at.partition)]
    }

    /// As Kafka prints it: `orders-0`.
    pub fn name(&self, at: TopicPartition) -> String {
        format!("{}-{}", self.topic(at.topic).name, at.partition)
    }

    /// As Kafka lists them: by the topic's name, then by number.
    pub fn names(&self, partitions: &[TopicPartition]) -> String {
        let mut sorted = partitions.to_vec();
        sorted.arrange_by_key(|at| (&self.topic(at.topic).name, at.partition));
        sorted
            .iter()
            .map(|&at| self.name(at))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// It gets a partition for each of `firsts`, which begins at that offset.
    pub fn create_topic(
        &mut self,
        name: &str,
        firsts: &[Offset],
        settings: Settings,
        journal: &mut Journal<'_>,
    ) {
        let partitions = firsts.len() as u16;
        let id = TopicId::at(self.topics.len());
        let config = TopicConfig::new(&settings, &self.settings);
        self.topics.push(Topic {
            id,
            name: name.into(),
            settings,
            config,
            logs: Vec::new(),
            deleted: false,
        });
        self.add_partitions(id, partitions, firsts);
        journal.note(
            Event::TopicCreated {
                topic: id,
                partitions,
            },
            Cause::Command,
        );
    }

    /// Replaces the topic's own settings, and grows it to `partitions`.
    pub fn alter_topic(
        &mut self,
        id: TopicId,
        partitions: u16,
        settings: Settings,
        journal: &mut Journal<'_>,
    ) {
        let topic = &mut self.topics[id.index()];
        topic.config = TopicConfig::new(&settings, &self.settings);
        topic.settings = settings;
        self.add_partitions(id, partitions, &[]);
        self.plan_retention();
        journal.note(Event::TopicAltered { topic: id }, Cause::Command);
    }

    /// Grows the topic to `count` partitions.
    fn add_partitions(&mut self, topic: TopicId, count: u16, firsts: &[Offset]) {
        let logs = &mut self.topics[topic.index()].logs;
        logs.extend((logs.len() as u16..count).map(|partition| {
            let first = firsts.get(usize::from(partition));
            Log::new(
                TopicPartition { topic, partition },
                first.copied().unwrap_or_default(),
            )
        }));
    }

    pub fn written(&self) -> Written {
        self.written
    }

    pub fn take_written(&mut self) -> Written {
        std::mem::take(&mut self.written)
    }

    /// Whether it would take the batch. Either way, the partition is now part of the producer's transaction.
    pub fn admit(
        &mut self,
        at: TopicPartition,
        batch: &BatchHeader,
        producer: Option<Producer>,
        now: Time,
    ) -> Result<(), KafkaError> {
        if let Some(producer) = producer {
            self.transactions.enlist(producer, at, now)?;
        }
        self.log(at)
            .validate(batch, &self.topic(at.topic).config, now)
    }

    /// Writes a batch that has passed `admit`.
    pub fn append(
        &mut self,
        at: TopicPartition,
        batch: &BatchHeader,
        records: impl Iterator<Item = ProducerRecord>,
        journal: &mut Journal<'_>,
    ) {
        let Topic { config, logs, .. } = &mut self.topics[at.topic.index()];
        let log = &mut logs[usize::from(at.partition)];
        let now = journal.now();
        if let Some(timestamp) = log.fits_its_plans(batch, config, self.retention_due, now) {
            self.written.add(log);
            return log.extend_active(batch, records, timestamp, now);
        }
        self.write(at, |log, config| {
            log.append(batch, records, config, journal)
        });
    }

    /// An idempotent producer's retry. The broker rolls for it before it recognises it, and writes nothing.
    pub fn drop_duplicate(
        &mut self,
        at: TopicPartition,
        batch: &BatchHeader,
        journal: &mut Journal<'_>,
    ) {
        self.write(at, |log, config| _ = log.make_room(batch, config, journal));
    }

    /// Adds to a log, and keeps the plans up to date without visiting every other.
    fn write(&mut self, at: TopicPartition, add: impl FnOnce(&mut Log, &TopicConfig)) {
        let Topic { config, logs, .. } = &mut self.topics[at.topic.index()];
        let log = &mut logs[usize::from(at.partition)];
        self.written.add(log);
        let before = log.deletable_from(config);
        let active = log.active().base;
        add(log, config);
        let after = log.deletable_from(config);
        if config.compaction.is_some() {
            // A write puts off only deletion. While a cleaning is due at the next wake, nothing can come sooner.
            let is_imminent = self.cleaner_due == Some(self.cleaner.next);
            if before != after || (active != log.active().base && !is_imminent) {
                self.plan_cleaning();
            }
        } else if before != after {
            let before = before.map(|from| self.retention_check.first_from(from));
            let after = after.map(|from| self.retention_check.first_from(from));
            if before != after && before == self.retention_due {
                self.plan_retention();
            } else {
                self.retention_due = earliest(self.retention_due, after);
            }
        }
    }
}
