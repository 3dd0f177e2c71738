//! A consumer's loop: its steps as written, and the flat form that runs.

mod verb;

pub use verb::{Effect, Verb};

use crate::base::{Limit, LoopFlaw, Problem, Trouble};
use std::fmt;
use std::sync::Arc;

/// A step as written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub verb: Verb,
    /// Where a `publish` writes. Not an `Rc`, since the page keeps a loop in a signal.
    pub topic: Option<Arc<str>>,
}

impl From<Verb> for Step {
    fn from(verb: Verb) -> Self {
        Self { verb, topic: None }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.verb.name())?;
        self.topic
            .as_ref()
            .map_or(Ok(()), |topic| write!(f, ":{topic}"))
    }
}

/// A step, or the end of the block that the step at this index opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Step(Verb),
    End(usize),
}

/// Names one step of a loop: `commit`, or `commit@2` for its second place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepName {
    pub verb: Verb,
    pub place: usize,
}

impl fmt::Display for StepName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.verb.name())?;
        if self.place > 1 {
            write!(f, "@{}", self.place)
        } else {
            Ok(())
        }
    }
}

/// A loop that makes sense.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    ops: Vec<Op>,
    /// Each `publish`, by its index, with its topic.
    outputs: Vec<(usize, Arc<str>)>,
    poll: usize,
    first_each: usize,
    last_each: usize,
    commits_every_turn: bool,
    /// By op: its verb, or that of the block that it ends, and whether it runs once for each record.
    roles: Vec<(Verb, bool)>,
}

impl Default for Program {
    fn default() -> Self {
        let steps = [
            Some(Verb::Poll),
            Some(Verb::Each),
            Some(Verb::Effect(Effect::Charge)),
            None,
        ];
        Self::new(&steps.map(|verb| verb.map(Step::from))).expect("this loop makes sense")
    }
}

impl Program {
    /// `None` ends the innermost block.
    pub fn new(steps: &[Option<Step>]) -> Result<Self, Problem> {
        let flaw = |word: &str, flaw| Err(Problem::new(word, Trouble::Loop(flaw)));
        Limit::LoopSteps.check(steps.iter().flatten().count(), "loop")?;
        let (mut ops, mut outputs, mut poll, mut eaches) =
            (Vec::new(), Vec::new(), None, Vec::new());
        let (mut open, mut commits_every_turn, mut roles) =
            (Vec::<(usize, Verb)>::new(), false, Vec::new());
        for step in steps {
            let &Some(Step { verb, ref topic }) = step else {
                let Some((start, _)) = open.pop() else {
                    return flaw(")", LoopFlaw::Unbalanced);
                };
                ops.push(Op::End(start));
                roles.push(roles[start]);
                continue;
            };
            if let Some((_, block)) = open.iter().find(|&&(_, block)| !verb.fits_in(block)) {
                return flaw(verb.name(), LoopFlaw::Inside(block.name()));
            }
            let has_record = open.iter().any(|&(_, block)| block == Verb::Each);
            match verb {
                Verb::Poll if poll.is_some() => return flaw(verb.name(), LoopFlaw::SecondPoll),
                Verb::Poll => poll = Some(ops.len()),
                Verb::Each => eaches.push(ops.len()),
                Verb::Commit if !has_record => commits_every_turn = true,
                _ if verb.needs_record() && !has_record => {
                    return flaw(verb.name(), LoopFlaw::NeedsEach);
                }
                _ => {}
            }
            if verb == Verb::Effect(Effect::Publish) && topic.is_none() {
                return flaw(verb.name(), LoopFlaw::NeedsTopic);
            }
            outputs.extend(topic.clone().map(|topic| (ops.len(), topic)));
            open.extend(verb.is_block().then_some((ops.len(), verb)));
            ops.push(Op::Step(verb));
            roles.push((verb, has_record || verb == Verb::Each));
        }
        if let Some((_, block)) = open.pop() {
            return flaw(block.name(), LoopFlaw::Unbalanced);
        }
        match (poll, eaches.first().zip(eaches.last())) {
            (None, _) => flaw("loop", LoopFlaw::NoPoll),
            (_, None) => flaw("loop", LoopFlaw::NoEach),
            (Some(poll), Some((&first_each, _))) if first_each < poll => {
                flaw("each", LoopFlaw::EachBeforePoll)
            }
            (Some(poll), Some((&first_each, &last_each))) => Ok(Self {
                ops,
                outputs,
                poll,
                first_each,
                last_each,
                commits_every_turn,
                roles,
            }),
        }
    }

