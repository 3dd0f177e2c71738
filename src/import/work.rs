//! What the application does with each record. No tool prints that, so the user says it.

use crate::app::program::{Effect, EffectKind, Program, Verb};
use crate::app::{Amount, GROUP, OwnEffect};
use crate::base::{Millis, Problem, Setting, Settings, Value, Wanted};
use crate::script::{Instruction, parse, quote};
use crate::world::Command;
use std::rc::Rc;

/// One effect, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    pub kind: EffectKind,
    /// For each record.
    pub amount: String,
    /// With neither of these, the effect is the built-in one.
    pub unit: String,
    pub label: String,
}

impl Default for Work {
    fn default() -> Self {
        Self {
            kind: EffectKind::Charge,
            amount: "10".into(),
            unit: String::new(),
            label: String::new(),
        }
    }
}

impl Work {
    /// Whether its amount and its unit mean anything.
    pub fn has_amount(&self) -> bool {
        self.kind != EffectKind::Email
    }

    /// The value of every record.
    pub(super) fn value(&self) -> Result<Amount, Problem> {
        let text = if self.has_amount() {
            self.amount.trim()
        } else {
            "10"
        };
        Amount::parse(text).ok_or_else(|| Problem::invalid(text, Wanted::Number))
    }

    /// None if the built-in effect will do.
    pub(super) fn own_effect(&self) -> Result<Option<Rc<OwnEffect>>, Problem> {
        let name = match self.kind {
            EffectKind::Charge => "pay",
            EffectKind::Email | EffectKind::Publish => "send",
            EffectKind::Increment => "add",
            EffectKind::Upsert => "write",
        };
        let unit = if self.has_amount() {
            self.unit.trim()
        } else {
            ""
        };
        let given = [("unit", unit), ("label", self.label.trim())]
            .into_iter()
            .filter(|(_, text)| !text.is_empty());
        let options: String = given
            .map(|(key, text)| format!(" {key}={}", quote(text)))
            .collect();
        if options.is_empty() {
            return Ok(None);
        }
        // The parser knows what a unit and a label may be.
        let line = format!("effect {name} like={}{options}", self.kind.name());
        let mut script = parse(&line).map_err(|mut all| all.swap_remove(0).problem)?;
        Ok(
            match script
                .statements
                .pop()
                .map(|statement| statement.instruction)
            {
                Some(Instruction::World(Command::Effect(own))) => Some(own),
                _ => None,
            },
        )
    }

    /// The plainest loop that does this work, and commits as the settings ask.
    pub(super) fn program(
        &self,
        own: Option<&Rc<OwnEffect>>,
        settings: &Settings,
    ) -> Result<Program, Problem> {
        let is = |name, text| GROUP.value(settings, name).is(text);
        let effect = own.and_then(|own| own.steps().next());
        let mut steps = vec![
            Some(Verb::Poll.into()),
            Some(Verb::Each.into()),
            effect.or(Some(Verb::Effect(Effect::built_in(self.kind)).into())),
        ];
        if is("ack-mode", "manual") || is("ack-mode", "manual-immediate") {
            steps.push(Some(Verb::Ack.into()));
        }
        steps.push(None);
        if is("enable.auto.commit", "false") && !is("client", "spring") {
            steps.push(Some(Verb::Commit.into()));
        }
        Program::new(&steps)
    }
}

/// How long a record is taken to need. A full poll must not outlast `max.poll.interval.ms` on a mere guess.
pub(super) fn pace(settings: &Settings) -> Setting {
    const USUAL: Millis = Millis(10);
    let number = |name| GROUP.value(settings, name).number();
    let slowest = number("max.poll.interval.ms") / (2 * number("max.poll.records").max(1));
    Setting {
        name: "takes",
        value: Value::Duration(USUAL.0.min(slowest)),
    }
}
