//! A consumer's work on its records, which the trace gathers into stretches.

use crate::app::program::EffectKind;
use crate::app::{Guard, Source};
use crate::base::EventSample;
use crate::run::Routine;
use crate::text::{Message, message};
use crate::view::words::Tone;
use crate::view::words::effect::EffectWords;
use crate::view::words::format::{events, listed};

/// One effect for several events. It has now landed `times` times for each.
pub(super) fn effects(
    consumer: Message,
    words: EffectWords<'_>,
    sample: &EventSample,
    times: u16,
) -> (Tone, Message) {
    let events = events(sample);
    let digits = times.to_string();
    let (effect, label) = (words.effect, words.label());
    let text = match effect.kind {
        EffectKind::Email if effect.is_own() => {
            message!("own-story-sent", consumer, label, events, times, digits)
        }
        _ if effect.is_own() => message!("own-story-ran", consumer, label, events, times, digits),
        EffectKind::Charge => message!("story-charged", consumer, events, times, digits),
        EffectKind::Email => message!("story-emailed", consumer, events, times, digits),
        EffectKind::Increment => message!("story-added", consumer, events, times, digits),
        EffectKind::Publish => message!("story-published", consumer, events, times, digits),
        EffectKind::Upsert if times == 1 => message!("story-wrote", consumer, events),
        EffectKind::Upsert => message!("story-wrote-again", consumer, events),
    };
    if effect.is_duplicate(times) {
        (Tone::Duplicate, text)
    } else {
        (Tone::Routine, text)
    }
}

/// Repeats that a guard stopped.
pub(super) fn spared(
    consumer: Message,
    by: Guard,
    sample: &EventSample,
    source: &Source,
) -> Message {
    let events = events(sample);
    match by {
        Guard::SeenTable => message!("story-spared-by-seen-table", consumer, events),
        Guard::IdempotencyKey(effect) if effect.is_own() => message!(
            "own-story-spared",
            label = EffectWords::of(effect, source).label(),
            events
        ),
        Guard::IdempotencyKey(_) => message!("story-spared-by-key", events),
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
