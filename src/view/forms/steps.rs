//! Edits a loop step by step. Only edits that leave a loop which makes sense are offered.

use crate::app::program::{Op, Program, Verb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Swaps the op at this index with the next.
    Swap(usize),
    Remove(usize),
    Add(Verb),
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

pub fn apply(program: &Program, edit: Edit) -> Option<Program> {
    let mut steps = program.steps();
    match edit {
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
        Edit::Add(Verb::Commit) => steps.push(Some(Verb::Commit)),
        // A block goes around all that `each` does, and a look-up is of use only before it.
        Edit::Add(verb) if verb.is_block() => {
            steps.insert(program.end_of(program.last_each()), None);
            steps.insert(program.last_each() + 1, Some(verb));
        }
        Edit::Add(Verb::SkipIfSeen) => steps.insert(program.last_each() + 1, Some(Verb::SkipIfSeen)),
        Edit::Add(verb) => steps.insert(program.end_of(program.last_each()), Some(verb)),
    }
    Program::new(&steps).ok().filter(|edited| edited != program)
}

pub fn rows(program: &Program) -> Vec<StepRow> {
    let row = |(index, &op): (usize, &Op)| {
        let (verb, moves) = (program.verb(index), [index.checked_sub(1).map(Edit::Swap), Some(Edit::Swap(index))]);
        let (text, edits) = match op {
            Op::End(_) => (")".into(), [None; 3]),
            Op::Step(Verb::Poll) => ("poll".into(), [None; 3]),
            Op::Step(Verb::Each) => ("each(".into(), [None; 3]),
            Op::Step(verb) if verb.is_block() => (format!("{}(", verb.name()), [None, None, Some(Edit::Remove(index))]),
            Op::Step(verb) => (verb.name().into(), [moves[0], moves[1], Some(Edit::Remove(index))]),
        };
        let depth = program.blocks_at(index).count() - usize::from(verb.is_block());
        StepRow {
            text,
            name: verb.name(),
            depth,
            edits: edits.map(|edit| edit.filter(|&edit| apply(program, edit).is_some())),
        }
    };
    program.ops().iter().enumerate().map(row).collect()
}

/// The steps that can be added to this loop.
pub fn additions(program: &Program) -> impl Iterator<Item = Verb> {
    Verb::ALL.into_iter().filter(|&verb| apply(program, Edit::Add(verb)).is_some())
}
