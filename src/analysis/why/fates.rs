//! Why an event has its fate, and a row its value.

use super::evidence::Evidence;
use super::explanation::{Clue, Diagnosis};
use super::group_event::GroupEvent;
use super::reason::Reason;
use crate::app::Event;
use crate::app::ledger::Fate;
use crate::app::program::Effect;
use crate::base::Symbol;
use crate::kafka::Event::{Compacted, TransactionEnded};
use crate::kafka::{GroupId, TransactionEnd};
use crate::world::World;

impl Evidence {
    /// Explains the followed event's fate in a group.
    pub(super) fn of_event<'a>(&'a self, group: GroupId, world: &'a World) -> Diagnosis<'a> {
        match GroupEvent::new(self, group, world) {
            Some(event) => event.fate(),
            None => Diagnosis::new(Reason::Once, &[], None),
        }
    }

    /// Explains a row of a group's table by the followed event.
    pub(super) fn of_row<'a>(
        &'a self,
        group: GroupId,
        key: Symbol,
        world: &'a World,
    ) -> Diagnosis<'a> {
        match GroupEvent::new(self, group, world) {
            Some(event) => event.row(key),
            None => self.of_stall(group, None, world),
        }
    }
}

impl<'a> GroupEvent<'a> {
    /// Explains the most pressing of its fates.
    fn fate(&self) -> Diagnosis<'a> {
        let has = |fate| self.entry.has(fate);
        let written = self.written();
        let landing = self.first_landing();
        if has(Fate::Lost) {
            self.loss()
        } else if has(Fate::Duplicated) {
            self.duplicate()
        } else if has(Fate::Phantom) {
            Diagnosis::new(Reason::Phantom, &[written, landing], self.abort())
        } else if has(Fate::Aborted) {
            Diagnosis::new(Reason::Aborted, &[written], self.abort())
        } else if has(Fate::DeadLettered) {
            Diagnosis::new(Reason::DeadLettered, &[written], self.poisoning())
        } else if has(Fate::Compacted) {
            Diagnosis::new(Reason::Compacted, &[written], self.compaction())
        } else if has(Fate::Pending) {
            let partition = self.copies.last().map(|copy| copy.partition);
            let mut stall = self
                .evidence
                .of_stall(self.app.group, partition, self.world);
            stall.clues.push(written);
            stall
        } else if self.entry.is_redelivered() {
            self.harmless_redelivery()
        } else {
            Diagnosis::new(Reason::Once, &[written, landing, self.commit()], None)
        }
    }

    fn harmless_redelivery(&self) -> Diagnosis<'a> {
        let again = self.evidence.last(None, |what| match *what {
            Event::Spared { consumer, .. } | Event::Landed { consumer, .. } => {
                self.is_own(consumer)
            }
            _ => false,
        });
        let second_copy = self.copies.get(1);
        let second_write = second_copy.and_then(|copy| self.evidence.clue(copy.written));
        let origin = self.rewind().or(second_write);
        Diagnosis::new(Reason::Harmless, &[self.first_landing(), again], origin)
    }

    /// The event's fate explains its row, unless the row is wrong although the event came to no harm.
    fn row(&self, key: Symbol) -> Diagnosis<'a> {
        let fate = self.fate();
        let table = &self.app.table;
        let right = self.app.right_table(self.world.source());
        let is_unharmed = matches!(fate.reason, Reason::Once | Reason::Harmless);
        if table.row(key) == right.row(key) || !is_unharmed {
            return fate;
        }
        let write = self.evidence.last(None, |what| match *what {
            Event::Landed {
                consumer, effect, ..
            } => effect.writes_table() && self.is_own(consumer),
            _ => false,
        });
        let is_upsert = self.entry.times(Effect::Upsert) > 0;
        if is_upsert && table.version(key) < right.version(key) {
            let late_write = match self.copies.as_slice() {
                [_, .., last] => self.evidence.clue(last.written),
                _ => None,
            };
            let origin = late_write.or(self.rewind()).or(self.written());
            return Diagnosis::new(Reason::OutOfOrder, &[write], origin);
        }
        Diagnosis::new(Reason::Bug, &[write], self.deploy(self.first_landing()))
    }

    /// The end of the transaction that wrote the last copy, if that was no commit.
    fn abort(&self) -> Option<&'a Clue> {
        let copy = self.copies.last()?;
        let written = self.evidence.clue(copy.written)?;
        let writer = self.record(copy).producer();
        self.evidence.first_after(written, |what| match *what {
            Event::Kafka(TransactionEnded { producer, end }) => {
                producer == writer && end != TransactionEnd::Committed
            }
            _ => false,
        })
    }

    /// The cleaner's pass that removed the last copy to be removed.
    fn compaction(&self) -> Option<&'a Clue> {
        let mut copies = self.copies.iter();
        let copy = copies.rfind(|copy| self.record(copy).is_compacted())?;
        let record = self.record(copy);
        let mut removals = 0;
        self.evidence.first(|what| match *what {
            Event::Kafka(Compacted {
                partition, removed, ..
            }) if partition == copy.partition => {
                removals += removed;
                !record.outlived(removals)
            }
            _ => false,
        })
    }
}
