//! One sentence for each thing that happens.

mod application;
mod errors;
mod kafka;
mod log;
mod members;
mod names;
mod work;

use super::effect::EffectWords;
use super::format::{clock, events};
use super::{Sentence, Tone};
use crate::app::Event;
use crate::base::Millis;
use crate::run::{Summary, TraceEntry};
use crate::text::{Message, message};
use crate::world::World;
use names::Names;

/// The `sentence` for a line that is dated at the entry's first happening. It says when the last one was.
pub fn dated_sentence(entry: &TraceEntry, world: &World) -> Option<Sentence> {
    let Sentence { tone, mut text } = sentence(&entry.summary, world)?;
    let shortest = match entry.summary {
        // The effects of one poll follow each other so closely that a second time would only be noise.
        Summary::Effects { .. } | Summary::Spared { .. } | Summary::Sent { .. } => Millis::SECOND,
        Summary::One(_) | Summary::Rolls { .. } | Summary::Routine(_) => Millis::ONE,
    };
    if entry.until - entry.at.time >= shortest {
        let until = message!("story-until", time = clock(entry.until, world));
        text = Message::sentences([text, until]);
    }
    Some(Sentence { tone, text })
}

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
        } => work::effects(
            names.consumer(consumer),
            EffectWords::of(effect, world.source()),
            events,
            nth,
        ),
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
            work::spared(names.consumer(consumer), by, events, world.source()),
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
    let text = text.naming(world.source());
    Some(Sentence { tone, text })
}