    pub fn ops(&self) -> &[Op] {
        &self.ops
    }

    /// The form that `new` takes.
    pub fn steps(&self) -> Vec<Option<Step>> {
        let step = |(index, &op): (usize, &Op)| match op {
            Op::Step(verb) => Some(Step {
                verb,
                topic: self.output(index).cloned(),
            }),
            Op::End(_) => None,
        };
        self.ops.iter().enumerate().map(step).collect()
    }

    /// The topic that the step at `index` publishes to.
    pub fn output(&self, index: usize) -> Option<&Arc<str>> {
        self.outputs
            .iter()
            .find(|(at, _)| *at == index)
            .map(|(_, topic)| topic)
    }

    pub fn outputs(&self) -> impl Iterator<Item = &Arc<str>> {
        self.outputs.iter().map(|(_, topic)| topic)
    }

    /// The name of the `place`th step that publishes to this topic.
    pub fn publisher(&self, topic: &str, place: usize) -> Option<StepName> {
        let (index, _) = self
            .outputs
            .iter()
            .filter(|(_, own)| &**own == topic)
            .nth(place.checked_sub(1)?)?;
        Some(self.name_of(*index))
    }

    pub fn poll(&self) -> usize {
        self.poll
    }

    pub fn first_each(&self) -> usize {
        self.first_each
    }

    pub fn last_each(&self) -> usize {
        self.last_each
    }

    /// Whether it commits even after an empty poll.
    pub fn commits_every_turn(&self) -> bool {
        self.commits_every_turn
    }

    pub fn has(&self, verb: Verb) -> bool {
        self.ops.contains(&Op::Step(verb))
    }

    pub fn commits(&self) -> bool {
        self.has(Verb::Commit) || self.has(Verb::CommitRecord)
    }

    /// In the order in which one record meets them.
    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        self.ops.iter().filter_map(|&op| {
            if let Op::Step(verb) = op {
                verb.effect()
            } else {
                None
            }
        })
    }

    /// The verb of the step at `index`, or of the block that ends there.
    #[inline(always)]
    pub fn verb(&self, index: usize) -> Verb {
        self.roles[index].0
    }

    /// Where the step at `index` ends: there, unless it opens a block.
    pub fn end_of(&self, index: usize) -> usize {
        (index..self.ops.len())
            .find(|&end| self.ops[end] == Op::End(index))
            .unwrap_or(index)
    }

    /// The blocks that the op at `index` opens, ends or lies in.
    pub fn blocks_at(&self, index: usize) -> impl Iterator<Item = Verb> {
        let start = move |&op: &Op| {
            if let Op::End(start) = op {
                (start <= index).then_some(start)
            } else {
                None
            }
        };
        self.ops[index..]
            .iter()
            .filter_map(start)
            .map(|start| self.verb(start))
    }

    /// Whether the op at `index` runs once for each record.
    pub fn is_per_record(&self, index: usize) -> bool {
        self.roles[index].1
    }

    /// Whether it does, and touches neither Kafka nor another thread.
    #[inline(always)]
    pub fn is_routine(&self, index: usize) -> bool {
        use Verb::{Async, Commit, CommitRecord, Txn};
        let (verb, is_per_record) = self.roles[index];
        is_per_record
            && !matches!(
                verb,
                Commit | CommitRecord | Txn | Async | Verb::Effect(Effect::Publish)
            )
    }

    /// The first step that does something with a record: an effect, or else `each` itself.
    pub fn first_work(&self) -> StepName {
        self.name_of(
            (0..self.ops.len())
                .find(|&index| self.verb(index).effect().is_some())
                .unwrap_or(self.first_each),
        )
    }

    pub fn find(&self, step: StepName) -> Option<usize> {
        (0..self.ops.len())
            .filter(|&index| self.ops[index] == Op::Step(step.verb))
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
                Op::Step(verb) => write!(f, "{gap}{}", verb.name())?,
                Op::End(_) => f.write_str(")")?,
            }
            self.output(index)
                .map_or(Ok(()), |topic| write!(f, ":{topic}"))?;
            gap = if matches!(op, Op::Step(verb) if verb.is_block()) {
                ""
            } else {
                " "
            };
        }
        Ok(())
    }
}
