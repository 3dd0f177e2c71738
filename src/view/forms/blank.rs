//! Each form as it opens.

use super::field::{Control, Field};
use super::form::{Form, Subject};
use super::{effect, fields};
use crate::app::Process;
use crate::app::program::Program;
use crate::script::{parse_loop, quote};
use crate::text::{Message, message};
use crate::world::{Command, Options, World};

/// What a new group does, until the user changes it.
const FIRST_LOOP: &str = "poll each(charge) commit";

impl Form {
    /// The form as it opens, with what is in force filled in.
    pub fn blank(subject: Subject, world: &World) -> Self {
        let form = |title: Message, submit: Message, command: String, fields| Self {
            subject,
            title,
            submit,
            command,
            fields,
            program: program(subject, world),
            chosen_preset: None,
        };
        match subject {
            Subject::Produce(id) => {
                let topic = world.broker().topic(id);
                let name = &*topic.name;
                form(
                    message!("forms-title-produce", name),
                    message!("forms-send"),
                    format!("produce {name}"),
                    fields::produce(topic, world),
                )
            }
            Subject::Topic(None) => form(
                message!("forms-title-new-topic"),
                message!("forms-create"),
                "topic".into(),
                fields::topic(None, world),
            ),
            Subject::Topic(Some(id)) => {
                let topic = world.broker().topic(id);
                let name = &*topic.name;
                form(
                    message!("forms-title-topic", name),
                    message!("forms-apply"),
                    format!("topic {name}"),
                    fields::topic(Some(topic), world),
                )
            }
            Subject::Group(None) => form(
                message!("forms-title-new-group"),
                message!("forms-create"),
                "group".into(),
                fields::group(None, world),
            ),
            Subject::Group(Some(id)) => {
                let name = world.group_name(id);
                form(
                    message!("forms-title-group", name),
                    message!("forms-apply"),
                    format!("group {}", quote(name)),
                    fields::group(world.app(id), world),
                )
            }
            Subject::NewEffect => form(
                message!("forms-title-new-effect"),
                message!("forms-create"),
                "effect".into(),
                effect::fields(world),
            ),
            Subject::NewConsumer(group) => form(
                message!("forms-title-new-consumer"),
                message!("forms-start"),
                "start".into(),
                fields::consumer(None, group, world),
            ),
            Subject::Consumer(id) => {
                let process = world.process(id);
                let fields = fields::consumer(Some(process), process.group, world);
                form(
                    message!("forms-title-consumer", name = &*process.name),
                    message!("forms-start-with-these"),
                    start_command(process, &fields, world),
                    fields,
                )
            }
            Subject::Fault(id) => {
                let process = world.process(id);
                form(
                    message!("forms-title-fault", name = &*process.name),
                    message!("forms-arm"),
                    quote(&process.name),
                    fields::fault(process, world),
                )
            }
            Subject::Steer(id) => {
                let process = world.process(id);
                form(
                    message!("forms-title-steer", name = &*process.name),
                    message!("forms-apply"),
                    quote(&process.name),
                    fields::steer(process, world),
                )
            }
            Subject::Broker => form(
                message!("forms-title-broker"),
                message!("forms-apply"),
                "broker".into(),
                fields::broker(world),
            ),
            Subject::Jump => form(
                message!("forms-title-jump"),
                message!("forms-jump"),
                "advance".into(),
                vec![Field::new("duration", Control::Open, "7d")],
            ),
        }
    }
}

/// For a group's form: the loop to edit, and the one in force.
fn program(subject: Subject, world: &World) -> Option<(Program, Option<Program>)> {
    let Subject::Group(group) = subject else {
        return None;
    };
    match group.and_then(|group| world.app(group)) {
        Some(app) => {
            let present = Program::clone(&app.deployment.written);
            Some((present.clone(), Some(present)))
        }
        None => Some((parse_loop(FIRST_LOOP).ok()?, None)),
    }
}

/// Naming the group replaces all of a consumer's own options, so those that have no field are written out here.
fn start_command(process: &Process, fields: &[Field], world: &World) -> String {
    let mut options = Options {
        assign: None,
        ..world.options_of(&process.options)
    };
    for field in fields {
        options.settings.remove(field.key);
    }
    let start = Command::Start {
        name: process.name.to_string(),
        group: None,
        options,
    };
    start.to_string()
}
