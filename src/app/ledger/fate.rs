//! What can become of an event.

use super::slot::Slots;
use crate::base::listed_enum;

listed_enum! {
    /// What became of an event in one group.
    pub enum Fate {
        Once,
        Duplicated,
        Lost,
        Pending,
        /// An effect landed, though every copy is in an aborted transaction.
        Phantom,
        Aborted,
        DeadLettered,
        Compacted,
    }
}

impl Fate {
    /// The language's word for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Once => "once",
            Self::Duplicated => "duplicated",
            Self::Lost => "lost",
            Self::Pending => "pending",
            Self::Phantom => "phantom",
            Self::Aborted => "aborted",
            Self::DeadLettered => "dead-lettered",
            Self::Compacted => "compacted",
        }
    }
}

listed_enum! {
    /// The way in which an event was lost.
    pub enum Loss {
        /// The record is gone.
        Expired,
        /// The record is still in the log, behind the group.
        Skipped,
        /// It lies behind the group's first position, and was written before its first start. It is kept out of the money.
        BeforeGroupBegan,
    }
}

/// All that the tally needs to know of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Verdict {
    pub duplicated: bool,
    /// Its fate apart from that, if it has one.
    pub fate: Option<Fate>,
    /// With the effects that are missing: none if no loop has received it, and so the present loop decides.
    pub loss: Option<(Loss, Option<Slots>)>,
}

impl Verdict {
    pub fn fates(self) -> impl Iterator<Item = Fate> {
        let duplicated = self.duplicated.then_some(Fate::Duplicated);
        duplicated.into_iter().chain(self.fate)
    }
}
