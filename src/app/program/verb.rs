//! The kinds of step, and the effects that some of them have.

use crate::base::listed_enum;

listed_enum! {
    /// What handling an event leaves behind, and the ledger counts.
    pub enum Effect {
        Charge,
        Email,
        Increment,
        Upsert,
        Publish,
    }
}

impl Effect {
    /// Whether landing twice is the same as landing once.
    pub fn is_idempotent(self) -> bool {
        match self {
            Self::Upsert => true,
            Self::Charge | Self::Email | Self::Increment | Self::Publish => false,
        }
    }

    /// Whether it does harm by landing for the `nth` time.
    pub(crate) fn is_duplicate(self, nth: u16) -> bool {
        nth > 1 && !self.is_idempotent()
    }

    pub fn writes_table(self) -> bool {
        match self {
            Self::Increment | Self::Upsert => true,
            Self::Charge | Self::Email | Self::Publish => false,
        }
    }
}

/// The word that a step of a loop is written with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Poll,
    Each,
    Commit,
    CommitRecord,
    Effect(Effect),
    /// A charge with the event's name as its idempotency key.
    ChargeOnce,
    /// An upsert that leaves a later event's row alone.
    UpsertIfNewer,
    SkipIfSeen,
    MarkSeen,
    /// One database transaction around its inner steps.
    Db,
    /// Hands its inner steps to a worker's queue.
    Async,
    /// One Kafka transaction around its inner steps.
    Txn,
}

impl Verb {
    /// Every verb, in the order in which users see them. The parser knows only these.
    pub const ALL: [Self; 16] = [
        Self::Poll,
        Self::Each,
        Self::Commit,
        Self::CommitRecord,
        Self::Effect(Effect::Charge),
        Self::Effect(Effect::Email),
        Self::Effect(Effect::Increment),
        Self::Effect(Effect::Upsert),
        Self::Effect(Effect::Publish),
        Self::ChargeOnce,
        Self::UpsertIfNewer,
        Self::SkipIfSeen,
        Self::MarkSeen,
        Self::Db,
        Self::Async,
        Self::Txn,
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
            Self::Effect(Effect::Publish) => "publish",
            Self::ChargeOnce => "charge-once",
            Self::UpsertIfNewer => "upsert-if-newer",
            Self::SkipIfSeen => "skip-if-seen",
            Self::MarkSeen => "mark-seen",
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
            Self::Commit | Self::CommitRecord => StepKind::Commit,
            Self::Effect(Effect::Charge) => StepKind::Operation(Operation::Charge),
            Self::Effect(Effect::Email) => StepKind::Operation(Operation::Email),
            Self::Effect(Effect::Increment) => StepKind::Operation(Operation::Increment),
            Self::Effect(Effect::Upsert) => StepKind::Operation(Operation::Upsert),
            Self::Effect(Effect::Publish) => StepKind::Publish,
            Self::ChargeOnce => StepKind::Operation(Operation::ChargeOnce),
            Self::UpsertIfNewer => StepKind::Operation(Operation::UpsertIfNewer),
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
            Self::Effect(effect) => Some(effect),
            Self::ChargeOnce => Some(Effect::Charge),
            Self::UpsertIfNewer => Some(Effect::Upsert),
            Self::Poll
            | Self::Each
            | Self::Commit
            | Self::CommitRecord
            | Self::SkipIfSeen
            | Self::MarkSeen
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
            | StepKind::Operation(_) => false,
        }
    }

    /// Whether it makes sense only inside `each`.
    pub fn needs_record(self) -> bool {
        match self {
            Self::Poll | Self::Each | Self::Commit | Self::Db | Self::Async | Self::Txn => false,
            Self::CommitRecord
            | Self::Effect(_)
            | Self::ChargeOnce
            | Self::UpsertIfNewer
            | Self::SkipIfSeen
            | Self::MarkSeen => true,
        }
    }

    /// Whether it may stand inside a block, at any depth.
    pub fn fits_in(self, block: Self) -> bool {
        match self {
            Self::Poll => false,
            // A `KafkaConsumer` may be used by one thread only.
            Self::Commit | Self::CommitRecord => block != Self::Async,
            // A transaction belongs to the thread that began it.
            Self::Txn => block != Self::Async && block != self,
            Self::Async => block == Self::Each,
            Self::Each | Self::Db => self != block,
            Self::Effect(_)
            | Self::ChargeOnce
            | Self::UpsertIfNewer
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
    /// Of the positions, or of one record.
    Commit,
    Publish,
    SkipIfSeen,
    Operation(Operation),
    Db,
    Async,
    Txn,
}

/// A step that acts on one event, in the database or the outside world. `Application::perform` runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Charge,
    ChargeOnce,
    Email,
    Increment,
    Upsert,
    UpsertIfNewer,
    MarkSeen,
}

impl Operation {
    /// Whether a `db` block holds it back until the block commits.
    pub fn writes_database(self) -> bool {
        match self {
            Self::Increment | Self::Upsert | Self::UpsertIfNewer | Self::MarkSeen => true,
            Self::Charge | Self::ChargeOnce | Self::Email => false,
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
        let mut declared = Vec::from(Effect::ALL.map(|effect| format!("Effect({effect:?})")));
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
