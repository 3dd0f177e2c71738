//! What follows every change: the ledgers catch up with it, and then the timers are planned again.

use super::World;
use crate::app::Event;
use crate::base::Sink;

impl World {
    /// As `catch_up`, and counts the cost: one command can send a ledger over all of its events, and the next one back.
    pub(super) fn catch_up_after_command(&mut self) {
        self.steps += self.catch_up() / 16;
        if cfg!(debug_assertions) {
            self.check_after_command();
        }
    }

    /// Follows up a change that Kafka's side can see. Returns how many records the ledgers passed over.
    pub(super) fn catch_up(&mut self) -> u64 {
        let passed = self.review_ledgers();
        self.report_losses();
        self.plan_all();
        if cfg!(debug_assertions) {
            self.check_logs();
        }
        passed
    }

    /// Brings every ledger up to date. Returns how many records they passed over.
    pub(super) fn review_ledgers(&mut self) -> u64 {
        self.apps
            .iter_mut()
            .map(|app| app.review(&self.broker, &self.processes, &self.source))
            .sum()
    }

    /// Reports the events that have become lost, as following from the last happening.
    pub(super) fn report_losses(&mut self) {
        let cause = self.journal.latest();
        for app in &mut self.apps {
            if !app.ledger.has_new_losses() {
                continue;
            }
            for (loss, events) in app.ledger.take_losses() {
                self.journal.note(
                    Event::Lost {
                        group: app.group,
                        events,
                        loss,
                    },
                    cause,
                );
            }
        }
    }
}
