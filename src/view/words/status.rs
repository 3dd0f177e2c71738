//! What a consumer, a segment or a record is doing at present.

use super::format::{counted, length, listed, number};
use super::steps::{doing, whereabouts};
use crate::app::ledger::{Entry, Fate, Loss};
use crate::app::program::Effect;
use crate::app::{Ending, Life, Process, Running};
use crate::base::Time;
use crate::kafka::consumer::Membership;
use crate::kafka::group::{Group, Member};
use crate::kafka::log::Segment;
use crate::world::World;

pub fn consumer(process: &Process, world: &World) -> String {
    let group = world.broker().coordinator.group(process.group);
    match &process.life {
        Life::Up(running) => {
            let activity = match (running.whereabouts(), running.worker().filter(|_| running.is_polling())) {
                (None, _) => waiting(running, group, world),
                (Some(at), None) => doing(at.point.step.verb, at.event),
                (Some(at), Some((_, queued))) => {
                    format!("worker {}, {} queued", doing(at.point.step.verb, at.event), number(queued))
                }
            };
            let is_out = !running.is_polling() && running.client.member(world.broker()).is_none();
            let asides = [(is_out, ", though out of its group"), (running.is_stopping(), ", then stopping")];
            asides.into_iter().filter(|(applies, _)| *applies).fold(activity, |text, (_, aside)| text + aside)
        }
        Life::Down { ending: Ending::Stopped, .. } => "stopped".into(),
        Life::Down { ending: Ending::Failed(failure), .. } => format!("failed: {}", failure.name()),
        Life::Down { ending: Ending::Crashed, at, .. } => {
            let member = group.members().iter().find(|member| member.request.consumer == process.id);
            let place = || at.map(|at| format!(" {}", whereabouts(at))).unwrap_or_default();
            format!(
                "crashed{}",
                member.and_then(|member| session_left(member, world)).map_or_else(place, |left| format!(" · {left}"))
            )
        }
    }
}

/// For a member that has died.
pub fn session_left(member: &Member, world: &World) -> Option<String> {
    member.silenced.and(member.session_deadline()).map(|end| format!("session ends in {}", length(end - world.now())))
}

fn waiting(running: &Running, group: &Group, world: &World) -> String {
    match running.client.membership() {
        Membership::Out(_) | Membership::MustRejoin(..) => "about to join its group".into(),
        Membership::Joining(_) => rebalance(group, world),
        Membership::Stable(_) if running.client.assignment().is_empty() => "idle: no partition is left for it".into(),
        Membership::Stable(_) if running.client.wake_due(world.broker(), world.now()) == Some(world.now()) => {
            "about to poll".into()
        }
        Membership::Stable(_) => "waiting for records".into(),
    }
}

fn rebalance(group: &Group, world: &World) -> String {
    let is_awaited = |member: &&Member| member.silenced.is_some() && member.session_deadline().is_some();
    let dead = group.members().iter().filter(is_awaited).max_by_key(|member| member.session_deadline());
    let absent: Vec<String> = group.absent().map(|member| member.request.client_id.to_string()).collect();
    match (group.initial_delay_end(), dead) {
        (Some(end), _) => format!("joining: the group waits {} for others", length(end - world.now())),
        (_, Some(dead)) => {
            format!("joining: old {}'s {}", dead.request.client_id, session_left(dead, world).unwrap_or_default())
        }
        _ if absent.is_empty() => "joining: getting its partitions".into(),
        _ => format!("joining: waiting for {} to rejoin", listed(absent)),
    }
}

/// A segment's caption, from the longest form to the shortest. `goes` is the check that would delete it.
pub fn segment(segment: &Segment, is_active: bool, goes: Option<Time>, now: Time) -> [String; 3] {
    let kind = if is_active { "active" } else { "closed" };
    match (segment.deletion, goes.map(|time| length(time - now))) {
        (Some(deletion), _) if deletion.at == now => ["deleted just now".into(), "deleted".into(), "deleted".into()],
        (Some(deletion), _) => {
            let ago = format!("deleted {} ago", length(now - deletion.at));
            [ago.clone(), ago, "deleted".into()]
        }
        (None, Some(left)) => {
            [format!("{kind} · expires in {left}"), format!("expires in {left}"), format!("{left} left")]
        }
        (None, None) => [
            format!("{kind} segment · {}", counted(segment.bytes, "byte")),
            format!("{kind} · {} B", segment.bytes),
            kind.into(),
        ],
    }
}

/// What became of an event, such as `duplicated: charged 2 times`.
pub fn fate(entry: &Entry) -> String {
    let repeats =
        Effect::ALL.into_iter().filter(|&effect| !effect.is_idempotent() && entry.times(effect) > 1).map(|effect| {
            let did = ["charged", "emailed", "added", "written"][effect as usize];
            format!("{did} {} times", entry.times(effect))
        });
    let duplicated = entry.has(Fate::Duplicated).then(|| format!("duplicated: {}", listed(repeats)));
    let rest = match entry.loss() {
        Some(Loss::Expired) => Some("lost: it left the log before it was handled"),
        Some(Loss::Skipped) => Some("lost: still in the log, but the group is past it"),
        Some(Loss::BeforeGroupBegan) => Some("from before this group began"),
        None if entry.has(Fate::Pending) => Some("pending"),
        None if entry.has(Fate::Once) && entry.is_redelivered() => Some("once: delivered again, with no harm done"),
        None => entry.has(Fate::Once).then_some("once"),
    };
    duplicated.into_iter().chain(rest.map(String::from)).collect::<Vec<_>>().join("; ")
}
