//! Edits a loop step by step. Only edits that leave a loop which makes sense are offered.

use crate::app::program::{Effect, Op, Program, Step, Verb};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Swaps the op at this index with the next.
    Swap(usize),
    Remove(usize),
    Add(Step),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepRow {
    pub text: String,
    pub name: &'static str,
    /// How many blocks it lies in.
    pub depth: usize,
    /// Up, down and remove. All none for the frame of `poll` and `each`.
    pub edits: [Option<Edit>; 3],
}

pub fn apply(program: &Program, edit: &Edit) -> Option<Program> {
    let mut steps = program.steps();
    match *edit {
        Edit::Swap(index) if index + 1 < steps.len() => steps.swap(index, index + 1),
        Edit::Swap(_) => return None,
        Edit::Remove(index) => {
            // A block's steps stay, without it.
            let end = program.end_of(index);
            steps = steps
                .into_iter()
                .enumerate()
                .filter(|&(at, _)| at != index && at != end)
                .map(|(_, step)| step)
                .collect();
        }
        Edit::Add(ref step) => {
            let (start, end, step) = (
                program.last_each(),
                program.end_of(program.last_each()),
                Some(step.clone()),
            );
            match step.as_ref()?.verb {
                Verb::Commit => steps.push(step),
                // A Kafka transaction takes in the commit too.
                Verb::Txn => {
                    steps.push(None);
                    steps.insert(program.poll() + 1, step);
                }
                // Another block goes around all that `each` does, and a look-up is of use only before it.
                verb if verb.is_block() => {
                    steps.insert(end, None);
                    steps.insert(start + 1, step);
                }
                Verb::SkipIfSeen => steps.insert(start + 1, step),
                _ => steps.insert(end, step),
            }
        }
    }
    Program::new(&steps).ok().filter(|edited| edited != program)
}

pub fn rows(program: &Program) -> Vec<StepRow> {
    let row = |(index, &op): (usize, &Op)| {
        let (verb, up, down) = (
            program.verb(index),
            index.checked_sub(1).map(Edit::Swap),
            Some(Edit::Swap(index)),
        );
        let (text, edits) = match op {
            Op::End(_) => (")".into(), [None, None, None]),
            Op::Step(Verb::Poll) => ("poll".into(), [None, None, None]),
            Op::Step(Verb::Each) => ("each(".into(), [None, None, None]),
            Op::Step(verb) if verb.is_block() => (
                format!("{}(", verb.name()),
                [None, None, Some(Edit::Remove(index))],
            ),
            Op::Step(verb) => (
                Step {
                    verb,
                    topic: program.output(index).cloned(),
                }
                .to_string(),
                [up, down, Some(Edit::Remove(index))],
            ),
        };
        let depth = program.blocks_at(index).count() - usize::from(verb.is_block());
        StepRow {
            text,
            name: verb.name(),
            depth,
            edits: edits.map(|edit| edit.filter(|edit| apply(program, edit).is_some())),
        }
    };
    program.ops().iter().enumerate().map(row).collect()
}

/// The steps that can be added to this loop, with a `publish` for each of the `outputs`.
pub fn additions(program: &Program, outputs: &[String]) -> Vec<Step> {
    let publish = |topic: &String| Step {
        verb: Verb::Effect(Effect::Publish),
        topic: Some(topic.as_str().into()),
    };
    let steps = Verb::ALL
        .into_iter()
        .map(Step::from)
        .chain(outputs.iter().map(publish));
    steps
        .filter(|step| apply(program, &Edit::Add(step.clone())).is_some())
        .collect()
}
