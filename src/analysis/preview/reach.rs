//! Which groups a replay reaches, and how far each has read.

use super::impact::Repeatable;
use crate::app::ledger::Reader;
use crate::app::{Application, Deployment, Process};
use crate::kafka::{GroupId, TopicId};
use crate::kafka::log::Log;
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
    for process in members(app.group, world) {
        all.push(world.deployment_of(process));
        all.push(app.deployment.with(&process.options));
    }
    all
}

/// The group's consumers, up or down.
pub(super) fn members(group: GroupId, world: &World) -> impl Iterator<Item = &Process> {
    let processes = world.processes().iter();
    processes.filter(move |process| process.group == group)
}

/// Whether its consumers hold nothing, and have read all that they can see.
pub(super) fn has_caught_up(group: GroupId, world: &World) -> bool {
    let Some(app) = world.app(group) else {
        return false;
    };
    let is_read = |log: &Log| {
        let owner = app.reading(log.partition(), world.broker(), world.processes());
        let Some(client) = owner.and_then(|owner| owner.client_in(group)) else {
            return false;
        };
        let next = client.assigned(log.partition()).and_then(|it| it.offset());
        next.is_some_and(|next| next >= log.visible_end(client.config.reads_committed))
    };
    let mut running = members(group, world).filter_map(Process::running);
    running.all(|running| running.whereabouts().is_none())
        && logs(world, group).into_iter().all(is_read)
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
