//! What a rebalance is waiting for, and who is paused meanwhile.

use super::format::{length, listed};
use crate::app::Process;
use crate::base::Time;
use crate::kafka::config::GroupProtocol;
use crate::kafka::group::{Group, GroupState, Member, Silence};
use crate::text::{Message, message};
use crate::world::World;

/// When the broker will drop a member that sends no heartbeats. None for one that does.
fn session_end(member: &Member) -> Option<Time> {
    member.silenced.and(member.session_deadline())
}

/// For a member that sends no heartbeats.
pub fn session_left(member: &Member, world: &World) -> Option<Message> {
    let left = session_end(member)? - world.now();
    Some(message!("rebalance-session-left", length = length(left)))
}

/// The status of a consumer that waits for its first partitions.
pub fn joining(group: &Group, world: &World) -> Message {
    awaited("consumer", group, world)
}

/// What holds the group up. `place` selects the wording: `consumer` or `group`.
fn awaited(place: &str, group: &Group, world: &World) -> Message {
    if let Some(end) = group.initial_delay_end() {
        return message!(
            "rebalance-initial-delay",
            place,
            length = length(end - world.now())
        );
    }
    if let Some((member, end)) = last_silent_member(group) {
        let consumer = member.request.client_id.to_string();
        let length = length(end - world.now());
        return match member.silenced {
            Some((Silence::Frozen, _)) => {
                message!("rebalance-frozen-member", place, consumer, length)
            }
            Some((Silence::Busy | Silence::AtWork, _)) => {
                message!("rebalance-busy-member", place, consumer, length)
            }
            _ => message!("rebalance-old-member", place, consumer, length),
        };
    }
    let members = || group.members().iter();
    if group.protocol() == GroupProtocol::Classic {
        if let Some(consumers) = names(group.absent()) {
            return message!("rebalance-rejoining", place, consumers);
        }
    } else if group.state() == GroupState::Assigning {
        return message!("rebalance-assigning", place);
    } else if let Some(consumers) = names(members().filter(|member| must_give_up(member))) {
        return message!("rebalance-revoking", place, consumers);
    } else if let Some(consumers) = names(members().filter(|member| is_behind(member, group))) {
        return message!("rebalance-heartbeat", place, consumers);
    }
    message!("rebalance-handing-out", place)
}

/// Of the silent members that the group must wait for, the one whose session ends last, and when.
fn last_silent_member(group: &Group) -> Option<(&Member, Time)> {
    let is_classic = group.protocol() == GroupProtocol::Classic;
    group
        .members()
        .iter()
        .filter(|member| {
            is_classic || !member.revoking.is_empty() || member.assignment != member.target
        })
        .filter_map(|member| Some((member, session_end(member)?)))
        .max_by_key(|&(_, end)| end)
}

/// Whether it holds a partition that is meant for another.
fn must_give_up(member: &Member) -> bool {
    let mut held = member.assignment.iter().chain(&member.revoking);
    held.any(|partition| !member.target.contains(partition))
}

/// Whether it has yet to take up the newest assignment.
fn is_behind(member: &Member, group: &Group) -> bool {
    member.epoch != group.target_epoch() || member.assignment != member.target
}

/// None for no members.
fn names<'a>(members: impl Iterator<Item = &'a Member>) -> Option<Message> {
    let names = listed(members.map(|member| member.request.client_id.to_string().into()));
    (!names.is_empty()).then_some(names)
}

/// Whether a rebalance leaves it with nothing to read.
pub fn is_paused(process: &Process, world: &World) -> bool {
    let group = world.broker().coordinator.group(process.group);
    group.state().is_rebalancing()
        && process
            .running()
            .is_some_and(|running| running.client.assignment().is_empty())
}

/// One line for a group that is rebalancing.
pub fn summary(group: &Group, world: &World) -> Option<Message> {
    if !group.state().is_rebalancing() {
        return None;
    }
    let mut paused = Vec::new();
    let mut reading = Vec::new();
    for process in world.processes() {
        if process.client_in(group.id).is_none() {
            continue;
        }
        let name = Message::from(&*process.name);
        if is_paused(process, world) {
            paused.push(name);
        } else {
            reading.push(name);
        }
    }
    let mut sentences = vec![awaited("group", group, world)];
    if !paused.is_empty() {
        sentences.push(message!("rebalance-paused", consumers = listed(paused)));
    }
    if !reading.is_empty() {
        sentences.push(message!(
            "rebalance-still-reading",
            consumers = listed(reading)
        ));
    }
    Some(Message::sentences(sentences))
}
