//! The form for an effect of the scenario's own, which can also put it into a group's loop.

use super::field::Control::{Closed, Open, Text};
use super::field::{Field, Section};
use super::form::Form;
use super::steps::{self, Edit};
use crate::app::program::{Program, Step, Verb};
use crate::app::{Application, OwnEffect};
use crate::script::effect::LIKES;
use crate::text::{Message, message};
use crate::world::{Command, Options, World};

/// The key of the field that names the group.
pub(super) const USED_BY: &str = "used-by";

pub(super) fn fields(world: &World) -> Vec<Field> {
    let is_taken = |name: &str| world.find_effect(name).is_ok();
    let name = super::fields::fresh_name(&["pay"], "effect-", &is_taken);
    let groups: Vec<String> = world
        .apps()
        .iter()
        .map(|app| world.group_name(app.group).into())
        .collect();
    let text = |key| Field::optional(key, Text, Message::default());
    let mut fields = vec![
        Field {
            meaning: message!("settings-effect-name"),
            ..Field::new("name", Text, &name)
        },
        Field::new("like", Closed, LIKES[0]).offering(LIKES.map(String::from).into()),
        text("amount"),
        Field::optional("unit", Open, message!("forms-unset-unit")),
        text("label"),
    ];
    if let Some(first) = groups.first() {
        fields.push(Field {
            value: first.clone(),
            ..Field::optional(USED_BY, Closed, message!("forms-unset-used-by")).offering(groups)
        });
    }
    fields.push(text("code").under(Section::More));
    fields
}

/// The loop with the effect in the place of the built-in one that it is like, or else added to its work.
fn with_effect(program: &Program, own: &OwnEffect) -> Option<Program> {
    let is_stand_in = |step: &&mut Step| {
        step.verb
            .effect()
            .is_some_and(|it| it.kind == own.effect.kind && !it.is_own())
    };
    let mut steps = program.steps();
    let Some(old) = steps.iter_mut().flatten().find(is_stand_in) else {
        return steps::apply(program, &Edit::Add(own.steps().next()?));
    };
    *old = own
        .steps()
        .nth(usize::from(matches!(old.verb, Verb::Guarded(_))))?;
    Program::new(&steps).ok()
}

impl Form {
    /// The group that is to have the new effect, if this is that form and one is chosen.
    pub(super) fn user_of_effect<'a>(&self, world: &'a World) -> Option<&'a Application> {
        world.find_app(self.value(USED_BY)).ok()
    }

    /// The line that gives it to that group, in a world that has just declared the effect.
    pub(super) fn deploy_effect(&self, world: &World) -> Option<Command> {
        let app = self.user_of_effect(world)?;
        let program = with_effect(
            &app.deployment.written,
            world.source().own_effects().last()?,
        )?;
        Some(Command::Group {
            name: world.group_name(app.group).into(),
            options: Options {
                program: Some(program.into()),
                ..Options::default()
            },
        })
    }
}
