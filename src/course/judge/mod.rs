//! Judges goals and predictions by running their checks on a copy of a run, a slice at a time.

mod finding;
mod names;
mod running;
mod sweep;

pub use finding::{CheckResult, FailingCase, SearchFailure};

use super::{Check, Step, follows};
use crate::script::{Instruction, Script};
use crate::session::{Run, editing};
use running::RunningLines;
use sweep::Sweep;

/// Gives a finding for each goal or choice. Each check runs on its own copy of one run.
#[derive(Clone, Debug, Default)]
pub struct Judge {
    /// The scenario that the checks follow, and a run that has got at most to its end.
    text: String,
    run: Run,
    /// The scenario that rewound checks follow.
    rewound: String,
    /// By goal or by choice.
    checks: Vec<Vec<Check>>,
    /// How many checks of the present goal have held, and what they found.
    held: usize,
    so_far: CheckResult,
    current: Option<Stage>,
    pub findings: Vec<CheckResult>,
}

/// The part of a check that is under way.
#[derive(Clone, Debug)]
enum Stage {
    Lines(Box<RunningLines>),
    Search(Box<Sweep>),
}

/// The step's scene, and then the commands that the learner has run, with no time between them.
pub(super) fn rewound(step: &Step, script: &Script, run: &Run) -> String {
    let mut text = step.scene.text.clone();
    let scene = step.scene.script().unwrap_or_default();
    let done = script.statements.iter().take(run.starts().len());
    for statement in done.skip(follows(script, &scene).unwrap_or(usize::MAX)) {
        let instruction = &statement.instruction;
        let is_question = matches!(instruction, Instruction::Ask(_));
        if instruction.is_command() && !instruction.passes_time() && !is_question {
            text += &format!("{instruction}\n");
        }
    }
    text
}

impl Judge {
    /// The step's goals, at the moment that `run` has reached.
    pub fn of_goals(step: &Step, script: &Script, run: &Run) -> Self {
        let mut copy = run.clone();
        copy.cut_short();
        Self {
            text: editing::cut(script, run),
            run: copy,
            rewound: rewound(step, script, run),
            checks: step.goals.iter().map(|goal| goal.checks.clone()).collect(),
            ..Self::default()
        }
    }

    /// The step's choices, after the run that it plays.
    pub fn of_choices(step: &Step) -> Self {
        let checks = step.choices.iter().map(|choice| {
            vec![Check {
                lines: choice.check.clone(),
                ..Check::default()
            }]
        });
        Self {
            text: step.played().text,
            checks: checks.collect(),
            ..Self::default()
        }
    }

    /// Does at most `budget` steps, and says whether every goal or choice has its finding.
    pub fn work(&mut self, budget: u32) -> bool {
        for _ in 0..budget {
            if self.findings.len() == self.checks.len() {
                break;
            }
            if let Some(finding) = self.step() {
                self.take_in(finding);
            }
        }
        self.findings.len() == self.checks.len()
    }

    /// Does all the work at once, and returns a finding for each goal or choice.
    pub fn finish(mut self) -> Vec<CheckResult> {
        while !self.work(u32::MAX) {}
        self.findings
    }

    /// The index of the first goal that has been found unmet so far.
    pub(super) fn first_unmet(&self) -> Option<usize> {
        self.findings.iter().position(|finding| !finding.holds)
    }

    /// Returns the present check's finding, once it has one.
    fn step(&mut self) -> Option<CheckResult> {
        let check = &self.checks[self.findings.len()][self.held];
        let next = match &mut self.current {
            None => {
                let lines = if check.is_rewound {
                    RunningLines::after(&self.rewound, Run::default(), &check.lines)
                } else {
                    RunningLines::after(&self.text, self.run.clone(), &check.lines)
                };
                let Some(lines) = lines else {
                    return Some(CheckResult::default());
                };
                Stage::Lines(Box::new(lines))
            }
            Some(Stage::Lines(lines)) => {
                let finding = lines.step()?;
                match &check.search {
                    Some(search) if finding.holds => {
                        Stage::Search(Box::new(Sweep::after(lines, search, finding.slip)))
                    }
                    _ => return Some(finding),
                }
            }
            Some(Stage::Search(sweep)) => return sweep.step(),
        };
        self.current = Some(next);
        None
    }

    /// A goal's finding is that of its first check that fails, or else of its last.
    fn take_in(&mut self, finding: CheckResult) {
        let checks = &self.checks[self.findings.len()];
        self.so_far = CheckResult {
            slip: self.so_far.slip.take().or(finding.slip),
            looks_ahead: finding.looks_ahead || checks[self.held].is_rewound,
            ..finding
        };
        self.current = None;
        self.held += 1;
        if !self.so_far.holds || self.held == checks.len() {
            self.held = 0;
            self.findings.push(std::mem::take(&mut self.so_far));
        }
    }
}
