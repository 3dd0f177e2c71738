//! Edits a loop step by step. Only edits that leave a loop which makes sense are offered.

use crate::app::Source;
use crate::app::program::{Effect, Op, Program, Step, Verb};

/// One change to a loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Swaps the op at this index with the next.
    Swap(usize),
    Remove(usize),
    Add(Step),
}

/// A row of the loop's editor: a step, or the bracket that closes a block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepRow {
    pub text: String,
    pub name: String,
    /// How many blocks it lies in.
    pub depth: usize,
    /// Up, down and remove. All none for the frame of `poll` and `each`.
    pub edits: [Option<Edit>; 3],
}

/// The edited loop. None if it would make no sense, or be the same.
pub fn apply(program: &Program, edit: &Edit) -> Option<Program> {
    // Among these, None closes a block.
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
            let each_start = program.last_each();
            let each_end = program.end_of(each_start);
            let added = Some(step.clone());
            match step.verb {
                Verb::Commit | Verb::CommitDone | Verb::Relay => steps.push(added),
                // It is of use between the hand-over and the commit.
                Verb::Drain => steps.insert(each_end + 1, added),
                // A Kafka transaction takes in the commit too.
                Verb::Txn => {
                    steps.push(None);
                    steps.insert(program.poll() + 1, added);
                }
                // Another block goes around all that `each` does, and a look-up is of use only before it.
                verb if verb.is_block() => {
                    steps.insert(each_end, None);
                    steps.insert(each_start + 1, added);
                }
                Verb::SkipIfSeen => steps.insert(each_start + 1, added),
                _ => steps.insert(each_end, added),
            }
        }
    }
    Program::new(&steps).ok().filter(|edited| edited != program)
}

/// A row for each op of the loop.
pub fn rows(program: &Program) -> Vec<StepRow> {
    (0..program.ops().len())
        .map(|index| row(program, index))
        .collect()
}

fn row(program: &Program, index: usize) -> StepRow {
    let up = index.checked_sub(1).map(Edit::Swap);
    let down = Some(Edit::Swap(index));
    let remove = Some(Edit::Remove(index));
    let (text, edits) = match program.ops()[index] {
        Op::End(_) => (")".into(), [None, None, None]),
        Op::Step(Verb::Poll) => ("poll".into(), [None, None, None]),
        Op::Step(Verb::Each) => ("each(".into(), [None, None, None]),
        Op::Step(verb) if verb.is_block() => (format!("{}(", verb.name()), [None, None, remove]),
        Op::Step(_) => (program.step(index).to_string(), [up, down, remove]),
    };
    let verb = program.verb(index);
    StepRow {
        text,
        name: program.step(index).word(),
        depth: program.blocks_at(index).count() - usize::from(verb.is_block()),
        edits: edits.map(|edit| edit.filter(|edit| apply(program, edit).is_some())),
    }
}

/// Whether the editor offers it only when it is asked for more.
pub fn is_advanced(verb: Verb) -> bool {
    matches!(
        verb,
        Verb::Drain
            | Verb::CommitDone
            | Verb::CommitOffset
            | Verb::Store
            | Verb::Ack
            | Verb::SaveOffset
            | Verb::Outbox
            | Verb::Relay
    )
}

/// The steps that can be added to this loop, with a `publish` and an `outbox` for each of the `outputs`.
pub fn additions(program: &Program, outputs: &[String], source: &Source) -> Vec<Step> {
    let writing_to = |topic: &String| {
        [Verb::Effect(Effect::PUBLISH), Verb::Outbox].map(|verb| Step {
            verb,
            detail: Some(topic.as_str().into()),
        })
    };
    let steps = source
        .own_steps()
        .chain(Verb::ALL.map(Step::from))
        .chain(outputs.iter().flat_map(writing_to));
    steps
        .filter(|step| apply(program, &Edit::Add(step.clone())).is_some())
        .collect()
}
