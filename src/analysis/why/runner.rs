//! Answers `why` in three parts: the causes, the blame, and the remedies.

use super::blame::Blame;
use super::explanation::Explanation;
use super::harm::Harm;
use super::investigation::Investigation;
use super::remedies::{Case, Search, possible_changes};
use super::subject::Subject;
use crate::base::Problem;
use crate::run::Execution;
use crate::script::{Script, WhySubject};

/// The most that one question spends on copies, in the units of `Execution::effort`.
const MOST_EFFORT: u64 = 12_000_000;

/// Answers `why`, a step at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WhyRunner {
    asked: WhySubject,
    investigation: Investigation,
    /// Once the causes are known, and if they did harm.
    trials: Option<Trials>,
    allowance: u64,
}

/// The runs on copies that complete an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Trials {
    explanation: Explanation,
    harm: Harm,
    blame: Blame,
    search: Search,
}

impl WhyRunner {
    pub(in crate::analysis) fn new(
        asked: &WhySubject,
        execution: &Execution,
    ) -> Result<Self, Problem> {
        let subject = Subject::find(asked, execution.world())?;
        Ok(Self {
            asked: asked.clone(),
            investigation: Investigation::new(subject, execution),
            trials: None,
            allowance: execution.trial_allowance().min(MOST_EFFORT),
        })
    }

    /// The causes, from when they are known until the remedies are.
    pub fn causes(&self) -> Option<&Explanation> {
        self.trials.as_ref().map(|trials| &trials.explanation)
    }

    /// What it has spent on copies.
    pub fn trial_effort(&self) -> u64 {
        let effort = |trials: &Trials| trials.blame.effort() + trials.search.effort();
        self.trials.as_ref().map_or(0, effort)
    }

    /// Whether its steps count against the limit on steps. Later ones have an allowance of their own.
    pub(in crate::analysis) fn is_on_first_run(&self) -> bool {
        self.trials.is_none() && !self.investigation.is_past_first_run()
    }

    pub(in crate::analysis) fn step(
        &mut self,
        script: &Script,
    ) -> Result<Option<Explanation>, Problem> {
        let can_go_on = self.trial_effort() < self.allowance;
        let Some(trials) = &mut self.trials else {
            return self.investigate(script);
        };
        let incident = &self.investigation.incident;
        let original = self.investigation.execution();
        if can_go_on && !trials.blame.is_done() {
            trials.blame.step(&trials.harm, incident, script, original);
            return Ok(None);
        }
        if can_go_on && !trials.search.is_done() {
            trials.search.step(&Case {
                harm: &trials.harm,
                incident,
                original,
            });
            return Ok(None);
        }
        Ok(Some(Explanation {
            root: trials.blame.root,
            advice: Some(trials.search.advice()),
            ..trials.explanation.clone()
        }))
    }

    /// Returns the explanation if it has found that nothing is wrong.
    fn investigate(&mut self, script: &Script) -> Result<Option<Explanation>, Problem> {
        let Some((explanation, suspects)) = self.investigation.step(script)? else {
            return Ok(None);
        };
        let Some(harm) = Harm::of(&self.asked, &explanation) else {
            return Ok(Some(explanation));
        };
        let case = Case {
            harm: &harm,
            incident: &self.investigation.incident,
            original: self.investigation.execution(),
        };
        let changes = possible_changes(&case, &self.investigation.evidence, script);
        self.trials = Some(Trials {
            blame: Blame::new(&suspects, &changes, &harm, script, case.world()),
            search: Search::new(&case, changes),
            explanation,
            harm,
        });
        Ok(None)
    }
}
