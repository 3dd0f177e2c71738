//! The application behind one consumer group, and everything that it has done.

use super::ledger::{Entry, Ledger, Reader};
use super::program::{Effect, Program};
use super::{
    Books, Deployment, Handling, Keys, OnAssign, Outside, Process, Quantity, Snapshot, Source,
    Table,
};
use crate::base::{Chunks, EventId, Time};
use crate::kafka::consumer::{Assigned, Consumer};
use crate::kafka::log::Log;
use crate::kafka::{Broker, GroupId, Offset, Topic, TopicId, TopicPartition};

/// A group's code and settings, its database, and the record of what it has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Application {
    pub group: GroupId,
    /// What a consumer started now would run.
    pub deployment: Deployment,
    pub ledger: Ledger,
    pub outside: Outside,
    pub table: Table,
    /// The seen table, which shares a database with `table`.
    pub seen: Keys,
    /// They share it too.
    pub books: Books,
    /// By event: how many attempts have thrown because of `fails`.
    failures: Chunks<u32>,
    /// The last one taken, and when.
    pub snapshot: Option<(Time, Snapshot)>,
}

/// The distance from the commits to the log ends. A partition with no commit counts from its log start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lag {
    pub readable: u32,
    /// Counted by Kafka's lag, but already deleted.
    pub gone: u32,
}

impl Lag {
    /// One partition's part, while its log ends at `end`.
    pub fn in_log(log: &Log, end: Offset, committed: Option<Offset>) -> Self {
        let start = log.start();
        let committed = committed.unwrap_or(start);
        Self {
            readable: (end.0 - committed.0.max(start.0)).max(0) as u32,
            gone: (start.0 - committed.0.max(log.first().0)).max(0) as u32,
        }
    }

    /// Takes in that one partition's part has changed.
    pub fn replace(&mut self, old: Self, new: Self) {
        self.readable = self.readable - old.readable + new.readable;
        self.gone = self.gone - old.gone + new.gone;
    }
}

impl Application {
    pub fn new(group: GroupId, deployment: Deployment) -> Self {
        Self {
            group,
            deployment,
            ledger: Ledger::default(),
            outside: Outside::default(),
            table: Table::default(),
            seen: Keys::default(),
            books: Books::default(),
            failures: Chunks::default(),
            snapshot: None,
        }
    }

    /// Tries an event until an attempt succeeds, `most` times at most. Returns how many attempts threw.
    pub(super) fn attempt(
        &mut self,
        event: EventId,
        most: u32,
        handling: &Handling,
        source: &Source,
    ) -> u32 {
        if handling.always_throws_on(event, source) {
            return most;
        }
        let thrown = self.failures_left(event, source).min(most);
        if thrown > 0 {
            *self.failures.reach(event.index(), 0) += thrown;
        }
        thrown
    }

    /// How many more attempts at the event will throw because of its `fails`.
    pub fn failures_left(&self, event: EventId, source: &Source) -> u32 {
        source.quirks(event).fails - self.failures.get(event.index()).unwrap_or(&0)
    }

    /// Whether its loop writes one, or once did.
    pub fn has_table(&self) -> bool {
        self.deployment.program.effects().any(Effect::writes_table)
            || self.ledger.has_table()
            || self.table.rows().next().is_some()
    }

    /// Whether the present deployment, or a consumer still running an older one, reads the topic.
    pub fn reads(&self, topic: TopicId, processes: &[Process]) -> bool {
        let mut clients = processes
            .iter()
            .filter_map(|process| process.client_in(self.group));
        self.deployment.topics.contains(&topic)
            || clients.any(|client| client.topics.contains(&topic))
    }

