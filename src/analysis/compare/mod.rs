//! One incident under other settings or another loop.

mod incident;
mod presets;
mod retelling;

pub use presets::PRESETS;

use crate::app::Fault;
use crate::base::Problem;
use crate::kafka::{GroupId, TopicId};
use crate::run::timeline::{Mark, marks};
use crate::script::link::Cursor;
use crate::script::{Alternatives, Script, Variation};
use crate::session::Run;
use crate::world::{Progress, World};
use incident::Incident;
use retelling::Retelling;
use std::rc::Rc;

/// How the incident went under one variation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    /// None for the original. With the index of its preset, if it is one.
    pub variation: Option<(Variation, Option<usize>)>,
    /// A scenario that gives this side. Empty for the original.
    pub text: Rc<str>,
    pub world: World,
    pub marks: Vec<Mark>,
    /// The original's faults that never fired here. With any, the side has no verdict.
    pub missed: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub group: GroupId,
    /// The original first.
    pub sides: Vec<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompareRunner {
    comparison: Comparison,
    topics: Rc<[TopicId]>,
    until: Cursor,
    /// The original is run again first, to learn its times and where its faults struck.
    original: Run,
    last: Progress,
    incident: Incident,
    /// Those still to be run, last first.
    variations: Vec<(Variation, Option<usize>)>,
    retelling: Option<Retelling>,
    is_matrix: bool,
}

impl CompareRunner {
    pub(super) fn new(
        run: &Run,
        group: &str,
        alternatives: &Alternatives,
    ) -> Result<Self, Problem> {
        let app = run.world().find_app(group)?;
        let policy = |name| {
            Ok((
                Variation::of([("auto.offset.reset", name)].into_iter())?,
                None,
            ))
        };
        let mut variations = match alternatives {
            Alternatives::One(variation) => vec![(variation.clone(), None)],
            Alternatives::Policies => ["earliest", "latest", "none"]
                .into_iter()
                .map(policy)
                .collect::<Result<_, _>>()?,
            Alternatives::Loops => presets::like(&app.deployment),
        };
        variations.reverse();
        Ok(Self {
            comparison: Comparison {
                group: app.group,
                sides: Vec::new(),
            },
            topics: app.deployment.topics.clone(),
            until: run.cursor(),
            original: Run::default().quiet(),
            last: Progress::default(),
            incident: Incident::default(),
            is_matrix: !matches!(alternatives, Alternatives::One(_)),
            variations,
            retelling: None,
        })
    }

    /// How many sides are done, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        let done = self.comparison.sides.len();
        (
            done,
            done.max(1) + self.variations.len() + usize::from(self.retelling.is_some()),
        )
    }

    pub(super) fn step(&mut self, script: &Script) -> Result<Option<Comparison>, Problem> {
        if self.comparison.sides.is_empty() {
            return self.follow_original(script).map(|()| None);
        }
        let Some(retelling) = &mut self.retelling else {
            let world = self.original.world();
            let topics = self
                .topics
                .iter()
                .map(|&topic| world.broker().topic(topic).name.to_string())
                .collect();
            let group = world.group_name(self.comparison.group).into();
            self.retelling = self
                .variations
                .pop()
                .map(|variation| Retelling::new(variation, group, topics));
            return Ok(self.retelling.is_none().then(|| self.comparison.clone()));
        };
        match retelling.step(&self.incident) {
            Ok(None) => return Ok(None),
            Ok(Some(side)) => self.comparison.sides.push(side),
            // A preset that does not go with the group's other settings is no alternative.
            Err(_) if self.is_matrix => {}
            Err(problem) => return Err(problem),
        }
        self.retelling = None;
        Ok(None)
    }

    fn follow_original(&mut self, script: &Script) -> Result<(), Problem> {
        let statement = self.original.cursor().statements;
        match self
            .original
            .approach(self.until, script, self.last)
            .map_err(|diagnostic| diagnostic.problem)?
        {
            Some(progress) => {
                self.incident.follow(
                    statement,
                    &script.statements[statement].instruction,
                    self.original.world(),
                );
                self.last = progress;
            }
            None => {
                self.incident.end_at(self.original.world().now());
                let (world, marks) = (self.original.world().clone(), marks(script, &self.original));
                self.comparison.sides.push(Side {
                    variation: None,
                    text: "".into(),
                    world,
                    marks,
                    missed: Vec::new(),
                });
            }
        }
        Ok(())
    }
}
