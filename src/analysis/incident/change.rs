//! One thing that is different about a system, and what that does to the lines of a scenario.

use super::loop_edit::LoopEdit;
use crate::app::program::Program;
use crate::app::{Changes, Deployment, GROUP, SPRING_ONLY};
use crate::base::{Millis, Settings};
use crate::world::{Command, Options, World};
use std::rc::Rc;

/// Groups and topics are given by name, since a change may come before the line that declares them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Settings for all of a group's consumers.
    Group(String, Settings),
    /// Another loop for all of a group's consumers.
    Loop(String, Rc<Program>),
    EditLoop(String, LoopEdit),
    /// Each of a group's consumers has its own name as its `group.instance.id`.
    StaticMembers(String),
    /// None of a group's consumers names its own partitions.
    Subscribe(String),
    Topics(Vec<String>, Settings),
    Broker(Settings),
    /// `enable.idempotence=true` for every `produce`.
    IdempotentProducers,
    /// `transaction.timeout.ms` for every `produce` that has a transaction.
    ProducerTimeout(Millis),
}

/// Lays settings over those of a `group` or `start`, and drops those that a new protocol would refuse.
fn overlay(own: &mut Settings, settings: &Settings) {
    let deployment = Deployment {
        settings: std::mem::take(own),
        ..Deployment::default()
    };
    let changes = Changes {
        settings: settings.clone(),
        ..Changes::default()
    };
    *own = deployment.with(&changes).settings;
}

/// Whether a line's own settings would hide these, or be refused beside them.
fn clashes(own: &Settings, settings: &Settings) -> bool {
    let changes_protocol = settings.get("group.protocol").is_some();
    let changes_client = settings.get("client").is_some();
    let is_foreign = |name| changes_protocol || (changes_client && SPRING_ONLY.contains(&name));
    own.iter()
        .any(|setting| is_foreign(setting.name) || settings.get(setting.name).is_some())
}

impl Change {
    /// The group whose consumers it changes, if it is such a change.
    pub fn group(&self) -> Option<&str> {
        match self {
            Self::Group(group, _)
            | Self::Loop(group, _)
            | Self::EditLoop(group, _)
            | Self::StaticMembers(group)
            | Self::Subscribe(group) => Some(group),
            Self::Topics(..)
            | Self::Broker(_)
            | Self::IdempotentProducers
            | Self::ProducerTimeout(_) => None,
        }
    }

    /// Whether it gives this setting a value.
    pub fn sets(&self, name: &str) -> bool {
        match self {
            Self::Group(_, settings) | Self::Topics(_, settings) | Self::Broker(settings) => {
                settings.get(name).is_some()
            }
            Self::StaticMembers(_) => name == "group.instance.id",
            Self::IdempotentProducers => name == "enable.idempotence",
            Self::ProducerTimeout(_) => name == "transaction.timeout.ms",
            Self::Loop(..) | Self::EditLoop(..) | Self::Subscribe(_) => false,
        }
    }

    /// Rewrites a line that is about to run in `world`, so that it has this change and does not undo it.
    pub(super) fn revise(&self, command: &mut Command, world: &World) {
        match (self, command) {
            (_, Command::Group { name, options }) if self.group() == Some(name) => {
                if world.find_app(name).is_ok() {
                    self.revise_options(options);
                } else {
                    self.impose(options, &Program::default());
                }
            }
            (
                _,
                Command::Start {
                    name,
                    group,
                    options,
                },
            ) => self.revise_start(name, group, options, world),
            (Self::Topics(topics, new), Command::Topic { name, settings, .. })
                if topics.contains(name) =>
            {
                settings.overlay(new);
            }
            (Self::Broker(new), Command::Broker(settings)) => settings.overlay(new),
            (Self::IdempotentProducers, Command::Produce { production, .. }) => {
                production.is_idempotent = true;
            }
            (&Self::ProducerTimeout(length), Command::Produce { production, .. }) => {
                if let Some((_, timeout)) = &mut production.transaction {
                    *timeout = Some(length);
                }
            }
            _ => {}
        }
    }

    /// Gives this change to a `group` line, which would otherwise leave the group with the loop `present`.
    pub(super) fn impose(&self, options: &mut Options, present: &Program) {
        match self {
            Self::Group(_, settings) => overlay(&mut options.settings, settings),
            Self::Loop(_, program) => options.program = Some(program.clone()),
            Self::EditLoop(_, edit) => {
                let edited = edit.apply(options.program.as_deref().unwrap_or(present));
                if options.program.is_some() || edited != *present {
                    options.program = Some(Rc::new(edited));
                }
            }
            Self::StaticMembers(_)
            | Self::Subscribe(_)
            | Self::Topics(..)
            | Self::Broker(_)
            | Self::IdempotentProducers
            | Self::ProducerTimeout(_) => {}
        }
    }

    /// Changes only those of a line's options that would hide this change.
    fn revise_options(&self, options: &mut Options) {
        match self {
            Self::Group(_, settings) if clashes(&options.settings, settings) => {
                overlay(&mut options.settings, settings);
            }
            Self::Loop(..) | Self::EditLoop(..) => {
                if let Some(own) = options.program.clone() {
                    self.impose(options, &own);
                }
            }
            Self::Subscribe(_) => options.assign = None,
            _ => {}
        }
    }

    /// A restart keeps the consumer's own options. If they hide the change, it has to be started afresh.
    fn revise_start(
        &self,
        name: &str,
        group: &mut Option<String>,
        options: &mut Options,
        world: &World,
    ) {
        if group.is_none() {
            let Ok(old) = world.find_process(name) else {
                return;
            };
            let old_group = world.group_name(old.group);
            if self.group() != Some(old_group) {
                return;
            }
            let kept = world.options_of(&old.options);
            let mut own = kept.clone();
            self.revise_consumer(name, &mut own);
            if own == kept {
                self.revise_options(options);
                return;
            }
            overlay(&mut own.settings, &options.settings);
            own.program = options.program.take().or(own.program);
            *options = own;
            *group = Some(old_group.into());
        }
        if self.group() == group.as_deref() {
            self.revise_consumer(name, options);
        }
    }

    /// For all of one consumer's own options.
    fn revise_consumer(&self, name: &str, options: &mut Options) {
        self.revise_options(options);
        if let Self::StaticMembers(_) = self
            && let Ok(id) = GROUP.read("group.instance.id", name, &[])
        {
            options.settings.set(id);
        }
    }
}
