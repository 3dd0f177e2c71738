//! Which group colours the cells, and which consumer shows its loop.

use crate::app::{Application, Event, Process};
use crate::kafka::{self, ConsumerId, GroupId};
use crate::study::{Gist, Run};
use crate::world::World;

/// What the user has picked. Until they pick, the focus follows the story.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub group: Option<GroupId>,
    pub consumer: Option<ConsumerId>,
}

#[derive(Clone, Copy)]
pub struct Focus<'a> {
    pub world: &'a World,
    pub app: Option<&'a Application>,
    pub process: Option<&'a Process>,
}

impl<'a> Focus<'a> {
    pub fn of(run: &'a Run, choice: Choice) -> Self {
        let world = run.world();
        let app =
            choice.group.and_then(|group| world.app(group)).or_else(|| latest_in_story(run)).or(world.apps().first());
        let own = world.processes().iter().filter(|process| app.is_some_and(|app| app.group == process.group));
        let interest = |process: &&Process| {
            let running = process.running();
            (choice.consumer != Some(process.id), running.is_none_or(|running| running.is_polling()), running.is_none())
        };
        Self { world, app, process: own.min_by_key(interest) }
    }
}

fn latest_in_story(run: &Run) -> Option<&Application> {
    const LOOK_BACK: usize = 200;
    let (world, count) = (run.world(), run.trace().count());
    run.trace().entries(count.saturating_sub(LOOK_BACK)..count).rev().find_map(|entry| match entry.gist {
        Gist::One(Event::Started { consumer, .. } | Event::Ended { consumer, .. }) => {
            world.app(world.process(consumer).group)
        }
        Gist::One(Event::Kafka(kafka::Event::OffsetsAltered { group, .. })) => world.app(group),
        _ => None,
    })
}
