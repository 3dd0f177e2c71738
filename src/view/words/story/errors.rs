//! What becomes of a record on which the handler throws.

use super::names::Names;
use crate::app::OnError;
use crate::base::{EventId, Millis};
use crate::kafka::ConsumerId;
use crate::text::{Message, message};
use crate::view::words::format::length;

pub(super) fn retrying(consumer: Message, event: EventId, failures: u32, wait: Millis) -> Message {
    if wait == Millis::ZERO {
        message!("story-retried-at-once", consumer, event, failures)
    } else {
        message!(
            "story-retrying",
            consumer,
            event,
            failures = failures.to_string(),
            length = length(wait)
        )
    }
}

/// The retries are spent.
pub(super) fn gave_up(
    id: ConsumerId,
    event: EventId,
    attempts: u32,
    then: OnError,
    names: Names<'_>,
) -> Message {
    let consumer = names.consumer(id);
    let is_poison = names.world.source().is_poison(event);
    let is_in_container = names.world.process(id).deployment.container().is_some();
    match then {
        OnError::Stop if is_poison => message!("story-poison-stop", consumer, event, attempts),
        OnError::Skip if is_poison => message!("story-poison-skip", consumer, event, attempts),
        OnError::Retry if !is_in_container => {
            message!("story-poison-retry", consumer, event, attempts)
        }
        OnError::DeadLetter(topic) if is_poison => message!(
            "story-poison-dead-letter",
            consumer,
            event,
            attempts,
            topic = names.topic(topic)
        ),
        OnError::DeadLetter(topic) => message!(
            "story-gave-up-dead-letter",
            consumer,
            event,
            attempts,
            topic = names.topic(topic)
        ),
        OnError::Skip => message!("story-gave-up-skip", consumer, event, attempts),
        OnError::NextPoll | OnError::Seek => {
            message!("story-gave-up-caught", consumer, event, attempts)
        }
        OnError::Stop | OnError::Retry => message!("story-gave-up", consumer, event, attempts),
    }
}
