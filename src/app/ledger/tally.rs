//! The ledger's totals, kept as they change.

use super::Slot;
use super::fate::{Fate, Loss, Verdict};
use crate::app::program::Effect;
use crate::app::{Amount, Source};
use crate::base::EventId;

/// How many events have each fate, and what the lost ones cost.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    fates: [u32; Fate::ALL.len()],
    lost: [u32; Loss::ALL.len()],
    /// Of lost events that a loop received and left without their charge or email.
    pub(in crate::app) uncharged: u32,
    pub(in crate::app) uncharged_amount: Amount,
    pub(in crate::app) unemailed: u32,
    /// Of lost events that no loop received. What they owe depends on the present loop.
    pub(in crate::app) unreceived: u32,
    pub(in crate::app) unreceived_amount: Amount,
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
    pub(super) fn follow(&mut self, before: Verdict, after: Verdict) {
        self.fates[Fate::Duplicated.index()] += u32::from(after.duplicated);
        self.fates[Fate::Duplicated.index()] -= u32::from(before.duplicated);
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
        let add = |count: &mut u32, applies: bool| {
            *count = count.wrapping_add_signed(sign * i32::from(applies))
        };
        let Some((loss, missing)) = verdict.loss else {
            return;
        };
        add(&mut self.lost[loss.index()], true);
        let amount = source.amount(event).times(sign);
        match missing {
            _ if loss == Loss::BeforeGroupBegan => {}
            None => {
                add(&mut self.unreceived, true);
                self.unreceived_amount += amount;
            }
            Some(missing) => {
                add(&mut self.unemailed, missing.has(Slot::of(Effect::Email)));
                let is_uncharged = missing.has(Slot::of(Effect::Charge));
                add(&mut self.uncharged, is_uncharged);
                self.uncharged_amount += amount.times(i32::from(is_uncharged));
            }
        }
    }
}
