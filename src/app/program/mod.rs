//! A consumer's loop: its steps as written, and the flat form that runs.

mod build;
mod effect;
mod step;
mod verb;

pub use effect::{Effect, EffectKind};
pub use step::{Op, Step, StepName};
pub use verb::{Operation, StepKind, Verb};

use std::fmt;
use std::sync::Arc;

/// A loop that makes sense.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    ops: Vec<Op>,
    /// Each `Step::detail`, with the index of its step.
    details: Vec<(usize, Arc<str>)>,
    poll: usize,
    first_each: usize,
    last_each: usize,
    commits_every_turn: bool,
    commits_done_every_turn: bool,

    plain_end: Option<usize>,
    /// By op.
    roles: Vec<Role>,
}

/// What is worked out once about an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Role {
    /// Its verb, or that of the block that it ends.
    verb: Verb,
    kind: StepKind,
    is_effect: bool,
    /// Whether it runs once for each record.
    is_per_record: bool,
    is_routine: bool,
    is_followed: bool,
}

impl Default for Program {
    fn default() -> Self {
        let steps = [
            Some(Verb::Poll),
            Some(Verb::Each),
            Some(Verb::Effect(Effect::CHARGE)),
            None,
        ];
        Self::new(&steps.map(|verb| verb.map(Step::from))).expect("this loop makes sense")
    }
}

impl Program {
    pub fn ops(&self) -> &[Op] {
        &self.ops
    }

    /// The form that `new` takes.
    pub fn steps(&self) -> Vec<Option<Step>> {
        let step = |(index, &op): (usize, &Op)| match op {
            Op::Step(_) => Some(self.step(index)),
            Op::End(_) => None,
        };
        self.ops.iter().enumerate().map(step).collect()
    }

    /// The step at `index`, or the block that ends there.
    pub fn step(&self, index: usize) -> Step {
        Step {
            verb: self.verb(index),
            detail: self.detail(index).cloned(),
        }
    }

    fn detail(&self, index: usize) -> Option<&Arc<str>> {
        let (_, detail) = self.details.iter().find(|(at, _)| *at == index)?;
        Some(detail)
    }

    /// The topic that the step at `index` publishes to.
    pub fn output(&self, index: usize) -> Option<&Arc<str>> {
        self.detail(index)
            .filter(|_| self.verb(index).takes_topic())
    }

    pub fn outputs(&self) -> impl Iterator<Item = &Arc<str>> {
        self.details
            .iter()
            .filter_map(|&(index, _)| self.output(index))
    }

    /// The name in the whole loop of a step whose place is counted among those that write to this topic.
    pub fn publisher(&self, topic: &str, step: StepName) -> Option<StepName> {
        let (index, _) = self
            .details
            .iter()
            .filter(|(index, own)| &**own == topic && self.verb(*index) == step.verb)
            .nth(step.place.checked_sub(1)?)?;
        Some(self.name_of(*index))
    }

    /// The index of `poll` among the ops.
    pub fn poll(&self) -> usize {
        self.poll
    }

    /// The index of the first `each` among the ops.
    pub fn first_each(&self) -> usize {
        self.first_each
    }

    /// The index of the last `each` among the ops.
    pub fn last_each(&self) -> usize {
        self.last_each
    }

    /// Where its `each` ends, if it has only one, which is in no block and holds only operations.
    #[inline(always)]
    pub fn plain_end(&self) -> Option<usize> {
        self.plain_end
    }

    /// Whether it commits even after an empty poll.
    pub fn commits_every_turn(&self) -> bool {
        self.commits_every_turn
    }

    /// Likewise, with `commit-done`.
    pub fn commits_done_every_turn(&self) -> bool {
        self.commits_done_every_turn
    }

    /// The index of its first `relay`.
    pub fn relay(&self) -> Option<usize> {
        self.ops.iter().position(|&op| op == Op::Step(Verb::Relay))
    }

    /// Whether such a step stands inside such a block.
    pub fn has_inside(&self, verb: Verb, block: Verb) -> bool {
        (0..self.ops.len()).any(|index| {
            self.ops[index] == Op::Step(verb) && self.blocks_at(index).any(|own| own == block)
        })
    }

