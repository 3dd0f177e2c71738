//! Which group colours the cells, and which consumer shows its loop.

use super::caption::Caption;
use crate::app::{Application, Event, Process};
use crate::kafka::{self, ConsumerId, GroupId};
use crate::run::Summary;
use crate::session::{Run, Session};
use crate::world::World;

/// What the user has picked. Until they pick, the focus follows the story.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub group: Option<GroupId>,
    pub consumer: Option<ConsumerId>,
}

/// A world, with the group and the consumer that the page is showing.
#[derive(Clone, Copy)]
pub struct Focus<'a> {
    pub world: &'a World,
    pub app: Option<&'a Application>,
    pub process: Option<&'a Process>,
}

impl<'a> Focus<'a> {
    /// As `of`. Where the user has picked no group, a caption that is showing may name one.
    pub fn in_story(session: &'a Session, choice: Choice) -> Self {
        let run = session.run();
        let named = || Caption::fresh(session)?.group(run.world());
        let group = choice.group.or_else(named);
        Self::of(run, Choice { group, ..choice })
    }

    pub fn of(run: &'a Run, choice: Choice) -> Self {
        let world = run.world();
        let latest_group =
            || recent(run).find_map(|event| world.app(group_turned_to(event, world)?));
        let app = choice
            .group
            .and_then(|group| world.app(group))
            .or_else(latest_group)
            .or(world.apps().first());
        Self {
            world,
            app,
            process: app.and_then(|app| shown_process(run, app.group, choice.consumer)),
        }
    }
}

/// Of a group's consumers: the chosen one, or else the first that is busy, the last to have acted, or the first.
fn shown_process(run: &Run, group: GroupId, chosen: Option<ConsumerId>) -> Option<&Process> {
    let world = run.world();
    let is_own = |process: &&Process| process.group == group;
    let is_busy = |process: &&Process| {
        process
            .running()
            .is_some_and(|running| running.whereabouts().is_some())
    };
    let own = || world.processes().iter().filter(is_own);
    let actors = || recent(run).filter_map(actor).map(|id| world.process(id));
    own()
        .find(|process| chosen == Some(process.id))
        .or_else(|| own().find(is_busy))
        .or_else(|| actors().find(is_own))
        .or_else(|| own().next())
}

/// The latest events that the trace keeps whole, newest first.
fn recent(run: &Run) -> impl Iterator<Item = &Event> {
    const LOOK_BACK: usize = 200;
    let entries = run.trace().entries(0..usize::MAX).rev().take(LOOK_BACK);
    entries.filter_map(|entry| {
        if let Summary::One(event) = &entry.summary {
            Some(event)
        } else {
            None
        }
    })
}

/// The consumer that an event draws attention to.
fn actor(event: &Event) -> Option<ConsumerId> {
    match *event {
        Event::Started { consumer, .. }
        | Event::Armed { consumer, .. }
        | Event::Froze { consumer, .. }
        | Event::Polled { consumer, .. }
        | Event::Ended { consumer, .. } => Some(consumer),
        _ => None,
    }
}

/// Routine work does not turn the focus, or it would flicker between busy groups.
fn group_turned_to(event: &Event, world: &World) -> Option<GroupId> {
    match *event {
        Event::Polled { .. } => None,
        Event::Kafka(kafka::Event::OffsetsAltered { group, .. })
        | Event::Deployed { group }
        | Event::Repaired { group, .. } => Some(group),
        _ => actor(event).map(|consumer| world.process(consumer).group),
    }
}
