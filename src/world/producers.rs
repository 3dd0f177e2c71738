//! The commands that write records: `produce`, `txn` and `redrive`.

use super::{Notice, World};
use crate::app::{Event, Feed, FeedId, Production, forward};
use crate::base::{Cause, EventId, EventSample, Limit, Millis, Noun, Problem, Sink, Trouble};
use crate::kafka::transaction::Producer;
use crate::kafka::{Offset, TopicId, TopicPartition};

/// Kafka's default `transaction.timeout.ms`.
const TRANSACTION_TIMEOUT: Millis = Millis::MINUTE;

impl World {
    /// Refuses `more` records, if they would be too many beside those asked for and copied so far.
    pub(super) fn check_records(&self, more: u64, word: &str) -> Result<(), Problem> {
        let (copies, most) = self.source.copies();
        Limit::Copies.check(most, word)?;
        Limit::Records.check((self.records_ordered + copies).saturating_add(more), word)
    }

    pub(super) fn new_feed(
        &mut self,
        topic: &str,
        production: &Production,
    ) -> Result<Feed, Problem> {
        let (id, now) = (
            self.find_log(topic, production.partition.unwrap_or(0))?
                .partition()
                .topic,
            self.now(),
        );
        let is_doubled = production.loses_acks && !production.is_idempotent;
        self.check_records(production.count << u8::from(is_doubled), "count")?;
        let ordered = self.records_ordered + production.count;
        Limit::LedgerEntries.check(ordered * self.apps.len() as u64, "count")?;
        let waits = production.count.saturating_sub(1) / production.batch;
        self.check_time(
            now + production.every.unwrap_or_default().times(waits as i64),
            "every",
        )?;
        if let Some((name, timeout)) = &production.transaction {
            self.check_producer(name, timeout.unwrap_or(TRANSACTION_TIMEOUT))?;
        }
        let mut feed = Feed::new(
            FeedId(self.records_ordered as u32),
            id,
            production,
            now,
            &mut self.source,
        )?;
        feed.producer = production
            .transaction
            .as_ref()
            .map(|(name, timeout)| self.producer(name, *timeout));
        self.records_ordered = ordered;
        Ok(feed)
    }

    /// What `initTransactions` would refuse.
    pub(super) fn check_producer(&self, name: &str, timeout: Millis) -> Result<(), Problem> {
        let coordinator = &self.broker.transactions;
        Limit::TransactionalIds.check(
            coordinator.registrations().len() + usize::from(coordinator.find(name).is_none()),
            name,
        )?;
        match timeout > self.broker.config().max_transaction_timeout {
            true => Err(Problem::new(
                "transaction.timeout.ms",
                Trouble::TransactionTooLong,
            )),
            false => Ok(()),
        }
    }

    fn own_producer(&self, name: &str) -> Option<Producer> {
        self.producers
            .iter()
            .copied()
            .find(|producer| &*self.broker.transactions.get(producer.id).name == name)
    }

    /// The scenario's producer with this id. Another timeout takes a new one, once nothing is open.
    fn producer(&mut self, name: &str, timeout: Option<Millis>) -> Producer {
        let suits = |producer: &Producer| {
            let known = self.broker.transactions.get(producer.id);
            known.open.is_some() || timeout.is_none_or(|timeout| timeout == known.timeout)
        };
        self.own_producer(name).filter(suits).unwrap_or_else(|| {
            let timeout = timeout.unwrap_or(TRANSACTION_TIMEOUT);
            let new = self
                .broker
                .init_producer(name, timeout, &mut self.journal, Cause::Command);
            self.producers.retain(|old| old.id != new.id);
            self.producers.push(new);
            new
        })
    }

    /// The ids of the scenario's own transactions that are open.
    pub fn open_transactions(&self) -> impl Iterator<Item = &str> {
        let known = self
            .producers
            .iter()
            .map(|&producer| (producer, self.broker.transactions.get(producer.id)));
        known
            .filter(|(producer, known)| known.holder == *producer && known.open.is_some())
            .map(|(_, known)| &*known.name)
    }

