//! What an application keeps in its database about its own progress: saved offsets, and an outbox.

use super::program::{Program, Verb};
use super::{Application, Source};
use crate::base::Queue;
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Offset, TopicPartition};
use litemap::LiteMap;
use std::sync::Arc;

/// A `publish` that is owed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutboxRow {
    /// The record that was being handled when the row was written.
    pub record: ConsumerRecord,
    pub topic: Arc<str>,
}

/// The tables of `save-offset` and `outbox`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Books {
    pub saved: LiteMap<TopicPartition, Offset>,
    /// The rows that are not marked as sent. The ledger counts each as a hold on its event.
    pub outbox: Queue<OutboxRow>,
    /// How many rows are.
    pub sent: u64,
}

impl Application {
    /// Makes the `save-offset` or the `outbox` at `step` take hold for a record.
    pub(super) fn keep_books(
        &mut self,
        program: &Program,
        step: usize,
        record: ConsumerRecord,
        source: &Source,
    ) {
        match (program.verb(step), program.output(step)) {
            (Verb::Outbox, Some(topic)) => {
                self.ledger.hold(&[record], source);
                self.books.outbox.push(OutboxRow {
                    record,
                    topic: topic.clone(),
                });
            }
            _ => _ = self.books.saved.insert(record.partition, record.offset + 1),
        }
    }

    /// Marks the oldest row as sent, if it is this one still. Another relay may have been quicker.
    pub(super) fn mark_sent(&mut self, row: &OutboxRow, source: &Source) {
        if self.books.outbox.front() == Some(row) {
            self.books.outbox.pop();
            self.books.sent += 1;
            self.ledger.release(&[row.record], source);
        }
    }

    /// Puts other tables in the place of the present ones.
    pub(super) fn replace_books(&mut self, books: Books, source: &Source) {
        for row in books.outbox.iter() {
            self.ledger.hold(&[row.record], source);
        }
        for row in std::mem::replace(&mut self.books, books).outbox.iter() {
            self.ledger.release(&[row.record], source);
        }
    }
}
