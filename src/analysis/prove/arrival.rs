//! When and where records can arrive. That decides how polls share them out, and on which step a timer falls.

use super::rules::{Rules, Workload};
use crate::app::{Production, Quirks, Running};
use crate::base::{Millis, Time};
use crate::kafka::{Broker, TopicPartition};
use crate::world::{Command, World};

/// Some records that are written together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Arrival {
    /// Now, or before the world's next action.
    pub time: Time,
    partition: TopicPartition,
    count: usize,
    /// Their own time for an effect, so that another worker overtakes them.
    takes: Option<Millis>,
    /// Whether the time is chosen so that an auto-commit falls among their steps.
    pub meets_commit: bool,
}

/// How many records a consumer has yet to get from `poll`.
pub(super) fn backlog(running: &Running, broker: &Broker) -> i64 {
    let positions = running.client.positions();
    positions
        .map(|(at, next)| broker.log(at).end() - next)
        .sum()
}

impl Arrival {
    /// Those that are worth trying in this state, plainest last.
    ///
    /// A record changes nothing until a poll finds it, so it arrives only for a consumer that waits for one.
    pub fn possible(world: &World, rules: &Rules) -> Vec<Self> {
        let left = rules.records_left(world);
        let mut arrivals = Vec::new();
        if left == 0 {
            return arrivals;
        }
        for (process, &workload) in world.processes().iter().zip(&rules.workloads) {
            let is_waiting =
                |running: &&Running| running.is_polling() && backlog(running, world.broker()) == 0;
            let Some(running) = process.running().filter(is_waiting) else {
                continue;
            };
            for partition in partitions(running, world) {
                for count in 1..=left {
                    for (time, meets_commit) in times(running, workload, count, world) {
                        arrivals.push(Self {
                            time,
                            partition,
                            count,
                            takes: None,
                            meets_commit,
                        });
                    }
                }
                if workload.slow.is_some() && left > 1 {
                    arrivals.push(Self {
                        time: world.now(),
                        partition,
                        count: 1,
                        takes: workload.slow,
                        meets_commit: false,
                    });
                }
            }
        }
        arrivals.reverse();
        arrivals
    }

    pub fn command(self, broker: &Broker, rules: &Rules) -> Command {
        let topic = broker.topic(self.partition.topic);
        Command::Produce {
            topic: topic.name.to_string(),
            production: Production {
                count: self.count as u64,
                partition: (topic.partition_count() > 1).then_some(self.partition.partition),
                quirks: Quirks {
                    takes: self.takes,
                    ..Quirks::default()
                },
                ..rules.production.clone()
            },
        }
    }
}

/// The partitions of a consumer that get records.
///
/// What becomes of an event is decided in its partition, so one that has records not yet committed gets the next too.
/// Otherwise a consumer treats its partitions alike, but a rebalance may leave it the first and take the last.
fn partitions(running: &Running, world: &World) -> Vec<TopicPartition> {
    let broker = world.broker();
    let mut commits = broker.coordinator.group(running.client.group).commits();
    let in_use = commits.find(|&(at, commit)| commit < broker.log(at).end());
    let own = running.client.positions().map(|(at, _)| at);
    let mut own = own.filter(|&at| in_use.is_none_or(|(used, _)| used == at));
    let mut chosen = Vec::new();
    if let Some(first) = own.next() {
        chosen.push(first);
    }
    if world.processes().len() > 1
        && let Some(last) = own.last()
    {
        chosen.push(last);
    }
    chosen
}

/// The times at which `count` records lead to different orders of steps and timers, each with its `meets_commit`.
fn times(running: &Running, workload: Workload, count: usize, world: &World) -> Vec<(Time, bool)> {
    let now = world.now();
    let mut times = vec![(now, false)];
    let Workload { effects, takes, .. } = workload;
    if takes == Millis::ZERO || running.frozen_until().is_some() {
        return times;
    }
    let next_action = world.next_action();
    let mut add = |time: Time, meets_commit| {
        let is_new = times.iter().all(|&(known, _)| known != time);
        if is_new && time > now && next_action.is_none_or(|due| time < due) {
            times.push((time, meets_commit));
        }
    };
    let half = Millis((takes.0 + 1) / 2);
    if let Some(timer) = running.client.commit_timer() {
        // Just after a commit, and then so that the next is due halfway through each effect.
        add(timer.first_from(now), false);
        for done in 0..effects * count as i64 {
            let lead = takes.times(done) + half;
            add(timer.first_from(now + lead) - lead, true);
        }
    }
    // So that it is at work when a heartbeat tells it of a rebalance.
    if let Some(due) = running.client.background_due(world.broker()) {
        add(due - half, false);
    }
    times
}

/// The lines that share all the records out among the group's topics, by their keys.
pub(super) fn all_at_once(world: &World, rules: &Rules) -> Vec<Command> {
    let records = rules.records;
    let topics = &world.apps()[0].deployment.topics;
    let mut commands = Vec::new();
    for (index, &id) in topics.iter().enumerate().take(records) {
        commands.push(Command::Produce {
            topic: world.broker().topic(id).name.to_string(),
            production: Production {
                count: (records - index).div_ceil(topics.len()) as u64,
                ..rules.production.clone()
            },
        });
    }
    commands
}
