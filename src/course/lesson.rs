//! A lesson or a challenge, as read from its file. Prose is kept as its Markdown.

use super::{Passage, Rule};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    /// The file's text, with its numbers filled in. Every span points into it.
    pub source: Rc<str>,
    pub is_challenge: bool,
    pub title: String,
    /// As an interviewer would ask it.
    pub question: String,
    /// Links to the rules of Kafka that it rests on.
    pub rules: String,
    pub steps: Vec<Step>,
    /// How many sets of numbers it can be read with.
    pub variants: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StepKind {
    #[default]
    Predict,
    Break,
    Fix,
    /// A task that neither breaks nor mends.
    Task,
    Say,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub kind: StepKind,
    /// Of the directive that begins it.
    pub span: Range<usize>,
    pub text: String,
    /// The whole scenario, up to the moment at which the step begins.
    pub scene: Passage,
    /// The group in focus.
    pub group: Option<String>,
    pub panel: Option<Panel>,
    pub choices: Vec<Choice>,
    /// What is played once the learner has chosen.
    pub watch: Passage,
    pub goals: Vec<Goal>,
    pub shortcuts: Vec<Shortcut>,
    pub hints: Vec<String>,
    /// None if anything goes.
    pub allowed: Option<Vec<Rule>>,
    pub solutions: Vec<Attempt>,
    pub wrongs: Vec<Attempt>,
    /// Shown once the goals are met.
    pub outcome: String,
    /// The interviewer's next question, and its answer.
    pub follow_up: Option<(String, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub text: String,
    /// Holds after the run if, and only if, this choice is the right one.
    pub check: Passage,
    pub why: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    pub text: String,
    pub span: Range<usize>,
    /// Run on a copy of the playground.
    pub check: Passage,
    /// Whether it holds from the start, and must only not be broken.
    pub is_kept: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub label: String,
    pub span: Range<usize>,
    pub lines: Passage,
}

/// What a step shows beside the consumers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Story,
    Lag,
    Load,
    /// The console and nothing else, until the goals are met.
    Console,
}

/// A dialog of the playground that a step offers a button for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Loop,
    Settings,
    Fault,
    Replay,
    Topic,
    Produce,
    Consumer,
    Group,
    Broker,
    Jump,
}

impl Panel {
    pub(super) const ALL: [Self; 4] = [Self::Story, Self::Lag, Self::Load, Self::Console];
    pub(super) const NAMES: &[&str] = &["story", "lag", "load", "console"];
}

impl Shortcut {
    pub(super) const ALL: [Self; 10] = {
        use Shortcut::*;
        [
            Loop, Settings, Fault, Replay, Topic, Produce, Consumer, Group, Broker, Jump,
        ]
    };
    pub(super) const NAMES: &[&str] = &[
        "loop", "settings", "fault", "replay", "topic", "produce", "consumer", "group", "broker",
        "jump",
    ];
}

impl Step {
    pub fn is_task(&self) -> bool {
        matches!(self.kind, StepKind::Break | StepKind::Fix | StepKind::Task)
    }

    /// The scene, and then the run to watch or the first solution.
    pub fn played(&self) -> Passage {
        self.scene.then(
            self.solutions
                .first()
                .map_or(&self.watch, |solution| &solution.lines),
        )
    }
}

impl Lesson {
    /// The step that holds the answer to say aloud.
    pub fn answer(&self) -> Option<&Step> {
        self.steps.iter().rfind(|step| step.kind == StepKind::Say)
    }

    /// The lesson as interview practice asks it: its first prediction, and its answer.
    pub fn into_question(mut self, seed: u32) -> Self {
        let prediction = self
            .steps
            .iter()
            .find(|step| step.kind == StepKind::Predict)
            .cloned()
            .map(|mut step| {
                let order = super::shuffled(step.choices.len(), seed);
                step.choices = order
                    .into_iter()
                    .map(|index| step.choices[index].clone())
                    .collect();
                step
            });
        let scene = prediction.as_ref().map(Step::played).unwrap_or_default();
        let answer = self.answer().map(|step| Step {
            scene,
            group: None,
            panel: None,
            ..step.clone()
        });
        self.steps = prediction.into_iter().chain(answer).collect();
        self
    }
}
