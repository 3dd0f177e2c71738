//! The lines that stop consumers cleanly, and those that start them again.

use crate::app::Process;
use crate::base::Problem;
use crate::session::editing::advance_between;
use crate::session::playback::look_ahead;
use crate::world::{Command, Options, World};

/// Stops those of the consumers that are up, and waits until they have closed and `also` holds.
/// Returns the commands, and the world as they leave it.
pub fn stop(
    world: &World,
    consumers: &[&Process],
    also: impl Fn(&World) -> bool,
) -> Result<(Vec<Command>, World), Problem> {
    let up = consumers
        .iter()
        .filter(|process| process.running().is_some());
    let mut commands: Vec<Command> = up
        .map(|process| Command::Stop(process.name.to_string()))
        .collect();
    let mut copy = world.clone();
    commands
        .iter()
        .try_for_each(|command| copy.perform(command))?;
    let is_quiet = |world: &World| {
        consumers
            .iter()
            .all(|process| world.process(process.id).running().is_none())
            && also(world)
    };
    if !is_quiet(&copy)
        && let Some(moment) = look_ahead(&copy, true, |_, world| is_quiet(world))
    {
        let wait = advance_between(copy.moment(), moment);
        copy.perform(&wait)?;
        commands.push(wait);
    }
    Ok((commands, copy))
}

pub fn start(process: &Process) -> Command {
    Command::Start {
        name: process.name.to_string(),
        group: None,
        options: Options::default(),
    }
}
