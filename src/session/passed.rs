//! What one move forward has passed, kept to a bounded size. The page draws its motion from this.

use crate::app::Event;
use crate::base::HappeningId;
use crate::kafka::{self, ConsumerId, TopicId};
use crate::world::World;

/// More routine happenings than this are only counted.
const MOST_ROUTINE: usize = 12;
const MOST_RARE: usize = 48;

/// The routine work of a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// How many records went to each topic.
    pub produced: Vec<(TopicId, u32)>,
    /// By consumer, for those that have polled or had an effect.
    pub work: Vec<(ConsumerId, Work)>,
}

/// What one consumer has done during a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub polled: u32,
    pub effects: u32,
    /// Those among them that did harm by landing again.
    pub repeats: u32,
}

/// The happenings of one move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passed {
    /// In order: the first of the routine ones, and the first of the rare ones.
    events: Vec<Event>,
    routine: usize,
    rare: usize,
    pub totals: Totals,
    latest: Option<HappeningId>,
}

fn is_routine(event: &Event) -> bool {
    matches!(
        event,
        Event::Produced { .. }
            | Event::Polled { .. }
            | Event::Landed { .. }
            | Event::Spared { .. }
            | Event::Sent { .. }
            | Event::Kafka(kafka::Event::Committed { .. })
    )
}

/// The value under a key, which is added if it is new.
fn slot<K: PartialEq, V: Default>(pairs: &mut Vec<(K, V)>, key: K) -> &mut V {
    let index = pairs.iter().position(|(own, _)| *own == key);
    let index = index.unwrap_or_else(|| {
        pairs.push((key, V::default()));
        pairs.len() - 1
    });
    &mut pairs[index].1
}

impl Passed {
    /// For a move that sets out from this world, whose latest happenings belong to the move before.
    pub(super) fn after(world: &World) -> Self {
        Self {
            latest: world.happenings().last().map(|happening| happening.id),
            ..Self::default()
        }
    }

    /// Takes in those of the world's latest happenings that it has not seen.
    pub(super) fn take_in(&mut self, world: &World) {
        for happening in world.happenings() {
            if self.latest.is_some_and(|latest| happening.id <= latest) {
                continue;
            }
            self.latest = Some(happening.id);
            let event = &happening.what;
            self.totals.count(event);
            let (seen, most) = if is_routine(event) {
                (&mut self.routine, MOST_ROUTINE)
            } else {
                (&mut self.rare, MOST_RARE)
            };
            *seen += 1;
            if *seen <= most {
                self.events.push(event.clone());
            }
        }
    }

    /// Whether there was too much routine work to show piece by piece.
    pub fn is_bulk(&self) -> bool {
        self.routine > MOST_ROUTINE
    }

    pub fn has_poll(&self) -> bool {
        self.totals.work.iter().any(|(_, work)| work.polled > 0)
    }

    /// The happenings to show one by one. Of bulk work, the totals stand for the routine ones.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        let events = self.events.iter();
        events.filter(|event| !self.is_bulk() || !is_routine(event))
    }
}

impl Totals {
    fn count(&mut self, event: &Event) {
        match *event {
            Event::Produced { topic, events, .. } => {
                *slot(&mut self.produced, topic) += events.count;
            }
            Event::Polled { consumer, events } => {
                slot(&mut self.work, consumer).polled += events.count;
            }
            Event::Landed {
                consumer,
                effect,
                nth,
                ..
            } => {
                let work = slot(&mut self.work, consumer);
                work.effects += 1;
                work.repeats += u32::from(effect.is_duplicate(nth));
            }
            _ => {}
        }
    }
}
