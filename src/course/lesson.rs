//! A lesson or a challenge, as read from its file. Prose is kept as its Markdown.

use super::{Check, Directions, Passage, Rule, Staging, shuffled};
use std::ops::Range;
use std::rc::Rc;

/// A title and a few steps. A challenge is a lesson whose task is held to stricter rules.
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

/// What a step asks of the learner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StepKind {
    /// Explains one thing, and may play a run that shows it. It asks nothing.
    Teach,
    #[default]
    /// The learner chooses what will happen, and then watches.
    Predict,
    /// A task: to cause some damage.
    Break,
    /// A task: to prevent it or mend it.
    Fix,
    /// A task that neither breaks nor mends.
    Task,
    /// The answer to say aloud in an interview.
    Say,
}

/// One screen of a lesson. Which of its lists are filled depends on its kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub kind: StepKind,
    /// Of the directive that begins it.
    pub span: Range<usize>,
    /// Takes the place of the lesson's question, in a step that teaches.
    pub heading: String,
    pub text: String,
    /// The whole scenario, up to the moment at which the step begins.
    pub scene: Passage,
    /// The group in focus.
    pub group: Option<String>,
    /// Of the text of `@group`.
    pub group_span: Range<usize>,
    pub panel: Option<Panel>,
    pub directions: Directions,
    /// What the simple view shows.
    pub staging: Staging,
    pub choices: Vec<Choice>,
    /// What is played once the learner has chosen, or at once in a step that teaches.
    pub watch: Passage,
    pub goals: Vec<Goal>,
    pub shortcuts: Vec<Shortcut>,
    /// Attempts that the learner can try with one press. They may be wrong.
    pub options: Vec<Attempt>,
    pub hints: Vec<String>,
    /// None if anything goes.
    pub allowed: Option<Vec<Rule>>,
    /// Of the text of `@allow`.
    pub allow_span: Range<usize>,
    pub solutions: Vec<Attempt>,
    pub wrongs: Vec<Attempt>,
    /// Shown once the goals are met.
    pub outcome: String,
    /// The interviewer's next question, and its answer.
    pub follow_up: Option<(String, String)>,
}

/// One possible answer to a prediction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub text: String,
    /// Holds after the run if, and only if, this choice is the right one.
    pub check: Passage,
    pub why: String,
}

/// Something that a task wants to be true.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    pub text: String,
    pub span: Range<usize>,
    /// At least one, and all must hold.
    pub checks: Vec<Check>,
    /// Whether it holds from the start, and must only not be broken.
    pub is_kept: bool,
}

/// Lines that a learner might run for a task: a solution, an option, or a known wrong answer.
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

impl Attempt {
    /// Its commands, as they are written, without its expectations and captions.
    pub fn commands(&self) -> Vec<String> {
        let script = self.lines.script().unwrap_or_default();
        (0..script.statements.len())
            .filter(|&index| script.statements[index].instruction.is_command())
            .map(|index| script.source(index).into())
            .collect()
    }

    /// Whether it does nothing but pass time.
    pub fn only_waits(&self) -> bool {
        let script = self.lines.script().unwrap_or_default();
        let mut instructions = script.statements.iter().map(|at| &at.instruction);
        instructions.all(|instruction| instruction.passes_time() || !instruction.is_command())
    }
}

impl Step {
    /// Whether one of its shortcuts opens a form with settings.
    pub(super) fn offers_form(&self) -> bool {
        let mut shortcuts = self.shortcuts.iter();
        shortcuts.any(|shortcut| !matches!(shortcut, Shortcut::Replay | Shortcut::Jump))
    }

    pub fn is_task(&self) -> bool {
        matches!(self.kind, StepKind::Break | StepKind::Fix | StepKind::Task)
    }

    /// The scene, and then the run to watch or the first solution.
    pub fn played(&self) -> Passage {
        match self.solutions.first() {
            Some(solution) => self.scene.then(&solution.lines),
            None => self.scene.then(&self.watch),
        }
    }
}

impl Lesson {
    /// The step that holds the answer to say aloud.
    pub fn answer(&self) -> Option<&Step> {
        self.steps.iter().rfind(|step| step.kind == StepKind::Say)
    }

    /// The lesson as interview practice asks it: its first prediction, and its answer.
    pub fn into_question(mut self, seed: u32) -> Self {
        let mut steps = self.steps.iter();
        let mut prediction = steps.find(|step| step.kind == StepKind::Predict).cloned();
        if let Some(step) = &mut prediction {
            step.choices = shuffled(step.choices.len(), seed)
                .into_iter()
                .map(|index| step.choices[index].clone())
                .collect();
        }
        let scene = prediction.as_ref().map(Step::played).unwrap_or_default();
        let staging = prediction.as_ref().map(|it| it.staging).unwrap_or_default();
        let answer = self.answer().map(|step| Step {
            scene,
            staging,
            group: None,
            panel: None,
            ..step.clone()
        });
        self.steps = prediction.into_iter().chain(answer).collect();
        self
    }
}