    /// The live consumer that rightly has the partition.
    pub fn reading<'a>(
        &self,
        partition: TopicPartition,
        broker: &Broker,
        processes: &'a [Process],
    ) -> Option<&'a Process> {
        let owns =
            |client: &Consumer| client.assigned(partition).is_some() && client.is_rightful(broker);
        processes
            .iter()
            .find(|process| process.client_in(self.group).is_some_and(owns))
    }

    /// Where the group stands in a partition: at its live owner's position, else where a new owner would begin.
    pub fn reader(
        &self,
        partition: TopicPartition,
        broker: &Broker,
        processes: &[Process],
    ) -> Reader {
        let assigned = self
            .reading(partition, broker, processes)
            .and_then(|owner| owner.running()?.client.assigned(partition));
        self.reader_with(assigned, partition, broker)
    }

    /// As `reader`, given the owner's state for the partition.
    fn reader_with(
        &self,
        assigned: Option<&Assigned>,
        partition: TopicPartition,
        broker: &Broker,
    ) -> Reader {
        assigned.and_then(Reader::of).unwrap_or_else(|| {
            self.start_of_new_owner(partition, broker)
                .map_or(Reader::Nowhere, Reader::Commit)
        })
    }

    /// The offset that is kept for the partition's next owner: the commit, unless its listener seeks to another.
    pub fn start_of_new_owner(&self, partition: TopicPartition, broker: &Broker) -> Option<Offset> {
        let commit = broker.coordinator.group(self.group).committed(partition);
        match self.deployment.on_assign() {
            OnAssign::Saved => self.books.saved.get(&partition).copied().or(commit),
            OnAssign::Beginning => None,
            OnAssign::Nothing | OnAssign::End => commit,
        }
    }

    /// Brings the ledger up to date with the logs, positions and commits, by `Ledger::follow` or `Ledger::keep_up`.
    /// Returns how many records it passed over.
    pub fn review(
        &mut self,
        follow: fn(&mut Ledger, &Log, Reader, &Source) -> u64,
        broker: &Broker,
        processes: &[Process],
        source: &Source,
    ) -> u64 {
        let clients = processes
            .iter()
            .filter_map(|process| process.client_in(self.group));
        let owners: Vec<&Consumer> = clients
            .filter(|client| client.is_rightful(broker))
            .collect();
        let mut passed = 0;
        for topic in broker.topics_ever() {
            if !self.reads(topic.id, processes) {
                // What became of a deleted topic's events stays on record while the group reads its namesake.
                let is_namesake =
                    |other: &Topic| other.name == topic.name && self.reads(other.id, processes);
                if !(topic.deleted && broker.topics_ever().iter().any(is_namesake)) {
                    passed += self.ledger.forget(topic, source);
                }
                continue;
            }
            for log in &topic.logs {
                let assigned = owners
                    .iter()
                    .find_map(|owner| owner.assigned(log.partition()));
                let reader = self.reader_with(assigned, log.partition(), broker);
                passed += follow(&mut self.ledger, log, reader, source);
            }
        }
        passed
    }

    pub fn lag(&self, broker: &Broker) -> Lag {
        let group = broker.coordinator.group(self.group);
        let mut lag = Lag::default();
        for &topic in self.deployment.topics.iter() {
            for log in &broker.topic(topic).logs {
                let part = Lag::in_log(log, log.end(), group.committed(log.partition()));
                lag.replace(Lag::default(), part);
            }
        }
        lag
    }

    /// The loop whose effects an event owes: the last that received it, or else the present one.
    pub fn loop_for(&self, entry: &Entry) -> &Program {
        self.ledger
            .last_loop(entry)
            .unwrap_or(&self.deployment.program)
    }

    /// Whether the present loop has it.
    pub fn has_effect(&self, effect: Effect) -> bool {
        self.deployment.program.effects().any(|own| own == effect)
    }

    /// Whether the present loop has it, or it has ever landed.
    pub fn has_or_had(&self, effect: Effect) -> bool {
        self.has_effect(effect) || self.outside.of(effect).count > 0
    }

    /// Whether the event is owed the effect, and has not had it.
    pub fn lacks(&self, entry: &Entry, effect: Effect) -> bool {
        entry.times(effect) == 0 && self.loop_for(entry).effects().any(|own| own == effect)
    }

    /// The lost events that owed this effect on the outside world.
    pub fn missing(&self, effect: Effect) -> Quantity {
        self.ledger.tally().missing(effect, self.has_effect(effect))
    }
}
