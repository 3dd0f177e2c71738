//! The scenario lines that a form writes, or why it cannot.

use super::effect::USED_BY;
use super::field::Field;
use super::form::{Form, Subject};
use crate::app::Process;
use crate::run::restart;
use crate::script::{Diagnostic, Instruction, parse_after, quote};
use crate::session::Rejection;
use crate::text::{Message, message};
use crate::view::diagnostic::Complaint;
use crate::world::World;

/// Why a form cannot be submitted as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormError {
    /// Something is still to be chosen.
    Hint(Message),
    /// The line would be refused.
    Wrong(Vec<Complaint>),
}

/// Keys whose value stands alone in the line.
const POSITIONAL: [&str; 8] = [
    "at", "to", "name", "for", "when", "step", "duration", "kind",
];

/// What a field adds to the end of the line, if anything.
fn word(field: &Field) -> Option<String> {
    let is_optional = field.unset.is_some();
    match (field.key, field.value.trim()) {
        ("fault" | "action" | "restart" | USED_BY, _) | ("kind", "") | ("when", "now") => None,
        (key, value) if POSITIONAL.contains(&key) => Some(quote(value)),
        (_, "") if is_optional => None,
        (_, value) if !value.is_empty() && value == field.present => None,
        (key, value) => Some(format!("{key}={}", quote(value))),
    }
}

impl Form {
    /// The lines that submitting writes, or what is wrong with them.
    pub fn lines(&self, world: &World) -> Result<String, FormError> {
        let line = self.new_topics(world) + &self.line();
        let processes = world.processes().iter();
        let restarted: Vec<&Process> = processes
            .filter(|process| self.restarts(process, world))
            .collect();
        let changes_nothing = line == self.command && restarted.is_empty();
        if let Some(hint) = self.hint(world, changes_nothing) {
            return Err(FormError::Hint(hint));
        }

        let complain = |diagnostics| {
            let text = line.as_str().into();
            FormError::Wrong(Complaint::all_of(&Rejection { text, diagnostics }))
        };
        let blame = |problem| complain(vec![Diagnostic::within(&line, 0..line.len(), problem)]);
        let (stops, mut copy) = restart::stop(world, &restarted, |_| true).map_err(blame)?;
        for statement in parse_after(world.source().own_effects().cloned().collect(), &line)
            .map_err(complain)?
            .statements
        {
            if let Instruction::World(command) = statement.instruction {
                copy.apply(&command, &mut Vec::new()).map_err(blame)?;
            }
        }

        let mut lines: Vec<String> = stops.iter().map(ToString::to_string).collect();
        let deployment = self.deploy_effect(&copy);
        if let Some(command) = &deployment {
            copy.apply(command, &mut Vec::new()).map_err(blame)?;
        }
        lines.push(line.clone());
        lines.extend(deployment.iter().map(ToString::to_string));
        // A consumer's own form needs no more, since its line is the `start`.
        if let Subject::Group(_) | Subject::NewEffect = self.subject {
            for process in restarted {
                lines.push(restart::start(process).to_string());
            }
        }
        Ok(lines.join("\n"))
    }

    /// A line for each topic that a preset has added to a group's, and that does not exist yet.
    fn new_topics(&self, world: &World) -> String {
        let names = self.value("topic").split(',');
        let new = names.filter(|name| !name.is_empty() && world.find_topic(name).is_err());
        new.map(|name| format!("topic {name}\n")).collect()
    }

    /// The line that the form stands for.
    fn line(&self) -> String {
        let mut words = vec![
            [self.value("fault"), self.value("action")].concat(),
            self.command.clone(),
        ];
        let fields = self.fields.iter().filter(|field| self.applies(field));
        words.extend(fields.filter_map(word));
        if let Some((edited, present)) = &self.program
            && present.as_ref() != Some(edited)
        {
            words.push(format!("loop={}", quote(&edited.to_string())));
        }
        words.join(" ").trim().into()
    }

    /// Whether submitting stops this consumer and starts it again.
    fn restarts(&self, process: &Process, world: &World) -> bool {
        match self.subject {
            Subject::NewEffect => self
                .user_of_effect(world)
                .is_some_and(|app| process.client_in(app.group).is_some()),
            Subject::Group(Some(group)) => {
                process.client_in(group).is_some() && !self.value("restart").is_empty()
            }
            subject => subject == Subject::Consumer(process.id),
        }
    }

    /// What the user has still to choose, if anything.
    fn hint(&self, world: &World, changes_nothing: bool) -> Option<Message> {
        let name = self.value("name");
        let taken = || Some(message!("forms-name-taken", name));
        match self.subject {
            Subject::Topic(None) if world.find_topic(name).is_ok() => taken(),
            Subject::Group(None) if world.find_app(name).is_ok() => taken(),
            Subject::NewConsumer(_) if world.find_process(name).is_ok() => taken(),
            Subject::Fault(_) if self.value("when") == "now" && self.value("fault") == "throw" => {
                Some(message!("forms-throw-needs-step"))
            }
            Subject::Steer(_) if self.value("at").is_empty() => {
                Some(message!("forms-no-partitions"))
            }
            Subject::Group(_) if self.value("topic").is_empty() => Some(message!("forms-no-topic")),
            Subject::Topic(Some(_)) | Subject::Group(Some(_)) | Subject::Broker
                if changes_nothing =>
            {
                Some(message!("forms-no-change"))
            }
            _ => None,
        }
    }
}
