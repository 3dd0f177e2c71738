//! Judges goals and predictions by running their checks on a copy of a run, a slice at a time.

use super::{Passage, Step};
use crate::analysis::prove::Proof;
use crate::script::{Script, parse};
use crate::session::{Mismatch, Run, editing};

/// How one check came out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CheckResult {
    pub holds: bool,
    /// The first expectation that failed. None also if the check could not run, as when it names what is not there.
    pub mismatch: Option<Mismatch>,
    /// If that was about a proof: the proof, and the index of the verdict.
    pub proof: Option<(Proof, usize)>,
}

/// Runs a list of checks, each on its own copy of one run.
#[derive(Clone, Debug)]
pub struct Judge {
    /// The scenario that the checks follow, and a run that has got at most to its end.
    text: String,
    run: Run,
    checks: Vec<String>,
    current: Option<RunningCheck>,
    pub findings: Vec<CheckResult>,
}

/// A check that is under way.
#[derive(Clone, Debug)]
struct RunningCheck {
    /// The scenario, with the check at its end.
    script: Script,
    run: Run,
    /// The index of the check's first statement.
    first: usize,
}

impl Judge {
    fn new(text: String, run: Run, checks: &mut dyn Iterator<Item = &Passage>) -> Self {
        Self {
            text,
            run,
            checks: checks.map(|check| check.text.clone()).collect(),
            current: None,
            findings: Vec::new(),
        }
    }

    /// The step's goals, at the moment that `run` has reached.
    pub fn of_goals(step: &Step, script: &Script, run: &Run) -> Self {
        let mut copy = run.clone();
        copy.cut_short();
        Self::new(
            editing::cut(script, run),
            copy,
            &mut step.goals.iter().map(|goal| &goal.check),
        )
    }

    /// The step's choices, after the run that it plays.
    pub fn of_choices(step: &Step) -> Self {
        Self::new(
            step.played().text,
            Run::default(),
            &mut step.choices.iter().map(|choice| &choice.check),
        )
    }

    /// Does at most `budget` steps, and says whether every check has its finding.
    pub fn work(&mut self, budget: u32) -> bool {
        for _ in 0..budget {
            let Some(check) = self.checks.get(self.findings.len()) else {
                break;
            };
            let Some(current) = &mut self.current else {
                self.current = RunningCheck::new(&self.text, &self.run, check);
                if self.current.is_none() {
                    self.findings.push(CheckResult::default());
                }
                continue;
            };
            if let Some(finding) = current.step() {
                self.findings.push(finding);
                self.current = None;
            }
        }
        self.findings.len() == self.checks.len()
    }

    /// Does all the work at once, and returns a finding for each check.
    pub fn finish(mut self) -> Vec<CheckResult> {
        while !self.work(u32::MAX) {}
        self.findings
    }
}

impl RunningCheck {
    /// None if the check does not parse after this text.
    fn new(text: &str, run: &Run, check: &str) -> Option<Self> {
        let script = parse(&editing::append(text, check)).ok()?;
        let own_statements = parse(check).ok()?.statements.len();
        Some(Self {
            first: script.statements.len().saturating_sub(own_statements),
            script,
            run: run.clone(),
        })
    }

    /// Returns the finding once the check has ended, or cannot go on.
    fn step(&mut self) -> Option<CheckResult> {
        if self.run.is_at_end(&self.script) {
            return Some(self.finding());
        }
        match self.run.step(&self.script) {
            Ok(_) => None,
            Err(_) => Some(CheckResult::default()),
        }
    }

    fn finding(&self) -> CheckResult {
        let mut outcomes = self.run.outcomes().iter().skip(self.first);
        let mismatch = outcomes.find_map(|outcome| outcome.mismatches.first());
        let verdict = match mismatch {
            Some(Mismatch::Value { check, .. }) => Proof::verdict_index(check.key),
            Some(Mismatch::Output { .. }) | None => None,
        };
        CheckResult {
            holds: mismatch.is_none(),
            mismatch: mismatch.cloned(),
            proof: verdict.and_then(|verdict| Some((self.run.proof()?.clone(), verdict))),
        }
    }
}
