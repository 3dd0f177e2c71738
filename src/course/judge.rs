//! Judges goals and predictions by running their checks on a copy of a run, a slice at a time.

use super::{Breach, Lesson, Passage, Step, allow};
use crate::analysis::prove::Proof;
use crate::script::{Instruction, Script, parse};
use crate::session::{Mismatch, Rejection, Run, editing};

/// Where a playground stands with respect to a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// On another scenario, an edited one, or before the step begins.
    Away,
    Breach(Breach),
    /// On the step's scene, after this many commands of the learner's own.
    Within(usize),
}

/// If `script` begins with `wanted`, the number of its statements that this takes. A mere look may come between.
pub fn follows(script: &Script, wanted: &Script) -> Option<usize> {
    let mut own = script
        .statements
        .iter()
        .map(|statement| &statement.instruction);
    for statement in &wanted.statements {
        own.find(|&own| *own == statement.instruction || !allow::is_look(own))
            .filter(|&own| *own == statement.instruction)?;
    }
    Some(script.statements.len() - own.len())
}

/// For each caption from statement `from` on, the number of statements that are finished when it shows, and its text.
pub fn captions(script: &Script, from: usize) -> impl DoubleEndedIterator<Item = (usize, &str)> {
    script.statements.iter().enumerate().skip(from).filter_map(
        |(index, statement)| match &statement.instruction {
            Instruction::Say(text) => Some((index + 1, text.as_str())),
            _ => None,
        },
    )
}

impl Standing {
    pub fn of(step: &Step, script: &Script, run: &Run) -> Self {
        let scene = step
            .scene
            .script()
            .ok()
            .and_then(|scene| follows(script, &scene));
        let Some(begins) = scene.filter(|&count| count <= run.cursor().statements) else {
            return Self::Away;
        };
        let done = &script.statements[begins..run.outcomes().len()];
        let own = &mut done.iter().map(|statement| &statement.instruction);
        match step
            .allowed
            .as_ref()
            .map(|rules| allow::enforce(rules, own))
        {
            Some(Err(breach)) => Self::Breach(breach),
            _ => Self::Within(done.len()),
        }
    }
}

/// How one check came out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finding {
    pub holds: bool,
    /// The first expectation that failed. None also if the check could not run, as when it names what is not there.
    pub mismatch: Option<Mismatch>,
    /// If that was about a proof: the proof, and the index of the verdict.
    pub proof: Option<(Proof, usize)>,
}

#[derive(Clone, Debug)]
pub struct Judge {
    /// The scenario that the checks follow, and a run that has got at most to its end.
    text: String,
    run: Run,
    checks: Vec<String>,
    /// The check under way: its script, its run, and the number of statements before it.
    trial: Option<(Script, Run, usize)>,
    pub findings: Vec<Finding>,
}

impl Judge {
    fn new(text: String, run: Run, checks: &mut dyn Iterator<Item = &Passage>) -> Self {
        Self {
            text,
            run,
            checks: checks.map(|check| check.text.clone()).collect(),
            trial: None,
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
            let finding = match &mut self.trial {
                None => {
                    let scripts = parse(&editing::append(&self.text, check))
                        .ok()
                        .zip(parse(check).ok());
                    self.trial = scripts.map(|(script, own)| {
                        let before = script.statements.len().saturating_sub(own.statements.len());
                        (script, self.run.clone(), before)
                    });
                    self.trial.is_none().then(Finding::default)
                }
                Some((script, run, before)) if run.is_at_end(script) => Some(finding(run, *before)),
                Some((script, run, _)) => run.step(script).err().map(|_| Finding::default()),
            };
            if let Some(finding) = finding {
                self.findings.push(finding);
                self.trial = None;
            }
        }
        self.findings.len() == self.checks.len()
    }

    pub fn finish(mut self) -> Vec<Finding> {
        while !self.work(u32::MAX) {}
        self.findings
    }
}

fn finding(run: &Run, before: usize) -> Finding {
    let mismatch = run
        .outcomes()
        .iter()
        .skip(before)
        .find_map(|outcome| outcome.mismatches.first());
    let verdict = match mismatch {
        Some(Mismatch::Value { check, .. }) => ["can-lose", "can-duplicate"]
            .iter()
            .position(|key| *key == check.key),
        _ => None,
    };
    let proof = verdict.and_then(|verdict| Some((run.proof()?.clone(), verdict)));
    Finding {
        holds: mismatch.is_none(),
        mismatch: mismatch.cloned(),
        proof,
    }
}

/// Tries each step's scenario, so that a name which nothing has is reported with its line in the file. It gives up
/// on long runs, and so answers at once.
pub fn rehearse(lesson: &Lesson) -> Result<(), Rejection> {
    const STEPS_EACH: u32 = 10_000;
    let reject = |diagnostic| Rejection {
        text: lesson.source.clone(),
        diagnostics: vec![diagnostic],
    };
    for played in lesson.steps.iter().map(Step::played) {
        let (script, mut run) = (played.script().map_err(reject)?, Run::default());
        for _ in 0..STEPS_EACH {
            if run.is_at_end(&script) {
                break;
            }
            run.step(&script)
                .map_err(|diagnostic| reject(played.blame(diagnostic)))?;
        }
    }
    Ok(())
}
