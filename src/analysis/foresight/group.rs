//! The least work that one group will do, if nothing can stop it.

use super::{Workload, firings, sent};
use crate::app::program::{Op, Program, StepKind, Verb};
use crate::app::{Application, Feed, Process, Running, Stamp};
use crate::base::{Millis, Time};
use crate::kafka::record::{BATCH_HEADER_BYTES, BatchHeader, record_bytes};
use crate::world::World;

/// What a loop costs at least, in steps.
struct Cost {
    of_record: u64,
    of_turn: u64,
}

impl Cost {
    fn of(program: &Program, world: &World) -> Self {
        let mut cost = Self {
            of_record: 0,
            of_turn: 0,
        };
        let mut may_skip = false;
        for (index, &op) in program.ops().iter().enumerate() {
            let Op::Step(verb) = op else { continue };
            let steps = match verb.kind() {
                StepKind::Poll | StepKind::Commit => 1 + world.surcharge(),
                _ => 1,
            };
            if !program.is_per_record(index) {
                cost.of_turn += steps;
            } else if !may_skip {
                cost.of_record += steps;
            }
            may_skip |= verb == Verb::SkipIfSeen;
        }
        cost
    }
}

/// The records that wait for the consumer. None unless it will get them one poll after another, on one thread.
fn unread(process: &Process, running: &Running, world: &World) -> Option<u64> {
    let (broker, client) = (world.broker(), &running.client);
    let is_sound = running.is_unhindered()
        && process.faults.is_empty()
        && !process.deployment.program.has(Verb::Async)
        && client.config.behaviour().has_heartbeat_thread()
        && !client.metadata_is_stale(broker);
    let mut unread = 0;
    for assigned in client.assignment() {
        let (log, next) = (broker.log(assigned.partition), assigned.offset()?);
        let has_no_gaps = log.compacted().is_empty() && (log.start()..=log.end()).contains(&next);
        if assigned.is_paused || !has_no_gaps || !client.topics.contains(&assigned.partition.topic)
        {
            return None;
        }
        unread += (log.end() - next) as u64;
    }
    is_sound.then_some(unread)
}

/// Whether retention leaves each record that the consumer has yet to read for this long.
fn keeps_unread(running: &Running, wait: Millis, world: &World) -> bool {
    running.client.assignment().iter().all(|assigned| {
        let log = world.broker().log(assigned.partition);
        let config = &world.broker().topic(assigned.partition.topic).config;
        let is_safe = assigned.offset() == Some(log.end())
            || log
                .deletable_from(config)
                .is_none_or(|from| from > world.now() + wait);
        is_safe && config.compaction.is_none() && config.retention_bytes.is_none()
    })
}

/// Whether the broker will take each of the feed's records once, and keep it for this long.
fn keeps_sent(feed: &Feed, wait: Millis, world: &World) -> bool {
    let production = feed.production();
    let Stamp::Age(age) = production.stamp else {
        return false;
    };
    let topic = world.broker().topic(feed.topic);
    let length = |text: &Option<String>| text.as_ref().map(String::len);
    let key = production.keys.iter().filter_map(length).max();
    let record = record_bytes(production.batch as usize, key, length(&production.value));
    let largest = BatchHeader {
        bytes: production
            .bytes
            .unwrap_or(BATCH_HEADER_BYTES + production.batch * record),
        ..BatchHeader::empty(world.now() - age)
    };
    !production.loses_acks
        && topic.logs[0]
            .validate(&largest, &topic.config, world.now())
            .is_ok()
        && topic
            .config
            .retention
            .is_none_or(|retention| age + wait < retention)
}

/// Of a group that has a consumer up, under `has_plain_traffic`. None if anything may hold it up.
pub(super) fn work(app: &Application, world: &World, until: Time) -> Option<Workload> {
    let group = world.broker().coordinator.group(app.group);
    if !world.is_calm(app.group) || group.deadline(false).is_some() {
        return None;
    }
    let consumers = || {
        world
            .consumers_of(app.group)
            .filter_map(|process| Some((process, process.running()?)))
    };
    let feeds: Vec<&Feed> = world
        .feeds()
        .iter()
        .filter(|feed| app.reads(feed.topic, world.processes()))
        .collect();

    // The group is taken to be as slow as its slowest consumer alone, and as cheap as its cheapest.
    let mut cost = Cost {
        of_record: u64::MAX,
        of_turn: u64::MAX,
    };
    let (mut waiting, mut in_hand, mut pace) = (0, 0, Millis::ZERO);
    for (process, running) in consumers() {
        let program = &process.deployment.program;
        let own = Cost::of(program, world);
        cost.of_record = cost.of_record.min(own.of_record);
        cost.of_turn = cost.of_turn.min(own.of_turn);
        pace = pace.max(
            running
                .handling()
                .takes
                .times(program.effects().count() as i64),
        );
        waiting += unread(process, running, world)?;
        in_hand += running.main().batch().len() as u64;
    }
    let time_for = |records: u64| pace.times(records as i64);

    // If it is done with all that it has before a lone feed sends again, each batch gets a turn of its own.
    let mut backlog = waiting + in_hand + feeds.iter().map(|feed| feed.remaining()).sum::<u64>();
    let mut own_turns = 0;
    if let [feed] = feeds[..] {
        let most = waiting + in_hand + feed.production().batch;
        if Some(time_for(most)) < feed.production().every {
            backlog = most;
            own_turns = firings(feed, until).saturating_sub(2);
        }
    }
    let wait = time_for(backlog);
    let mut longest_turn = 1;
    for (_, running) in consumers() {
        let client = &running.client;
        let turn = backlog.min(client.config.max_poll_records as u64);
        let is_in_time = time_for(turn) < client.config.max_poll_interval
            && client.poll_deadline().is_none_or(|end| {
                world.now() + time_for(running.main().batch().len() as u64) < end
            });
        if !is_in_time || !keeps_unread(running, wait, world) {
            return None;
        }
        longest_turn = longest_turn.max(turn);
    }
    if !feeds.iter().all(|feed| keeps_sent(feed, wait, world)) {
        return None;
    }

    // It works whenever it has records. The turns under way at either end, and each feed's last batches, may not count.
    let arrivals = waiting + feeds.iter().map(|feed| sent(feed, until)).sum::<u64>();
    let capacity = ((until - world.now()).0 as u64)
        .checked_div(pace.0 as u64)
        .unwrap_or(u64::MAX);
    let unsure = 2
        * (longest_turn * consumers().count() as u64
            + feeds
                .iter()
                .map(|feed| feed.production().batch)
                .sum::<u64>());
    let handled = arrivals.min(capacity).saturating_sub(unsure);
    Some(Workload {
        steps: handled * cost.of_record + own_turns.max(handled / longest_turn) * cost.of_turn,
        records: arrivals.min(capacity),
    })
}
