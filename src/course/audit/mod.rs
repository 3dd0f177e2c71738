//! Holds a lesson to its own claims, for `replay-lab check`.

mod challenge;
mod claim;

pub use claim::{Cheat, Claim, Entry, Need, Outcome};

use super::{Attempt, CheckResult, Judge, Lesson, Passage, Standing, Step, StepKind};
use crate::script::{Diagnostic, Script, parse};
use crate::session::Run;
use std::ops::Range;

/// What has been tried so far.
struct Audit(Vec<Entry>);

/// Bad input, such as a name that nothing has, ends the audit. `with_tasks` is false to try the first prediction alone.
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
            StepKind::Say => {
                audit.run(&step.scene)?;
            }
            StepKind::Break | StepKind::Fix | StepKind::Task => {
                audit.goals(step)?;
                audit.attempts(step)?;
                if lesson.is_challenge {
                    audit.challenge(step)?;
                }
            }
        }
    }
    Ok(audit.0)
}

/// Runs a passage to its end, whether or not its expectations hold.
fn perform(passage: &Passage) -> Result<(Script, Run), Diagnostic> {
    let script = passage.script()?;
    let mut run = Run::default();
    run.to_end(&script)
        .map_err(|diagnostic| passage.blame(diagnostic))?;
    Ok((script, run))
}

/// Judges a finished run as an attempt at a task.
fn outcome(step: &Step, script: &Script, run: &Run) -> Outcome {
    match Standing::of(step, script, run) {
        Standing::Away => Outcome::Away,
        Standing::Breach(breach) => Outcome::Breach(breach),
        Standing::Within(_) => {
            let findings = Judge::of_goals(step, script, run).finish();
            let mut judged = step.goals.iter().zip(findings);
            match judged.find(|(_, finding)| !finding.holds) {
                Some((goal, finding)) => Outcome::Unmet(goal.text.clone(), finding.mismatch),
                None => Outcome::Passes,
            }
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

    /// Runs a passage, and enters its expectations that fail.
    fn run(&mut self, passage: &Passage) -> Result<(Script, Run), Diagnostic> {
        let (script, run) = perform(passage)?;
        for (statement, outcome) in run.performed(&script) {
            for mismatch in &outcome.mismatches {
                let span = passage.locate(&statement.span);
                self.enter(&span, Claim::Expectation(mismatch.clone()), false);
            }
        }
        Ok((script, run))
    }

    fn prediction(&mut self, step: &Step) -> Result<(), Diagnostic> {
        self.run(&step.played())?;
        // A wrong choice must be wrong by the run, and not by a slip in its check.
        for choice in &step.choices {
            perform(&step.played().then(&choice.check))?;
        }
        let judged = step.choices.iter().zip(Judge::of_choices(step).finish());
        let right: Vec<String> = judged
            .filter(|(_, finding)| finding.holds)
            .map(|(choice, _)| choice.text.clone())
            .collect();
        let holds = right.len() == 1;
        self.enter(&step.span, Claim::Prediction(right), holds);
        Ok(())
    }

    /// Judges each of a task's goals at its start, and after its first solution.
    fn goals(&mut self, step: &Step) -> Result<(), Diagnostic> {
        // Likewise, a goal must not fail by a slip in its check.
        for goal in &step.goals {
            perform(&step.played().then(&goal.check))?;
        }
        let at_start = self.findings_after(&step.scene, step)?;
        let when_solved = self.findings_after(&step.played(), step)?;
        for (index, goal) in step.goals.iter().enumerate() {
            let at_start = at_start[index].holds;
            let when_solved = when_solved[index].holds;
            let claim = Claim::Goal {
                text: goal.text.clone(),
                is_kept: goal.is_kept,
                at_start,
                when_solved,
            };
            self.enter(&goal.span, claim, at_start == goal.is_kept && when_solved);
        }
        Ok(())
    }

    fn findings_after(
        &mut self,
        passage: &Passage,
        step: &Step,
    ) -> Result<Vec<CheckResult>, Diagnostic> {
        let (script, run) = self.run(passage)?;
        Ok(Judge::of_goals(step, &script, &run).finish())
    }

    /// Tries a task's solutions and its wrong answers.
    fn attempts(&mut self, step: &Step) -> Result<(), Diagnostic> {
        for solution in &step.solutions {
            let outcome = self.attempt(step, solution)?;
            let holds = outcome == Outcome::Passes;
            self.enter(
                &solution.span,
                Claim::Solution(solution.label.clone(), outcome),
                holds,
            );
        }
        for wrong in &step.wrongs {
            let outcome = self.attempt(step, wrong)?;
            let holds = outcome != Outcome::Passes;
            self.enter(
                &wrong.span,
                Claim::Wrong(wrong.label.clone(), outcome),
                holds,
            );
        }
        Ok(())
    }

    fn attempt(&mut self, step: &Step, attempt: &Attempt) -> Result<Outcome, Diagnostic> {
        let (script, run) = self.run(&step.scene.then(&attempt.lines))?;
        Ok(outcome(step, &script, &run))
    }

    fn challenge(&mut self, step: &Step) -> Result<(), Diagnostic> {
        let (scene, scene_run) = perform(&step.scene)?;
        let solution = challenge::commands(&step.solutions[0].lines.script()?);
        for need in challenge::unmet_needs(step, &solution) {
            self.enter(&step.span, Claim::Needs(need), false);
        }
        for (cheat, text) in challenge::cheats(&scene, scene_run.world(), &solution) {
            let mut run = Run::default();
            let outcome = if let Ok(script) = parse(&text)
                && run.to_end(&script).is_ok()
            {
                outcome(step, &script, &run)
            } else {
                Outcome::Refused
            };
            let holds = outcome != Outcome::Passes;
            self.enter(&step.span, Claim::Cheat(cheat, outcome), holds);
        }
        Ok(())
    }
}
