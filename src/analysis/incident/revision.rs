//! A set of changes, and the lines that bring them into a scenario.

use super::change::Change;
use crate::analysis::draft::Draft;
use crate::script::Instruction;
use crate::world::{Command, Options, RecordOptions, World};

/// How another version of an incident differs from the original.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::analysis) struct Revision {
    pub changes: Vec<Change>,
    /// The first of the original's statements that the changes apply to.
    pub begins: usize,
    /// Further lines to put before that statement.
    pub opening: Vec<Instruction>,
}

impl Revision {
    /// One that applies from the beginning.
    pub fn of(changes: Vec<Change>) -> Self {
        Self {
            changes,
            ..Self::default()
        }
    }

    /// The line as it reads with the changes.
    pub fn revised(&self, mut command: Command, world: &World) -> Command {
        for change in &self.changes {
            change.revise(&mut command, world);
        }
        command
    }

    /// The lines that give the changes to the broker, and to the topics and groups that exist by now.
    pub fn deploy(&self, world: &World) -> Vec<Command> {
        let mut commands = Vec::new();
        for change in &self.changes {
            if let Change::Broker(settings) = change {
                commands.push(Command::Broker(settings.clone()));
            }
        }
        commands.extend(self.alter_topics(world));
        for app in world.apps() {
            let name = world.group_name(app.group);
            let mut options = Options::default();
            for change in &self.changes {
                if change.group() == Some(name) {
                    change.impose(&mut options, &app.deployment.written);
                }
            }
            if options != Options::default() {
                let name = name.into();
                commands.push(Command::Group { name, options });
            }
        }
        commands
    }

    /// A line for each topic that lacks its changed settings.
    fn alter_topics(&self, world: &World) -> Vec<Command> {
        let mut commands = Vec::new();
        for change in &self.changes {
            let Change::Topics(names, settings) = change else {
                continue;
            };
            for name in names {
                let Some(topic) = world.broker().find_topic(name) else {
                    continue;
                };
                let mut wanted = settings.iter();
                if wanted.any(|it| topic.settings.get(it.name) != Some(&it.value)) {
                    commands.push(Command::Topic {
                        name: name.clone(),
                        partitions: None,
                        settings: settings.clone(),
                        records: RecordOptions::default(),
                    });
                }
            }
        }
        commands
    }
}

/// A draft to which the original's lines are copied under a revision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RevisedDraft {
    pub draft: Draft,
    revision: Revision,
    has_begun: bool,
    /// Whether the lines that are yet to run are the revision's own.
    is_on_own_lines: bool,
    /// Whether a line has been copied since the topics were looked at. Tools and clients make and alter them too.
    may_have_touched_topics: bool,
}

impl RevisedDraft {
    pub fn new(revision: Revision) -> Self {
        Self {
            draft: Draft::default(),
            revision,
            has_begun: false,
            is_on_own_lines: false,
            may_have_touched_topics: false,
        }
    }

    /// Writes the revision's own lines that are due before this statement of the original. Says whether any were.
    pub fn prepare(&mut self, statement: usize) -> bool {
        let world = self.draft.world();
        if !self.has_begun && statement >= self.revision.begins {
            self.has_begun = true;
            for command in self.revision.deploy(world) {
                self.draft.command(command);
            }
            for instruction in std::mem::take(&mut self.revision.opening) {
                self.draft.write(instruction);
            }
        } else if self.has_begun && std::mem::take(&mut self.may_have_touched_topics) {
            for command in self.revision.alter_topics(world) {
                self.draft.command(command);
            }
        }
        self.is_on_own_lines = !self.draft.is_at_end();
        self.is_on_own_lines
    }

    pub fn is_on_own_lines(&self) -> bool {
        self.is_on_own_lines
    }

    /// Copies a line. It keeps its spelling unless the revision changes it.
    pub fn copy(&mut self, instruction: &Instruction, source: &str) {
        self.may_have_touched_topics = true;
        if self.has_begun
            && let Instruction::World(command) = instruction
        {
            let revised = self.revision.revised(command.clone(), self.draft.world());
            if revised != *command {
                self.draft.command(revised);
                return;
            }
        }
        self.draft.copy(instruction.clone(), source);
    }
}
