//! Holds a lesson to its own claims, a step at a time: for `replay-lab check`, and for a user's own lesson in the page.

mod challenge;
mod claim;
#[cfg(not(target_os = "unknown"))]
pub mod grid;
mod names;
mod trial;

pub use claim::{Cheat, Claim, Entry, Need, Outcome};

use super::{Attempt, CheckResult, Lesson, Passage, Step, StepKind, named_controls};
use crate::script::Diagnostic;
use crate::world::World;
use std::ops::Range;
use std::rc::Rc;
use trial::{Purpose, Trial};

/// The ways to do nothing that are tried on every task. The longest outlast Kafka's default limits.
const WAITS: [&str; 10] = [
    "advance 10s",
    "advance 1m",
    "advance 10m",
    "advance 1h",
    "advance 6h",
    "advance 1d",
    "advance 3d",
    "advance 8d",
    "advance 31d",
    "settle",
];

/// An audit that is under way.
#[derive(Clone, Debug)]
pub struct Auditor {
    lesson: Rc<Lesson>,
    /// The indices of the steps still to be audited, the present one first.
    steps: Range<usize>,
    /// What is still to be tried in the present step, in order.
    plan: Vec<(Purpose, Passage)>,
    trial: Option<Trial>,
    /// How the present task's goals stand at its start.
    at_start: Vec<CheckResult>,
    /// As each of the present step's own scenarios has ended.
    worlds: Vec<World>,
    pub entries: Vec<Entry>,
}

/// Does a whole audit at once. `with_tasks` is false to try the first prediction alone.
pub fn audit(lesson: &Lesson, with_tasks: bool) -> Vec<Entry> {
    let mut auditor = Auditor::new(Rc::new(lesson.clone()));
    if !with_tasks {
        let mut kinds = lesson.steps.iter().map(|step| step.kind);
        let first = kinds.position(|kind| kind == StepKind::Predict);
        auditor.steps = first.map_or(0..0, |index| index..index + 1);
    }
    while !auditor.work(u32::MAX) {}
    auditor.entries
}

impl Auditor {
    pub fn new(lesson: Rc<Lesson>) -> Self {
        Self {
            steps: 0..lesson.steps.len(),
            lesson,
            plan: Vec::new(),
            trial: None,
            at_start: Vec::new(),
            worlds: Vec::new(),
            entries: Vec::new(),
        }
    }

    /// Does at most `budget` steps, and says whether the audit is over.
    pub fn work(&mut self, budget: u32) -> bool {
        let lesson = self.lesson.clone();
        for _ in 0..budget {
            if self.steps.is_empty() {
                break;
            }
            let step = &lesson.steps[self.steps.start];
            let trial = self.trial.get_or_insert_with(|| match step.kind {
                StepKind::Predict => Trial::new(Purpose::Prediction, step.played()),
                StepKind::Teach | StepKind::Say => Trial::new(Purpose::Scene, step.played()),
                _ => Trial::new(Purpose::Start, step.scene.clone()),
            });
            if trial.step(step)
                && let Some(trial) = self.trial.take()
            {
                self.take_in(&trial, step);
                self.begin_next_trial(step);
            }
        }
        self.steps.is_empty()
    }

    /// After the step's last trial, it checks the step's names and controls, and goes on to the next step.
    fn begin_next_trial(&mut self, step: &Step) {
        if !self.plan.is_empty() {
            let (purpose, passage) = self.plan.remove(0);
            self.trial = Some(Trial::new(purpose, passage));
            return;
        }
        for slip in names::slips(step, &self.worlds, &self.lesson.source) {
            self.enter_slip(&slip, None);
        }
        for (label, control) in named_controls(step) {
            if !step.staging.shown.has(control) {
                self.enter(&step.span, Claim::Hidden(label, control), false);
            }
        }
        self.worlds.clear();
        self.steps.start += 1;
    }

    fn enter(&mut self, span: &Range<usize>, claim: Claim, holds: bool) {
        self.enter_for(None, span, claim, holds);
    }

    fn enter_for(&mut self, goal: Option<usize>, span: &Range<usize>, claim: Claim, holds: bool) {
        // A scene is run again for each attempt, and for each step that goes on from it.
        let is_same = |entry: &Entry| entry.span == *span && entry.claim == claim;
        if !self.entries.iter().any(is_same) {
            self.entries.push(Entry {
                step: self.steps.start,
                goal,
                span: span.clone(),
                claim,
                holds,
            });
        }
    }

    fn enter_slip(&mut self, slip: &Diagnostic, goal: Option<usize>) {
        self.enter_for(goal, &slip.span, Claim::Slip(slip.problem.clone()), false);
    }

