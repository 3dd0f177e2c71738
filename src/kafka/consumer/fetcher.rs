//! Fetching, and what `poll` returns. Kafka's `FetchCollector`.

use super::{Assigned, Consumer, Position};
use crate::base::Time;
use crate::base::earliest;
use crate::kafka::client::{Fetching, OffsetStore};
use crate::kafka::config::ResetPolicy;
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Broker, Offset};

impl Assigned {
    /// Moves the position forward to `offset`.
    fn move_to(&mut self, offset: Offset, store: OffsetStore) {
        if let Position::At { next, .. } = &mut self.position
            && *next < offset
        {
            *next = offset;
            self.has_read = true;
            match store {
                OffsetStore::OnPoll => self.stored = Some(offset),
                OffsetStore::Positions | OffsetStore::ByApplication => {}
            }
        }
    }

    /// Moves the position past all that is buffered.
    fn drain(&mut self, store: OffsetStore) {
        if let Position::At { fetched, .. } = self.position {
            self.move_to(fetched, store);
        }
    }
}

impl Consumer {
    /// Fills the buffer from every partition, if the client would now.
    fn fetch(&mut self, broker: &Broker) {
        let max_bytes = match self.config.behaviour().fetching() {
            Fetching::WhenEmpty | Fetching::ByPartition
                if self.assignment.iter().any(Assigned::has_buffered) =>
            {
                return;
            }
            Fetching::WhenEmpty | Fetching::ByPartition => {
                Some(self.config.max_partition_fetch_bytes)
            }
            Fetching::Continuous => None,
        };
        for assigned in self.assignment.iter_mut().filter(|it| it.is_fetchable()) {
            let log = broker.log(assigned.partition);
            let end = log.visible_end(self.config.reads_committed);
            if let Position::At { next, fetched } = &mut assigned.position
                && fetched.0 < end.0
                && fetched.0 >= log.start().0
            {
                if next == fetched {
                    assigned.removals = log.compacted().len() as u32;
                }
                *fetched = match max_bytes {
                    Some(max_bytes) => log.fetch_end(*next, max_bytes).min(end),
                    None => end,
                };
            }
        }
    }

    /// The records that `poll` would return: one partition's buffer is drained before the next.
    pub(super) fn collect_fetch(&mut self, broker: &Broker) -> Vec<ConsumerRecord> {
        self.fetch(broker);
        let mut records = Vec::new();
        for &Assigned {
            partition,
            position,
            removals,
            ..
        } in &self.assignment
        {
            let Position::At { next, fetched } = position else {
                continue;
            };
            if next.0 >= fetched.0 {
                continue;
            }
            let log = broker.log(partition);
            let most = self.config.max_poll_records;
            records.reserve((most - records.len()).min((fetched.0 - next.0) as usize));
            let mut offset = next;
            while offset.0 < fetched.0 && records.len() < most {
                let written = log.records(&(offset..fetched));
                for record in &written[..written.len().min(most - records.len())] {
                    if let Some(event) = record.readable(self.config.reads_committed, removals) {
                        records.push(ConsumerRecord {
                            partition,
                            offset,
                            event,
                        });
                    }
                    offset.0 += 1;
                }
            }
            if !records.is_empty() && self.config.behaviour().fetching() == Fetching::ByPartition {
                break;
            }
        }
        records
    }

    /// Steps over a buffer that holds only markers, aborted records and gaps. Says whether there was one.
    pub(super) fn pass_buffered(&mut self) -> bool {
        let store = self.config.behaviour().offset_store();
        let any = self.assignment.iter().any(Assigned::has_buffered);
        for assigned in &mut self.assignment {
            assigned.drain(store);
        }
        any
    }

    /// Returns from `poll`. The positions move now, before any record is processed.
    pub fn hand_over(&mut self, records: &[ConsumerRecord], broker: &mut Broker, now: Time) {
        let store = self.config.behaviour().offset_store();
        // Only a poll with room to spare finds the end of the buffer, and so fetches ahead for the next.
        let is_by_partition = self.config.behaviour().fetching() == Fetching::ByPartition;
        let last = if records.len() == self.config.max_poll_records || is_by_partition {
            records.last()
        } else {
            None
        };
        for assigned in &mut self.assignment {
            match last {
                Some(last) if assigned.partition == last.partition => {
                    assigned.move_to(last.offset + 1, store)
                }
                Some(last) if assigned.partition > last.partition => break,
                _ => assigned.drain(store),
            }
        }
        if last.is_none() {
            self.fetch(broker);
        }
        self.become_busy(broker, now);
    }

    /// When `poll` will next find a record or have a position to settle, as things stand.
    pub(super) fn fetch_due(&self, broker: &Broker, now: Time) -> Option<Time> {
        let due = |assigned: &Assigned| {
            let log = broker.log(assigned.partition);
            let end = log.visible_end(self.config.reads_committed);
            match (assigned.position, self.config.reset) {
                (Position::At { .. }, _) if assigned.has_buffered() => Some(now),
                (Position::At { .. }, _) if !assigned.is_fetchable() => {
                    assigned.delayed_until.map(|until| until.max(now))
                }
                (Position::At { next, .. }, _) => {
                    (next.0 < end.0 || next.0 < log.start().0 || next.0 > log.end().0)
                        .then_some(now)
                }
                (Position::Waiting(retry), ResetPolicy::ByDuration(length)) => log
                    .segment_reaching(retry.next - length)
                    .map(|_| retry.next),
                _ => self.awaited_transaction(broker).is_none().then_some(now),
            }
        };
        let mut first = None;
        for assigned in &self.assignment {
            first = earliest(first, due(assigned));
            if first == Some(now) {
                break;
            }
        }
        first
    }
}
