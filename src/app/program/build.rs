//! From steps as written to a loop that can run, or to the reason why it makes no sense.

use super::{Op, Program, Role, Step, StepKind, Verb};
use crate::base::{Limit, LoopFlaw, Problem, Trouble};

impl Program {
    /// Checks the steps, among which `None` ends the innermost block.
    pub fn new(steps: &[Option<Step>]) -> Result<Self, Problem> {
        let flaw = |word: &str, flaw| Err(Problem::new(word, Trouble::Loop(flaw)));
        Limit::LoopSteps.check(steps.iter().flatten().count(), "loop")?;
        let mut ops = Vec::new();
        let mut roles: Vec<Role> = Vec::new();
        let mut details = Vec::new();
        let mut poll = None;
        let mut eaches = Vec::new();
        let mut commits_every_turn = false;
        let mut commits_done_every_turn = false;
        // The blocks that have yet to end, each with its index.
        let mut open: Vec<(usize, Verb)> = Vec::new();
        for step in steps {
            let Some(step) = step else {
                let Some((start, _)) = open.pop() else {
                    return flaw(")", LoopFlaw::Unbalanced);
                };
                ops.push(Op::End(start));
                roles.push(Role {
                    is_followed: false,
                    ..roles[start]
                });
                continue;
            };
            let verb = step.verb;
            if verb == Verb::MarkSent {
                return flaw(verb.name(), LoopFlaw::PartOfRelay);
            }
            if verb.takes_topic() && step.topic().is_none() {
                return flaw(verb.name(), LoopFlaw::NeedsTopic);
            }
            if let Some((_, block)) = open.iter().find(|&&(_, block)| !verb.fits_in(block)) {
                return flaw(verb.name(), LoopFlaw::Inside(block.name()));
            }
            let has_record = open.iter().any(|&(_, block)| block == Verb::Each);
            if verb.needs_record() && !has_record {
                return flaw(&step.word(), LoopFlaw::NeedsEach);
            }
            match verb.kind() {
                StepKind::Poll if poll.is_some() => return flaw(verb.name(), LoopFlaw::SecondPoll),
                StepKind::Poll => poll = Some(ops.len()),
                StepKind::Each => eaches.push(ops.len()),
                StepKind::Commit => {
                    commits_every_turn |= verb == Verb::Commit && !has_record;
                    commits_done_every_turn |= verb == Verb::CommitDone && !has_record;
                }
                StepKind::Publish
                | StepKind::Bookkeeping
                | StepKind::Relay
                | StepKind::Drain
                | StepKind::SkipIfSeen
                | StepKind::Operation(_)
                | StepKind::Db
                | StepKind::Async
                | StepKind::Txn => {}
            }
            if let Some(detail) = &step.detail {
                details.push((ops.len(), detail.clone()));
            }
            if verb.is_block() {
                open.push((ops.len(), verb));
            }
            ops.push(Op::Step(verb));
            let is_per_record = has_record || verb == Verb::Each;
            if verb == Verb::Each || (verb.kind() == StepKind::Commit && !has_record) {
                // No record passes over such a step.
                for role in &mut roles {
                    role.is_followed = true;
                }
            } else if let (StepKind::Operation(_), [.., Op::Step(Verb::Each), _]) =
                (verb.kind(), &ops[..])
            {
                roles[ops.len() - 2].is_followed = true;
            }
            roles.push(Role {
                verb,
                kind: verb.kind(),
                is_effect: verb.effect().is_some(),
                is_per_record,
                is_routine: is_per_record && verb.kind().is_local(),
                is_followed: false,
            });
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
                plain_end: plain_end(&ops),
                ops,
                details,
                poll,
                first_each,
                last_each,
                commits_every_turn,
                commits_done_every_turn,
                roles,
            }),
        }
    }
}

/// See `Program::plain_end`.
fn plain_end(ops: &[Op]) -> Option<usize> {
    let is_block = |op: &Op| matches!(op, Op::Step(verb) if verb.is_block());
    let is_operation =
        |op: &Op| matches!(op, Op::Step(verb) if matches!(verb.kind(), StepKind::Operation(_)));
    let start = ops.iter().position(is_block)?;
    let end = start
        + 1
        + ops[start + 1..]
            .iter()
            .take_while(|op| is_operation(op))
            .count();
    (ops[end] == Op::End(start) && !ops[end..].iter().any(is_block)).then_some(end)
}
