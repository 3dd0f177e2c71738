//! One event's line in the ledger, and the fate that follows from it.

use super::slot::{SLOTS, Slot, Slots};
use crate::app::program::Effect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Fate {
    pub const ALL: [Self; 8] = [
        Self::Once,
        Self::Duplicated,
        Self::Lost,
        Self::Pending,
        Self::Phantom,
        Self::Aborted,
        Self::DeadLettered,
        Self::Compacted,
    ];

    pub fn name(self) -> &'static str {
        ["once", "duplicated", "lost", "pending", "phantom", "aborted", "dead-lettered", "compacted"][self as usize]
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
    pub(super) landed: [u16; SLOTS],
    /// These two follow from `landed`, and spare every update a pass over it.
    done: Slots,
    is_repeated: bool,
    /// Counts from 1 into the ledger's loops; 0 until a poll returns the event.
    pub(super) last_loop: u16,
    pub(super) owed: Slots,
    /// How often it reached `each`.
    pub(super) deliveries: u8,
    pub(super) is_dead_letter: bool,
    /// Its copies on topics that the group reads. The next six count some of these.
    pub(super) copies: u16,
    /// Still in the log.
    pub(super) kept: u16,
    /// Still in the log, and not behind the group.
    pub(super) ahead: u16,
    /// Behind the group's first position.
    pub(super) early: u16,
    /// Gone from the log, but in a live consumer's fetch buffer.
    pub(super) fetched: u16,
    pub(super) aborted: u16,
    pub(super) compacted: u16,
    /// Threads and queued tasks that have it in memory. Every rebalance can queue it once more.
    pub(super) holds: u32,
}

/// All that the tally needs to know of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Standing {
    pub duplicated: bool,
    /// Its fate apart from that. None if the group does not read the event.
    pub fate: Option<Fate>,
    /// With the effects that are missing: none if no loop has received it, and so the present loop decides.
    pub loss: Option<(Loss, Option<Slots>)>,
}

impl Standing {
    pub fn fates(self) -> impl Iterator<Item = Fate> {
        let own = self.fate.filter(|&fate| !(fate == Fate::Once && self.duplicated));
        self.duplicated.then_some(Fate::Duplicated).into_iter().chain(own)
    }
}

impl Entry {
    /// How often the effect has landed.
    pub fn times(&self, effect: Effect) -> u16 {
        Slot::all().filter(|slot| slot.effect() == effect).map(|slot| self.landed[slot.index()]).fold(0, u16::max)
    }

    /// How often the most repeated effect has landed, upserts aside.
    pub fn most_times(&self) -> u16 {
        Slot::all()
            .filter(|slot| !slot.effect().is_idempotent())
            .map(|slot| self.landed[slot.index()])
            .fold(0, u16::max)
    }

    pub(super) fn set_landed(&mut self, landed: [u16; SLOTS]) {
        self.landed = landed;
        self.done = Slots::of(Slot::all().filter(|slot| landed[slot.index()] > 0));
        self.is_repeated = self.most_times() > 1;
    }

    /// How often it has reached `each`, up to 255.
    pub fn deliveries(&self) -> u8 {
        self.deliveries
    }

    pub fn is_redelivered(&self) -> bool {
        self.deliveries > 1
    }

    /// How many records of it the group's topics have had.
    pub fn copies(&self) -> u16 {
        self.copies
    }

    /// Whether every copy is in an aborted transaction.
    pub fn is_aborted(&self) -> bool {
        self.aborted == self.copies
    }

    pub fn loss(&self) -> Option<Loss> {
        self.standing().loss.map(|(loss, _)| loss)
    }

    /// An event with several effects can be duplicated and have another fate too.
    pub fn fates(&self) -> impl Iterator<Item = Fate> + use<> {
        self.standing().fates()
    }

    pub fn has(&self, fate: Fate) -> bool {
        self.fates().any(|own| own == fate)
    }

    #[inline]
    pub(super) fn standing(&self) -> Standing {
        let (missing, received) = (self.owed.without(self.done), self.last_loop > 0);
        let fate = match () {
            () if self.copies == 0 => return Standing { duplicated: false, fate: None, loss: None },
            () if self.is_aborted() && !self.done.is_empty() => Fate::Phantom,
            () if self.deliveries > 0 && missing.is_empty() => Fate::Once,
            () if self.is_aborted() => Fate::Aborted,
            () if self.holds > 0 || self.fetched > 0 || self.ahead > 0 => Fate::Pending,
            () if self.is_dead_letter => Fate::DeadLettered,
            // The cleaner also removes aborted copies, which nothing has superseded.
            () if self.compacted > self.aborted => Fate::Compacted,
            () => Fate::Lost,
        };
        let loss = || match self.kept {
            _ if self.early == self.copies && !received => Loss::BeforeGroupBegan,
            0 => Loss::Expired,
            _ => Loss::Skipped,
        };
        let loss = (fate == Fate::Lost).then(|| (loss(), received.then_some(missing)));
        Standing { duplicated: self.is_repeated, fate: Some(fate), loss }
    }
}
