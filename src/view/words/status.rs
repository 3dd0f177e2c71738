//! What a consumer, a segment or a record is doing at present.

use super::format::{counted, length, listed, number};
use super::rebalance::{self, session_left};
use super::steps::{doing, whereabouts};
use crate::app::ledger::{Entry, Fate, Loss};
use crate::app::program::Effect;
use crate::app::{Ending, Life, Process, Running};
use crate::base::Time;
use crate::kafka::consumer::Membership;
use crate::kafka::group::Group;
use crate::kafka::log::Segment;
use crate::world::World;

pub fn consumer(process: &Process, world: &World) -> String {
    let group = world.broker().coordinator.group(process.group);
    let session = || {
        let member = group
            .members()
            .iter()
            .find(|member| member.request.consumer == process.id)?;
        session_left(member, world).map(|left| format!(" · {left}"))
    };
    match &process.life {
        Life::Up(running) => {
            let activity = match (
                running.whereabouts(),
                running.worker().filter(|_| running.is_polling()),
            ) {
                _ if let Some(until) = running.frozen_until() => {
                    format!("frozen for {} more", length(until - world.now()))
                }
                _ if let Some(record) = running.stuck_on() => {
                    format!("stuck: retrying {} for ever", record.event)
                }
                (None, _) => waiting(running, group, world),
                (Some(at), None) => doing(at.point.step.verb, at.event),
                (Some(at), Some((_, queued))) => {
                    format!(
                        "worker {}, {} queued",
                        doing(at.point.step.verb, at.event),
                        number(queued)
                    )
                }
            };
            let is_out = !running.is_polling() && !running.client.is_rightful(world.broker());
            let asides = [
                (is_out, ", though out of its group"),
                (running.is_stopping(), ", then stopping"),
            ];
            asides
                .into_iter()
                .filter(|(applies, _)| *applies)
                .fold(activity, |text, (_, aside)| text + aside)
        }
        Life::Down {
            ending: Ending::Stopped,
            ..
        } => format!("stopped{}", session().unwrap_or_default()),
        Life::Down {
            ending: Ending::Failed(failure),
            ..
        } => format!("failed: {}", failure.name()),
        Life::Down {
            ending: Ending::Crashed,
            at,
            ..
        } => {
            format!(
                "crashed{}",
                session()
                    .or(at.map(|at| format!(" {}", whereabouts(at))))
                    .unwrap_or_default()
            )
        }
    }
}

fn waiting(running: &Running, group: &Group, world: &World) -> String {
    let (client, broker) = (&running.client, world.broker());
    let open = client
        .assignment()
        .iter()
        .find_map(|assigned| broker.log(assigned.partition).first_open());
    let open = open
        .filter(|_| client.config.reads_committed)
        .map(|(_, producer)| producer);
    match client.membership() {
        Membership::Out(_) | Membership::MustRejoin(..) => "about to join its group".into(),
        Membership::Fenced => "fenced by another with its group.instance.id".into(),
        Membership::Joining(_) if client.assignment().is_empty() => {
            format!(
                "joining: {}",
                rebalance::awaited(group, world).unwrap_or("getting its partitions".into())
            )
        }
        Membership::Joining(_) => "rejoining, and still reading its partitions".into(),
        _ if client.wake_due(broker, world.now()) == Some(world.now()) => "about to poll".into(),
        _ if client.assignment().is_empty() && group.state().is_rebalancing() => {
            "waiting for partitions".into()
        }
        _ if client.assignment().is_empty() => "idle: no partition is left for it".into(),
        _ => match client.awaited_transaction(broker).or(open) {
            Some(producer) => format!(
                "waiting for the transaction of {}",
                broker.transactions.get(producer).name
            ),
            None => "waiting for records".into(),
        },
    }
}

/// A segment's caption, from the longest form to the shortest. `goes` is the check that would delete it.
pub fn segment(segment: &Segment, is_active: bool, goes: Option<Time>, now: Time) -> [String; 3] {
    let kind = if is_active { "active" } else { "closed" };
    match (segment.deletion, goes.map(|time| length(time - now))) {
        (Some(deletion), _) if deletion.at == now => [
            "deleted just now".into(),
            "deleted".into(),
            "deleted".into(),
        ],
        (Some(deletion), _) => {
            let ago = format!("deleted {} ago", length(now - deletion.at));
            [ago.clone(), ago, "deleted".into()]
        }
        (None, Some(left)) => [
            format!("{kind} · expires in {left}"),
            format!("expires in {left}"),
            format!("{left} left"),
        ],
        (None, None) => [
            format!("{kind} segment · {}", counted(segment.bytes, "byte")),
            format!("{kind} · {} B", segment.bytes),
            kind.into(),
        ],
    }
}

/// What became of an event, such as `duplicated: charged 2 times`.
pub fn fate(entry: &Entry) -> String {
    let repeats = Effect::ALL
        .into_iter()
        .filter(|&effect| !effect.is_idempotent() && entry.times(effect) > 1)
        .map(|effect| {
            let did = ["charged", "emailed", "added", "written", "published"][effect as usize];
            format!("{did} {} times", entry.times(effect))
        });
    let duplicated = entry
        .has(Fate::Duplicated)
        .then(|| format!("duplicated: {}", listed(repeats)));
    let rest = match entry.loss() {
        Some(Loss::Expired) => Some("lost: it left the log before it was handled"),
        Some(Loss::Skipped) => Some("lost: still in the log, but the group is past it"),
        Some(Loss::BeforeGroupBegan) => Some("from before this group began"),
        None if entry.has(Fate::Phantom) => {
            Some("phantom: handled, though its transaction aborted")
        }
        None if entry.has(Fate::Aborted) => Some("aborted with its transaction"),
        None if entry.has(Fate::DeadLettered) => Some("dead-lettered: set aside, and not handled"),
        None if entry.has(Fate::Compacted) => Some("compacted before it was handled"),
        None if entry.has(Fate::Pending) => Some("pending"),
        None if entry.has(Fate::Once) && entry.is_redelivered() => {
            Some("once: delivered again, with no harm done")
        }
        None => entry.has(Fate::Once).then_some("once"),
    };
    duplicated
        .into_iter()
        .chain(rest.map(String::from))
        .collect::<Vec<_>>()
        .join("; ")
}
