//! What a rebalance is waiting for, and who is paused meanwhile.

use super::format::{length, listed};
use crate::app::Process;
use crate::kafka::config::GroupProtocol;
use crate::kafka::group::{Group, GroupState, Member, Silence};
use crate::world::World;

/// For a member that sends no heartbeats.
pub fn session_left(member: &Member, world: &World) -> Option<String> {
    member
        .silenced
        .and(member.session_deadline())
        .map(|end| format!("session ends in {}", length(end - world.now())))
}

fn names<'a>(members: impl Iterator<Item = &'a Member>) -> Option<String> {
    Some(listed(
        members.map(|member| member.request.client_id.to_string()),
    ))
    .filter(|names| !names.is_empty())
}

/// None if nothing holds the group up.
pub fn awaited(group: &Group, world: &World) -> Option<String> {
    let is_classic = group.protocol() == GroupProtocol::Classic;
    let holds_up = |member: &&Member| {
        is_classic || !member.revoking.is_empty() || member.assignment != member.target
    };
    let silent = group
        .members()
        .iter()
        .filter(holds_up)
        .filter(|member| session_left(member, world).is_some());
    let members = || group.members().iter();
    Some(
        match silent.max_by_key(|member| member.session_deadline()) {
            _ if let Some(end) = group.initial_delay_end() => {
                format!("the group waits {} for others", length(end - world.now()))
            }
            Some(member) => {
                let state = match member.silenced {
                    Some((Silence::Frozen, _)) => "frozen",
                    Some((Silence::Busy, _)) => "busy",
                    _ => "old",
                };
                format!(
                    "{state} {}'s {}",
                    member.request.client_id,
                    session_left(member, world)?
                )
            }
            None if is_classic => format!("waiting for {} to rejoin", names(group.absent())?),
            None if group.state() == GroupState::Assigning => {
                "the broker works out a new assignment at a coming heartbeat".into()
            }
            None => {
                match names(members().filter(|member| {
                    member
                        .assignment
                        .iter()
                        .chain(&member.revoking)
                        .any(|at| !member.target.contains(at))
                })) {
                    Some(names) => format!("waiting for {names} to give up partitions"),
                    None => {
                        format!(
                            "waiting for the next heartbeat of {}",
                            names(
                                members().filter(|member| member.epoch != group.target_epoch()
                                    || member.assignment != member.target)
                            )?
                        )
                    }
                }
            }
        },
    )
}

/// Whether a rebalance leaves it with nothing to read.
pub fn is_paused(process: &Process, world: &World) -> bool {
    let is_rebalancing = world
        .broker()
        .coordinator
        .group(process.group)
        .state()
        .is_rebalancing();
    is_rebalancing
        && process
            .running()
            .is_some_and(|running| running.client.assignment().is_empty())
}

/// One line for a group that is rebalancing.
pub fn summary(group: &Group, world: &World) -> Option<String> {
    group.state().is_rebalancing().then_some(())?;
    let up = || {
        world
            .processes()
            .iter()
            .filter(|process| process.client_in(group.id).is_some())
    };
    let list = |label: &str, paused: bool| {
        let names = listed(
            up().filter(|process| is_paused(process, world) == paused)
                .map(|process| process.name.to_string()),
        );
        if names.is_empty() {
            names
        } else {
            format!(" {label}: {names}.")
        }
    };
    let awaited = awaited(group, world).unwrap_or("handing out partitions".into());
    Some(format!(
        "Rebalancing: {awaited}.{}{}",
        list("Paused", true),
        list("Still reading", false)
    ))
}
