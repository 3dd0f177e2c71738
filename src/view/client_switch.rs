//! The button that moves a consumer's work from a plain Java loop into Spring's container, or back.

use super::listing::Dialect;
use crate::app::program::Verb;
use crate::app::{Changes, Deployment, GROUP, Process};
use crate::base::Problem;
use crate::run::restart;
use crate::world::{Command, World};

/// The other of the two, and the changes that lead to it. None if it would refuse the loop.
pub(super) fn other(deployment: &Deployment) -> Option<(Dialect, Changes)> {
    let mut changes = Changes::default();
    let (dialect, client) = match Dialect::of(deployment) {
        Dialect::Java => (Dialect::Spring, "spring"),
        Dialect::Spring => {
            // The loop must now make the container's commits itself.
            changes.program = Some(deployment.program.clone());
            (Dialect::Java, "java")
        }
        Dialect::Python | Dialect::JavaScript => return None,
    };
    // A loop that leaves its commits to the client would be another loop under Spring.
    let commits_in_time =
        deployment.program.has(Verb::Commit) || deployment.program.has(Verb::CommitRecord);
    changes
        .settings
        .set(GROUP.read("client", client, &[]).ok()?);
    (commits_in_time && deployment.with(&changes).check().is_ok()).then_some((dialect, changes))
}

/// The lines that deploy the other client to the consumer's group, and restart those of its consumers that are up.
pub fn lines(process: &Process, world: &World) -> Result<String, Problem> {
    let Some((_, changes)) = other(&world.deployment_of(process)) else {
        return Ok(String::new());
    };
    let group = world.group_name(process.group).to_string();
    let up: Vec<&Process> = world
        .consumers_of(process.group)
        .filter(|it| it.running().is_some())
        .collect();
    let (mut commands, _) = restart::stop(world, &up, |_| true)?;
    commands.push(Command::Group {
        name: group.clone(),
        options: world.options_of(&changes),
    });
    for consumer in up {
        // A consumer's own options would hide the group's.
        let has_own =
            consumer.options.settings.get("client").is_some() || consumer.options.program.is_some();
        commands.push(if has_own {
            let mut own = consumer.options.clone();
            own.settings = Deployment {
                settings: own.settings,
                ..Deployment::default()
            }
            .with(&changes)
            .settings;
            own.program = changes.program.clone().or(own.program);
            Command::Start {
                name: consumer.name.to_string(),
                group: Some(group.clone()),
                options: world.options_of(&own),
            }
        } else {
            restart::start(consumer)
        });
    }
    let lines: Vec<String> = commands.iter().map(ToString::to_string).collect();
    Ok(lines.join("\n"))
}
