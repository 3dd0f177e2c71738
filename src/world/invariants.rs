//! What always holds of the world. Debug builds check it, and a failure is a bug in the engine.
//!
//! The checks that run at each step cost no more than a look at each partition. Those that pass over
//! records run only when a command ends, and only while the world is small.

use super::World;
use crate::app::{Application, Process};
use crate::base::Moment;
use crate::kafka::GroupId;
use crate::kafka::consumer::Membership;
use crate::kafka::log::Log;
use std::collections::BTreeSet;

/// The most records, over all logs, of a world that gets the costly checks.
const SMALL_WORLD: usize = 500;

impl World {
    /// Panics if the clock has gone back since `earlier`.
    pub(super) fn check_clock(&self, earlier: Moment) {
        assert!(earlier <= self.moment(), "the clock never goes back");
    }

    /// Panics unless every log's offsets are in order.
    pub(super) fn check_logs(&self) {
        for log in self.logs() {
            log.check_offsets();
        }
    }

    /// Panics if a group is inconsistent or, in a small world, a log's segments or a ledger.
    pub(super) fn check_after_command(&self) {
        for group in self.broker.coordinator.groups() {
            group.check_invariants();
            self.check_readers(group.id);
        }
        let records: usize = self
            .logs()
            .map(|log| (log.end() - log.first()) as usize)
            .sum();
        if records > SMALL_WORLD {
            return;
        }
        for log in self.logs() {
            log.check_segments();
        }
        for app in &self.apps {
            self.check_ledger(app);
        }
    }

    /// Those of deleted topics too.
    fn logs(&self) -> impl Iterator<Item = &Log> {
        let topics = self.broker.topics_ever();
        topics.iter().flat_map(|topic| &topic.logs)
    }

    /// Panics if two members that the coordinator accepts read one partition.
    fn check_readers(&self, group: GroupId) {
        let mut read = BTreeSet::new();
        for process in &self.processes {
            if let Some(client) = process.client_in(group)
                && client.membership() != Membership::Manual
                && client.is_rightful(&self.broker)
            {
                for assigned in client.assignment() {
                    let partition = assigned.partition;
                    assert!(read.insert(partition), "{partition:?} has two readers");
                }
            }
        }
    }

    /// Panics unless the ledger agrees with its own tally, and with what the group's consumers hold.
    fn check_ledger(&self, app: &Application) {
        app.ledger.check_tally(&self.source);
        let own = self.consumers_of(app.group);
        let held = own.filter_map(Process::running).flat_map(|it| it.held());
        let unsent = app.books.outbox.iter().map(|row| &row.record);
        app.ledger
            .check_holds(held.chain(unsent).map(|record| record.event));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Millis, Settings};
    use crate::world::{Command, Options, RecordOptions};

    /// A world in which one consumer has the one partition.
    fn world_with_a_reader() -> World {
        let commands = [
            Command::Topic {
                name: "t".into(),
                partitions: None,
                settings: Settings::default(),
                records: RecordOptions::default(),
            },
            Command::Group {
                name: "g".into(),
                options: Options {
                    topics: Some(vec!["t".into()]),
                    ..Options::default()
                },
            },
            Command::Start {
                name: "c".into(),
                group: Some("g".into()),
                options: Options::default(),
            },
            Command::Settle,
        ];
        let mut world = World::default();
        for command in commands {
            world.perform(&command).unwrap();
        }
        world
    }

    #[test]
    #[should_panic(expected = "the clock never goes back")]
    fn a_clock_that_goes_back_is_caught() {
        let mut world = world_with_a_reader();
        let earlier = world.moment();
        world.journal.moment.time = earlier.time - Millis::ONE;
        world.check_clock(earlier);
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = "has two readers")]
    fn a_broken_world_is_caught_at_the_end_of_the_next_command() {
        let mut world = world_with_a_reader();
        world.processes.push(world.processes[0].clone());
        _ = world.perform(&Command::Settle);
    }
}
