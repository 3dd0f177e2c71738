//! Firing a timer, and following up what came of it.

use super::agenda::{Due, Timer};
use super::routine::Before;
use super::{Progress, World};
use crate::app::{Environment, LoopOutcome, Running};
use crate::kafka::ConsumerId;

impl Progress {
    fn by_loop(id: ConsumerId, outcome: &LoopOutcome) -> Self {
        let (acted, shared, stepped) = match outcome {
            LoopOutcome::Idle => (false, false, None),
            LoopOutcome::Polling => (true, true, None),
            LoopOutcome::LocalStep => (true, false, Some(id)),
            LoopOutcome::KafkaStep
            | LoopOutcome::Abandoned(_)
            | LoopOutcome::Freezes(..)
            | LoopOutcome::Ends(..) => (true, true, Some(id)),
        };
        Self {
            acted,
            shared,
            stepped,
            ..Self::default()
        }
    }
}

impl World {
    /// Moves the clock to a timer's deadline, and does what the timer is for.
    pub(super) fn fire(&mut self, due: Due) -> Progress {
        debug_assert!(due < Due::end_of(due.time), "no timer comes after the last");
        self.pass_idle_ticks(due);
        let World {
            broker, journal, ..
        } = self;
        let mut touched = None;
        let acted = match due.timer {
            Timer::RetentionCheck => broker.check_retention(journal),
            // A cleaning passes over all that is left of a log, at less than a step's cost for each batch.
            Timer::Cleaner => {
                let batches = broker.run_cleaner(journal);
                self.steps += batches.unwrap_or(0) as u64 / 4;
                batches.is_some()
            }
            Timer::TransactionsCheck => broker.check_transactions(journal),
            Timer::OffsetsCheck => broker.coordinator.check_offsets(journal),
            Timer::Coordinator(group) => {
                broker.coordinator.group_mut(group).on_deadline(journal);
                true
            }
            Timer::Feed(index) => {
                let feed = &mut self.feeds[index as usize];
                feed.send(1, broker, &mut self.source, &mut self.random, journal);
                if feed.remaining() == 0 {
                    self.feeds.remove(index as usize);
                }
                touched = self.follow_feed();
                true
            }
            Timer::Background(id) => {
                let reported = journal.fresh().len();
                let running = self.processes[id.index()].running_mut();
                let acted =
                    running.is_some_and(|running| running.client.run_background(broker, journal));
                // Only a commit is routine. A heartbeat can change a group without saying so.
                if self.happenings().len() > reported {
                    let app = self.app_index(self.process(id).group);
                    touched = self.follow_consumer(
                        id,
                        Before {
                            reported,
                            ..self.before(id, app)
                        },
                    );
                }
                acted
            }
            Timer::Loop(id) => return self.fire_loop(id),
        };
        if touched.is_none() {
            self.catch_up();
        }
        Progress {
            acted,
            shared: acted,
            touched,
            ..Progress::default()
        }
    }

    #[inline(always)]
    fn before(&self, id: ConsumerId, app: usize) -> Before {
        Before {
            reported: self.happenings().len(),
            was_polling: self.process(id).running().is_some_and(Running::is_polling),
            had_empty_outbox: self.apps[app].books.outbox.is_empty(),
        }
    }

    /// Runs a consumer's loop once, and follows up what came of it.
    fn fire_loop(&mut self, id: ConsumerId) -> Progress {
        let app = self.app_index(self.process(id).group);
        let before = self.before(id, app);
        let env = &mut Environment {
            broker: &mut self.broker,
            app: &mut self.apps[app],
            source: &mut self.source,
            journal: &mut self.journal,
        };
        let outcome = self.processes[id.index()].run_loop(env);
        let mut fired = Progress::by_loop(id, &outcome);
        match outcome {
            LoopOutcome::Ends(ending, at, cause) => self.end(id, ending, at, cause),
            LoopOutcome::Freezes(length, at, cause) => self.processes[id.index()].freeze(
                length,
                at,
                cause,
                &mut self.broker,
                &mut self.journal,
            ),
            LoopOutcome::Abandoned(held) => {
                self.release_records(id, &held);
                if let Some(cause) = self.process(id).running().and_then(Running::stop_cause) {
                    self.stop_when_ready(id, cause);
                }
            }
            LoopOutcome::Polling | LoopOutcome::KafkaStep => {
                fired.touched = self.follow_consumer(id, before)
            }
            LoopOutcome::Idle | LoopOutcome::LocalStep => {}
        }
        if !fired.shared && !self.agenda.is_ticking() {
            // A record that a local step gives up on is lost at that instant.
            self.report_losses_of(app);
            self.plan(id);
        } else if fired.touched.is_none() {
            self.catch_up();
        }
        fired
    }
}
