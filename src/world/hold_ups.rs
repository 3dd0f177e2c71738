//! Why records stay unhandled although their consumer is up and has no work.

use super::{Notice, RepeatedFailure, World};
use crate::app::Running;
use crate::kafka::ProducerId;
use crate::kafka::consumer::{Assigned, Position};

impl World {
    /// The first consumer that is stuck on a poison record, each pause and outbox that holds records, and each open transaction that a consumer waits for.
    pub fn hold_ups(&self) -> Vec<Notice> {
        let mut notices = Vec::new();
        let mut processes = self.processes.iter();
        if let Some(stuck) = processes.find(|it| it.running().and_then(Running::stuck_on).is_some())
        {
            notices.push(Notice::NeverSettles(stuck.id, RepeatedFailure::Poisoned));
        }
        for process in &self.processes {
            let has_paused_records = |assigned: &Assigned| {
                assigned.is_paused
                    && assigned.offset() < Some(self.broker.log(assigned.partition).end())
            };
            if process
                .running()
                .is_some_and(|it| it.client.assignment().iter().any(has_paused_records))
            {
                notices.push(Notice::HeldByPause(process.id));
            }
        }
        for app in &self.apps {
            if !app.books.outbox.is_empty() && self.is_up(app.group) {
                notices.push(Notice::NoRelay(app.group));
            }
        }
        let mut named = Vec::new();
        for process in &self.processes {
            for producer in process.running().map_or(Vec::new(), |it| self.awaited(it)) {
                if named.contains(&producer) {
                    continue;
                }
                named.push(producer);
                let name = &*self.broker.transactions.get(producer).name;
                notices.push(Notice::HeldByTransaction {
                    consumer: process.id,
                    producer,
                    can_be_ended: self.open_transactions().any(|own| own == name),
                });
            }
        }
        notices
    }

    /// The producers whose open transactions keep the consumer from its commits, or from records.
    fn awaited(&self, running: &Running) -> Vec<ProducerId> {
        let client = &running.client;
        let mut producers = Vec::new();
        if running.stuck_on().is_some() {
            return producers;
        }
        if let Some(producer) = client.awaited_transaction(&self.broker) {
            producers.push(producer);
        }
        for assigned in client.assignment() {
            let log = self.broker.log(assigned.partition);
            if client.config.reads_committed
                && let Position::At { next, .. } = assigned.position
                && next < log.end()
                && let Some((_, producer)) = log.first_open()
            {
                producers.push(producer);
            }
        }
        producers
    }
}
