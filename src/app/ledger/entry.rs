//! One event's line in the ledger, and the fate that follows from it.

use crate::app::program::{Effect, EffectSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Once,
    Duplicated,
    Pending,
    Lost,
}

impl Fate {
    pub const ALL: [Self; 4] = [Self::Once, Self::Duplicated, Self::Lost, Self::Pending];

    pub fn name(self) -> &'static str {
        match self {
            Self::Once => "once",
            Self::Duplicated => "duplicated",
            Self::Pending => "pending",
            Self::Lost => "lost",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The record is gone.
    Expired,
    /// The record is still in the log, behind the group.
    Skipped,
    /// It lies behind the group's first position. It is kept out of the money.
    BeforeGroupBegan,
}

impl Loss {
    pub const ALL: [Self; 3] = [Self::Expired, Self::Skipped, Self::BeforeGroupBegan];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// By effect.
    pub(super) landed: [u16; Effect::ALL.len()],
    /// Counts from 1 into the ledger's loops; 0 until a poll returns the event.
    pub(super) last_loop: u16,
    pub(super) owed: EffectSet,
    /// How often it reached `each`.
    pub(super) deliveries: u8,
    /// Its copies on topics that the group reads. The next three count some of these.
    pub(super) copies: u8,
    /// Still in the log.
    pub(super) kept: u8,
    /// Still in the log, and not behind the group.
    pub(super) ahead: u8,
    /// Behind the group's first position.
    pub(super) early: u8,
    /// Threads and queued tasks that have it in memory. Every rebalance can queue it once more.
    pub(super) holds: u32,
    /// Its copies that are deleted, but in a live consumer's fetch buffer.
    pub(super) fetched: u8,
}

/// All that the tally needs to know of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Standing {
    pub duplicated: bool,
    pub work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Work {
    /// The group does not read the event.
    Nothing,
    Done,
    Pending,
    /// `missing` is none if no loop has received it, and so the present loop decides.
    Lost {
        loss: Loss,
        missing: Option<EffectSet>,
    },
}

impl Standing {
    pub fn loss(self) -> Option<Loss> {
        if let Work::Lost { loss, .. } = self.work { Some(loss) } else { None }
    }
}

impl Entry {
    /// How often the effect has landed.
    pub fn times(&self, effect: Effect) -> u16 {
        self.landed[effect as usize]
    }

    /// How often the most repeated effect has landed, upserts aside.
    pub fn most_times(&self) -> u16 {
        Effect::ALL
            .into_iter()
            .filter(|effect| !effect.is_idempotent())
            .map(|effect| self.times(effect))
            .fold(0, u16::max)
    }

    pub fn is_redelivered(&self) -> bool {
        self.deliveries > 1
    }

    pub fn loss(&self) -> Option<Loss> {
        self.standing().loss()
    }

    /// An event with several effects can be duplicated and have another fate too.
    pub fn has(&self, fate: Fate) -> bool {
        let Standing { duplicated, work } = self.standing();
        match fate {
            Fate::Once => work == Work::Done && !duplicated,
            Fate::Duplicated => duplicated,
            Fate::Pending => work == Work::Pending,
            Fate::Lost => matches!(work, Work::Lost { .. }),
        }
    }

    #[inline]
    pub(super) fn standing(&self) -> Standing {
        if self.copies == 0 {
            return Standing { duplicated: false, work: Work::Nothing };
        }
        let missing = || {
            EffectSet::of(Effect::ALL.into_iter().filter(|&effect| self.owed.has(effect) && self.times(effect) == 0))
        };
        let received = self.last_loop > 0;
        let work = if self.deliveries > 0 && missing().is_empty() {
            Work::Done
        } else if self.holds > 0 || self.fetched > 0 || self.ahead > 0 {
            Work::Pending
        } else {
            let loss = match self.kept {
                _ if self.early == self.copies && !received => Loss::BeforeGroupBegan,
                0 => Loss::Expired,
                _ => Loss::Skipped,
            };
            Work::Lost { loss, missing: received.then(missing) }
        };
        Standing { duplicated: self.most_times() > 1, work }
    }
}
