//! The lines that stop consumers cleanly, and those that start them again.

use super::{Horizon, advance_between, look_ahead};
use crate::app::Process;
use crate::base::Problem;
use crate::kafka::GroupId;
use crate::world::{Command, Options, World};

/// Stops those of the consumers that are up, and waits until they have closed and `also` holds.
/// Returns the commands, and the world as they leave it.
pub fn stop(
    world: &World,
    consumers: &[&Process],
    also: impl Fn(&World) -> bool,
) -> Result<(Vec<Command>, World), Problem> {
    let mut commands = Vec::new();
    let mut copy = world.clone();
    for process in consumers {
        if process.running().is_some() {
            let stop = Command::Stop(process.name.to_string());
            copy.perform(&stop)?;
            commands.push(stop);
        }
    }
    let has_stopped = |world: &World| {
        let is_down = |process: &&Process| world.process(process.id).running().is_none();
        consumers.iter().all(is_down) && also(world)
    };
    if !has_stopped(&copy)
        && let Some(moment) = look_ahead(&copy, Horizon::Work, |_, world| has_stopped(world))
    {
        let wait = advance_between(copy.moment(), moment);
        copy.perform(&wait)?;
        commands.push(wait);
    }
    Ok((commands, copy))
}

/// The line that starts a consumer again as it was.
pub fn start(process: &Process) -> Command {
    Command::Start {
        name: process.name.to_string(),
        group: None,
        options: Options::default(),
    }
}

/// The line that starts a consumer of the group under the first name that is free.
pub fn start_new(group: GroupId, world: &World) -> Command {
    let mut names = (1..).map(|number: u32| format!("c{number}"));
    let is_free = |name: &String| world.find_process(name).is_err();
    Command::Start {
        name: names.find(is_free).unwrap_or_default(),
        group: Some(world.group_name(group).into()),
        options: Options::default(),
    }
}

/// The lines that start each of the group's consumers again or, if it has none, a first one.
pub fn start_all(group: GroupId, world: &World) -> Vec<Command> {
    let mut starts: Vec<Command> = world.consumers_of(group).map(start).collect();
    if starts.is_empty() {
        starts.push(start_new(group, world));
    }
    starts
}
