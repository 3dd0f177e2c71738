//! Holds a lesson to its own claims, for `replay-lab check`.

use super::{Attempt, Breach, Judge, Lesson, Passage, Standing, Step, StepKind};
use crate::script::{Diagnostic, Instruction, Script, parse, quote};
use crate::session::{Mismatch, Run};
use crate::world::Command;
use std::ops::Range;

/// One thing that was tried, and whether it came out as a sound lesson needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub span: Range<usize>,
    pub claim: Claim,
    pub holds: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Only those that fail are entered.
    Expectation(Mismatch),
    /// Exactly one choice is right. Holds those that are.
    Prediction(Vec<String>),
    Goal {
        text: String,
        is_kept: bool,
        at_start: bool,
        when_solved: bool,
    },
    Solution(String, Outcome),
    Wrong(String, Outcome),
    Cheat(Cheat, Outcome),
    /// What a challenge must have. Entered only if it is missing.
    Needs(Need),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passes,
    Away,
    Breach(Breach),
    /// The first goal that is not met.
    Unmet(String, Option<Mismatch>),
    /// It is not even a scenario that runs.
    Refused,
}

/// The cheap ways out, each made from a challenge's first solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheat {
    NoEffect,
    NoConsumer,
    NoIncident,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    TwoSolutions,
    Wrong,
    Allow,
}

struct Audit(Vec<Entry>);

/// Bad input, such as a name that nothing has, ends the audit. `with_tasks` is false to try the predictions alone.
pub fn audit(lesson: &Lesson, with_tasks: bool) -> Result<Vec<Entry>, Diagnostic> {
    let mut audit = Audit(Vec::new());
    for step in &lesson.steps {
        match step.kind {
            StepKind::Predict => {
                audit.prediction(step)?;
                if !with_tasks {
                    break;
                }
            }
            _ if !with_tasks => {}
            StepKind::Say => drop(audit.run(&step.scene)?),
            _ => audit.task(step, lesson.is_challenge)?,
        }
    }
    Ok(audit.0)
}

fn perform(passage: &Passage) -> Result<(Script, Run), Diagnostic> {
    let (script, mut run) = (passage.script()?, Run::default());
    run.to_end(&script)
        .map_err(|diagnostic| passage.blame(diagnostic))?;
    Ok((script, run))
}

fn outcome(step: &Step, script: &Script, run: &Run) -> Outcome {
    match Standing::of(step, script, run) {
        Standing::Away => Outcome::Away,
        Standing::Breach(breach) => Outcome::Breach(breach),
        Standing::Within(_) => {
            let mut findings = step
                .goals
                .iter()
                .zip(Judge::of_goals(step, script, run).finish());
            let unmet = findings.find(|(_, finding)| !finding.holds);
            unmet.map_or(Outcome::Passes, |(goal, finding)| {
                Outcome::Unmet(goal.text.clone(), finding.mismatch)
            })
        }
    }
}

impl Audit {
    fn enter(&mut self, span: &Range<usize>, claim: Claim, holds: bool) {
        let entry = Entry {
            span: span.clone(),
            claim,
            holds,
        };
        // A scene is run again for each attempt.
        if !self.0.contains(&entry) {
            self.0.push(entry);
        }
    }

    fn run(&mut self, passage: &Passage) -> Result<(Script, Run), Diagnostic> {
        let (script, run) = perform(passage)?;
        for (statement, outcome) in run.performed(&script) {
            for mismatch in &outcome.mismatches {
                self.enter(
                    &passage.locate(&statement.span),
                    Claim::Expectation(mismatch.clone()),
                    false,
                );
            }
        }
        Ok((script, run))
    }

    fn prediction(&mut self, step: &Step) -> Result<(), Diagnostic> {
        self.run(&step.played())?;
        // A wrong choice must be wrong by the run, and not by a slip in its check.
        step.choices
            .iter()
            .try_for_each(|choice| perform(&step.played().then(&choice.check)).map(drop))?;
        let findings = step.choices.iter().zip(Judge::of_choices(step).finish());
        let right: Vec<String> = findings
            .filter(|(_, found)| found.holds)
            .map(|(at, _)| at.text.clone())
            .collect();
        let holds = right.len() == 1;
        self.enter(&step.span, Claim::Prediction(right), holds);
        Ok(())
    }

