//! Runs the original again to learn its incident, and then each side in turn.

use super::comparison::{Alternative, Comparison, Side};
use super::policies::{self, FirstCommit};
use super::presets::presets_for;
use crate::analysis::incident::{Change, Incident, Retelling, Revision, Version};
use crate::analysis::rerun::Rerun;
use crate::base::{Problem, Settings};
use crate::run::Execution;
use crate::run::timeline::marks;
use crate::script::{Alternatives, Script, Variation};
use std::rc::Rc;

/// Answers `compare`, a step at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompareRunner {
    comparison: Comparison,
    /// The names of those that the group reads.
    topics: Vec<String>,
    /// The original is run again first, to learn its times and where its faults struck.
    original: Rerun,
    incident: Incident,
    /// Only for the reset policies.
    first_commit: Option<FirstCommit>,
    /// Those still to be run, last first.
    alternatives: Vec<Alternative>,
    /// The side that is under way.
    side: Option<(Alternative, Retelling)>,
    /// Whether a whole family of alternatives was asked for, and not one by name.
    is_family: bool,
}

impl CompareRunner {
    pub(in crate::analysis) fn new(
        execution: &Execution,
        group: &str,
        asked: &Alternatives,
    ) -> Result<Self, Problem> {
        let world = execution.world();
        let app = world.find_app(group)?;
        let unnamed = |variation| Alternative {
            variation,
            preset: None,
        };
        let mut alternatives: Vec<Alternative> = match asked {
            Alternatives::One(variation) => vec![unnamed(variation.clone())],
            Alternatives::Policies => policies::variations(&app.deployment)?
                .into_iter()
                .map(unnamed)
                .collect(),
            Alternatives::Loops => presets_for(&app.deployment),
        };
        alternatives.reverse();
        let topics = app.deployment.topics.iter();
        Ok(Self {
            comparison: Comparison {
                group: app.group,
                sides: Vec::new(),
                policies_apply: None,
            },
            topics: topics
                .map(|&topic| world.broker().topic(topic).name.to_string())
                .collect(),
            original: Rerun::of(execution),
            incident: Incident::default(),
            first_commit: matches!(asked, Alternatives::Policies).then(FirstCommit::default),
            alternatives,
            side: None,
            is_family: !matches!(asked, Alternatives::One(_)),
        })
    }

    /// How many sides are done, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        let done = self.comparison.sides.len();
        let to_come = self.alternatives.len() + usize::from(self.side.is_some());
        (done, done.max(1) + to_come)
    }

    pub(in crate::analysis) fn step(
        &mut self,
        script: &Script,
    ) -> Result<Option<Comparison>, Problem> {
        if self.comparison.sides.is_empty() {
            self.follow_original(script)?;
        } else if let Some((alternative, retelling)) = &mut self.side {
            match retelling.step(&self.incident) {
                Ok(None) => return Ok(None),
                Ok(Some(version)) => self.comparison.sides.push(side(alternative, version)),
                // A preset that does not go with the group's other settings is no alternative.
                Err(_) if self.is_family => {}
                Err(problem) => return Err(problem),
            }
            self.side = None;
        } else if let Some(alternative) = self.alternatives.pop() {
            let retelling = Retelling::new(self.revision(&alternative.variation));
            self.side = Some((alternative, retelling));
        } else {
            return Ok(Some(self.comparison.clone()));
        }
        Ok(None)
    }

    /// Does one step of the original, which at its end becomes the first side.
    fn follow_original(&mut self, script: &Script) -> Result<(), Problem> {
        let step = self.original.step(script)?;
        let execution = self.original.execution();
        let world = execution.world();
        if let Some(step) = step {
            self.incident.follow(script, step, world);
            if let Some(first_commit) = &mut self.first_commit {
                first_commit.follow(self.comparison.group, step.statement, world);
            }
            return Ok(());
        }
        self.incident.finish(execution);
        self.comparison.policies_apply =
            self.first_commit.as_ref().map(FirstCommit::policies_apply);
        self.comparison.sides.push(Side {
            alternative: None,
            text: "".into(),
            world: world.clone(),
            marks: marks(script, execution),
            missed: Vec::new(),
        });
        Ok(())
    }

    /// What a variation changes. A setting that the group has had all along is no change.
    fn revision(&self, variation: &Variation) -> Revision {
        let world = self.original.execution().world();
        let group = self.comparison.group;
        let name = world.group_name(group);
        let is_given = |settings: &Settings| settings.iter().next().is_some();
        let mut changes = Vec::new();
        if let Some(program) = &variation.program {
            changes.push(Change::Loop(name.into(), Rc::new(program.clone())));
        }
        let is_as_ever = variation.group.iter().all(|setting| {
            self.incident
                .always_had(group, setting.name, &setting.value, world)
        });
        // Another loop may change a default, as one that commits does.
        if !is_as_ever || variation.program.is_some() {
            changes.push(Change::Group(name.into(), variation.group.clone()));
        }
        if is_given(&variation.topic) {
            changes.push(Change::Topics(self.topics.clone(), variation.topic.clone()));
        }
        if is_given(&variation.broker) {
            changes.push(Change::Broker(variation.broker.clone()));
        }
        let mut revision = Revision::of(changes);
        if let Some(first_commit) = &self.first_commit
            && !is_as_ever
        {
            first_commit.put_off(&mut revision, name, world);
        }
        revision
    }
}

fn side(alternative: &Alternative, Version { draft, missed }: Version) -> Side {
    Side {
        alternative: Some(alternative.clone()),
        text: draft.script().text.clone(),
        world: draft.world().clone(),
        marks: marks(draft.script(), draft.execution()),
        missed,
    }
}
