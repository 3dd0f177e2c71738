//! What a reset of one group's offsets comes to, as data. The tool prints it, and the replay preview reads it.

use crate::base::{Problem, Time};
use crate::kafka::group::{Group, GroupState};
use crate::kafka::log::Log;
use crate::kafka::{Broker, Offset, TopicPartition};
use crate::script::{Scenario, arguments};
use crate::tools::terminal::log_line;
use crate::world::World;

/// A reset that has been worked out. Nothing changes until it is executed.
#[derive(Default)]
pub struct Reset {
    /// The new offsets; none if there is an obstacle.
    pub offsets: Vec<(TopicPartition, Offset)>,
    pub(super) warnings: Vec<Warning>,
    pub obstacle: Option<Obstacle>,
}

/// Why a partition gets another offset than the one asked for.
#[derive(Clone, Copy)]
pub enum Warning {
    /// The wanted offset is outside the log, so the nearer end is taken.
    OutOfRange {
        partition: TopicPartition,
        wanted: Offset,
        taken: Offset,
    },
    /// No record is as late as the wanted time, so the log's end is taken.
    NothingSince(TopicPartition),
}

/// Why Kafka resets none of a group's offsets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The group has members.
    ActiveGroup(GroupState),
    /// This partition has no commit to shift.
    NoCommit(TopicPartition),
}

impl Reset {
    /// What `reset_command` does for these partitions, which are in order.
    pub fn of_partitions(
        world: &World,
        group: &str,
        partitions: &[TopicPartition],
        scenario: Scenario,
    ) -> Self {
        let targets: Vec<_> = partitions.iter().map(|&at| (at, scenario)).collect();
        Self::of(world, group, &targets)
    }

    /// Works out each partition's new offset. The group need not exist.
    pub(super) fn of(world: &World, group: &str, targets: &[(TopicPartition, Scenario)]) -> Self {
        let mut reset = Self::default();
        let group = world.broker().coordinator.find(group);
        if let Some(state) = group.map(Group::state)
            && !state.is_inactive()
        {
            reset.obstacle = Some(Obstacle::ActiveGroup(state));
            return reset;
        }
        for &(at, scenario) in targets {
            let committed = group.and_then(|group| group.committed(at));
            match reset.new_offset(at, scenario, committed, world) {
                Ok(offset) => reset.offsets.push((at, offset)),
                Err(obstacle) => {
                    reset.offsets.clear();
                    reset.obstacle = Some(obstacle);
                    break;
                }
            }
        }
        reset
    }

    /// Commits the new offsets, and creates the group if need be.
    pub fn execute(&self, world: &mut World, group: &str) -> Result<(), Problem> {
        if self.offsets.is_empty() {
            return Ok(());
        }
        let id = world.register_group(&arguments::name(group)?)?;
        world.administer(|broker, journal| {
            let group = broker.coordinator.group_mut(id);
            group.alter_offsets(&self.offsets, journal)
        });
        Ok(())
    }

    /// The warnings and then the obstacle, in Kafka's words.
    pub fn remarks(&self, world: &World, group: &str) -> Vec<String> {
        let mut remarks = Vec::new();
        for warning in &self.warnings {
            remarks.push(warning.text(world));
        }
        if let Some(obstacle) = self.obstacle {
            remarks.push(obstacle.text(group, world.broker()));
        }
        remarks
    }

    /// The new offset of one partition. Notes any warning about it.
    fn new_offset(
        &mut self,
        at: TopicPartition,
        scenario: Scenario,
        committed: Option<Offset>,
        world: &World,
    ) -> Result<Offset, Obstacle> {
        let log = world.broker().log(at);
        Ok(match scenario {
            Scenario::Earliest => log.start(),
            Scenario::Latest => log.end(),
            Scenario::Current => committed.unwrap_or(log.end()),
            Scenario::Offset(offset) => self.within_log(log, Offset(offset)),
            Scenario::ShiftBy(count) => {
                let committed = committed.ok_or(Obstacle::NoCommit(at))?;
                self.within_log(log, committed + count)
            }
            Scenario::Datetime(time) => self.first_since(log, time),
            Scenario::Duration(length) => self.first_since(log, world.now() - length),
        })
    }

    fn within_log(&mut self, log: &Log, wanted: Offset) -> Offset {
        let taken = wanted.clamp(log.start(), log.end());
        if taken != wanted {
            self.warnings.push(Warning::OutOfRange {
                partition: log.partition(),
                wanted,
                taken,
            });
        }
        taken
    }

    fn first_since(&mut self, log: &Log, time: Time) -> Offset {
        if let Some(offset) = log.offset_for_time(time) {
            return offset;
        }
        self.warnings.push(Warning::NothingSince(log.partition()));
        log.end()
    }
}

impl Warning {
    /// Kafka's line for it.
    pub fn text(self, world: &World) -> String {
        match self {
            Self::OutOfRange {
                partition,
                wanted,
                taken,
            } => {
                let side = if wanted > taken {
                    "higher than latest"
                } else {
                    "lower than earliest"
                };
                let name = world.broker().name(partition);
                let message = format!(
                    "New offset ({wanted}) is {side} offset for topic partition {name}. Value will be set to {taken}"
                );
                log_line(world.now(), "WARN", &message, "tools.OffsetsUtils")
            }
            Self::NothingSince(at) => format!(
                "Warn: Partition {} from topic {} is empty. Falling back to latest known offset.",
                at.partition,
                world.broker().topic(at.topic).name
            ),
        }
    }
}

impl Obstacle {
    /// Kafka's line for it.
    pub fn text(self, group: &str, broker: &Broker) -> String {
        match self {
            Self::ActiveGroup(state) => format!(
                "Error: Assignments can only be reset if the group '{group}' is inactive, but the current state is {}.",
                state.name()
            ),
            Self::NoCommit(at) => format!(
                "Cannot shift offset for partition {} since there is no current committed offset",
                broker.name(at)
            ),
        }
    }
}
