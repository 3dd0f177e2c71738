//! What the applications do.

use super::errors::{gave_up, retrying};
use super::names::Names;
use super::work::with_duplicates;
use crate::app::ledger::Loss;
use crate::app::{Ending, Event, Failure, Fault, Repaired, Source, Whereabouts};
use crate::base::{EventSample, Millis};
use crate::text::{Message, message};
use crate::view::words::Tone;
use crate::view::words::format::{clock, events, length};
use crate::view::words::steps::{FaultArguments, whereabouts};
use crate::world::World;

/// None for an event that the trace gives as another kind of `Summary`.
pub(super) fn describe(event: &Event, names: Names<'_>) -> Option<(Tone, Message)> {
    let source = names.world.source();
    Some(match *event {
        Event::Produced {
            topic,
            events: ref sample,
            ..
        } => (
            Tone::Notable,
            message!(
                "story-produced",
                events = events(sample),
                topic = names.topic(topic)
            ),
        ),
        Event::Refused {
            topic,
            records,
            ref error,
        } => (
            Tone::Fault,
            message!(
                "story-refused",
                count = records,
                topic = names.topic(topic),
                error = error.name()
            ),
        ),
        Event::Retried {
            events: ref sample,
            is_idempotent: true,
            ..
        } => (
            Tone::Notable,
            message!("story-retry-ignored", events = events(sample)),
        ),
        Event::Retried {
            events: ref sample, ..
        } => (
            Tone::Fault,
            message!("story-retry-written", events = events(sample)),
        ),
        Event::Redriven {
            from,
            to,
            events: ref sample,
        } => (
            Tone::Notable,
            message!(
                "story-redriven",
                events = events(sample),
                from = names.topic(from),
                to = names.topic(to)
            ),
        ),
        Event::TransactionFailed {
            consumer,
            ref error,
        } => (
            Tone::Fault,
            message!(
                "story-transaction-failed",
                consumer = names.consumer(consumer),
                error = error.name()
            ),
        ),
        Event::Poisoned {
            consumer,
            event,
            attempts,
            then,
        } => (Tone::Fault, gave_up(consumer, event, attempts, then, names)),
        Event::Froze {
            consumer,
            length,
            at,
        } => (
            Tone::Fault,
            froze(names.consumer(consumer), length, at, source),
        ),
        Event::Retrying {
            consumer,
            event,
            failures,
            wait,
        } => (
            Tone::Fault,
            retrying(names.consumer(consumer), event, failures, wait),
        ),
        Event::Caught { consumer, at } => (
            Tone::Fault,
            message!(
                "story-caught",
                consumer = names.consumer(consumer),
                moment = whereabouts(at, source)
            ),
        ),
        Event::Dropped {
            consumer,
            events: ref sample,
        } => (
            Tone::Fault,
            message!(
                "story-dropped",
                consumer = names.consumer(consumer),
                events = events(sample)
            ),
        ),
        Event::Interrupted {
            consumer,
            is_out: true,
        } => (
            Tone::Fault,
            message!(
                "story-heartbeat-too-late",
                consumer = names.consumer(consumer)
            ),
        ),
        Event::Interrupted { consumer, .. } => (
            Tone::Notable,
            message!(
                "story-heartbeat-rebalance",
                consumer = names.consumer(consumer)
            ),
        ),
        Event::Restarting { consumer, wait } => (
            Tone::Fault,
            message!(
                "story-restarting",
                consumer = names.consumer(consumer),
                length = length(wait)
            ),
        ),
        Event::Thawed { consumer } => (
            Tone::Notable,
            message!("story-thawed", consumer = names.consumer(consumer)),
        ),
        Event::Declared { group } => (
            Tone::Notable,
            message!("story-group-declared", group = names.group(group)),
        ),
        Event::Deployed { group } => (
            Tone::Notable,
            message!("story-group-changed", group = names.group(group)),
        ),
        Event::Started {
            consumer,
            again: true,
        } => (
            Tone::Notable,
            message!("story-started-again", consumer = names.consumer(consumer)),
        ),
        Event::Started { consumer, .. } => (
            Tone::Notable,
            message!("story-started", consumer = names.consumer(consumer)),
        ),
        Event::Armed {
            consumer,
            ref fault,
        } => (
            Tone::Notable,
            armed(names.consumer(consumer), fault, source),
        ),
        Event::Disarmed { consumer } => (
            Tone::Notable,
            message!("story-disarmed", consumer = names.consumer(consumer)),
        ),
        Event::Polled {
            consumer,
            events: ref sample,
        } => (
            Tone::Routine,
            message!(
                "story-polled",
                consumer = names.consumer(consumer),
                events = events(sample)
            ),
        ),
        Event::Stopping { consumer } => (
            Tone::Notable,
            message!("story-stopping", consumer = names.consumer(consumer)),
        ),
        Event::Ended {
            consumer,
            ref ending,
            at,
        } => ended(names.consumer(consumer), ending, at, source),
        Event::Lost {
            group,
            ref events,
            loss,
        } => lost(names.group(group), events, loss),
        Event::Repaired { group, repaired } => repair(names.group(group), repaired, names.world),
        Event::Kafka(_) | Event::Landed { .. } | Event::Spared { .. } | Event::Sent { .. } => {
            return None;
        }
    })
}