    fn attempt(&mut self, step: &Step, attempt: &Attempt) -> Result<Outcome, Diagnostic> {
        let (script, run) = self.run(&step.scene.then(&attempt.lines))?;
        Ok(outcome(step, &script, &run))
    }

    fn task(&mut self, step: &Step, is_challenge: bool) -> Result<(), Diagnostic> {
        step.goals
            .iter()
            .try_for_each(|goal| perform(&step.played().then(&goal.check)).map(drop))?;
        let judge = |(script, run): (Script, Run)| Judge::of_goals(step, &script, &run).finish();
        let (first, last) = (
            judge(self.run(&step.scene)?),
            judge(self.run(&step.played())?),
        );
        for (goal, (first, last)) in step.goals.iter().zip(first.iter().zip(last)) {
            let (text, is_kept) = (goal.text.clone(), goal.is_kept);
            let claim = Claim::Goal {
                text,
                is_kept,
                at_start: first.holds,
                when_solved: last.holds,
            };
            self.enter(&goal.span, claim, first.holds == is_kept && last.holds);
        }
        for (attempts, is_solution) in [(&step.solutions, true), (&step.wrongs, false)] {
            for attempt in attempts {
                let (outcome, label) = (self.attempt(step, attempt)?, attempt.label.clone());
                let holds = (outcome == Outcome::Passes) == is_solution;
                let claim = if is_solution {
                    Claim::Solution(label, outcome)
                } else {
                    Claim::Wrong(label, outcome)
                };
                self.enter(&attempt.span, claim, holds);
            }
        }
        if is_challenge {
            self.challenge(step)
        } else {
            Ok(())
        }
    }

    fn challenge(&mut self, step: &Step) -> Result<(), Diagnostic> {
        let (scene, run) = perform(&step.scene)?;
        let (scene, solution) = (
            commands(&scene),
            commands(&step.solutions[0].lines.script()?),
        );
        let differs = |other: &Attempt| {
            other
                .lines
                .script()
                .is_ok_and(|other| commands(&other) != solution)
        };
        let needs = [
            (Need::TwoSolutions, step.solutions.iter().any(differs)),
            (Need::Wrong, !step.wrongs.is_empty()),
            (Need::Allow, step.allowed.is_some()),
        ];
        for (need, _) in needs.into_iter().filter(|(_, is_met)| !is_met) {
            self.enter(&step.span, Claim::Needs(need), false);
        }

        let print = |instructions: &[Instruction]| {
            instructions
                .iter()
                .map(|at| format!("{at}\n"))
                .collect::<String>()
        };
        let world = run.world();
        let hollow = |app: &crate::app::Application| {
            format!(
                "group {} loop=\"poll each() commit\"\n",
                quote(world.group_name(app.group))
            )
        };
        let hollow: String = world.apps().iter().map(hollow).collect();
        let mut unstarted = solution.clone();
        unstarted.retain(|at| !matches!(at, Instruction::World(Command::Start { .. })));
        let cheats = [
            (
                Cheat::NoEffect,
                Some(format!(
                    "{}{hollow}{}{hollow}",
                    step.scene.text,
                    print(&solution)
                )),
            ),
            (
                Cheat::NoConsumer,
                (unstarted != solution)
                    .then(|| format!("{}{}", step.scene.text, print(&unstarted))),
            ),
            (
                Cheat::NoIncident,
                scene
                    .split_last()
                    .map(|(_, rest)| print(rest) + &print(&solution)),
            ),
        ];
        for (cheat, text) in cheats
            .into_iter()
            .filter_map(|(cheat, text)| Some((cheat, text?)))
        {
            let mut run = Run::default();
            let script = parse(&text)
                .ok()
                .filter(|script| run.to_end(script).is_ok());
            let outcome = script.map_or(Outcome::Refused, |script| outcome(step, &script, &run));
            let holds = outcome != Outcome::Passes;
            self.enter(&step.span, Claim::Cheat(cheat, outcome), holds);
        }
        Ok(())
    }
}

/// The instructions, without the expectations and captions at their end.
fn commands(script: &Script) -> Vec<Instruction> {
    let count = script
        .statements
        .iter()
        .rposition(|at| at.instruction.is_command())
        .map_or(0, |last| last + 1);
    script.statements[..count]
        .iter()
        .map(|statement| statement.instruction.clone())
        .collect()
}