    /// Whether a worker says which records are done.
    pub fn commits_from_workers(&self) -> bool {
        let verbs = [Verb::CommitRecord, Verb::CommitOffset, Verb::Ack];
        verbs
            .into_iter()
            .any(|verb| self.has_inside(verb, Verb::Async))
    }

    pub fn has(&self, verb: Verb) -> bool {
        self.ops.contains(&Op::Step(verb))
    }

    /// Whether it has an effect of this kind, built in or not.
    pub fn has_kind(&self, kind: EffectKind) -> bool {
        self.effects().any(|effect| effect.kind == kind)
    }

    /// Whether any step commits.
    pub fn commits(&self) -> bool {
        [
            Verb::Commit,
            Verb::CommitRecord,
            Verb::CommitOffset,
            Verb::CommitDone,
        ]
        .into_iter()
        .any(|verb| self.has(verb))
    }

    /// In the order in which one record meets them. A row in the outbox stands for its `publish`.
    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        self.ops.iter().filter_map(|&op| match op {
            Op::Step(Verb::Outbox) => Some(Effect::PUBLISH),
            Op::Step(verb) => verb.effect(),
            Op::End(_) => None,
        })
    }

    /// The verb of the step at `index`, or of the block that ends there.
    #[inline(always)]
    pub fn verb(&self, index: usize) -> Verb {
        self.roles[index].verb
    }

    /// That verb's `Verb::kind`.
    #[inline(always)]
    pub fn kind(&self, index: usize) -> StepKind {
        self.roles[index].kind
    }

    /// Whether that verb has an effect, and so takes time.
    #[inline(always)]
    pub fn is_effect(&self, index: usize) -> bool {
        self.roles[index].is_effect
    }

    /// Where the step at `index` ends: there, unless it opens a block.
    pub fn end_of(&self, index: usize) -> usize {
        (index..self.ops.len())
            .find(|&end| self.ops[end] == Op::End(index))
            .unwrap_or(index)
    }

    /// The blocks that the op at `index` opens, ends or lies in.
    pub fn blocks_at(&self, index: usize) -> impl Iterator<Item = Verb> {
        let start = move |&op: &Op| match op {
            Op::End(start) if start <= index => Some(start),
            Op::End(_) | Op::Step(_) => None,
        };
        self.ops[index..]
            .iter()
            .filter_map(start)
            .map(|start| self.verb(start))
    }

    /// Whether the op at `index` runs once for each record.
    pub fn is_per_record(&self, index: usize) -> bool {
        self.roles[index].is_per_record
    }

    /// Whether it does, and touches neither Kafka nor another thread.
    #[inline(always)]
    pub fn is_routine(&self, index: usize) -> bool {
        self.roles[index].is_routine
    }

    /// Whether a turn in which nothing throws is sure to have an action after this one.
    #[inline(always)]
    pub fn is_followed(&self, index: usize) -> bool {
        self.roles[index].is_followed
    }

    /// The first step that does something with a record: an effect, or else `each` itself.
    pub fn first_work(&self) -> StepName {
        let effect = (0..self.ops.len()).find(|&index| self.verb(index).effect().is_some());
        self.name_of(effect.unwrap_or(self.first_each))
    }

    /// The index of the step with this name.
    pub fn find(&self, step: StepName) -> Option<usize> {
        let verb = if step.verb == Verb::MarkSent {
            Verb::Relay
        } else {
            step.verb
        };
        (0..self.ops.len())
            .filter(|&index| self.ops[index] == Op::Step(verb))
            .nth(step.place.checked_sub(1)?)
    }

    /// The name of the step at `index`, or of the block that ends there.
    pub fn name_of(&self, index: usize) -> StepName {
        match self.ops[index] {
            Op::Step(verb) => StepName {
                verb,
                place: self.ops[..=index]
                    .iter()
                    .filter(|&&op| op == Op::Step(verb))
                    .count(),
            },
            Op::End(start) => self.name_of(start),
        }
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "";
        for (index, op) in self.ops.iter().enumerate() {
            match op {
                Op::Step(verb) if verb.is_block() => write!(f, "{gap}{}(", verb.name())?,
                Op::Step(_) => write!(f, "{gap}{}", self.step(index))?,
                Op::End(_) => f.write_str(")")?,
            }

            gap = if matches!(op, Op::Step(verb) if verb.is_block()) {
                ""
            } else {
                " "
            };
        }
        Ok(())
    }
}
