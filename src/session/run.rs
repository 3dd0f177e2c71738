//! A whole scenario being run: its commands, and also its questions and expectations.

use super::expect::{Mismatch, evaluate};
use crate::analysis::prove::Proof;
use crate::analysis::{Answerer, Finding, Inquiry};
use crate::base::{Chunks, Moment, Problem};
use crate::run::Execution;
use crate::script::link::Cursor;
use crate::script::{Diagnostic, Expectation, Instruction, Question, Script, Statement, Subject};
use crate::tools::{Output, Toolbox};
use crate::world::{Command, Progress, World};
use std::ops::Deref;
use std::rc::Rc;

/// What one statement did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub began: Moment,
    /// The number of the first entry that it could add to the trace.
    pub first_entry: usize,
    pub output: Output,
    /// For an `expect`: what did not hold.
    pub mismatches: Vec<Mismatch>,
    /// For a question: its answer.
    pub finding: Option<Rc<Finding>>,
}

/// An `Execution` that also answers questions, checks expectations, and keeps what each statement printed.
/// A copy is a checkpoint.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    execution: Execution,
    /// By statement, for those that have begun.
    outcomes: Chunks<Outcome, 32>,
    inquiry: Option<Inquiry>,
    /// The last statement that could print.
    last_command: Option<usize>,
}

/// The world, the trace and the cursor are read from the execution. Only the run may move it.
impl Deref for Run {
    type Target = Execution;

    fn deref(&self) -> &Execution {
        &self.execution
    }
}

impl Run {
    /// One that begins from this world, and not from an empty one.
    pub fn of_world(world: World) -> Self {
        Self {
            execution: Execution::of_world(world),
            ..Self::default()
        }
    }

