//! The ledger's totals, kept as they change.

use super::Slot;
use super::fate::{Fate, Loss, Verdict};
use crate::app::program::{Effect, EffectKind};
use crate::app::{Quantity, Source};
use crate::base::EventId;

/// How many events have each fate, and what the lost ones cost.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    fates: [u32; Fate::ALL.len()],
    lost: [u32; Loss::ALL.len()],
    /// By `Effect::index`, as far as the last outside effect that the source has.
    missing: Vec<Missing>,
}

/// The lost events that lack one effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Missing {
    /// A loop that has the effect received them.
    owed: Quantity,
    /// No loop received them. What they owe depends on the present loop.
    unreceived: Quantity,
}

impl Tally {
    pub fn of(&self, fate: Fate) -> u32 {
        self.fates[fate.index()]
    }

    /// The lost events, but for those from before the group began.
    pub fn harmed(&self) -> u32 {
        self.lost(Loss::Expired) + self.lost(Loss::Skipped)
    }

    pub fn lost(&self, loss: Loss) -> u32 {
        self.lost[loss.index()]
    }

    /// Moves an event from one set of fates to another. Losses are counted apart.
    #[inline(always)]
    pub(super) fn follow(&mut self, before: &Verdict, after: &Verdict) {
        if before.duplicated != after.duplicated {
            self.fates[Fate::Duplicated.index()] += u32::from(after.duplicated);
            self.fates[Fate::Duplicated.index()] -= u32::from(before.duplicated);
        }
        if let Some(fate) = after.fate {
            self.fates[fate.index()] += 1;
        }
        if let Some(fate) = before.fate {
            self.fates[fate.index()] -= 1;
        }
    }

    /// Adds an event's loss, if it has one (`sign` 1), or takes it away (-1).
    pub(super) fn count_loss(
        &mut self,
        verdict: Verdict,
        sign: i32,
        event: EventId,
        source: &Source,
    ) {
        let Some((loss, lacking)) = verdict.loss else {
            return;
        };
        let lost = &mut self.lost[loss.index()];
        *lost = lost.wrapping_add_signed(sign);
        if loss == Loss::BeforeGroupBegan {
            return;
        }
        let is_counted =
            |effect: &Effect| matches!(effect.kind, EffectKind::Charge | EffectKind::Email);
        for effect in source.effects().filter(is_counted) {
            if self.missing.len() <= effect.index() {
                self.missing.resize(effect.index() + 1, Missing::default());
            }
            let missing = &mut self.missing[effect.index()];
            let part = match lacking {
                None => &mut missing.unreceived,
                Some(slots) if slots.has(Slot::of(effect)) => &mut missing.owed,
                Some(_) => continue,
            };
            part.count(source.amount(effect, event), sign);
        }
        if self.harmed() == 0 {
            // So that two tallies with no loss are equal.
            self.missing.clear();
        }
    }

    /// The lost events that lack a charge or an email, with those that no loop received if the present one has it.
    pub(in crate::app) fn missing(&self, effect: Effect, is_in_loop: bool) -> Quantity {
        let Missing {
            mut owed,
            unreceived,
        } = self
            .missing
            .get(effect.index())
            .copied()
            .unwrap_or_default();
        if is_in_loop {
            owed.count += unreceived.count;
            owed.sum += unreceived.sum;
        }
        owed
    }
}
