//! One field of a form.

use crate::text::{Message, message};
use crate::view::words::settings;

/// How a field takes its value.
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

/// A part of a form that is folded away until it is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    More,
    Compaction,
    Rebalances,
    PoisonRecords,
    Client,
    /// What can go wrong in producing.
    Mishaps,
}

impl Section {
    pub fn heading(self) -> Message {
        match self {
            Self::More => message!("forms-section-more"),
            Self::Compaction => message!("forms-section-compaction"),
            Self::Rebalances => message!("forms-section-rebalances"),
            Self::PoisonRecords => message!("forms-section-poison-records"),
            Self::Client => message!("forms-section-client"),
            Self::Mishaps => message!("forms-section-mishaps"),
        }
    }
}

/// A setting or an option, with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub key: &'static str,
    pub meaning: Message,
    pub control: Control,
    pub choices: Vec<String>,
    /// What applies while the value is empty. None if it must not be.
    pub unset: Option<Message>,
    pub value: String,
    /// The value in force, which the line need not repeat.
    pub(super) present: String,
    /// Where it is folded away, if it is.
    pub section: Option<Section>,
}

impl Field {
    /// A field that must have a value, with the usual choices for its key.
    pub(super) fn new(key: &'static str, control: Control, value: &str) -> Self {
        let value = value.to_string();
        let mut choices: Vec<String> = settings::choices(key).map(String::from).collect();
        if control == Control::Open && !value.is_empty() && !choices.contains(&value) {
            choices.push(value.clone());
        }
        Self {
            key,
            meaning: settings::meaning(key),
            control,
            choices,
            unset: None,
            value,
            present: String::new(),
            section: None,
        }
    }

    /// A field that begins empty, and may stay so.
    pub(super) fn optional(key: &'static str, control: Control, unset: Message) -> Self {
        Self {
            unset: Some(unset),
            ..Self::new(key, control, "")
        }
    }

    /// The field, folded away under a heading.
    pub(super) fn under(mut self, section: Section) -> Self {
        self.section = Some(section);
        self
    }

    /// The field, with these choices in place of the usual ones.
    pub(super) fn offering(mut self, choices: Vec<String>) -> Self {
        self.choices = choices;
        self
    }

    /// What people read for its key. Most are settings or options, spelt as the scenario spells them.
    pub fn name(&self) -> Message {
        match self.key {
            "name" => message!("forms-field-name"),
            "used-by" => message!("forms-field-used-by"),
            "kind" => message!("forms-field-kind"),
            "restart" => message!("forms-field-restart"),
            "fault" => message!("forms-field-fault"),
            "for" => message!("forms-field-for"),
            "when" => message!("forms-field-when"),
            "action" => message!("forms-field-action"),
            "at" => message!("forms-field-partition"),
            "to" => message!("forms-field-offset"),
            "step" => message!("forms-field-step"),
            "duration" => message!("forms-field-duration"),
            key => key.into(),
        }
    }

    /// What people read for one of the choices. Most are spelt as the scenario spells them.
    pub fn label_of(&self, choice: &str) -> Message {
        match (self.key, choice) {
            ("restart", _) => message!("forms-restart"),
            ("when", "now") => message!("forms-now"),
            _ => choice.into(),
        }
    }

    /// Ticks or unticks one of several choices.
    pub fn toggle(&mut self, choice: &str) {
        let is_ticked = |own: &&String| {
            if *own == choice {
                !self.has(own)
            } else {
                self.has(own)
            }
        };
        let ticked: Vec<String> = self.choices.iter().filter(is_ticked).cloned().collect();
        self.value = ticked.join(",");
    }

    /// Whether one of several choices is ticked.
    pub fn has(&self, choice: &str) -> bool {
        self.value.split(',').any(|chosen| chosen == choice)
    }
}
