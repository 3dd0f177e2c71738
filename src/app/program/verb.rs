//! The kinds of step.

use super::{Effect, EffectKind};

/// The word that a step of a loop is written with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Poll,
    Each,
    Commit,
    CommitRecord,
    /// Commits the record's own offset, without the + 1.
    CommitOffset,
    /// Commits up to the first record whose work has not finished.
    CommitDone,
    /// librdkafka's `store_offsets`.
    Store,
    /// Spring's `Acknowledgment.acknowledge()`.
    Ack,
    Effect(Effect),
    /// An outside effect with the event's name as its idempotency key, or an upsert that leaves a later event's row alone.
    Guarded(Effect),
    SkipIfSeen,
    MarkSeen,
    /// Keeps the record's offset + 1 in the database.
    SaveOffset,
    /// Adds a row to the database that owes a `publish`.
    Outbox,
    /// Publishes each row of the outbox, and then marks it as sent.
    Relay,
    /// The second half of `relay`. A fault can name it, but a loop cannot.
    MarkSent,
    /// Waits for the workers.
    Drain,
    /// One database transaction around its inner steps.
    Db,
    /// Hands its inner steps to the workers' queue.
    Async,
    /// One Kafka transaction around its inner steps.
    Txn,
}

impl Verb {
    pub const CHARGE_ONCE: Self = Self::Guarded(Effect::CHARGE);
    pub const UPSERT_IF_NEWER: Self = Self::Guarded(Effect::UPSERT);

    /// Every built-in verb, in the order in which users see them.
    pub const ALL: [Self; 25] = [
        Self::Poll,
        Self::Each,
        Self::Commit,
        Self::CommitRecord,
        Self::Effect(Effect::CHARGE),
        Self::Effect(Effect::EMAIL),
        Self::Effect(Effect::INCREMENT),
        Self::Effect(Effect::UPSERT),
        Self::Effect(Effect::PUBLISH),
        Self::CHARGE_ONCE,
        Self::UPSERT_IF_NEWER,
        Self::SkipIfSeen,
        Self::MarkSeen,
        Self::Db,
        Self::Async,
        Self::Txn,
        Self::Drain,
        Self::CommitDone,
        Self::CommitOffset,
        Self::Store,
        Self::Ack,
        Self::SaveOffset,
        Self::Outbox,
        Self::Relay,
        Self::MarkSent,
    ];

