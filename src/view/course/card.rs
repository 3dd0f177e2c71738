//! What the lesson's panel can show, and what its buttons do.

use crate::kafka::GroupId;
use crate::text::{Message, message};
use crate::view::forms::Subject;

/// What a button on a card does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Plays the step's own run, or its solution, after this prediction if one was made.
    Show(Option<usize>),
    /// Begins the task again, and plays the option with this index.
    Try(usize),
    Play,
    Skip,
    /// Shows the next hint or answer.
    Reveal,
    Restart,
    /// Back to the last moment at which the playground was on this step.
    Return,
    Next,
    /// Begins the step with this index.
    GoTo(usize),
    /// Runs these scenario lines.
    Act(String),
    Form(Subject),
    Replay(GroupId),
    /// Leaves the step to play another scenario.
    Visit(String),
    /// Leaves the step to look at the end of another scenario.
    Inspect(String),
}

/// A button on a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: Message,
    pub action: Action,
}

/// One piece of a card's body. Text is Markdown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Prose(Message),
    Label(Message),
    /// `kind` is `right`, `wrong`, `hint`, `truth`, `plain` or `aside`.
    Note {
        kind: &'static str,
        title: Message,
        text: Message,
    },
    Choice(Button),
    /// An option of a task, and whether the playground is on it.
    Option(Button, bool),
    /// `state` is `met`, `open` or `broken`.
    Goal {
        state: &'static str,
        text: Message,
        detail: Message,
    },
    Button(Button),
}

/// All that the lesson's panel shows for one step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub parts: Vec<Part>,
    /// The one obvious thing to do.
    pub main: Option<Button>,
    /// Dialogs that the step offers.
    pub shortcuts: Vec<Button>,
    pub links: Vec<Button>,
    /// Small print.
    pub footer: Message,
    /// Whether the tape and the panels are hidden, to leave the console.
    pub is_blind: bool,
    /// Whether what lies ahead on the timeline is hidden.
    pub is_veiled: bool,
    /// Whether the step's subject is marked on the picture.
    pub is_teaching: bool,
}

pub(super) fn button(label: Message, action: Action) -> Button {
    Button { label, action }
}

pub(super) fn note(kind: &'static str, title: Message, text: Message) -> Part {
    Part::Note { kind, title, text }
}

impl Card {
    /// The card for a playground that has left the step.
    pub(super) fn away() -> Self {
        Self {
            parts: vec![note(
                "plain",
                message!("lesson-away-title"),
                message!("lesson-away"),
            )],
            main: Some(button(message!("lesson-return"), Action::Return)),
            ..Self::default()
        }
    }

    /// Whether the main button does this.
    pub(super) fn leads_to(&self, action: &Action) -> bool {
        self.main
            .as_ref()
            .is_some_and(|main| main.action == *action)
    }
}
