//! Why a group is not reading.

use super::watch::{Clue, Watch};
use super::{Case, Reason, Stall};
use crate::app::{Application, Event, Process};
use crate::kafka::Event::{NoRecentRecord, Positioned, RebalanceStarted, TopicAltered};
use crate::kafka::consumer::Position;
use crate::kafka::{ConsumerId, GroupId, TopicPartition};
use crate::world::World;

impl Watch {
    /// For one partition, or for whichever of the group's is worst off.
    pub(super) fn of_stall<'a>(
        &'a self,
        group: GroupId,
        only: Option<TopicPartition>,
        world: &World,
    ) -> Case<'a> {
        let stalls = world.app(group).into_iter().flat_map(|app| {
            let all = app
                .deployment
                .topics
                .iter()
                .flat_map(|&topic| world.broker().topic(topic).partitions());
            only.into_iter()
                .chain(all.filter(|_| only.is_none()))
                .map(move |partition| self.stall(app, partition, world))
        });
        let (stall, clue) = stalls
            .max_by_key(|&(stall, _)| stall)
            .unwrap_or((Stall::CaughtUp, None));
        (Reason::Pending(stall), Vec::new(), clue)
    }

    fn stall(
        &self,
        app: &Application,
        partition: TopicPartition,
        world: &World,
    ) -> (Stall, Option<&Clue>) {
        let (broker, group, log) = (
            world.broker(),
            world.broker().coordinator.group(app.group),
            world.broker().log(partition),
        );
        let own = || {
            world
                .processes()
                .iter()
                .filter(|process| process.group == app.group)
        };
        let ending = |is_wanted: &dyn Fn(ConsumerId) -> bool| {
            self.last(None, |what| matches!(*what, Event::Ended { consumer, .. } | Event::Froze { consumer, .. } if is_wanted(consumer)))
        };
        let holds = |process: &&Process| {
            process
                .running()
                .is_some_and(|running| running.client.assigned(partition).is_some())
        };
        let holder = app
            .reading(partition, broker, world.processes())
            .or(own().find(holds));
        let silent = group.members().iter().find(|member| {
            member.silenced.is_some()
                && (member.assignment.contains(&partition) || group.state().is_rebalancing())
        });
        let Some((id, running)) = holder.and_then(|process| Some((process.id, process.running()?)))
        else {
            return match silent {
                _ if own().next().is_none() => (
                    Stall::NoConsumer,
                    self.last(None, |what| *what == Event::Declared { group: app.group }),
                ),
                _ if own().all(|process| process.running().is_none()) => (
                    Stall::AllDown,
                    ending(&|id| world.process(id).group == app.group),
                ),
                Some(member) => (
                    Stall::SilentOwner,
                    ending(&|id| id == member.request.consumer),
                ),
                None if group.state().is_rebalancing() => (
                    Stall::Rebalancing,
                    self.last(None, |what| {
                        *what == Event::Kafka(RebalanceStarted { group: app.group })
                    }),
                ),
                None if own().any(|process| {
                    process
                        .running()
                        .is_some_and(|it| it.due(broker, world.now()) == Some(world.now()))
                }) =>
                {
                    (Stall::Working, None)
                }
                None => (
                    Stall::Unassigned,
                    self.last(None, |what| {
                        *what
                            == Event::Kafka(TopicAltered {
                                topic: partition.topic,
                            })
                    }),
                ),
            };
        };
        let client = &running.client;
        let is_held_back = client.config.reads_committed && log.stable() < log.end();
        let placing = || {
            self.last(None, |what| {
                matches!(*what, Event::Kafka(Positioned { consumer, partition: at, .. } | NoRecentRecord { consumer, partition: at }) if (consumer, at) == (id, partition))
            })
        };
        match client.assigned(partition).map(|assigned| assigned.position) {
            _ if running.stuck_on().is_some() => (
                Stall::Poisoned,
                self.last(
                    None,
                    |what| matches!(*what, Event::Poisoned { consumer, .. } if consumer == id),
                ),
            ),
            _ if running.frozen_until().is_some() => (Stall::Frozen, ending(&|other| other == id)),
            _ if client.awaited_transaction(broker).is_some() => (
                Stall::OpenTransaction,
                ending(&|other| world.process(other).group == app.group),
            ),
            Some(Position::Waiting(_)) => (Stall::NoRecentRecord, placing()),
            _ if running.whereabouts().is_some() => (Stall::Working, None),
            Some(Position::At { next, .. }) if is_held_back && next >= log.stable() => {
                (Stall::OpenTransaction, None)
            }
            Some(Position::At { next, .. }) if next == log.end() => (Stall::CaughtUp, placing()),
            _ => (Stall::Working, None),
        }
    }
}
