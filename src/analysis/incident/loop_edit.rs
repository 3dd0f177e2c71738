//! Changes to a loop that keep its effects.

use crate::app::program::{Effect, Program, Step, Verb};

/// One change to whatever loop a consumer has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopEdit {
    /// The polling thread does the work itself.
    NoWorker,
    CommitAfterWork,
    CommitAfterEachRecord,
    CommitBeforeEachRecord,
    /// An effect that the loop has twice is kept once.
    NoRepeatedEffect,
    IdempotencyKey,
    NewerOnly,
    SeenTable,
    /// The publishes and the commit are one Kafka transaction.
    Transaction,
    /// `commit-offset` gets its + 1.
    NextOffset,
    /// Only the polling thread commits, and only what the workers have finished.
    CommitDone,
    /// The offset is saved in the same database transaction as the work.
    OffsetWithWork,
    /// A `publish` becomes a row of the outbox, in the same database transaction as the work.
    Outbox,
    /// The outbox gets a `relay`.
    Relay,
    /// Spring's listener acknowledges each record after its work.
    Acknowledge,
}

/// A loop's steps, among which `None` ends a block.
type Steps = Vec<Option<Step>>;

const COMMITS: [Verb; 4] = [
    Verb::Commit,
    Verb::CommitRecord,
    Verb::CommitOffset,
    Verb::CommitDone,
];

impl LoopEdit {
    /// The loop with this change, or the same loop if the change makes no sense for it.
    pub fn apply(self, program: &Program) -> Program {
        self.edited(program).unwrap_or_else(|| program.clone())
    }

    /// Whether it changes when the loop commits, and nothing else.
    pub fn moves_commit(self) -> bool {
        matches!(
            self,
            Self::CommitAfterWork
                | Self::CommitAfterEachRecord
                | Self::CommitBeforeEachRecord
                | Self::NextOffset
                | Self::CommitDone
                | Self::Relay
                | Self::Acknowledge
        )
    }

    fn edited(self, program: &Program) -> Option<Program> {
        let is_transactional = program.has(Verb::Txn);
        let steps = match self {
            Self::NoWorker => return without(program, &[Verb::Async, Verb::Drain]),
            // A transaction's commit has to stay inside it.
            Self::CommitAfterWork | Self::CommitAfterEachRecord | Self::CommitBeforeEachRecord
                if is_transactional =>
            {
                return None;
            }
            Self::CommitAfterWork => {
                let mut steps = without(program, &COMMITS)?.steps();
                steps.push(step(Verb::Commit));
                steps
            }
            Self::CommitAfterEachRecord => {
                let bare = without(program, &COMMITS)?;
                let mut steps = bare.steps();
                steps.insert(bare.end_of(bare.last_each()), step(Verb::CommitRecord));
                steps
            }
            Self::CommitBeforeEachRecord => {
                let bare = without(program, &COMMITS)?;
                let mut steps = bare.steps();
                steps.insert(bare.first_each() + 1, step(Verb::CommitRecord));
                steps
            }
            Self::NextOffset => replaced(program, Verb::CommitOffset, Verb::CommitRecord),
            Self::CommitDone => {
                program.has(Verb::Async).then_some(())?;
                let mut steps = without(&without(program, &COMMITS)?, &[Verb::Store])?.steps();
                steps.push(step(Verb::CommitDone));
                steps
            }
            Self::OffsetWithWork if program.has(Verb::SaveOffset) => {
                in_one_transaction(program, Some(Verb::SaveOffset))?
            }
            Self::Outbox
                if program.has(Verb::Db)
                    && !is_transactional
                    && program.has(Verb::Effect(Effect::PUBLISH)) =>
            {
                let boxed = Program::new(&replaced(
                    program,
                    Verb::Effect(Effect::PUBLISH),
                    Verb::Outbox,
                ))
                .ok()?;
                return Some(
                    Self::Relay.apply(&Program::new(&in_one_transaction(&boxed, None)?).ok()?),
                );
            }
            Self::Relay if program.has(Verb::Outbox) && program.relay().is_none() => {
                [program.steps(), vec![step(Verb::Relay)]].concat()
            }
            Self::Acknowledge => {
                let bare = without(program, &[Verb::Ack, Verb::Async])?;
                let mut steps = bare.steps();
                steps.insert(bare.end_of(bare.last_each()), step(Verb::Ack));
                steps
            }
            Self::OffsetWithWork | Self::Outbox | Self::Relay => return None,
            Self::NoRepeatedEffect => each_effect_once(program),
            Self::IdempotencyKey => guarded(program, |effect| !effect.writes_table()),
            Self::NewerOnly => guarded(program, Effect::writes_table),
            Self::SeenTable => with_seen_table(program)?,
            Self::Transaction if is_transactional => return None,
            Self::Transaction => {
                program.has(Verb::Effect(Effect::PUBLISH)).then_some(())?;
                let bare = without(&without(program, &COMMITS)?, &[Verb::Async, Verb::Drain])?;
                let mut steps = bare.steps();
                steps.insert(bare.poll() + 1, step(Verb::Txn));
                steps.extend([step(Verb::Commit), None]);
                steps
            }
        };
        Program::new(&steps).ok()
    }
}

