//! Runs the lines of one check, a step at a time.

use super::{CheckResult, names};
use crate::analysis::prove::Proof;
use crate::base::{Millis, Problem};
use crate::course::Passage;
use crate::script::link::Cursor;
use crate::script::{Diagnostic, Instruction, Script, parse};
use crate::session::{Mismatch, Run, editing};
use crate::world::{Command, World};

/// A check's lines, under way.
#[derive(Clone, Debug)]
pub(super) struct RunningLines {
    lines: Passage,
    /// The scenario, with the lines at its end.
    pub script: Script,
    pub run: Run,
    /// The index of the lines' first statement.
    first: usize,
    slip: Option<Diagnostic>,
    /// For each `advance` so far, how much longer it would have had to be to take in one more action.
    pub margins: Vec<Option<Millis>>,
}

impl RunningLines {
    /// `run` has got at most to the end of `text`. None if the lines do not parse after it.
    pub fn after(text: &str, run: Run, lines: &Passage) -> Option<Self> {
        let script = parse(&editing::append(text, &lines.text)).ok()?;
        let own_statements = lines.script().ok()?.statements.len();
        let first = script.statements.len().saturating_sub(own_statements);
        Some(Self::new(lines.clone(), script, run, first))
    }

    /// On a copy of a world. `script` is what the lines read as.
    pub fn on(world: &World, lines: Passage, script: Script) -> Self {
        Self::new(lines, script, Run::of_world(world.clone()), 0)
    }

    fn new(lines: Passage, script: Script, run: Run, first: usize) -> Self {
        Self {
            lines,
            script,
            run,
            first,
            slip: None,
            margins: Vec::new(),
        }
    }

    /// Returns the finding once the lines have ended, or cannot go on.
    pub fn step(&mut self) -> Option<CheckResult> {
        if self.run.is_at_end(&self.script) {
            return Some(self.finding());
        }
        let index = self.run.cursor().statements;
        self.run.stride(Cursor::END);
        match self.run.step(&self.script) {
            Ok(progress) if progress.done => self.note_end_of(index),
            Ok(_) => {}
            Err(diagnostic) => {
                self.blame(index, diagnostic.problem);
                return Some(CheckResult {
                    slip: self.slip.take(),
                    ..CheckResult::default()
                });
            }
        }
        None
    }

    fn note_end_of(&mut self, index: usize) {
        let world = self.run.world();
        let statement = &self.script.statements[index];
        match &statement.instruction {
            Instruction::World(Command::Advance { .. }) => {
                let margin = world.next_action().map(|next| next - world.now());
                self.margins.push(margin);
            }
            Instruction::Expect(expectation) => {
                let mismatches = &self.run.outcomes()[index].mismatches;
                let before = &self.script.text[..statement.span.start];
                let names = names::refuse_unknown(expectation, mismatches, world, before);
                if let Err(problem) = names {
                    self.blame(index, problem);
                }
            }
            _ => {}
        }
    }

    /// Keeps the first problem that is in the lines themselves.
    fn blame(&mut self, index: usize, problem: Problem) {
        if self.slip.is_none()
            && let Some(own_index) = index.checked_sub(self.first)
            && let Ok(own) = self.lines.script()
        {
            let span = self.lines.locate(&own.locate(own_index, &problem.word));
            self.slip = Some(Diagnostic { problem, span });
        }
    }

    fn finding(&mut self) -> CheckResult {
        let mut outcomes = self.run.outcomes().iter().skip(self.first);
        let mismatch = outcomes.find_map(|outcome| outcome.mismatches.first());
        let verdict = match mismatch {
            Some(Mismatch::Value { check, .. }) => Proof::verdict_index(check.key),
            Some(Mismatch::Output { .. }) | None => None,
        };
        let own = &self.script.statements[self.first..];
        CheckResult {
            holds: mismatch.is_none(),
            mismatch: mismatch.cloned(),
            proof: verdict.and_then(|verdict| Some((self.run.proof()?.clone(), verdict))),
            looks_ahead: own.iter().any(|at| at.instruction.is_command()),
            search: None,
            slip: self.slip.take(),
        }
    }
}
