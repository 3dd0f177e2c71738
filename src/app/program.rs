//! A consumer's loop: its steps as written, and the flat form that runs.

use crate::base::{Limit, LoopFlaw, Problem, Trouble};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Charge,
    Email,
    Increment,
    Upsert,
}

impl Effect {
    pub const ALL: [Self; 4] = [Self::Charge, Self::Email, Self::Increment, Self::Upsert];

    /// Whether landing twice is the same as landing once.
    pub fn is_idempotent(self) -> bool {
        self == Self::Upsert
    }

    pub fn writes_table(self) -> bool {
        matches!(self, Self::Increment | Self::Upsert)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EffectSet(u8);

impl EffectSet {
    pub fn of(effects: impl Iterator<Item = Effect>) -> Self {
        Self(effects.fold(0, |bits, effect| bits | 1 << effect as u8))
    }

    pub fn has(self, effect: Effect) -> bool {
        self.0 & 1 << effect as u8 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Poll,
    Each,
    Commit,
    CommitRecord,
    Effect(Effect),
}

impl Verb {
    pub const ALL: [Self; 8] = [
        Self::Poll,
        Self::Each,
        Self::Commit,
        Self::CommitRecord,
        Self::Effect(Effect::Charge),
        Self::Effect(Effect::Email),
        Self::Effect(Effect::Increment),
        Self::Effect(Effect::Upsert),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Poll => "poll",
            Self::Each => "each",
            Self::Commit => "commit",
            Self::CommitRecord => "commit-record",
            Self::Effect(Effect::Charge) => "charge",
            Self::Effect(Effect::Email) => "email",
            Self::Effect(Effect::Increment) => "increment",
            Self::Effect(Effect::Upsert) => "upsert",
        }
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
        if self.place > 1 { write!(f, "@{}", self.place) } else { Ok(()) }
    }
}

/// A loop that makes sense.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    ops: Vec<Op>,
    poll: usize,
    first_each: usize,
    last_each: usize,
    commits_every_turn: bool,
}

impl Default for Program {
    fn default() -> Self {
        let ops = vec![Op::Step(Verb::Poll), Op::Step(Verb::Each), Op::Step(Verb::Effect(Effect::Charge)), Op::End(1)];
        Self { ops, poll: 0, first_each: 1, last_each: 1, commits_every_turn: false }
    }
}

impl Program {
    /// `None` ends the innermost block.
    pub fn new(steps: &[Option<Verb>]) -> Result<Self, Problem> {
        let flaw = |word: &str, flaw| Err(Problem::new(word, Trouble::Loop(flaw)));
        Limit::LoopSteps.check(steps.iter().flatten().count(), "loop")?;
        let (mut ops, mut poll, mut eaches, mut open) = (Vec::new(), None, Vec::new(), None);
        let mut commits_every_turn = false;
        for &step in steps {
            let Some(verb) = step else {
                let Some(start) = open.take() else { return flaw(")", LoopFlaw::Unbalanced) };
                ops.push(Op::End(start));
                continue;
            };
            match (verb, open) {
                (Verb::Poll | Verb::Each, Some(_)) => return flaw(verb.name(), LoopFlaw::InsideEach),
                (Verb::Poll, None) if poll.is_some() => return flaw(verb.name(), LoopFlaw::SecondPoll),
                (Verb::Poll, None) => poll = Some(ops.len()),
                (Verb::Each, None) => {
                    open = Some(ops.len());
                    eaches.push(ops.len());
                }
                (Verb::Commit, None) => commits_every_turn = true,
                (Verb::CommitRecord | Verb::Effect(_), None) => return flaw(verb.name(), LoopFlaw::NeedsEach),
                (_, Some(_)) => {}
            }
            ops.push(Op::Step(verb));
        }
        match (poll, eaches.first().zip(eaches.last())) {
            _ if open.is_some() => flaw("each", LoopFlaw::Unbalanced),
            (None, _) => flaw("loop", LoopFlaw::NoPoll),
            (_, None) => flaw("loop", LoopFlaw::NoEach),
            (Some(poll), Some((&first_each, _))) if first_each < poll => flaw("each", LoopFlaw::EachBeforePoll),
            (Some(poll), Some((&first_each, &last_each))) => {
                Ok(Self { ops, poll, first_each, last_each, commits_every_turn })
            }
        }
    }

    pub fn ops(&self) -> &[Op] {
        &self.ops
    }

    /// The form that `new` takes.
    pub fn steps(&self) -> Vec<Option<Verb>> {
        self.ops.iter().map(|&op| if let Op::Step(verb) = op { Some(verb) } else { None }).collect()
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

    pub fn commits(&self) -> bool {
        self.ops.iter().any(|op| matches!(op, Op::Step(Verb::Commit | Verb::CommitRecord)))
    }

    /// In the order in which one record meets them.
    pub fn effects(&self) -> impl Iterator<Item = Effect> {
        self.ops.iter().filter_map(|&op| if let Op::Step(Verb::Effect(effect)) = op { Some(effect) } else { None })
    }

    /// Whether the op at `index` runs once for each record.
    pub fn is_per_record(&self, index: usize) -> bool {
        self.ops[index..].iter().any(|&op| matches!(op, Op::End(start) if start <= index))
    }

    pub fn find(&self, step: StepName) -> Option<usize> {
        (0..self.ops.len()).filter(|&index| self.ops[index] == Op::Step(step.verb)).nth(step.place.checked_sub(1)?)
    }

    /// The name of the step at `index`, or of the block that ends there.
    pub fn name_of(&self, index: usize) -> StepName {
        match self.ops[index] {
            Op::Step(verb) => {
                StepName { verb, place: self.ops[..=index].iter().filter(|&&op| op == Op::Step(verb)).count() }
            }
            Op::End(start) => self.name_of(start),
        }
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "";
        for op in &self.ops {
            match op {
                Op::Step(Verb::Each) => write!(f, "{gap}each(")?,
                Op::Step(verb) => write!(f, "{gap}{}", verb.name())?,
                Op::End(_) => f.write_str(")")?,
            }
            gap = if *op == Op::Step(Verb::Each) { "" } else { " " };
        }
        Ok(())
    }
}