    /// The answers to its questions, the latest first.
    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        let outcomes = self.outcomes.iter().rev();
        outcomes.filter_map(|outcome| outcome.finding.as_deref())
    }

    /// That of the last `prove`.
    pub fn proof(&self) -> Option<&Proof> {
        self.findings().find_map(|finding| match finding {
            Finding::Proof(proof) => Some(proof),
            _ => None,
        })
    }

    /// The question that it is in the middle of answering.
    pub fn inquiry(&self) -> Option<&Inquiry> {
        self.inquiry.as_ref()
    }

    /// By statement, for those that have begun.
    pub fn outcomes(&self) -> &Chunks<Outcome, 32> {
        &self.outcomes
    }

    /// The statements that have begun, with what each did.
    pub fn performed<'a>(
        &'a self,
        script: &'a Script,
    ) -> impl Iterator<Item = (&'a Statement, &'a Outcome)> {
        script.statements.iter().zip(self.outcomes.iter())
    }

    /// Runs a whole script. After bad input, the run stands at the statement that is to blame, or before it.
    pub fn to_end(&mut self, script: &Script) -> Result<(), Diagnostic> {
        while !self.is_at_end(script) {
            let earlier = self.world().steps();
            self.dash(Cursor::END);
            self.step(script)?;
            self.look_out(earlier, Cursor::END, script)?;
        }
        Ok(())
    }

    /// Refuses to go on if the way to `goal` is sure to pass the limit on steps. It looks only now and then, when the
    /// steps have come far enough since they were `earlier`.
    #[inline]
    pub(super) fn look_out(
        &self,
        earlier: u64,
        goal: Cursor,
        script: &Script,
    ) -> Result<(), Diagnostic> {
        const STEPS_BETWEEN_LOOKS: u64 = 1 << 15;
        if earlier / STEPS_BETWEEN_LOOKS != self.world().steps() / STEPS_BETWEEN_LOOKS
            && let Some(answerer) = Answerer::installed()
        {
            return (answerer.foresee)(script, self, goal);
        }
        Ok(())
    }

    /// As `stride`, for a caller that need not look at the world after a write, a poll or a commit either.
    pub fn dash(&mut self, goal: Cursor) {
        let cursor = self.cursor();
        if cursor.within.is_some() {
            self.execution
                .dash(goal, &mut self.outcomes[cursor.statements].output);
        }
    }

    /// Passes over routine steps that lie before `goal`, in less time than `step` would take for them.
    pub fn stride(&mut self, goal: Cursor) {
        let cursor = self.cursor();
        if cursor.within.is_some() {
            let output = &mut self.outcomes[cursor.statements].output;
            self.execution.stride(goal, output);
        }
    }

    /// Begins the next statement, or does one step of the present one. It stays before a question that nothing can
    /// answer yet, and before a program that has not arrived.
    pub fn step(&mut self, script: &Script) -> Result<Progress, Diagnostic> {
        let cursor = self.cursor();
        let index = cursor.statements;
        if cursor.within.is_none() {
            return self.begin(script, index);
        }
        let outcome = &mut self.outcomes[index];
        if let Some(inquiry) = &mut self.inquiry
            && let Some(answerer) = Answerer::get()
        {
            let blame = |problem| Execution::blame(script, index, problem);
            self.execution.count_steps(inquiry.cost()).map_err(blame)?;
            let Some(finding) = (answerer.step)(inquiry, script).map_err(blame)? else {
                return Ok(Progress::default());
            };
            outcome.finding = Some(Rc::new(finding));
            self.execution.count_trials(inquiry.trial_effort());
            self.inquiry = None;
        }
        self.execution.step(script, &mut outcome.output)
    }

    fn begin(&mut self, script: &Script, index: usize) -> Result<Progress, Diagnostic> {
        let instruction = &script.statements[index].instruction;
        // The two arrive together.
        if Toolbox::is_needed_by(instruction) && Answerer::get().is_none() {
            return Ok(Progress::default());
        }
        let blame = |problem| Execution::blame(script, index, problem);
        let mut output = Output::default();
        let mut mismatches = Vec::new();
        let is_passed_over =
            matches!(instruction, Instruction::Shell(it) if !self.console().meets(it.condition));
        let progress = match instruction {
            Instruction::Ask(question) => {
                let Some(answerer) = Answerer::get() else {
                    return Ok(Progress::default());
                };
                self.ask(answerer, question, script).map_err(blame)?;
                self.execution.begin_question(instruction).map_err(blame)?
            }
            Instruction::Expect(expectation) => {
                mismatches = self.check(expectation).map_err(blame)?;
                self.execution.step(script, &mut output)?
            }
            Instruction::Version
            | Instruction::Title(_)
            | Instruction::Say(_)
            | Instruction::Assign(_)
            | Instruction::Switch(_)
            | Instruction::World(_)
            | Instruction::Tool(_)
            | Instruction::Shell(_) => self.execution.step(script, &mut output)?,
        };
        if instruction.is_command() && !is_passed_over {
            self.last_command = Some(index);
        }
        let start = self.starts()[index];
        self.outcomes.push(Outcome {
            began: start.moment,
            first_entry: start.first_entry,
            output,
            mismatches,
            finding: None,
        });
        Ok(progress)
    }

    /// Sets up the inquiry that the next steps work on.
    fn ask(
        &mut self,
        answerer: Answerer,
        question: &Question,
        script: &Script,
    ) -> Result<(), Problem> {
        self.execution.begin_scan()?;
        self.inquiry = Some((answerer.begin)(question, script, &self.execution)?);
        Ok(())
    }

    /// The parts of an expectation that do not hold now.
    fn check(&mut self, expectation: &Expectation) -> Result<Vec<Mismatch>, Problem> {
        self.execution.begin_scan()?;
        let last_output = self.last_command.map(|index| &self.outcomes[index].output);
        let last_proof = match expectation.subject {
            Subject::Proof => self.proof(),
            _ => None,
        };
        evaluate(expectation, self.world(), last_output, last_proof)
    }

    /// Takes the present statement as finished: its text has been cut to end here.
    pub(crate) fn cut_short(&mut self) {
        self.inquiry = None;
        self.execution.cut_short();
    }

    /// Goes on with the last statement, an `advance` whose text has been lengthened by `more`.
    pub(super) fn prolong(&mut self, more: &Command) -> Result<(), Problem> {
        self.execution.prolong(more)
    }

    /// Does one step towards a cursor. Returns None once it has arrived: there, or at the first place beyond.
    pub(super) fn approach(
        &mut self,
        goal: Cursor,
        script: &Script,
        last_step: Progress,
    ) -> Result<Option<Progress>, Diagnostic> {
        if self.execution.arrive(goal, script, last_step) {
            return Ok(None);
        }
        self.step(script).map(Some)
    }
}
