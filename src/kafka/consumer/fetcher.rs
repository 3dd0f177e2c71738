//! Fetching, and what `poll` returns. Kafka's `FetchCollector`.

use super::{Assigned, Consumer, Position};
use crate::base::{Cause, Time};
use crate::kafka::config::{Client, ResetPolicy};
use crate::kafka::group::Silence;
use crate::kafka::record::ConsumerRecord;
use crate::kafka::{Broker, Offset};

impl Assigned {
    fn move_to(&mut self, offset: Offset, client: Client) {
        if let Position::At { next, .. } = &mut self.position
            && *next < offset
        {
            (*next, self.has_read) = (offset, true);
            if client
                == (Client::Librdkafka {
                    stores_on_poll: true,
                })
            {
                self.stored = Some(offset);
            }
        }
    }

    fn drain(&mut self, client: Client) {
        if let Position::At { fetched, .. } = self.position {
            self.move_to(fetched, client);
        }
    }
}

impl Consumer {
    /// Java fills the buffer from every partition, unless it still holds records of any. librdkafka's
    /// thread keeps its queue topped up.
    fn fetch(&mut self, broker: &Broker) {
        let is_java = self.config.client == Client::Java;
        if is_java && self.assignment.iter().any(Assigned::has_buffered) {
            return;
        }
        for Assigned {
            partition,
            position,
            removals,
            ..
        } in &mut self.assignment
        {
            let log = broker.log(*partition);
            let end = log.visible_end(self.config.reads_committed);
            if let Position::At { next, fetched } = position
                && (log.start()..end).contains(fetched)
            {
                if next == fetched {
                    *removals = log.compacted().len() as u32;
                }
                *fetched = if is_java {
                    log.fetch_end(*next, self.config.max_partition_fetch_bytes)
                        .min(end)
                } else {
                    end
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
            let log = broker.log(partition);
            let readable = (next.0..fetched.0).map(Offset).filter_map(|offset| {
                Some(ConsumerRecord {
                    partition,
                    offset,
                    event: log.readable(offset, self.config.reads_committed, removals)?,
                })
            });
            records.extend(readable.take(self.config.max_poll_records - records.len()));
        }
        records
    }

    /// Steps over a buffer that holds only markers, aborted records and gaps. Says whether there was one.
    pub(super) fn pass_buffered(&mut self) -> bool {
        let any = self.assignment.iter().any(Assigned::has_buffered);
        self.assignment
            .iter_mut()
            .for_each(|assigned| assigned.drain(self.config.client));
        any
    }

    /// Returns from `poll`. The positions move now, before any record is processed.
    pub fn hand_over(&mut self, records: &[ConsumerRecord], broker: &mut Broker, now: Time) {
        // Only a poll with room to spare finds the end of the buffer, and so fetches ahead for the next.
        let last = records
            .last()
            .filter(|_| records.len() == self.config.max_poll_records);
        for assigned in &mut self.assignment {
            match last {
                Some(last) if assigned.partition == last.partition => {
                    assigned.move_to(last.offset + 1, self.config.client)
                }
                Some(last) if assigned.partition > last.partition => break,
                _ => assigned.drain(self.config.client),
            }
        }
        if last.is_none() {
            self.fetch(broker);
        }
        self.busy_since = Some(now);
        if self.is_joining() {
            self.set_silence(Some((Silence::Busy, Cause::Setting)), broker);
        }
    }

    pub(super) fn fetch_due(&self, broker: &Broker, now: Time) -> Option<Time> {
        let due = |assigned: &Assigned| {
            let log = broker.log(assigned.partition);
            let end = log.visible_end(self.config.reads_committed);
            match (assigned.position, self.config.reset) {
                (Position::At { next, .. }, _) => {
                    (next < end || assigned.out_of_range(log).is_some()).then_some(now)
                }
                (Position::Waiting(retry), ResetPolicy::ByDuration(length)) => log
                    .segment_reaching(retry.next - length)
                    .map(|_| retry.next),
                _ => self.awaited_transaction(broker).is_none().then_some(now),
            }
        };
        self.assignment.iter().filter_map(due).min()
    }
}
