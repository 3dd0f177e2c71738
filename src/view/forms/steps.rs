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
    pub text: &'static str,
    pub is_inner: bool,
    /// Up, down and remove. All none for the frame of `poll` and `each`.
    pub edits: [Option<Edit>; 3],
}

pub fn apply(program: &Program, edit: Edit) -> Option<Program> {
    let mut steps = program.steps();
    match edit {
        Edit::Swap(index) if index + 1 < steps.len() => steps.swap(index, index + 1),
        Edit::Swap(_) => return None,
        Edit::Remove(index) => drop(steps.remove(index)),
        Edit::Add(Verb::Commit) => steps.push(Some(Verb::Commit)),
        Edit::Add(verb) => steps.insert(steps.iter().rposition(Option::is_none)?, Some(verb)),
    }
    Program::new(&steps).ok().filter(|edited| edited != program)
}

pub fn rows(program: &Program) -> Vec<StepRow> {
    let row = |(index, &op): (usize, &Op)| match op {
        Op::Step(Verb::Poll) => StepRow { text: "poll", is_inner: false, edits: [None; 3] },
        Op::Step(Verb::Each) => StepRow { text: "each(", is_inner: false, edits: [None; 3] },
        Op::End(_) => StepRow { text: ")", is_inner: false, edits: [None; 3] },
        Op::Step(verb) => {
            let edits = [index.checked_sub(1).map(Edit::Swap), Some(Edit::Swap(index)), Some(Edit::Remove(index))];
            let edits = edits.map(|edit| edit.filter(|&edit| apply(program, edit).is_some()));
            StepRow { text: verb.name(), is_inner: program.is_per_record(index), edits }
        }
    };
    program.ops().iter().enumerate().map(row).collect()
}

/// The steps that can be added.
pub fn additions() -> impl Iterator<Item = Verb> {
    Verb::ALL.into_iter().filter(|verb| !matches!(verb, Verb::Poll | Verb::Each))
}
