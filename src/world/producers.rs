//! The commands that write records: `produce` and `txn`.

use super::{Notice, World};
use crate::app::{Feed, FeedId, Production};
use crate::base::{Cause, Limit, Millis, Noun, Problem, Trouble};
use crate::kafka::transaction::Producer;

/// Kafka's default `transaction.timeout.ms`.
const TRANSACTION_TIMEOUT: Millis = Millis::MINUTE;

impl World {
    /// Refuses `more` records, if they would be too many beside those asked for and copied so far.
    pub(super) fn check_records(&self, more: u64, word: &str) -> Result<(), Problem> {
        let (copies, most) = self.source.copies();
        Limit::Copies.check(most, word)?;
        Limit::Records.check((self.records_ordered + copies).saturating_add(more), word)
    }

    /// Checks a `produce` command against the limits, and makes its feed.
    pub(super) fn new_feed(
        &mut self,
        topic: &str,
        production: &Production,
    ) -> Result<Feed, Problem> {
        let log = self.find_log(topic, production.partition.unwrap_or(0))?;
        let id = log.partition().topic;
        let now = self.now();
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
        if timeout > self.broker.config().max_transaction_timeout {
            return Err(Problem::new(
                "transaction.timeout.ms",
                Trouble::TransactionTooLong,
            ));
        }
        Ok(())
    }

    /// The scenario's producer with this `transactional.id`, if it has one.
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
        if let Some(producer) = self.own_producer(name).filter(suits) {
            return producer;
        }
        let timeout = timeout.unwrap_or(TRANSACTION_TIMEOUT);
        let new = self
            .broker
            .init_producer(name, timeout, &mut self.journal, Cause::Command);
        self.producers.retain(|old| old.id != new.id);
        self.producers.push(new);
        new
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
        let coordinator = &self.broker.transactions;
        if coordinator.find(name).is_none() {
            let known = coordinator.registrations().iter().map(|known| &*known.name);
            return Err(Problem::unknown(Noun::Transaction, name, known));
        }
        let was_open = self.open_transactions().any(|open| open == name);
        let producer = self.own_producer(name);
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
}