    /// For a scenario's own effect this is only a built-in verb like it. `Step::word` has its name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Poll => "poll",
            Self::Each => "each",
            Self::Commit => "commit",
            Self::CommitRecord => "commit-record",
            Self::CommitOffset => "commit-offset",
            Self::CommitDone => "commit-done",
            Self::Store => "store",
            Self::Ack => "ack",
            Self::Effect(effect) => effect.kind.name(),
            Self::Guarded(effect) if effect.kind == EffectKind::Upsert => "upsert-if-newer",
            Self::Guarded(_) => "charge-once",
            Self::SkipIfSeen => "skip-if-seen",
            Self::MarkSeen => "mark-seen",
            Self::SaveOffset => "save-offset",
            Self::Outbox => "outbox",
            Self::Relay => "relay",
            Self::MarkSent => "mark-sent",
            Self::Drain => "drain",
            Self::Db => "db",
            Self::Async => "async",
            Self::Txn => "txn",
        }
    }

    /// How the engine runs it.
    #[inline(always)]
    pub fn kind(self) -> StepKind {
        match self {
            Self::Poll => StepKind::Poll,
            Self::Each => StepKind::Each,
            Self::Commit
            | Self::CommitRecord
            | Self::CommitOffset
            | Self::CommitDone
            | Self::Store
            | Self::Ack => StepKind::Commit,
            Self::SaveOffset | Self::Outbox => StepKind::Bookkeeping,
            Self::Relay | Self::MarkSent => StepKind::Relay,
            Self::Drain => StepKind::Drain,
            Self::Effect(Effect::PUBLISH) => StepKind::Publish,
            Self::Effect(effect) => StepKind::Operation(Operation::Land(effect)),
            Self::Guarded(effect) => StepKind::Operation(Operation::LandGuarded(effect)),
            Self::SkipIfSeen => StepKind::SkipIfSeen,
            Self::MarkSeen => StepKind::Operation(Operation::MarkSeen),
            Self::Db => StepKind::Db,
            Self::Async => StepKind::Async,
            Self::Txn => StepKind::Txn,
        }
    }

    /// To the ledger, a guarded effect and its plain form are one.
    pub fn effect(self) -> Option<Effect> {
        match self {
            Self::Effect(effect) | Self::Guarded(effect) => Some(effect),
            Self::Poll
            | Self::Each
            | Self::Commit
            | Self::CommitRecord
            | Self::CommitOffset
            | Self::CommitDone
            | Self::Store
            | Self::Ack
            | Self::SkipIfSeen
            | Self::MarkSeen
            | Self::SaveOffset
            | Self::Outbox
            | Self::Relay
            | Self::MarkSent
            | Self::Drain
            | Self::Db
            | Self::Async
            | Self::Txn => None,
        }
    }

    /// Whether it holds other steps.
    pub fn is_block(self) -> bool {
        match self.kind() {
            StepKind::Each | StepKind::Db | StepKind::Async | StepKind::Txn => true,
            StepKind::Poll
            | StepKind::Commit
            | StepKind::Publish
            | StepKind::SkipIfSeen
            | StepKind::Operation(_)
            | StepKind::Bookkeeping
            | StepKind::Relay
            | StepKind::Drain => false,
        }
    }

    /// Whether it is written with a topic, as in `publish:TOPIC`.
    pub fn takes_topic(self) -> bool {
        matches!(self, Self::Effect(Effect::PUBLISH) | Self::Outbox)
    }

    /// Whether it makes sense only inside `each`.
    pub fn needs_record(self) -> bool {
        match self {
            Self::Poll
            | Self::Each
            | Self::Commit
            | Self::CommitDone
            | Self::Relay
            | Self::MarkSent
            | Self::Drain
            | Self::Db
            | Self::Async
            | Self::Txn => false,
            Self::CommitRecord
            | Self::CommitOffset
            | Self::Store
            | Self::Ack
            | Self::SaveOffset
            | Self::Outbox
            | Self::Effect(_)
            | Self::Guarded(_)
            | Self::SkipIfSeen
            | Self::MarkSeen => true,
        }
    }

    /// Whether it may stand inside a block, at any depth.
    pub fn fits_in(self, block: Self) -> bool {
        match self {
            Self::Poll | Self::Relay | Self::MarkSent => false,
            // Only the polling thread knows the positions, and a worker would wait for itself.
            Self::Commit | Self::Drain => block != Self::Async,
            Self::CommitDone => block != Self::Async && block != Self::Txn,
            // A transaction belongs to the thread that began it.
            Self::Txn => block != Self::Async && block != self,
            Self::Async => block == Self::Each,
            Self::Each | Self::Db => self != block,
            Self::CommitRecord
            | Self::CommitOffset
            | Self::Store
            | Self::Ack
            | Self::SaveOffset
            | Self::Outbox
            | Self::Effect(_)
            | Self::Guarded(_)
            | Self::SkipIfSeen
            | Self::MarkSeen => true,
        }
    }
}

/// The ways in which the engine runs a step. Every place that runs one matches this in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Poll,
    Each,
    /// Tells the client how far the application has got.
    Commit,
    Publish,
    SkipIfSeen,
    Operation(Operation),
    /// A database write that is no effect of the event: its offset, or its row in the outbox.
    Bookkeeping,
    Relay,
    Drain,
    Db,
    Async,
    Txn,
}

impl StepKind {
    /// Whether it touches neither Kafka nor another thread.
    pub(super) fn is_local(self) -> bool {
        match self {
            Self::Each | Self::SkipIfSeen | Self::Operation(_) | Self::Db => true,
            Self::Poll
            | Self::Commit
            | Self::Publish
            | Self::Async
            | Self::Txn
            | Self::Bookkeeping
            | Self::Relay
            | Self::Drain => false,
        }
    }
}

/// A step that acts on one event, in the database or the outside world. `Application::perform` runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Land(Effect),
    LandGuarded(Effect),
    MarkSeen,
}

impl Operation {
    /// Whether a `db` block holds it back until the block commits.
    pub fn writes_database(self) -> bool {
        match self {
            Self::Land(effect) | Self::LandGuarded(effect) => effect.writes_table(),
            Self::MarkSeen => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rust cannot list an enum's variants, so this reads them from the source.
    #[test]
    fn all_has_every_verb_and_effect() {
        let source = syn::parse_file(include_str!("verb.rs")).unwrap();
        let mut declared = Vec::new();
        for effect in EffectKind::ALL.map(Effect::built_in) {
            declared.push(format!("Effect({effect:?})"));
            declared.extend(
                effect
                    .guard_suffix()
                    .map(|_| format!("Guarded({effect:?})")),
            );
        }
        for item in source.items {
            if let syn::Item::Enum(item) = item
                && item.ident == "Verb"
            {
                let plain = item
                    .variants
                    .iter()
                    .filter(|variant| variant.fields.is_empty());
                declared.extend(plain.map(|variant| variant.ident.to_string()));
            }
        }
        let mut listed = Verb::ALL.map(|verb| format!("{verb:?}"));
        declared.sort();
        listed.sort();
        assert_eq!(declared, listed);
    }
}
