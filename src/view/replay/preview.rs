//! What the choices in the Replay dialog would do to the group's offsets.

use super::form::ReplayForm;
use crate::base::{Problem, Trouble, Wanted};
use crate::kafka::{GroupId, Offset};
use crate::run::replay::{self, Plan, Row};
use crate::text::{Message, message};
use crate::tools::consumer_groups::Obstacle;
use crate::view::findings::forecast::warnings;
use crate::view::words::format::listed;
use crate::view::words::problems;
use crate::world::{Command, World};

/// One partition's row in the dialog's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PreviewRow {
    pub name: String,
    /// The log's start and end.
    pub log: Message,
    /// The committed offset, before the reset and after it.
    pub before: Message,
    pub after: Message,
    pub outcome: Message,
    pub reads_again: bool,
}

/// All that the dialog shows under its controls.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// One for each target.
    pub rows: Vec<PreviewRow>,
    /// What has to happen before Kafka will accept the reset.
    pub first: Option<Message>,
    /// Who would be started afterwards.
    pub consumers: Option<Message>,
    /// Kafka's warnings, or what is wrong with the choices.
    pub warnings: Vec<Message>,
    /// The reset, as commands of Kafka's tool.
    pub commands: String,
    /// The scenario lines that do it all. None if there is nothing that could be run.
    pub lines: Option<String>,
}

impl ReplayForm {
    pub fn preview(&self, world: &World) -> Preview {
        // With a value that cannot be read, the table still shows the offsets as they are.
        let targets = self.chosen();
        let plan = match replay::plan(world, self.group, targets.as_deref().unwrap_or_default()) {
            Ok(plan) => plan,
            Err(problem) => {
                return Preview {
                    warnings: vec![warning(&problem)],
                    ..Preview::default()
                };
            }
        };
        let mut preview = self.describe(&plan, world);
        if let Err(problem) = &targets {
            preview.warnings.push(warning(problem));
        } else if let Some(obstacle) = plan.obstacle {
            preview.warnings.push(match obstacle {
                Obstacle::ActiveGroup(_) => message!("replay-refused-active"),
                Obstacle::NoCommit(_) => message!("replay-refused-shift"),
            });
        } else if preview.lines.is_none() && !self.targets.is_empty() {
            preview.warnings.push(message!("replay-no-partition"));
        }
        preview
    }

    fn describe(&self, plan: &Plan, world: &World) -> Preview {
        let commands: Vec<String> = plan.resets.iter().map(ToString::to_string).collect();
        let lines = if commands.is_empty() || plan.obstacle.is_some() {
            None
        } else {
            Some(plan.lines(self.start_again))
        };
        Preview {
            rows: plan
                .rows
                .iter()
                .map(|row| PreviewRow::of(row, self.group, world, &plan.stopped))
                .collect(),
            first: precondition(&plan.stop),
            consumers: consumers(&plan.start),
            warnings: warnings(&plan.remarks, &plan.hindrances),
            commands: commands.join("\n"),
            lines,
        }
    }
}

fn warning(problem: &Problem) -> Message {
    if problem.trouble == Trouble::Invalid(Wanted::Instant) {
        message!("replay-no-time")
    } else {
        problems::sentence(problem)
    }
}

/// A list of the consumers that these commands stop or start, if there are any.
fn consumers(commands: &[Command]) -> Option<Message> {
    let name = |command: &Command| match command {
        Command::Stop(name) | Command::Start { name, .. } => Some(Message::from(name)),
        _ => None,
    };
    let names = listed(commands.iter().filter_map(name));
    if names.is_empty() { None } else { Some(names) }
}

/// What the commands that empty the group do, if there are any.
fn precondition(stop: &[Command]) -> Option<Message> {
    if stop.is_empty() {
        return None;
    }
    Some(match consumers(stop) {
        Some(consumers) => message!("replay-first-stops", consumers),
        None => message!("replay-first-waits"),
    })
}

impl PreviewRow {
    fn of(row: &Row, group: GroupId, world: &World, stopped: &World) -> Self {
        let committed = world
            .broker()
            .coordinator
            .group(group)
            .committed(row.partition);
        let log = stopped.broker().log(row.partition);
        let records = |offsets| {
            let app = stopped.app(group);
            app.map_or(0, |app| replay::readable(log, offsets, app).count())
        };
        let after = row.after.unwrap_or(row.log_end);
        let before = row.before.unwrap_or(after);
        let again = records(after..before);
        let outcome = match (again, records(before..after)) {
            _ if row.before == row.after => message!("replay-unchanged"),
            (0, 0) => message!("replay-reads", count = records(after..row.log_end)),
            (0, count) => message!("replay-skips", count),
            (count, _) => message!("replay-reads-again", count),
        };
        Self {
            name: world.broker().name(row.partition),
            log: message!("replay-log", start = row.log_start, end = row.log_end),
            before: commit_before(committed, row.before),
            after: commit(row.after),
            outcome,
            reads_again: again > 0,
        }
    }
}

fn commit(offset: Option<Offset>) -> Message {
    match offset {
        Some(offset) => offset.into(),
        None => message!("replay-no-commit"),
    }
}

/// Stopping the consumers can move the commit, and then both are shown.
fn commit_before(now: Option<Offset>, stopped: Option<Offset>) -> Message {
    match (now, stopped) {
        (Some(now), Some(stopped)) if now != stopped => {
            message!("replay-commit-moves", now, stopped)
        }
        (None, Some(stopped)) => message!("replay-commit-appears", stopped),
        (Some(now), None) => message!("replay-commit-goes", now),
        _ => commit(now),
    }
}
