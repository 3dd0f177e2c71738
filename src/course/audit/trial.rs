//! One scenario that an audit runs, and then has judged.

use super::{Cheat, Outcome};
use crate::course::{CheckResult, Judge, Passage, Standing, Step};
use crate::script::link::Cursor;
use crate::script::{Diagnostic, Script};
use crate::session::Run;

/// A scenario that the audit has made up is dropped after this many steps.
const MOST_MADE_UP_STEPS: u32 = 200_000;

/// Why a scenario is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Only for its expectations.
    Scene,
    Prediction,
    /// A task before the learner acts.
    Start,
    /// With its index in the step.
    Solution(usize),
    Wrong(usize),
    Option(usize),
    /// With its index in `WAITS`.
    Wait(usize),
    Cheat(Cheat),
}

impl Purpose {
    /// Whether the audit wrote the scenario, so that the author is not to blame for it.
    pub fn is_made_up(self) -> bool {
        matches!(self, Self::Wait(_) | Self::Cheat(_))
    }

    /// Whether it is enough to know the first goal that is unmet.
    fn ends_at_unmet_goal(self) -> bool {
        !matches!(self, Self::Prediction | Self::Start | Self::Solution(0))
    }
}

/// A scenario on its way to being judged.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub purpose: Purpose,
    pub passage: Passage,
    pub script: Script,
    pub run: Run,
    /// Why it does not run to its end, if that is bad input.
    pub error: Option<Diagnostic>,
    judge: Option<Judge>,
    steps: u32,
}

impl Trial {
    pub fn new(purpose: Purpose, passage: Passage) -> Self {
        let script = passage.script();
        Self {
            purpose,
            passage,
            error: script.as_ref().err().cloned(),
            script: script.unwrap_or_default(),
            run: Run::default(),
            judge: None,
            steps: 0,
        }
    }

    /// Does one step, and says whether the trial is over.
    pub fn step(&mut self, step: &Step) -> bool {
        if let Some(judge) = &mut self.judge {
            return judge.work(1)
                || (self.purpose.ends_at_unmet_goal() && judge.first_unmet().is_some());
        }
        self.steps += 1;
        if self.error.is_some() || (self.purpose.is_made_up() && self.steps > MOST_MADE_UP_STEPS) {
            return true;
        }
        if !self.run.is_at_end(&self.script) {
            self.run.stride(Cursor::END);
            let error = self.run.step(&self.script).err();
            self.error = error.map(|diagnostic| self.passage.blame(diagnostic));
            return false;
        }
        self.judge = Some(match self.purpose {
            Purpose::Scene => return true,
            Purpose::Prediction => Judge::of_choices(step),
            _ => Judge::of_goals(step, &self.script, &self.run),
        });
        false
    }

    /// By goal or by choice, as far as they were judged.
    pub fn findings(&self) -> &[CheckResult] {
        self.judge.as_ref().map_or(&[], |judge| &judge.findings)
    }

    /// How it came out as an attempt at the task.
    pub fn outcome(&self, step: &Step) -> Outcome {
        let Some(judge) = self.judge.as_ref().filter(|_| step.is_task()) else {
            return Outcome::Refused;
        };
        match (
            Standing::of(step, &self.script, &self.run),
            judge.first_unmet(),
        ) {
            (Standing::Away, _) => Outcome::Away,
            (Standing::Breach(breach), _) => Outcome::Breach(breach),
            (Standing::Within(_), Some(index)) => Outcome::Unmet(
                step.goals[index].text.clone(),
                Box::new(judge.findings[index].clone()),
            ),
            (Standing::Within(_), None) => Outcome::Passes,
        }
    }
}
