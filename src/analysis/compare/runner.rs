//! Runs the original again to learn its incident, and then each side in turn.

use super::comparison::{Alternative, Comparison, Side};
use super::incident::Incident;
use super::presets;
use super::side_runner::SideRunner;
use crate::analysis::rerun::Rerun;
use crate::base::Problem;
use crate::kafka::TopicId;
use crate::run::Execution;
use crate::run::timeline::marks;
use crate::script::{Alternatives, Script, Variation};
use std::rc::Rc;

/// Answers `compare`, a step at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompareRunner {
    comparison: Comparison,
    /// Those that the group reads.
    topics: Rc<[TopicId]>,
    /// The original is run again first, to learn its times and where its faults struck.
    original: Rerun,
    incident: Incident,
    /// Those still to be run, last first.
    alternatives: Vec<Alternative>,
    /// The side that is under way.
    side: Option<SideRunner>,
    /// Whether a whole family of alternatives was asked for, and not one by name.
    is_family: bool,
}

/// One alternative for each value of `auto.offset.reset`.
fn reset_policies() -> Result<Vec<Alternative>, Problem> {
    let mut alternatives = Vec::new();
    for policy in ["earliest", "latest", "none"] {
        alternatives.push(Alternative {
            variation: Variation::of([("auto.offset.reset", policy)].into_iter())?,
            preset: None,
        });
    }
    Ok(alternatives)
}

impl CompareRunner {
    pub(in crate::analysis) fn new(
        execution: &Execution,
        group: &str,
        asked: &Alternatives,
    ) -> Result<Self, Problem> {
        let app = execution.world().find_app(group)?;
        let mut alternatives = match asked {
            Alternatives::One(variation) => vec![Alternative {
                variation: variation.clone(),
                preset: None,
            }],
            Alternatives::Policies => reset_policies()?,
            Alternatives::Loops => presets::like(&app.deployment),
        };
        alternatives.reverse();
        Ok(Self {
            comparison: Comparison {
                group: app.group,
                sides: Vec::new(),
            },
            topics: app.deployment.topics.clone(),
            original: Rerun::of(execution),
            incident: Incident::default(),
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
        } else if let Some(runner) = &mut self.side {
            match runner.step(&self.incident) {
                Ok(None) => return Ok(None),
                Ok(Some(side)) => self.comparison.sides.push(side),
                // A preset that does not go with the group's other settings is no alternative.
                Err(_) if self.is_family => {}
                Err(problem) => return Err(problem),
            }
            self.side = None;
        } else if let Some(alternative) = self.alternatives.pop() {
            self.begin_side(alternative);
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
            let instruction = &script.statements[step.statement].instruction;
            self.incident.follow(step.statement, instruction, world);
        } else {
            self.incident.end_at(world.now());
            self.comparison.sides.push(Side {
                variation: None,
                text: "".into(),
                world: world.clone(),
                marks: marks(script, execution),
                missed: Vec::new(),
            });
        }
        Ok(())
    }

    fn begin_side(&mut self, alternative: Alternative) {
        let world = self.original.execution().world();
        let group = world.group_name(self.comparison.group).into();
        let name = |&topic: &TopicId| world.broker().topic(topic).name.to_string();
        let topics = self.topics.iter().map(name).collect();
        self.side = Some(SideRunner::new(alternative, group, topics));
    }
}
