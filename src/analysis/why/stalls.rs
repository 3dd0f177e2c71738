//! Why a group is not reading.

use super::evidence::Evidence;
use super::explanation::{Clue, Diagnosis, Suspect};
use super::reason::{Reason, Stall};
use crate::app::program::Verb;
use crate::app::{Application, Ending, Event, Failure, OnError, Process, Waiting};
use crate::kafka::Event::{
    CommitFailed, Delayed, NoRecentRecord, Paused, PollTimedOut, Positioned, RebalanceStarted,
    TopicAltered,
};
use crate::kafka::consumer::Position;
use crate::kafka::{ConsumerId, GroupId, TopicPartition};
use crate::world::World;

/// How one partition stands, and the happening that brought that about.
type PartitionStall<'a> = (Stall, Option<&'a Clue>);

/// The consumer that reads a partition for the group, or believes that it does.
fn holder<'a>(
    app: &'a Application,
    partition: TopicPartition,
    world: &'a World,
) -> Option<&'a Process> {
    let is_assigned = |process: &&Process| {
        process
            .running()
            .is_some_and(|running| running.client.assigned(partition).is_some())
    };
    app.reading(partition, world.broker(), world.processes())
        .or(world.consumers_of(app.group).find(is_assigned))
}

/// How the partition that is worst off stands.
pub(super) fn stall_of(group: GroupId, world: &World) -> Stall {
    match Evidence::default().of_stall(group, None, world).reason {
        Reason::Pending(stall) => stall,
        _ => Stall::CaughtUp,
    }
}

