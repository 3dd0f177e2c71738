//! What a consumer, a segment or a record is doing at present.

use super::effect::EffectWords;
use super::format::{length, listed};
use super::rebalance;
use super::steps::{doing, whereabouts};
use crate::app::ledger::{Entry, Fate, Loss};
use crate::app::program::EffectKind;
use crate::app::{Ending, Life, Process, Running, Source, Waiting};
use crate::base::Time;
use crate::kafka::consumer::Membership;
use crate::kafka::group::Group;
use crate::kafka::log::Segment;
use crate::text::{Message, message};
use crate::world::World;

/// The label beside a consumer's name.
pub fn consumer(process: &Process, world: &World) -> Message {
    let group = world.broker().coordinator.group(process.group);
    let (ending, at) = match &process.life {
        Life::Up(running) => return running_consumer(running, group, world),
        Life::Down { ending, at, .. } => (ending, *at),
    };
    let session = group
        .members()
        .iter()
        .find(|member| member.request.consumer == process.id)
        .and_then(|member| rebalance::session_left(member, world));
    let label = match (ending, at) {
        (Ending::Failed(failure), _) => return message!("status-failed", error = failure.name()),
        (Ending::Stopped, _) => message!("status-stopped"),
        (Ending::Crashed, Some(at)) if session.is_none() => {
            message!(
                "status-crashed-at",
                moment = whereabouts(at, world.source())
            )
        }
        (Ending::Crashed, _) => message!("status-crashed"),
    };
    Message::joined(" · ", [label, session.unwrap_or_default()]).naming(world.source())
}

fn running_consumer(running: &Running, group: &Group, world: &World) -> Message {
    let mut labels = Vec::new();
    if let Some(until) = running.frozen_until() {
        labels.push(message!(
            "status-frozen",
            length = length(until - world.now())
        ));
    } else if let Some(record) = running.stuck_on() {
        labels.push(message!("status-stuck", event = record.event));
    } else if let Some(waiting) = running.waiting_for() {
        labels.push(match waiting {
            Waiting::ToRetry(until) => {
                message!("status-backing-off", length = length(until - world.now()))
            }
            Waiting::ForWorkers => message!("step-doing-drain"),
        });
    } else if let Some(at) = running.whereabouts() {
        labels.push(match running.tasks().count() {
            count @ 2.. if running.is_polling() => message!("status-workers", count),
            _ => doing(at, running.is_polling(), world.source()),
        });
        if running.is_polling() {
            labels.push(message!("status-queued", count = running.queued()));
        }
    } else {
        labels.push(waiting(running, group, world));
    }
    if !running.is_polling() && !running.client.is_rightful(world.broker()) {
        labels.push(message!("status-out-of-group"));
    }
    if running.is_stopping() {
        labels.push(message!("status-then-stopping"));
    }
    Message::joined(", ", labels).naming(world.source())
}

/// What a consumer that is inside its poll is waiting for.
fn waiting(running: &Running, group: &Group, world: &World) -> Message {
    let client = &running.client;
    let has_no_partitions = client.assignment().is_empty();
    match client.membership() {
        Membership::Out(_) | Membership::MustRejoin(..) => message!("status-about-to-join"),
        Membership::Fenced => message!("status-fenced"),
        Membership::Joining(_) if has_no_partitions => rebalance::joining(group, world),
        Membership::Joining(_) => message!("status-rejoining"),
        _ if client.wake_due(world.broker(), world.now()) == Some(world.now()) => {
            message!("status-about-to-poll")
        }
        _ if has_no_partitions && group.state().is_rebalancing() => {
            message!("status-waiting-for-partitions")
        }
        _ if has_no_partitions => message!("status-idle"),
        _ => waiting_to_fetch(running, world),
    }
}

/// For a consumer that has its partitions.
fn waiting_to_fetch(running: &Running, world: &World) -> Message {
    let client = &running.client;
    let broker = world.broker();
    if client.has_paused() {
        return message!("status-paused");
    }
    if let Some(until) = client
        .assignment()
        .iter()
        .filter_map(|it| it.delayed_until)
        .min()
    {
        return message!("status-delayed", length = length(until - world.now()));
    }
    let first_open = client
        .assignment()
        .iter()
        .find_map(|assigned| broker.log(assigned.partition).first_open())
        .filter(|_| client.config.reads_committed)
        .map(|(_, producer)| producer);
    match client.awaited_transaction(broker).or(first_open) {
        Some(producer) => message!(
            "status-waiting-for-transaction",
            producer = &*broker.transactions.get(producer).name
        ),
        None => message!("status-waiting-for-records"),
    }
}

