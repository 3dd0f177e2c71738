//! Forms that write scenario lines, so that everything is possible without typing.

mod blank;
mod presets;
pub mod steps;

use super::diagnostic::Complaint;
use super::words::guidance;
use super::words::settings::meaning;
use crate::app::Process;
use crate::app::program::Program;
use crate::kafka::{ConsumerId, GroupId, TopicId};
use crate::run::restart;
use crate::script::{Diagnostic, Instruction, parse, quote};
use crate::session::Rejection;
use crate::world::World;

/// What a form is about. None is a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Produce(TopicId),
    Topic(Option<TopicId>),
    Group(Option<GroupId>),
    NewConsumer(GroupId),
    Consumer(ConsumerId),
    Fault(ConsumerId),
    Broker,
    Jump,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Text,
    /// One of the choices.
    Closed,
    /// One of the choices, or else whatever is typed.
    Open,
    /// Any of the choices, parted by commas.
    Several,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub key: &'static str,
    pub meaning: &'static str,
    pub control: Control,
    pub choices: Vec<String>,
    /// What applies while the value is empty. None if it must not be.
    pub unset: Option<String>,
    pub value: String,
    /// The value in force, which the line need not repeat.
    present: String,
    /// The heading under which it is folded away; empty if it is not.
    pub section: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub subject: Subject,
    pub title: String,
    pub submit: &'static str,
    /// The line's fixed beginning.
    command: String,
    pub fields: Vec<Field>,
    /// The loop as edited, and as it is in force.
    pub program: Option<(Program, Option<Program>)>,
}

impl Field {
    fn new(key: &'static str, control: Control, value: impl Into<String>) -> Self {
        let ((meaning, choices), value) = (meaning(key), value.into());
        let mut choices: Vec<String> = choices.map(String::from).collect();
        if control == Control::Open && !value.is_empty() && !choices.contains(&value) {
            choices.push(value.clone());
        }
        Self {
            key,
            meaning,
            control,
            choices,
            unset: None,
            value,
            present: String::new(),
            section: "",
        }
    }

    /// Ticks or unticks one of several choices.
    pub fn toggle(&mut self, choice: &str) {
        let chosen = self
            .choices
            .iter()
            .filter(|own| self.has(own) != (*own == choice));
        self.value = chosen.cloned().collect::<Vec<_>>().join(",");
    }

    pub fn has(&self, choice: &str) -> bool {
        self.value.split(',').any(|chosen| chosen == choice)
    }
}

/// Why a form cannot be submitted as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unready {
    Hint(String),
    Wrong(Vec<Complaint>),
}

/// Keys whose value stands alone in the line.
const POSITIONAL: [&str; 6] = ["name", "for", "when", "step", "duration", "kind"];

impl Form {
    fn value(&self, key: &str) -> &str {
        self.fields
            .iter()
            .find(|field| field.key == key)
            .map_or("", |field| field.value.trim())
    }

    /// Whether a field has a say, given the others.
    pub fn applies(&self, field: &Field) -> bool {
        match field.key {
            "for" => self.value("fault") == "freeze",
            "step" | "of" | "nth" => self.value("when") != "now",
            _ => true,
        }
    }

    /// The line that the form stands for.
    fn line(&self) -> String {
        let mut words = vec![self.value("fault").to_string(), self.command.clone()];
        for Field {
            key,
            value,
            present,
            unset,
            ..
        } in self
            .fields
            .iter()
            .filter(|field| !["fault", "restart"].contains(&field.key) && self.applies(field))
        {
            match value.trim() {
                "" if *key == "kind" => {}
                "now" if *key == "when" => {}
                value if POSITIONAL.contains(key) => words.push(quote(value)),
                value if value == present && (unset.is_some() || !value.is_empty()) => {}
                "" if unset.is_some() => {}
                value => words.push(format!("{key}={}", quote(value))),
            }
        }
        if let Some((program, _)) = self
            .program
            .as_ref()
            .filter(|(program, present)| Some(program) != present.as_ref())
        {
            words.push(format!("loop={}", quote(&program.to_string())));
        }
        words.join(" ").trim().into()
    }

    /// The lines that submitting writes, or what is wrong with them.
    pub fn lines(&self, world: &World) -> Result<String, Unready> {
        let line = self.line();
        let complain = |diagnostics| {
            Unready::Wrong(Complaint::all_of(&Rejection {
                text: line.as_str().into(),
                diagnostics,
            }))
        };
        let blame = |problem| complain(vec![Diagnostic::within(&line, 0..line.len(), problem)]);
        let is_restarted = |process: &&Process| match self.subject {
            Subject::Group(Some(group)) => {
                process.client_in(group).is_some() && !self.value("restart").is_empty()
            }
            subject => subject == Subject::Consumer(process.id),
        };
        let restarted: Vec<&Process> = world.processes().iter().filter(is_restarted).collect();
        let name = self.value("name");
        match self.subject {
            Subject::Topic(None) if world.find_topic(name).is_ok() => {
                Err(guidance::name_taken(name))
            }
            Subject::Group(None) if world.find_app(name).is_ok() => Err(guidance::name_taken(name)),
            Subject::NewConsumer(_) if world.find_process(name).is_ok() => {
                Err(guidance::name_taken(name))
            }
            Subject::Fault(_) if self.value("when") == "now" && self.value("fault") == "throw" => {
                Err(guidance::THROW_NEEDS_STEP.into())
            }
            Subject::Group(_) if self.value("topic").is_empty() => {
                Err(guidance::NO_TOPIC_TICKED.into())
            }
            Subject::Topic(Some(_)) | Subject::Group(Some(_)) | Subject::Broker
                if line == self.command && restarted.is_empty() =>
            {
                Err(guidance::NO_CHANGE.into())
            }
            _ => Ok(()),
        }
        .map_err(Unready::Hint)?;
        let (stops, mut copy) = restart::stop(world, &restarted, |_| true).map_err(blame)?;
        for statement in parse(&line).map_err(complain)?.statements {
            if let Instruction::World(command) = statement.instruction {
                copy.apply(&command, &mut Vec::new()).map_err(blame)?;
            }
        }
        let starts = restarted
            .into_iter()
            .filter(|_| matches!(self.subject, Subject::Group(_)))
            .map(restart::start);
        let lines = stops
            .into_iter()
            .map(|stop| stop.to_string())
            .chain([line.clone()])
            .chain(starts.map(|start| start.to_string()));
        Ok(lines.collect::<Vec<_>>().join("\n"))
    }
}
