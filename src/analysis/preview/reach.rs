//! Which groups a replay reaches, and how far each has read.

use super::impact::Repeatable;
use crate::app::ledger::Reader;
use crate::app::{Application, Deployment, Process, Running};
use crate::kafka::consumer::Assigned;
use crate::kafka::log::Log;
use crate::kafka::{GroupId, TopicId};
use crate::run::replay::{logs, readable};
use crate::world::World;

/// The group, and then the others that what it writes reaches, directly or through others.
pub(super) fn reached(group: GroupId, world: &World) -> Vec<GroupId> {
    let mut reached = vec![group];
    let mut next = 0;
    while let Some(writer) = reached.get(next).and_then(|&group| world.app(group)) {
        let mut written = Vec::new();
        for deployment in deployments(writer, world) {
            written.extend(deployment.outputs());
        }
        // By name, since the writer's start creates a deleted topic anew.
        let is_written = |&topic: &TopicId| {
            let name = &*world.broker().topic(topic).name;
            written.iter().any(|output| output == name)
        };
        let reads = |deployment: &Deployment| deployment.topics.iter().any(is_written);
        for app in world.apps() {
            if !reached.contains(&app.group) && deployments(app, world).iter().any(reads) {
                reached.push(app.group);
            }
        }
        next += 1;
    }
    reached
}

/// All that the group's consumers run now, or would run once started.
fn deployments(app: &Application, world: &World) -> Vec<Deployment> {
    let mut all = vec![app.deployment.clone()];
    for process in world.consumers_of(app.group) {
        all.push(world.deployment_of(process));
        all.push(app.deployment.with(&process.options));
    }
    all
}

/// Whether each partition has a consumer, and each consumer has joined, holds nothing and has read all it can see.
pub(super) fn has_caught_up(group: GroupId, world: &World) -> bool {
    let broker = world.broker();
    let is_finished = |running: &Running| {
        let client = &running.client;
        let is_read = |assigned: &Assigned| {
            let log = broker.log(assigned.partition);
            assigned.offset() >= Some(log.visible_end(client.config.reads_committed))
        };
        running.whereabouts().is_none()
            && client.is_rightful(broker)
            && !client.is_joining()
            && client.assignment().iter().all(is_read)
    };
    let has_consumer = |log: &Log| {
        let app = world.app(group);
        app.is_some_and(|app| {
            app.reading(log.partition(), broker, world.processes())
                .is_some()
        })
    };
    world
        .consumers_of(group)
        .filter_map(Process::running)
        .all(is_finished)
        && logs(world, group).into_iter().all(has_consumer)
}

/// The records that the group has yet to read. One is a repeat if its event was read before, or also lies earlier.
pub(super) fn waiting(app: &Application, world: &World) -> Repeatable<u64> {
    let mut waiting = Repeatable::default();
    let mut is_met = vec![false; world.source().event_count()];
    for log in logs(world, app.group) {
        let next = match app.reader(log.partition(), world.broker(), world.processes()) {
            Reader::Position { next, .. } | Reader::Commit(next) => next,
            Reader::Nowhere => log.start(),
        };
        for event in readable(log, next..log.end(), app) {
            if std::mem::replace(&mut is_met[event.index()], true) || app.ledger.has_received(event)
            {
                waiting.again += 1;
            } else {
                waiting.first += 1;
            }
        }
    }
    waiting
}
