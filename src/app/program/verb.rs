//! The kinds of step, and the effects that some of them have.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Charge,
    Email,
    Increment,
    Upsert,
    Publish,
}

impl Effect {
    pub const ALL: [Self; 5] = [
        Self::Charge,
        Self::Email,
        Self::Increment,
        Self::Upsert,
        Self::Publish,
    ];

    /// Whether landing twice is the same as landing once.
    pub fn is_idempotent(self) -> bool {
        self == Self::Upsert
    }

    pub fn writes_table(self) -> bool {
        matches!(self, Self::Increment | Self::Upsert)
    }
}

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

    /// To the ledger, a guarded effect and its plain form are one.
    pub fn effect(self) -> Option<Effect> {
        match self {
            Self::Effect(effect) => Some(effect),
            Self::ChargeOnce => Some(Effect::Charge),
            Self::UpsertIfNewer => Some(Effect::Upsert),
            _ => None,
        }
    }

    pub fn is_block(self) -> bool {
        matches!(self, Self::Each | Self::Db | Self::Async | Self::Txn)
    }

    pub fn needs_record(self) -> bool {
        !self.is_block() && !matches!(self, Self::Poll | Self::Commit)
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
            _ => self != block,
        }
    }
}
