//! Why a button changed nothing.

use super::format::length;
use super::notices::notice;
use crate::base::{Millis, Time};
use crate::text::{Message, message};
use crate::world::World;

/// For time that passed with nothing to show for it.
pub fn nothing_happened(passed: Millis, world: &World) -> Message {
    match next_expiry(world) {
        Some(expiry) => message!(
            "answer-nothing-expired",
            length = length(passed),
            age = length(world.now() - expiry.newest_record),
            left = length(expiry.check - world.now())
        ),
        None => message!("answer-nothing-due", length = length(passed)),
    }
}

/// When retention will delete a log's oldest segment.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Expiry {
    check: Time,
    newest_record: Time,
}

/// The earliest, over all logs.
fn next_expiry(world: &World) -> Option<Expiry> {
    let broker = world.broker();
    let expiries = broker.topics().flat_map(|topic| {
        topic.logs.iter().filter_map(|log| {
            Some(Expiry {
                check: broker.check_from(topic.id, log.deletable_from(&topic.config)?),
                newest_record: log.segments().next()?.largest_timestamp?,
            })
        })
    });
    expiries.min()
}

/// For Play, Step or Next with nowhere to go.
pub fn nothing_to_do(world: &World) -> Message {
    if let Some(hold_up) = world.hold_ups().first() {
        return notice(hold_up, world);
    }
    let are_all_down = world
        .processes()
        .iter()
        .all(|process| process.running().is_none());
    let next_action = if world.has_future() {
        world.next_action()
    } else {
        None
    };
    match next_action.map(|time| length(time - world.now())) {
        Some(length) if are_all_down => message!("answer-all-down-until", length),
        Some(length) => message!("answer-caught-up-until", length),
        None if are_all_down => message!("answer-all-down"),
        None => message!("answer-caught-up"),
    }
}
