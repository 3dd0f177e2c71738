//! "Every reset policy": each applies once the group has a commit, so that all sides read the same until then.

use super::comparison::PoliciesApply;
use crate::analysis::incident::Revision;
use crate::app::{Deployment, Event};
use crate::base::{Problem, Time};
use crate::kafka::Event::{Committed, NoCommitFound, OffsetsAltered, OutOfRange, Positioned};
use crate::kafka::{ConsumerId, GroupId, Offset, TopicPartition};
use crate::script::{Instruction, Scenario, Variation};
use crate::tools::consumer_groups::reset_command;
use crate::world::World;

/// One variation for each value of `auto.offset.reset` that the client has.
pub(super) fn variations(deployment: &Deployment) -> Result<Vec<Variation>, Problem> {
    let variation = |policy| Variation::of([("auto.offset.reset", policy)].into_iter());
    let error = deployment.client().behaviour().reset_error_word();
    ["earliest", "latest"]
        .into_iter()
        .chain(error)
        .map(variation)
        .collect()
}

/// How a group came by its first commit in the original.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct FirstCommit {
    /// Its statement and its time.
    made: Option<(usize, Time)>,
    /// The statement that started the group's first consumer.
    first_start: Option<usize>,
    /// The consumers that were last started before the commit.
    early: Vec<ConsumerId>,
    /// Whether one of those needed the policy after the commit.
    is_needed_without_restart: bool,
    /// Where the group first stood in each partition, before the commit.
    positions: Vec<(TopicPartition, Offset)>,
}

impl FirstCommit {
    /// Takes in one step of the original.
    pub fn follow(&mut self, group: GroupId, statement: usize, world: &World) {
        let is_own = |consumer| world.process(consumer).group == group;
        for happening in world.happenings() {
            let is_made = self.made.is_some();
            match happening.what {
                Event::Started { consumer, .. } if is_own(consumer) => {
                    self.first_start.get_or_insert(statement);
                    self.early.retain(|&other| other != consumer);
                    if !is_made {
                        self.early.push(consumer);
                    }
                }
                Event::Kafka(Positioned {
                    consumer,
                    partition,
                    offset,
                    ..
                }) if !is_made && is_own(consumer) => {
                    let is_first = self.positions.iter().all(|&(at, _)| at != partition);
                    self.positions
                        .extend(is_first.then_some((partition, offset)));
                }
                Event::Kafka(OutOfRange { consumer, .. } | NoCommitFound { consumer, .. }) => {
                    self.is_needed_without_restart |= is_made && self.early.contains(&consumer);
                }
                Event::Kafka(Committed { consumer, .. }) if is_own(consumer) => {
                    self.made.get_or_insert((statement, world.now()));
                }
                Event::Kafka(OffsetsAltered { group: own, .. }) if own == group => {
                    self.made.get_or_insert((statement, world.now()));
                }
                _ => {}
            }
        }
    }

    pub fn policies_apply(&self) -> PoliciesApply {
        match self.made {
            Some((_, time)) => PoliciesApply::FromFirstCommit(time),
            None => PoliciesApply::Throughout,
        }
    }

    /// Puts off a revision until the group has a commit.
    ///
    /// A deploy does not reach a consumer that is running. If one of those needs the policy, the group gets the
    /// policy before it starts, and its first positions as commits.
    pub fn put_off(&self, revision: &mut Revision, group: &str, world: &World) {
        let Some((statement, _)) = self.made else {
            return;
        };
        revision.begins = statement + 1;
        if let Some(first_start) = self.first_start
            && self.is_needed_without_restart
        {
            revision.begins = first_start;
            for &(at, offset) in &self.positions {
                let scope = format!("{}:{}", world.broker().topic(at.topic).name, at.partition);
                let reset = reset_command(group, &[scope], Scenario::Offset(offset.0));
                revision.opening.push(Instruction::Tool(reset));
            }
        }
    }
}
