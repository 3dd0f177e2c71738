//! Makes up answers to a task: its first solution, with other values for the allowed settings.

use crate::app::GROUP;
use crate::base::{Arrange, Kind, Settings, Spec, Value};
use crate::course::{Passage, Rule, Step};
use crate::kafka::config::{BROKER, TOPIC};
use crate::script::{Instruction, quote};
use crate::world::Command;

/// For one rule. Any more are thinned out evenly.
const MOST_ANSWERS: usize = 100;
const MOST_VALUES: usize = 10;

/// One point of the grid.
pub(super) struct Answer {
    /// The line that gives its settings.
    pub settings: String,
    /// That line in its place in the solution.
    pub lines: String,
}

/// For each rule of `topic`, `group` or `broker`: each value of each setting alone, and with each value of each other.
pub(super) fn of(step: &Step) -> Vec<Answer> {
    let mut answers = Vec::new();
    for rule in step.allowed.iter().flatten() {
        let axes: Vec<Vec<String>> = rule
            .settings
            .iter()
            .filter_map(|(key, listed)| axis(step, rule, key, listed))
            .collect();
        let mut points = Vec::new();
        for (index, own) in axes.iter().enumerate() {
            for word in own {
                points.push(word.clone());
                for other in axes[index + 1..].iter().flatten() {
                    points.push(format!("{word} {other}"));
                }
            }
        }
        for point in thinned(points, MOST_ANSWERS) {
            answers.push(answer(step, rule, &point));
        }
    }
    answers
}

/// At most `most` of the items, from all along the list.
fn thinned<T: Clone>(items: Vec<T>, most: usize) -> Vec<T> {
    let count = items.len().min(most);
    let pick = |index: usize| items[index * items.len() / count].clone();
    (0..count).map(pick).collect()
}

/// The words `KEY=VALUE` to try for one setting. None if it is not one of Kafka's or the application's.
fn axis(step: &Step, rule: &Rule, key: &str, listed: &[String]) -> Option<Vec<String>> {
    let catalog = match &*rule.command {
        "topic" => &TOPIC,
        "group" => &GROUP,
        "broker" => &BROKER,
        _ => return None,
    };
    let spec = catalog.spec(key)?;
    let values = if listed.is_empty() {
        values(step, spec)
    } else {
        listed.to_vec()
    };
    let word = |value: &String| format!("{key}={}", quote(value));
    Some(values.iter().map(word).collect())
}

/// Every choice, or numbers around those that the step itself gives the setting.
fn values(step: &Step, spec: &Spec) -> Vec<String> {
    let attempts = step.solutions.iter().chain(&step.wrongs);
    let passages = attempts.map(|attempt| &attempt.lines).chain([&step.scene]);
    let mut given: Vec<Value> = passages
        .flat_map(instructions)
        .filter_map(|line| settings_of(&line)?.get(spec.name).cloned())
        .collect();
    if given.is_empty() {
        given.push(spec.default_value());
    }
    let value: fn(i64) -> Value = match spec.kind {
        Kind::Duration(..) => Value::Duration,
        Kind::Size(..) => Value::Size,
        Kind::Count(..) => Value::Count,
        Kind::Choice(choices) => return choices.iter().map(|&choice| choice.into()).collect(),
        Kind::Text(_) => {
            given.push(spec.default_value());
            let mut texts: Vec<String> = given.iter().map(Value::plain).collect();
            texts.arrange();
            texts.dedup();
            return texts;
        }
    };
    const QUARTERS: [i64; 6] = [2, 3, 4, 6, 8, 16];
    let mut numbers = Vec::new();
    for number in given.iter().map(Value::number) {
        numbers.extend(QUARTERS.map(|quarters| number.saturating_mul(quarters) / 4));
    }
    numbers.arrange();
    numbers.dedup();
    let spelled = |number| value(number).to_string();
    thinned(numbers, MOST_VALUES)
        .into_iter()
        .map(spelled)
        .collect()
}

pub(super) fn instructions(passage: &Passage) -> Vec<Instruction> {
    let statements = passage.script().unwrap_or_default().statements;
    statements.into_iter().map(|at| at.instruction).collect()
}

fn settings_of(instruction: &Instruction) -> Option<&Settings> {
    match instruction {
        Instruction::World(Command::Broker(settings) | Command::Topic { settings, .. }) => {
            Some(settings)
        }
        Instruction::World(Command::Group { options, .. }) => Some(&options.settings),
        _ => None,
    }
}

/// The first solution, with these settings in place of those in its first command under the rule, or else at its start.
fn answer(step: &Step, rule: &Rule, point: &str) -> Answer {
    let start = [std::slice::from_ref(&rule.command), &rule.words].concat();
    let mut start = start.join(" ") + " ";
    let mut solution = instructions(&step.solutions[0].lines);
    solution.retain(Instruction::is_command);
    let mut lines: Vec<String> = solution.iter().map(ToString::to_string).collect();
    let place = lines.iter().position(|line| line.starts_with(&start));
    if let Some(place) = place {
        lines.remove(place);
        // The command keeps its name, and whatever else is no setting.
        let mut bare = solution[place].clone();
        match &mut bare {
            Instruction::World(Command::Broker(settings) | Command::Topic { settings, .. }) => {
                *settings = Settings::default();
            }
            Instruction::World(Command::Group { options, .. }) => {
                options.settings = Settings::default();
            }
            _ => {}
        }
        start = format!("{bare} ");
    }
    let settings = start + point;
    lines.insert(place.unwrap_or(0), settings.clone());
    Answer {
        settings,
        lines: lines.join("\n") + "\n",
    }
}
