//! The consumers of one group, a line each.

use super::focus::Focus;
use super::words::{rebalance, status};
use crate::app::Process;
use crate::kafka::ConsumerId;
use crate::text::Message;
use crate::world::World;

/// A consumer's name, in its own colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Badge {
    pub id: ConsumerId,
    pub name: String,
    pub is_down: bool,
}

/// One consumer in the list of its group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConsumerRow {
    pub badge: Badge,
    pub status: Message,
    /// Whether its loop is the one on show.
    pub is_shown: bool,
    pub is_paused: bool,
    /// Whether it runs other code or settings than it would if started now.
    pub is_outdated: bool,
}

/// The consumers of the group in focus.
pub fn rows(focus: Focus<'_>) -> Vec<ConsumerRow> {
    let world = focus.world;
    let Some(app) = focus.app else {
        return Vec::new();
    };
    let own = world.consumers_of(app.group);
    let rows = own.map(|process| ConsumerRow {
        badge: Badge {
            id: process.id,
            name: process.name.to_string(),
            is_down: process.running().is_none(),
        },
        status: status::consumer(process, world),
        is_shown: focus.process.is_some_and(|shown| shown.id == process.id),
        is_paused: rebalance::is_paused(process, world),
        is_outdated: process.running().is_some()
            && app.deployment.with(&process.options) != process.deployment,
    });
    rows.collect()
}

/// The settings that decide what its loop does, and any others that have been given.
pub fn settings(process: &Process, world: &World) -> Vec<String> {
    const ALWAYS: [&str; 2] = ["auto.offset.reset", "enable.auto.commit"];
    let deployment = world.deployment_of(process);
    let given = deployment
        .settings
        .iter()
        .map(|setting| setting.name)
        .filter(|name| !ALWAYS.contains(name));
    ALWAYS
        .into_iter()
        .chain(given)
        .map(|name| format!("{name}={}", deployment.value(name)))
        .collect()
}
