//! What follows every change: the ledgers catch up with it, and then the timers are planned again.

use super::World;
use super::agenda::Diligence;
use crate::app::Event;
use crate::app::ledger::Ledger;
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
        self.broker.take_written();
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
        let follow = if self.agenda.diligence == Diligence::Quick {
            Ledger::keep_up
        } else {
            Ledger::follow
        };
        self.apps
            .iter_mut()
            .map(|app| app.review(follow, &self.broker, &self.processes, &self.source))
            .sum()
    }

    /// As `report_losses`, when only the application at this index can have any.
    #[inline(always)]
    pub(super) fn report_losses_of(&mut self, app: usize) {
        if self.apps[app].ledger.has_new_losses() {
            self.report_losses();
        }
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
