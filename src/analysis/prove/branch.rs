//! A world that the search has reached, with the lines that lead there from the scene.

use super::pace::Pace;
use super::proof::Counterexample;
use crate::app::ledger::Fate;
use crate::base::Moment;
use crate::run::advance_between;
use crate::script::{Script, quote};
use crate::world::{Command, World};

/// The scene after certain choices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Branch {
    pub world: World,
    /// Its arrivals, faults and restarts, with the waits between them. They lead to the moment `since`.
    pub commands: Vec<Command>,
    pub since: Moment,
    /// Whether one of its arrivals is timed to an auto-commit.
    pub meets_commit: bool,
}

impl Branch {
    /// The scene itself.
    pub fn new(world: World) -> Self {
        Self {
            since: world.moment(),
            world,
            commands: Vec::new(),
            meets_commit: false,
        }
    }

    /// Its lines so far, for a world that has gone on from its own.
    pub fn with(&self, world: World) -> Self {
        Self {
            world,
            commands: self.commands.clone(),
            ..*self
        }
    }

    /// Writes the wait that leads to the world's present moment.
    pub fn catch_up(&mut self) {
        let now = self.world.moment();
        if now != self.since {
            self.commands.push(advance_between(self.since, now));
            self.since = now;
        }
    }

    /// Runs a command now, and writes it. None if the world refuses it.
    pub fn perform(&mut self, command: Command) -> Option<()> {
        self.catch_up();
        self.world.perform(&command).ok()?;
        self.commands.push(command);
        Some(())
    }

    /// The scene, these lines, and one that expects the harm that they have done.
    pub fn counterexample(
        &self,
        scene: &Script,
        pace: &Pace,
        harm: Fate,
        is_settled: bool,
    ) -> Counterexample {
        let mut text = scene.text.to_string();
        let mut faults = Vec::new();
        for command in &self.commands {
            text += &format!("{command}\n");
            if matches!(
                command,
                Command::Arm { .. } | Command::Crash(_) | Command::Freeze { .. }
            ) {
                faults.push(command.to_string());
            }
        }
        let end = if is_settled {
            Command::Settle
        } else {
            advance_between(self.since, self.world.moment())
        };
        let app = &self.world.apps()[0];
        let group = quote(self.world.group_name(app.group));
        let events = app.ledger.events(|entry| entry.has(harm)).spell("e");
        text += &format!("{end}\nexpect group {group} {}={events}\n", harm.name());
        Counterexample {
            text: text.into(),
            faults,
            events,
            meets_commit: self.meets_commit,
            pace: pace.spell(),
        }
    }
}