fn froze(consumer: Message, stall: Millis, at: Option<Whereabouts>, source: &Source) -> Message {
    let length = length(stall);
    match at {
        Some(at) => message!(
            "story-froze-at",
            consumer,
            length,
            moment = whereabouts(at, source)
        ),
        None => message!("story-froze", consumer, length),
    }
}

fn armed(consumer: Message, fault: &Fault, source: &Source) -> Message {
    let FaultArguments {
        fault,
        moment,
        length,
        nth,
    } = FaultArguments::of(fault, source);
    message!("story-armed", consumer, fault, moment, length, nth)
}

fn ended(
    consumer: Message,
    ending: &Ending,
    at: Option<Whereabouts>,
    source: &Source,
) -> (Tone, Message) {
    let moment = at.map_or(message!("step-moment-waiting"), |at| {
        whereabouts(at, source)
    });
    match ending {
        Ending::Stopped => (Tone::Notable, message!("story-stopped", consumer)),
        Ending::Crashed => (Tone::Fault, message!("story-crashed", consumer, moment)),
        Ending::Failed(Failure::Thrown) => (Tone::Fault, message!("story-threw", consumer, moment)),
        Ending::Failed(Failure::Poison) => {
            (Tone::Fault, message!("story-ended-by-poison", consumer))
        }
        Ending::Failed(Failure::Kafka(error)) => (
            Tone::Fault,
            message!("story-failed", consumer, moment, error = error.name()),
        ),
    }
}

fn lost(group: Message, sample: &EventSample, loss: Loss) -> (Tone, Message) {
    let events = events(sample);
    let count = sample.count;
    match loss {
        Loss::Expired => (
            Tone::Loss,
            message!("story-lost-expired", group, events, count),
        ),
        Loss::Skipped => (
            Tone::Loss,
            message!("story-lost-skipped", group, events, count),
        ),
        Loss::BeforeGroupBegan => (
            Tone::Notable,
            message!("story-before-group-began", group, events),
        ),
    }
}

fn repair(group: Message, repaired: Repaired, world: &World) -> (Tone, Message) {
    let text = match repaired {
        Repaired::Snapshot => message!("story-snapshot", group),
        Repaired::Restored(taken) => message!("story-restored", group, time = clock(taken, world)),
        Repaired::Wiped => message!("story-wiped", group),
        Repaired::Backfilled(done) if done.events.count == 0 => {
            message!("story-backfilled-nothing", group)
        }
        Repaired::Backfilled(done) => {
            let text = message!("story-backfilled", group, events = events(&done.events));
            return with_duplicates(Tone::Notable, text, done.duplicates);
        }
        Repaired::Reloaded(count) => message!("story-reloaded", group, count),
    };
    (Tone::Notable, text)
}