/// A segment's caption, from the longest form to the shortest. `goes` is the check that would delete it.
pub fn segment(segment: &Segment, is_active: bool, goes: Option<Time>, now: Time) -> [Message; 3] {
    if let Some(deletion) = segment.deletion {
        let deleted = message!("status-segment-deleted");
        if deletion.at == now {
            return [
                message!("status-segment-deleted-now"),
                deleted.clone(),
                deleted,
            ];
        }
        let ago = message!(
            "status-segment-deleted-ago",
            length = length(now - deletion.at)
        );
        return [ago.clone(), ago, deleted];
    }
    if let Some(goes) = goes {
        let length = &length(goes - now);
        let longest = if is_active {
            message!("status-segment-active-expires", length)
        } else {
            message!("status-segment-closed-expires", length)
        };
        return [
            longest,
            message!("status-segment-expires", length),
            message!("status-segment-time-left", length),
        ];
    }
    let bytes = segment.bytes;
    if is_active {
        [
            message!("status-segment-active-size", bytes),
            message!(
                "status-segment-active-size-short",
                bytes = bytes.to_string()
            ),
            message!("status-segment-active"),
        ]
    } else {
        [
            message!("status-segment-closed-size", bytes),
            message!(
                "status-segment-closed-size-short",
                bytes = bytes.to_string()
            ),
            message!("status-segment-closed"),
        ]
    }
}

/// What became of an event, such as `duplicated: charged 2 times`.
pub fn fate(entry: &Entry, source: &Source) -> Message {
    let label = |fate| match fate {
        Fate::Once if entry.is_redelivered() => message!("status-fate-redelivered"),
        Fate::Once => message!("status-fate-once"),
        Fate::Duplicated => message!("status-fate-duplicated", repeats = repeats(entry, source)),
        Fate::Lost => match entry.loss() {
            Some(Loss::Expired) | None => message!("status-fate-expired"),
            Some(Loss::Skipped) => message!("status-fate-skipped"),
            Some(Loss::BeforeGroupBegan) => message!("status-fate-before-group-began"),
        },
        Fate::Pending => message!("status-fate-pending"),
        Fate::Phantom => message!("status-fate-phantom"),
        Fate::Aborted => message!("status-fate-aborted"),
        Fate::DeadLettered => message!("status-fate-dead-lettered"),
        Fate::Compacted => message!("status-fate-compacted"),
    };
    Message::joined("; ", entry.fates().map(label))
}

/// The effects that did harm by landing more than once, and how often.
fn repeats(entry: &Entry, source: &Source) -> Message {
    listed(source.effects().filter_map(|effect| {
        let count = entry.times(effect);
        if count < 2 {
            return None;
        }
        let digits = count.to_string();
        match effect.kind {
            EffectKind::Upsert => None,
            _ if effect.is_own() => Some(message!(
                "own-repeat",
                label = EffectWords::of(effect, source).label(),
                digits
            )),
            EffectKind::Charge => Some(message!("status-repeat-charged", count, digits)),
            EffectKind::Email => Some(message!("status-repeat-emailed", count, digits)),
            EffectKind::Increment => Some(message!("status-repeat-added", count, digits)),
            EffectKind::Publish => Some(message!("status-repeat-published", count, digits)),
        }
    }))
}

/// How many events have a fate: `3 lost`.
pub fn fate_count(fate: Fate, count: u32) -> Message {
    match fate {
        Fate::Once => message!("status-count-once", count),
        Fate::Duplicated => message!("status-count-duplicated", count),
        Fate::Lost => message!("status-count-lost", count),
        Fate::Pending => message!("status-count-pending", count),
        Fate::Phantom => message!("status-count-phantom", count),
        Fate::Aborted => message!("status-count-aborted", count),
        Fate::DeadLettered => message!("status-count-dead-lettered", count),
        Fate::Compacted => message!("status-count-compacted", count),
    }
}
