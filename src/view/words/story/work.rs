//! A consumer's work on its records, which the trace gathers into stretches.

use crate::app::Guard;
use crate::app::program::Effect;
use crate::base::EventSample;
use crate::run::Routine;
use crate::text::{Message, message};
use crate::view::words::Tone;
use crate::view::words::format::{events, listed};

/// One effect for several events. It has now landed `times` times for each.
pub(super) fn effects(
    consumer: Message,
    effect: Effect,
    sample: &EventSample,
    times: u16,
) -> (Tone, Message) {
    let events = events(sample);
    let digits = times.to_string();
    let text = match effect {
        Effect::Charge => message!("story-charged", consumer, events, times, digits),
        Effect::Email => message!("story-emailed", consumer, events, times, digits),
        Effect::Increment => message!("story-added", consumer, events, times, digits),
        Effect::Publish => message!("story-published", consumer, events, times, digits),
        Effect::Upsert if times == 1 => message!("story-wrote", consumer, events),
        Effect::Upsert => message!("story-wrote-again", consumer, events),
    };
    if effect.is_duplicate(times) {
        (Tone::Duplicate, text)
    } else {
        (Tone::Routine, text)
    }
}

/// Repeats that a guard stopped.
pub(super) fn spared(consumer: Message, by: Guard, sample: &EventSample) -> Message {
    let events = events(sample);
    match by {
        Guard::SeenTable => message!("story-spared-by-seen-table", consumer, events),
        Guard::IdempotencyKey => message!("story-spared-by-key", events),
        Guard::Version => message!("story-spared-by-version", consumer, events),
    }
}

/// The totals of a stretch that is too long to tell step by step.
pub(super) fn routine(consumer: Message, routine: &Routine) -> (Tone, Message) {
    let mut totals = Vec::new();
    if routine.polled > 0 {
        totals.push(message!("story-routine-polled", count = routine.polled));
    }
    if routine.effects > 0 {
        totals.push(message!("story-routine-effects", count = routine.effects));
    }
    if routine.spared > 0 {
        totals.push(message!("story-routine-spared", count = routine.spared));
    }
    if routine.commits > 0 {
        totals.push(message!("story-routine-commits", count = routine.commits));
    }
    let text = message!("story-routine", consumer, totals = listed(totals));
    with_duplicates(Tone::Routine, text, routine.repeats)
}

/// A sentence about effects, and how many of them did harm by landing again.
pub(super) fn with_duplicates(tone: Tone, text: Message, count: u32) -> (Tone, Message) {
    if count == 0 {
        return (tone, text);
    }
    let duplicates = message!("story-duplicates", count);
    (Tone::Duplicate, Message::sentences([text, duplicates]))
}
