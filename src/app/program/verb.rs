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
    /// Commits the record's own offset, without the + 1.
    CommitOffset,
    /// Commits up to the first record whose work has not finished.
    CommitDone,
    /// librdkafka's `store_offsets`.
    Store,
    /// Spring's `Acknowledgment.acknowledge()`.
    Ack,
    Effect(Effect),
    /// A charge with the event's name as its idempotency key.
    ChargeOnce,
    /// An upsert that leaves a later event's row alone.
    UpsertIfNewer,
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
    /// Every verb, in the order in which users see them. The parser knows only these.
    pub const ALL: [Self; 25] = [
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
            Self::Effect(Effect::Charge) => "charge",
            Self::Effect(Effect::Email) => "email",
            Self::Effect(Effect::Increment) => "increment",
            Self::Effect(Effect::Upsert) => "upsert",
            Self::Effect(Effect::Publish) => "publish",
            Self::ChargeOnce => "charge-once",
            Self::UpsertIfNewer => "upsert-if-newer",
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
        matches!(self, Self::Effect(Effect::Publish) | Self::Outbox)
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
            | Self::ChargeOnce
            | Self::UpsertIfNewer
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
