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
        [
            "once",
            "duplicated",
            "lost",
            "pending",
            "phantom",
            "aborted",
            "dead-lettered",
            "compacted",
        ][self as usize]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub(super) landed: [u16; SLOTS],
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

/// The counts of an entry that follow the logs, in the order in which they rise and the reverse of that in which
/// they fall, so that no event passes for lost on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counter {
    Fetched,
    Ahead,
    Kept,
    Early,
    Copies,
    Aborted,
    Compacted,
}

/// All that can happen to an entry.
#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Rise(Counter),
    Fall(Counter),
    Land(Slot),
    Deliver,
    Hold,
    Release,
    /// A loop has received it, and holds it.
    Receive(Debt),
    /// A loop has received it from outside Kafka.
    Owe(Debt),
    DeadLetter(bool),
    SetLanded([u16; SLOTS]),
}

/// A `last_loop`, and what an event owes under that loop.
pub(super) type Debt = (u16, Slots);

impl Change {
    const COUNTERS: usize = Counter::Compacted as usize + 1;
    pub const KINDS: usize = 2 * Self::COUNTERS + SLOTS + 5;

    /// Changes of one kind do the same to an entry, unless `could_give` tells them apart.
    #[inline(always)]
    pub fn kind(self) -> usize {
        match self {
            Self::Deliver => 0,
            Self::Hold => 1,
            Self::Release => 2,
            Self::Receive(_) => 3,
            Self::Owe(_) | Self::DeadLetter(_) | Self::SetLanded(_) => 4,
            Self::Rise(counter) => 5 + counter as usize,
            Self::Fall(counter) => 5 + Self::COUNTERS + counter as usize,
            Self::Land(slot) => 5 + 2 * Self::COUNTERS + slot.index(),
        }
    }

    /// Whether this would lead to `entry` too, given that another change of its kind did.
    #[inline(always)]
    pub fn could_give(self, entry: &Entry) -> bool {
        match self {
            Self::Receive(debt) => debt == (entry.last_loop, entry.owed),
            Self::Owe(_) | Self::DeadLetter(_) | Self::SetLanded(_) => false,
            _ => true,
        }
    }
}

/// All that the tally needs to know of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Standing {
    pub duplicated: bool,
    /// Its fate apart from that, if it has one.
    pub fate: Option<Fate>,
    /// With the effects that are missing: none if no loop has received it, and so the present loop decides.
    pub loss: Option<(Loss, Option<Slots>)>,
}

impl Standing {
    pub fn fates(self) -> impl Iterator<Item = Fate> {
        self.duplicated
            .then_some(Fate::Duplicated)
            .into_iter()
            .chain(self.fate)
    }
}

impl Entry {
    /// How often the effect has landed.
    pub fn times(&self, effect: Effect) -> u16 {
        Slot::all()
            .filter(|slot| slot.effect() == effect)
            .map(|slot| self.landed[slot.index()])
            .fold(0, u16::max)
    }

    /// How often the most repeated effect has landed, upserts aside.
    pub fn most_times(&self) -> u16 {
        Slot::all()
            .filter(|slot| !slot.effect().is_idempotent())
            .map(|slot| self.landed[slot.index()])
            .fold(0, u16::max)
    }

    pub(super) fn after(mut self, change: Change) -> Self {
        match change {
            Change::Rise(counter) => self.count(counter, 1),
            Change::Fall(counter) => self.count(counter, -1),
            Change::Land(slot) => {
                self.landed[slot.index()] = self.landed[slot.index()].saturating_add(1)
            }
            Change::Deliver => self.deliveries = self.deliveries.saturating_add(1),
            Change::Hold => self.holds += 1,
            Change::Release => self.holds -= 1,
            Change::Receive(debt) => {
                ((self.last_loop, self.owed), self.holds) = (debt, self.holds + 1)
            }
            Change::Owe(debt) => (self.last_loop, self.owed) = debt,
            Change::DeadLetter(is_one) => self.is_dead_letter = is_one,
            Change::SetLanded(landed) => self.landed = landed,
        }
        self
    }

    fn count(&mut self, counter: Counter, by: i16) {
        let Self {
            fetched,
            ahead,
            kept,
            early,
            copies,
            aborted,
            compacted,
            ..
        } = self;
        let count =
            &mut *[fetched, ahead, kept, early, copies, aborted, compacted][counter as usize];
        *count = count.wrapping_add_signed(by);
    }

    /// How often it has reached `each`, up to 255.
    pub fn deliveries(&self) -> u8 {
        self.deliveries
    }

    pub fn is_redelivered(&self) -> bool {
        self.deliveries > 1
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

    pub(super) fn standing(&self) -> Standing {
        let done = Slots::of(Slot::all().filter(|slot| self.landed[slot.index()] > 0));
        let (missing, received, duplicated) = (
            self.owed.without(done),
            self.last_loop > 0,
            self.most_times() > 1,
        );
        let fate = match () {
            () if self.copies == 0 => {
                return Standing {
                    duplicated: false,
                    fate: None,
                    loss: None,
                };
            }
            () if self.is_aborted() && !done.is_empty() => Fate::Phantom,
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
        Standing {
            duplicated,
            fate: Some(fate).filter(|&fate| !(fate == Fate::Once && duplicated)),
            loss,
        }
    }
}
