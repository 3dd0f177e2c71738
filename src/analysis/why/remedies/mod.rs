//! Remedies: each is proposed, run on a copy, and kept only if the harm is gone there.

mod advice;
mod changes;
mod handling;
mod recovery;
mod repairs;
mod search;
mod trial;

pub use advice::{Advice, Cost, Measure, Remedy};
pub(super) use changes::possible_changes;
pub use repairs::Action;
pub(super) use search::Search;

use super::harm::Harm;
use crate::analysis::incident::Incident;
use crate::app::Application;
use crate::run::Execution;
use crate::world::World;

/// A harm, and the run in which it was done.
pub(super) struct Case<'a> {
    pub harm: &'a Harm,
    pub incident: &'a Incident,
    pub original: &'a Execution,
}

impl Case<'_> {
    /// As it was when the question was asked.
    pub fn world(&self) -> &World {
        self.original.world()
    }
}

/// The harmed group, and then those whose output it reads, directly or not.
fn groups_concerned<'a>(harm: &Harm, world: &'a World) -> Vec<&'a Application> {
    let mut apps = Vec::from_iter(harm.app(world));
    let feeds = |writer: &Application, reader: &Application| {
        let own = world.consumers_of(writer.group);
        let deployments = own.map(|process| &process.deployment);
        let mut outputs = deployments
            .chain([&writer.deployment])
            .flat_map(|deployment| deployment.outputs());
        outputs.any(|name| {
            let topic = world.broker().find_topic(&name);
            topic.is_some_and(|topic| reader.reads(topic.id, world.processes()))
        })
    };
    while let Some(writer) = world.apps().iter().find(|writer| {
        apps.iter().all(|known| known.group != writer.group)
            && apps.iter().any(|reader| feeds(writer, reader))
    }) {
        apps.push(writer);
    }
    apps
}
