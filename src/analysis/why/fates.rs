//! Why an event has its fate.

use super::evidence::Evidence;
use super::explanation::{Clue, Diagnosis, Suspect};
use super::group_event::GroupEvent;
use super::reason::Reason;
use crate::app::Event;
use crate::app::ledger::Fate;
use crate::app::program::{EffectKind, Verb};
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
}

impl<'a> GroupEvent<'a> {
    /// Explains the most pressing of its fates.
    pub(super) fn fate(&self) -> Diagnosis<'a> {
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
        let own_work = |is_wanted: fn(&Event) -> bool| {
            self.evidence.last(None, |what| match *what {
                Event::Spared { consumer, .. } | Event::Landed { consumer, .. } => {
                    self.is_own(consumer) && is_wanted(what)
                }
                _ => false,
            })
        };
        let sparing = own_work(|what| matches!(what, Event::Spared { .. }));
        let reason = if sparing.is_some() || self.entry.times_of_kind(EffectKind::Upsert) > 1 {
            Reason::Harmless
        } else {
            Reason::TookHoldOnce
        };
        let clues = [self.first_landing(), own_work(|_| true)];
        Diagnosis::new(reason, &clues, self.rewind().or(self.further_write()))
    }

    /// For an event that `write` put over the row of a newer one.
    pub(super) fn late_write(&self, write: Option<&'a Clue>) -> Diagnosis<'a> {
        let repair = write.filter(|clue| matches!(clue.happening.what, Event::Repaired { .. }));
        let origin = repair.or(self.further_write()).or(self.rewind());
        let has_workers = self.app.loop_for(self.entry).has(Verb::Async)
            && self.app.deployment.value("workers").number() > 1;
        let reason = match origin.map(|clue| &clue.happening.what) {
            Some(Event::Poisoned { .. }) => Reason::OvertakenInRetry,
            None if has_workers => {
                let workers = Suspect::Setting("workers", usize::MAX);
                return Diagnosis::new(Reason::OvertakenByWorker, &[write], self.written())
                    .suspecting(workers);
            }
            _ => Reason::OutOfOrder,
        };
        Diagnosis::new(reason, &[write], origin.or(self.written()))
    }

    /// What wrote the last copy, if there are several.
    fn further_write(&self) -> Option<&'a Clue> {
        match self.copies.as_slice() {
            [_, .., last] => self.evidence.clue(last.written),
            _ => None,
        }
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
