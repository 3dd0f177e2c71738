//! The consumers of one group, a line each.

use super::focus::Focus;
use super::memory::{Holdings, silent_member};
use super::words::format::share;
use super::words::{rebalance, status};
use crate::app::{Ending, Life, Process};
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
    /// Whether it has crashed or failed, as opposed to stopped.
    pub is_dead: bool,
    /// While it sends no heartbeats: how much of its session is left, in thousandths.
    pub session_left: Option<u32>,
    pub holdings: Holdings,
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
        is_dead: matches!(&process.life, Life::Down { ending, .. } if *ending != Ending::Stopped),
        session_left: session_left(process, world),
        holdings: Holdings::of(process, world),
    });
    rows.collect()
}

fn session_left(process: &Process, world: &World) -> Option<u32> {
    let member = silent_member(process, world)?;
    Some(1000 - share(member.last_seen..member.session_deadline()?, world.now()))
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