fn step(verb: Verb) -> Option<Step> {
    Some(verb.into())
}

/// Takes out these steps. Of a block, what is inside it stays.
fn without(program: &Program, verbs: &[Verb]) -> Option<Program> {
    let mut steps = Steps::new();
    for (index, step) in program.steps().into_iter().enumerate() {
        if !verbs.contains(&program.verb(index)) {
            steps.push(step);
        }
    }
    Program::new(&steps).ok()
}

fn each_effect_once(program: &Program) -> Steps {
    let mut steps = Steps::new();
    for step in program.steps() {
        let is_effect = step.as_ref().is_some_and(|it| it.verb.effect().is_some());
        if !is_effect || !steps.contains(&step) {
            steps.push(step);
        }
    }
    steps
}

fn replaced(program: &Program, old: Verb, new: Verb) -> Steps {
    let mut steps = program.steps();
    for step in steps.iter_mut().flatten() {
        if step.verb == old {
            step.verb = new;
        }
    }
    steps
}

/// Guards those of the chosen effects that can be.
fn guarded(program: &Program, is_chosen: fn(Effect) -> bool) -> Steps {
    let mut steps = program.steps();
    for step in steps.iter_mut().flatten() {
        if let Verb::Effect(effect) = step.verb
            && is_chosen(effect)
            && effect.guard_suffix().is_some()
        {
            step.verb = Verb::Guarded(effect);
        }
    }
    steps
}

/// Marks an event after its last effect, and in the same database transaction as its table writes.
fn with_seen_table(program: &Program) -> Option<Steps> {
    program.effects().find(|effect| !effect.is_idempotent())?;
    let mut bare = without(program, &[Verb::SkipIfSeen, Verb::MarkSeen, Verb::Db])?;
    // A record that is skipped would miss its own commit.
    if bare.has(Verb::CommitRecord) || bare.has(Verb::CommitOffset) {
        bare = LoopEdit::CommitAfterWork.apply(&bare);
    }
    let mut steps = Steps::new();
    let has_database = bare.effects().any(Effect::writes_table);
    for (index, own) in bare.steps().into_iter().enumerate() {
        let is_each = bare.verb(index) == Verb::Each;
        let opens = own.is_some();
        if is_each && !opens {
            if index == bare.end_of(bare.last_each()) {
                steps.push(step(Verb::MarkSeen));
            }
            if has_database {
                steps.push(None);
            }
        }
        steps.push(own);
        if is_each && opens {
            if has_database {
                steps.push(step(Verb::Db));
            }
            steps.push(step(Verb::SkipIfSeen));
        }
    }
    Some(steps)
}

/// Puts all that the last `each` does in one database transaction, with the step `last` at its end. A commit of the
/// record comes after that.
fn in_one_transaction(program: &Program, last: Option<Verb>) -> Option<Steps> {
    let moved: Vec<Verb> = [Verb::Db, Verb::CommitRecord]
        .into_iter()
        .chain(last)
        .collect();
    let bare = without(program, &moved)?;
    let mut steps = bare.steps();
    let commit = program
        .has(Verb::CommitRecord)
        .then(|| step(Verb::CommitRecord));
    let end = bare.end_of(bare.last_each());
    steps.splice(
        end..end,
        last.map(step).into_iter().chain([None]).chain(commit),
    );
    steps.insert(bare.last_each() + 1, step(Verb::Db));
    Some(steps)
}
