//! One sentence for each thing that happens.

mod application;
mod kafka;
mod names;
mod work;

use super::format::events;
use super::{Sentence, Tone};
use crate::app::Event;
use crate::run::Summary;
use crate::text::message;
use crate::world::World;
use names::Names;

/// None for plumbing, which the happenings around it explain.
pub fn sentence(summary: &Summary, world: &World) -> Option<Sentence> {
    let names = Names { world };
    let (tone, text) = match *summary {
        Summary::One(Event::Kafka(ref event)) => kafka::describe(event, names)?,
        Summary::One(ref event) => application::describe(event, names)?,
        Summary::Effects {
            consumer,
            effect,
            ref events,
            nth,
        } => work::effects(names.consumer(consumer), effect, events, nth),
        Summary::Rolls { partition, count } => (
            Tone::Routine,
            message!(
                "story-segments-rolled",
                partition = names.partition(partition),
                count,
                digits = count.to_string()
            ),
        ),
        Summary::Spared {
            consumer,
            by,
            ref events,
        } => (
            Tone::Routine,
            work::spared(names.consumer(consumer), by, events),
        ),
        Summary::Sent {
            consumer,
            events: ref sample,
        } => (
            Tone::Routine,
            message!(
                "story-sent",
                consumer = names.consumer(consumer),
                events = events(sample)
            ),
        ),
        Summary::Routine(ref routine) => work::routine(names.consumer(routine.consumer), routine),
    };
    Some(Sentence { tone, text })
}