    /// Enters what a finished trial shows, and plans those that follow from it.
    fn take_in(&mut self, trial: &Trial, step: &Step) {
        if !trial.purpose.is_made_up() {
            if let Some(error) = &trial.error {
                return self.enter_slip(error, None);
            }
            self.enter_failed_expectations(trial);
            self.worlds.push(trial.run.world().clone());
        }
        let outcome = trial.outcome(step);
        let passes = outcome == Outcome::Passes;
        match trial.purpose {
            Purpose::Scene => {}
            Purpose::Prediction => self.enter_prediction(step, trial.findings()),
            Purpose::Start => {
                self.at_start = trial.findings().to_vec();
                self.plan_task(step, trial, passes);
            }
            Purpose::Solution(index) => {
                if index == 0 && !self.enter_goals(step, trial.findings()) {
                    // Every attempt would fail by the same slip.
                    return self.plan.clear();
                }
                let Attempt { span, label, .. } = &step.solutions[index];
                self.enter(span, Claim::Solution(label.clone(), outcome), passes);
            }
            Purpose::Wrong(index) => {
                let Attempt { span, label, .. } = &step.wrongs[index];
                self.enter(span, Claim::Wrong(label.clone(), outcome), !passes);
            }
            Purpose::Option(index) => {
                let Attempt { span, label, .. } = &step.options[index];
                let holds = matches!(outcome, Outcome::Passes | Outcome::Unmet(..));
                self.enter(span, Claim::Option(label.clone(), outcome), holds);
            }
            Purpose::Wait(index) if passes => {
                self.plan
                    .retain(|(purpose, _)| !matches!(purpose, Purpose::Wait(_)));
                let claim = Claim::Waiting(Some(WAITS[index].into()));
                self.enter(&step.span, claim, false);
            }
            Purpose::Wait(index) if index + 1 == WAITS.len() => {
                self.enter(&step.span, Claim::Waiting(None), true);
            }
            Purpose::Wait(_) => {}
            Purpose::Cheat(cheat) => self.enter(&step.span, Claim::Cheat(cheat, outcome), !passes),
        }
    }

    fn enter_failed_expectations(&mut self, trial: &Trial) {
        for (statement, outcome) in trial.run.performed(&trial.script) {
            for mismatch in &outcome.mismatches {
                let span = trial.passage.locate(&statement.span);
                self.enter(&span, Claim::Expectation(mismatch.clone()), false);
            }
        }
    }

    /// A wrong choice must be wrong by the run, and not by a slip in its check.
    fn enter_prediction(&mut self, step: &Step, findings: &[CheckResult]) {
        let mut right = Vec::new();
        let mut has_slip = false;
        for (choice, finding) in step.choices.iter().zip(findings) {
            if let Some(slip) = &finding.slip {
                self.enter_slip(slip, None);
                has_slip = true;
            } else if finding.holds {
                right.push(choice.text.clone());
            }
        }
        if !has_slip {
            let holds = right.len() == 1;
            self.enter(&step.span, Claim::Prediction(right), holds);
        }
    }

    /// `solved` is how the goals stand after the first solution. Says whether their checks are free of slips.
    fn enter_goals(&mut self, step: &Step, solved: &[CheckResult]) -> bool {
        for (index, (goal, finding)) in step.goals.iter().zip(solved).enumerate() {
            if let Some(slip) = &finding.slip {
                self.enter_slip(slip, Some(index));
                continue;
            }
            let at_start = self.at_start[index].holds;
            let claim = Claim::Goal {
                text: goal.text.clone(),
                is_kept: goal.is_kept,
                at_start,
                when_solved: finding.holds,
            };
            let holds = at_start == goal.is_kept && finding.holds;
            self.enter_for(Some(index), &goal.span, claim, holds);
        }
        solved.iter().all(|finding| finding.slip.is_none())
    }

    /// Plans the attempts at a task, whose scene `start` has run. `is_met` if that alone meets every goal.
    fn plan_task(&mut self, step: &Step, start: &Trial, is_met: bool) {
        for (index, solution) in step.solutions.iter().enumerate() {
            let passage = step.scene.then(&solution.lines);
            self.plan.push((Purpose::Solution(index), passage));
        }
        for (index, wrong) in step.wrongs.iter().enumerate() {
            let passage = step.scene.then(&wrong.lines);
            self.plan.push((Purpose::Wrong(index), passage));
        }
        for (index, option) in step.options.iter().enumerate() {
            let passage = step.scene.then(&option.lines);
            self.plan.push((Purpose::Option(index), passage));
        }
        if !is_met && !step.solutions.iter().any(Attempt::only_waits) {
            for (index, wait) in WAITS.iter().enumerate() {
                let passage = Passage::made_up(format!("{}{wait}\n", step.scene.text));
                self.plan.push((Purpose::Wait(index), passage));
            }
        }
        if self.lesson.is_challenge {
            let first = step.solutions[0].lines.script().unwrap_or_default();
            let solution = challenge::commands(&first);
            for need in challenge::unmet_needs(step, &solution) {
                self.enter(&step.span, Claim::Needs(need), false);
            }
            for (cheat, text) in challenge::cheats(&start.script, start.run.world(), &solution) {
                self.plan
                    .push((Purpose::Cheat(cheat), Passage::made_up(text)));
            }
        }
    }
}