    pub(super) fn end_transaction(
        &mut self,
        name: &str,
        commits: bool,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        let known = self
            .broker
            .transactions
            .registrations()
            .iter()
            .map(|known| &*known.name);
        self.broker
            .transactions
            .find(name)
            .ok_or_else(|| Problem::unknown(Noun::Transaction, name, known))?;
        let (was_open, producer) = (
            self.open_transactions().any(|open| open == name),
            self.own_producer(name),
        );
        let Some(own) = producer else {
            notices.push(Notice::NoOpenTransaction);
            return Ok(());
        };
        if let Err(error) =
            self.broker
                .end_transaction(own, commits, &mut self.journal, Cause::Command)
        {
            notices.push(Notice::Exception(error.text(&self.broker)));
            // All that the application can still do.
            _ = self
                .broker
                .end_transaction(own, false, &mut self.journal, Cause::Command);
        }
        // A fenced producer is of no more use, so the next `produce` makes another.
        if self.broker.transactions.is_fenced(own) {
            self.producers.retain(|&other| other != own);
            notices.push(Notice::TransactionGone);
        } else if !was_open {
            notices.push(Notice::NoOpenTransaction);
        }
        Ok(())
    }

    /// The records of a topic that no `redrive` has sent on.
    pub fn dead_letters(
        &self,
        topic: TopicId,
    ) -> impl Iterator<Item = (TopicPartition, Offset, EventId)> {
        self.broker.topic(topic).logs.iter().flat_map(|log| {
            let from = self
                .redriven
                .get(&log.partition())
                .map_or(log.start(), |&done| done.max(log.start()));
            let letter = |offset| {
                Some((
                    log.partition(),
                    offset,
                    log.readable(offset, true, u32::MAX)?,
                ))
            };
            (from.0..log.stable().0).map(Offset).filter_map(letter)
        })
    }

    pub(super) fn redrive(
        &mut self,
        from: &str,
        to: &str,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        let (from, to) = (self.find_topic(from)?.id, self.find_topic(to)?.id);
        let letters = Vec::from_iter(self.dead_letters(from));
        self.check_records(letters.len() as u64, "redrive")?;
        // Those behind a refused one are listed again by each try.
        let steps = self.steps + letters.len() as u64 / 4;
        Limit::Steps.check(steps, "redrive")?;
        self.steps = steps;
        let (mut sent, mut events, mut refused) = (Vec::new(), EventSample::default(), None);
        for &(partition, offset, event) in &letters {
            if refused == Some(partition) {
                continue;
            }
            // One command can double an event's copies, so the limit is kept here too.
            if self.check_records(0, "").is_err() {
                break;
            }
            match forward(
                (event, to),
                None,
                &mut self.broker,
                &mut self.source,
                &mut self.journal,
            ) {
                Ok(()) => {
                    sent.push(event);
                    self.redriven.insert(partition, offset + 1);
                }
                Err(error) => {
                    refused = Some(partition);
                    self.journal.note(
                        Event::Refused {
                            topic: to,
                            records: 1,
                            error,
                        },
                        Cause::Command,
                    );
                }
            }
        }
        sent.iter().for_each(|&event| events.add(event));
        match (letters.len(), sent.len()) {
            (0, _) => notices.push(Notice::NothingToRedrive),
            (_, 0) => {}
            _ => {
                _ = self
                    .journal
                    .note(Event::Redriven { from, to, events }, Cause::Command)
            }
        }
        // They are pending again before they cease to be dead letters, or they would pass for lost.
        self.review_ledgers();
        for app in self
            .apps
            .iter_mut()
            .filter(|app| app.reads(to, &self.processes))
        {
            sent.iter()
                .for_each(|&event| app.ledger.set_dead_letter(event, false, &self.source));
        }
        Ok(())
    }
}
