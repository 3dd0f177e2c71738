//! The most that a scenario may ask for. `docs/language.md` lists the figures, and `docs/authoring.md` a lesson's.

use super::{Problem, Trouble};

/// Something of which a scenario or a lesson may have only so much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Records,
    /// Records times declared groups, since each group keeps a ledger.
    LedgerEntries,
    /// Of one event, over all topics. A topic that feeds itself meets this first.
    Copies,
    /// The topics that one group's loops publish to.
    Outputs,
    /// A scenario's own effects of one kind.
    OwnEffects,
    TransactionalIds,
    Topics,
    /// Over all topics.
    Partitions,
    Groups,
    Consumers,
    ArmedFaults,
    /// Since the broker started.
    Years,
    /// Actions, over the whole scenario.
    Steps,
    ProofDepth,
    ProofRecords,
    LoopSteps,
    Nesting,
    TextBytes,
    Commands,
    Variables,
    /// The ways in which all switches can stand together.
    Positions,
    /// Of one text for the importer.
    PastedLines,
    LinkBytes,
    LessonBytes,
    LessonSteps,
    /// Choices or goals, in one step.
    LessonChecks,
    /// A lesson's sets of numbers.
    Variants,
    Files,
    /// Over all files.
    FileBytes,
    /// What tools read and print, over the whole scenario.
    ToolBytes,
}

impl Limit {
    /// The largest amount allowed.
    pub const fn most(self) -> u64 {
        match self {
            Self::Records => 2_000_000,
            Self::LedgerEntries => 8_000_000,
            Self::Topics | Self::Groups | Self::Consumers => 32,
            Self::Copies => 50_000,
            Self::Outputs => 3,
            Self::TransactionalIds => 200,
            Self::Partitions | Self::Variables => 256,
            Self::ArmedFaults | Self::Years => 100,
            Self::Steps => 20_000_000,
            Self::LoopSteps => 32,
            Self::Nesting => 4,
            Self::ProofDepth | Self::OwnEffects => 6,
            Self::ProofRecords => 20,
            Self::Files | Self::Positions => 64,
            Self::ToolBytes => 64 << 20,
            Self::TextBytes | Self::FileBytes => 1 << 20,
            Self::Commands => 20_000,
            Self::PastedLines => 10_000,
            Self::LinkBytes | Self::LessonBytes => 64 << 10,
            Self::LessonSteps => 20,
            Self::LessonChecks => 9,
            Self::Variants => 256,
        }
    }

    /// Refuses `amount` if it is past the limit, blaming `word`.
    pub fn check(self, amount: impl TryInto<u64>, word: &str) -> Result<(), Problem> {
        match amount.try_into() {
            Ok(amount) if amount <= self.most() => Ok(()),
            _ => Err(Problem::new(word, Trouble::Past(self))),
        }
    }
}
