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
}

/// A loop's steps, among which `None` ends a block.
type Steps = Vec<Option<Step>>;

const COMMITS: [Verb; 2] = [Verb::Commit, Verb::CommitRecord];

impl LoopEdit {
    /// The loop with this change, or the same loop if the change makes no sense for it.
    pub fn apply(self, program: &Program) -> Program {
        self.edited(program).unwrap_or_else(|| program.clone())
    }

    /// Whether it changes when the loop commits, and nothing else.
    pub fn moves_commit(self) -> bool {
        matches!(
            self,
            Self::CommitAfterWork | Self::CommitAfterEachRecord | Self::CommitBeforeEachRecord
        )
    }

    fn edited(self, program: &Program) -> Option<Program> {
        let is_transactional = program.has(Verb::Txn);
        let steps = match self {
            Self::NoWorker => return without(program, &[Verb::Async]),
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
            Self::NoRepeatedEffect => each_effect_once(program),
            Self::IdempotencyKey => guarded(program, Effect::Charge, Verb::ChargeOnce),
            Self::NewerOnly => guarded(program, Effect::Upsert, Verb::UpsertIfNewer),
            Self::SeenTable => with_seen_table(program)?,
            Self::Transaction if is_transactional => return None,
            Self::Transaction => {
                program.outputs().next()?;
                let bare = without(program, &[Verb::Commit, Verb::CommitRecord, Verb::Async])?;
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

/// Puts the guarded form of an effect in the place of the plain one.
fn guarded(program: &Program, effect: Effect, guard: Verb) -> Steps {
    let mut steps = program.steps();
    for step in steps.iter_mut().flatten() {
        if step.verb == Verb::Effect(effect) {
            step.verb = guard;
        }
    }
    steps
}

/// Marks an event after its last effect, and in the same database transaction as its table writes.
fn with_seen_table(program: &Program) -> Option<Steps> {
    program.effects().find(|effect| !effect.is_idempotent())?;
    let mut bare = without(program, &[Verb::SkipIfSeen, Verb::MarkSeen, Verb::Db])?;
    // A record that is skipped would miss its own commit.
    if bare.has(Verb::CommitRecord) {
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
