//! One event's line in the ledger, and the fate that follows from it.

use super::change::{Change, Counter, Owed};
use super::fate::{Fate, Loss, Verdict};
use super::slot::{SLOTS, Slot, Slots};
use crate::app::program::{Effect, EffectKind};

/// The counts that one group keeps for one event. Its fate follows from them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// By slot: how often each effect has taken hold.
    pub(super) landed: [u16; SLOTS],
    /// Counts from 1 into the ledger's loops; 0 until a poll returns the event.
    pub(super) last_loop: u16,
    /// The effects of that loop.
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
    /// Behind the group's first position, and written before its first start.
    pub(super) early: u16,
    /// Gone from the log, but in a live consumer's fetch buffer.
    pub(super) fetched: u16,
    pub(super) aborted: u16,
    pub(super) compacted: u16,
    /// Threads and queued tasks that have it in memory. Every rebalance can queue it once more.
    pub(super) holds: u32,
}

impl Entry {
    /// How often the effect has landed.
    pub fn times(&self, effect: Effect) -> u16 {
        if effect != Effect::PUBLISH {
            return self.landed[Slot::of(effect).index()];
        }
        Slot::all()
            .filter(|slot| slot.effect() == effect)
            .map(|slot| self.landed[slot.index()])
            .fold(0, u16::max)
    }

    /// How often the most repeated effect of this kind has landed.
    pub fn times_of_kind(&self, kind: EffectKind) -> u16 {
        let effects = Effect::all().filter(|effect| effect.kind == kind);
        effects.map(|effect| self.times(effect)).fold(0, u16::max)
    }

    /// For each effect, and each topic published to, whether it has landed.
    pub fn has_landed(&self) -> impl Iterator<Item = bool> {
        self.landed.iter().map(|&times| times > 0)
    }

    /// How often the most repeated effect has landed, upserts aside.
    pub fn most_times(&self) -> u16 {
        Slot::all()
            .filter(|slot| !slot.effect().is_idempotent())
            .map(|slot| self.landed[slot.index()])
            .fold(0, u16::max)
    }

    /// The entry that the change makes of this one.
    pub(super) fn after(mut self, change: Change) -> Self {
        match change {
            Change::Rise(counter) => self.count(counter, 1),
            Change::Fall(counter) => self.count(counter, -1),
            Change::Append => {
                for counter in [Counter::Ahead, Counter::Kept, Counter::Copies] {
                    self.count(counter, 1);
                }
            }
            Change::Land(slot) => {
                self.landed[slot.index()] = self.landed[slot.index()].saturating_add(1)
            }
            Change::Deliver => self.deliveries = self.deliveries.saturating_add(1),
            Change::Hold => self.holds += 1,
            Change::Release => self.holds -= 1,
            Change::Receive(owed) => {
                self.owe(owed);
                self.holds += 1;
            }
            Change::Owe(owed) => self.owe(owed),
            Change::DeadLetter(is_one) => self.is_dead_letter = is_one,
            Change::SetLanded(slot, times) => self.landed[slot.index()] = times,
        }
        self
    }

    /// Whether it is owed just this.
    #[inline(always)]
    pub(super) fn is_owed(&self, owed: Owed) -> bool {
        owed.last_loop == self.last_loop && owed.slots == self.owed
    }

    fn owe(&mut self, owed: Owed) {
        self.last_loop = owed.last_loop;
        self.owed = owed.slots;
    }

    fn count(&mut self, counter: Counter, by: i16) {
        let count = match counter {
            Counter::Fetched => &mut self.fetched,
            Counter::Ahead => &mut self.ahead,
            Counter::Kept => &mut self.kept,
            Counter::Early => &mut self.early,
            Counter::Copies => &mut self.copies,
            Counter::Aborted => &mut self.aborted,
            Counter::Compacted => &mut self.compacted,
        };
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
        self.verdict().loss.map(|(loss, _)| loss)
    }

    /// Whether it is lost, and not from before the group began.
    pub fn is_harmed(&self) -> bool {
        matches!(self.loss(), Some(Loss::Expired | Loss::Skipped))
    }

    /// An event with several effects can be duplicated and have another fate too.
    pub fn fates(&self) -> impl Iterator<Item = Fate> + use<> {
        self.verdict().fates()
    }

    pub fn has(&self, fate: Fate) -> bool {
        self.fates().any(|own| own == fate)
    }

    /// What the counts come to.
    pub(super) fn verdict(&self) -> Verdict {
        if self.copies == 0 {
            return Verdict {
                duplicated: false,
                fate: None,
                loss: None,
            };
        }
        let done = Slots::of(Slot::all().filter(|slot| self.landed[slot.index()] > 0));
        let missing = self.owed.without(done);
        let duplicated = self.most_times() > 1;
        let fate = if self.is_aborted() && !done.is_empty() {
            Fate::Phantom
        } else if self.deliveries > 0 && missing.is_empty() {
            Fate::Once
        } else if self.is_aborted() {
            Fate::Aborted
        } else if self.holds > 0 || self.fetched > 0 || self.ahead > 0 {
            Fate::Pending
        } else if self.is_dead_letter {
            Fate::DeadLettered
        } else if self.compacted > self.aborted {
            // The cleaner also removes aborted copies, which nothing has superseded.
            Fate::Compacted
        } else {
            Fate::Lost
        };
        let is_only_duplicated = fate == Fate::Once && duplicated;
        let missing = self.is_received().then_some(missing);
        Verdict {
            duplicated,
            fate: if is_only_duplicated { None } else { Some(fate) },
            loss: (fate == Fate::Lost).then(|| (self.kind_of_loss(), missing)),
        }
    }

    /// Whether any loop has received it.
    fn is_received(&self) -> bool {
        self.last_loop > 0
    }

    /// For an event that is lost.
    fn kind_of_loss(&self) -> Loss {
        if self.early == self.copies && !self.is_received() {
            Loss::BeforeGroupBegan
        } else if self.kept == 0 {
            Loss::Expired
        } else {
            Loss::Skipped
        }
    }
}
