//! Firing a timer. Before it fires, every idle tick that would have come earlier is computed instead of fired.

use super::World;
use super::agenda::{Due, Timer};
use crate::app::{Environment, LoopOutcome, Running};
use crate::kafka::ConsumerId;

/// What firing a timer came to.
pub(super) struct Fired {
    /// Whether it counts as an action.
    pub acted: bool,
    /// Whether Kafka's side may have changed.
    pub shared: bool,
    /// The consumer whose loop took a step.
    pub stepped: Option<ConsumerId>,
}

impl Fired {
    fn by_loop(id: ConsumerId, outcome: &LoopOutcome) -> Self {
        match outcome {
            LoopOutcome::Idle => Self {
                acted: false,
                shared: false,
                stepped: None,
            },
            LoopOutcome::Polling => Self {
                acted: true,
                shared: true,
                stepped: None,
            },
            LoopOutcome::LocalStep => Self {
                acted: true,
                shared: false,
                stepped: Some(id),
            },
            LoopOutcome::KafkaStep
            | LoopOutcome::Abandoned(_)
            | LoopOutcome::Freezes(..)
            | LoopOutcome::Ends(..) => Self {
                acted: true,
                shared: true,
                stepped: Some(id),
            },
        }
    }
}

impl World {
    /// Moves the clock to `place`, past the idle ticks that come before it.
    pub(super) fn pass_idle_ticks(&mut self, place: Due) {
        self.journal.move_to(place.time);
        if self.agenda.ticking {
            return;
        }
        self.broker
            .pass_idle_retention_checks(place.last_before(Timer::RetentionCheck));
        self.broker
            .pass_idle_cleaner_wakes(place.last_before(Timer::Cleaner));
        self.broker
            .transactions
            .pass_idle_checks(place.last_before(Timer::TransactionsCheck));
        self.broker
            .coordinator
            .pass_idle_offsets_checks(place.last_before(Timer::OffsetsCheck));
        for process in &mut self.processes {
            let id = process.id;
            let Some(running) = process.running_mut() else {
                continue;
            };
            if running.frozen_until().is_some() {
                continue;
            }
            running
                .client
                .pass_idle_background(place.last_before(Timer::Background(id)), &mut self.broker);
            running.pass_idle_turns(place.last_before(Timer::Loop(id)), &mut self.broker);
        }
    }

    /// Moves the clock to a timer's deadline, and does what the timer is for.
    pub(super) fn fire(&mut self, due: Due) -> Fired {
        debug_assert!(due < Due::end_of(due.time), "no timer comes after the last");
        self.pass_idle_ticks(due);
        let World {
            broker, journal, ..
        } = self;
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
                true
            }
            Timer::Background(id) => self.processes[id.index()]
                .running_mut()
                .is_some_and(|running| running.client.run_background(broker, journal)),
            Timer::Loop(id) => return self.fire_loop(id),
        };
        self.catch_up();
        Fired {
            acted,
            shared: acted,
            stepped: None,
        }
    }

    /// Runs a consumer's loop once, and follows up what came of it.
    fn fire_loop(&mut self, id: ConsumerId) -> Fired {
        let app = self.app_index(self.process(id).group);
        let env = &mut Environment {
            broker: &mut self.broker,
            app: &mut self.apps[app],
            source: &mut self.source,
            journal: &mut self.journal,
        };
        let outcome = self.processes[id.index()].run_loop(env);
        let fired = Fired::by_loop(id, &outcome);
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
            LoopOutcome::Idle
            | LoopOutcome::Polling
            | LoopOutcome::LocalStep
            | LoopOutcome::KafkaStep => {}
        }
        if fired.shared || self.agenda.ticking {
            self.catch_up();
        } else {
            // A record that a local step gives up on is lost at that instant.
            self.report_losses();
            self.plan(id);
        }
        fired
    }
}