impl Evidence {
    /// For a group whose future shows that it fails in this way for ever.
    pub(super) fn of_endless_failure(
        &self,
        group: GroupId,
        stall: Stall,
        world: &World,
    ) -> Diagnosis<'_> {
        let failure = self.last(None, |what| {
            let consumer = match (stall, what) {
                (Stall::AlwaysEvicted, &Event::Kafka(PollTimedOut { consumer, .. }))
                | (Stall::TransactionsFail, &Event::TransactionFailed { consumer, .. })
                | (
                    Stall::SessionsExpire,
                    &Event::Interrupted {
                        consumer,
                        is_out: true,
                    },
                )
                | (
                    Stall::Poisoned,
                    &(Event::Retrying { consumer, .. }
                    | Event::Poisoned {
                        consumer,
                        then: OnError::Seek | OnError::Retry | OnError::DeadLetter(_),
                        ..
                    }),
                )
                | (Stall::CommitsFail, &Event::Kafka(CommitFailed { consumer, .. })) => consumer,
                _ => return false,
            };
            world.process(consumer).group == group
        });
        let diagnosis = Diagnosis::new(Reason::Pending(stall), &[], failure);
        match stall {
            Stall::AlwaysEvicted => {
                diagnosis.suspecting(Suspect::Setting("max.poll.interval.ms", usize::MAX))
            }
            Stall::SessionsExpire => {
                diagnosis.suspecting(Suspect::Setting("session.timeout.ms", usize::MAX))
            }
            _ => diagnosis,
        }
    }

    /// For one partition, or for whichever of the group's is worst off.
    pub(super) fn of_stall(
        &self,
        group: GroupId,
        only: Option<TopicPartition>,
        world: &World,
    ) -> Diagnosis<'_> {
        let worst = world.app(group).and_then(|app| match only {
            Some(partition) => Some(self.stall(app, partition, world)),
            None => app
                .deployment
                .topics
                .iter()
                .flat_map(|&topic| world.broker().topic(topic).partitions())
                .map(|partition| self.stall(app, partition, world))
                .max_by_key(|&(stall, _)| stall),
        });
        let (stall, origin) = worst.unwrap_or((Stall::CaughtUp, None));
        Diagnosis::new(Reason::Pending(stall), &[], origin)
    }

    fn stall(
        &self,
        app: &Application,
        partition: TopicPartition,
        world: &World,
    ) -> PartitionStall<'_> {
        holder(app, partition, world)
            .and_then(|holder| self.stall_of_holder(app.group, holder, partition, world))
            .unwrap_or_else(|| self.stall_without_holder(app.group, partition, world))
    }

    /// None if the holder is down.
    fn stall_of_holder(
        &self,
        group: GroupId,
        holder: &Process,
        partition: TopicPartition,
        world: &World,
    ) -> Option<PartitionStall<'_>> {
        let running = holder.running()?;
        let client = &running.client;
        let log = world.broker().log(partition);
        let is_held_back = client.config.reads_committed && log.stable() < log.end();
        let assigned = client.assigned(partition);
        let position = assigned.map(|assigned| assigned.position);
        let program = &holder.deployment.program;
        let has_unsent = world
            .app(group)
            .is_some_and(|app| !app.books.outbox.is_empty());
        let committed = world.broker().coordinator.group(group).committed(partition);
        let positioning = || self.last_positioning(holder.id, partition);
        Some(match position {
            _ if running.stuck_on().is_some() => {
                let poisoning = self.last(None, |what| match *what {
                    Event::Poisoned { consumer, .. } => consumer == holder.id,
                    _ => false,
                });
                (Stall::Poisoned, poisoning)
            }
            _ if running.frozen_until().is_some() => {
                (Stall::Frozen, self.last_halt(&|id| id == holder.id))
            }
            _ if client.awaited_transaction(world.broker()).is_some() => {
                let halt = self.last_halt(&|id| world.process(id).group == group);
                (Stall::OpenTransaction, halt)
            }
            Some(Position::Waiting(_)) => (Stall::NoRecentRecord, positioning()),
            _ if assigned.is_some_and(|it| it.is_paused) => {
                let pause = Event::Kafka(Paused {
                    consumer: holder.id,
                    is_paused: true,
                });
                (Stall::Paused, self.last(None, |what| *what == pause))
            }
            _ if has_unsent && program.relay().is_none() => {
                (Stall::NoRelay, self.deploy(group, None))
            }
            _ if matches!(running.waiting_for(), Some(Waiting::ToRetry(_))) => {
                let failure = self.last(None, |what| match *what {
                    Event::Retrying { consumer, .. }
                    | Event::Poisoned { consumer, .. }
                    | Event::Caught { consumer, .. } => consumer == holder.id,
                    _ => false,
                });
                (Stall::BackingOff, failure)
            }
            _ if assigned.is_some_and(|it| it.delayed_until.is_some()) => {
                let delay = self.last(None, |what| matches!(*what, Event::Kafka(Delayed { partition: own, .. }) if own == partition));
                (Stall::Delayed, delay)
            }
            _ if running.whereabouts().is_some() || has_unsent => (Stall::Working, None),
            Some(Position::At { next, .. })
                if next == log.end()
                    && program.has(Verb::CommitOffset)
                    && committed.is_some_and(|commit| commit + 1 == next) =>
            {
                (Stall::OwnOffset, self.deploy(group, None))
            }
            Some(Position::At { next, .. }) if is_held_back && next >= log.stable() => {
                (Stall::OpenTransaction, None)
            }
            Some(Position::At { next, .. }) if next == log.end() => {
                (Stall::CaughtUp, positioning())
            }
            _ => (Stall::Working, None),
        })
    }

    fn stall_without_holder(
        &self,
        group: GroupId,
        partition: TopicPartition,
        world: &World,
    ) -> PartitionStall<'_> {
        let last = |wanted: Event| self.last(None, |what| *what == wanted);
        if world.consumers_of(group).next().is_none() {
            return (Stall::NoConsumer, None);
        }
        if world
            .consumers_of(group)
            .all(|process| process.running().is_none())
        {
            let halt = self.last_halt(&|id| world.process(id).group == group);
            let failure = halt.and_then(|clue| match &clue.happening.what {
                Event::Ended {
                    ending: Ending::Failed(failure),
                    ..
                } => Some(failure),
                _ => None,
            });
            let stall = match failure {
                Some(Failure::Poison) => Stall::FailedOnPoison,
                Some(Failure::Kafka(_)) => Stall::Failed,
                Some(Failure::Thrown) | None => Stall::AllDown,
            };
            return (stall, halt);
        }
        let membership = world.broker().coordinator.group(group);
        let is_rebalancing = membership.state().is_rebalancing();
        let silent = membership.members().iter().find(|member| {
            member.silenced.is_some() && (member.assignment.contains(&partition) || is_rebalancing)
        });
        if let Some(member) = silent {
            let halt = self.last_halt(&|id| id == member.request.consumer);
            return (Stall::SilentOwner, halt);
        }
        if is_rebalancing {
            return (
                Stall::Rebalancing,
                last(Event::Kafka(RebalanceStarted { group })),
            );
        }
        let is_about_to_act = world
            .consumers_of(group)
            .any(|process| world.loop_due(process) == Some(world.now()));
        if is_about_to_act {
            return (Stall::Working, None);
        }
        let topic = partition.topic;
        (
            Stall::Unassigned,
            last(Event::Kafka(TopicAltered { topic })),
        )
    }

    /// The last time that one of these consumers ended or froze.
    fn last_halt(&self, is_wanted: &dyn Fn(ConsumerId) -> bool) -> Option<&Clue> {
        self.last(None, |what| match *what {
            Event::Ended { consumer, .. } | Event::Froze { consumer, .. } => is_wanted(consumer),
            _ => false,
        })
    }

    /// The last time that a consumer looked for its place in a partition.
    fn last_positioning(&self, id: ConsumerId, at: TopicPartition) -> Option<&Clue> {
        self.last(None, |what| match *what {
            Event::Kafka(
                Positioned {
                    consumer,
                    partition,
                    ..
                }
                | NoRecentRecord {
                    consumer,
                    partition,
                },
            ) => consumer == id && partition == at,
            _ => false,
        })
    }
}
