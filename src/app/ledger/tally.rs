//! The ledger's totals, kept as they change.

use super::entry::{Loss, Standing, Work};
use crate::app::program::Effect;
use crate::app::{Amount, Source};
use crate::base::EventId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub once: u32,
    pub duplicated: u32,
    pub pending: u32,
    lost: [u32; Loss::ALL.len()],
    /// Of lost events that a loop received and left without their charge or email.
    pub(in crate::app) uncharged: Amount,
    pub(in crate::app) unemailed: u32,
    /// Of lost events that no loop received. What they owe depends on the present loop.
    pub(in crate::app) unreceived: u32,
    pub(in crate::app) unreceived_amount: Amount,
}

impl Tally {
    pub fn lost(&self, loss: Loss) -> u32 {
        self.lost[loss as usize]
    }

    /// The events that should have had their effects by now. One with two fates counts twice.
    pub fn settled(&self) -> u32 {
        self.once + self.duplicated + self.lost(Loss::Expired) + self.lost(Loss::Skipped)
    }

    /// Adds an event (`sign` 1) or takes it away (-1).
    pub(super) fn count(&mut self, standing: Standing, sign: i32, event: EventId, source: &Source) {
        let add = |count: &mut u32, applies: bool| *count = count.wrapping_add_signed(sign * i32::from(applies));
        add(&mut self.duplicated, standing.duplicated);
        add(&mut self.once, standing.work == Work::Done && !standing.duplicated);
        add(&mut self.pending, standing.work == Work::Pending);
        let Work::Lost { loss, missing } = standing.work else { return };
        add(&mut self.lost[loss as usize], true);
        let amount = source.amount(event).times(sign);
        match missing {
            _ if loss == Loss::BeforeGroupBegan => {}
            None => {
                add(&mut self.unreceived, true);
                self.unreceived_amount += amount;
            }
            Some(missing) => {
                add(&mut self.unemailed, missing.has(Effect::Email));
                self.uncharged += amount.times(i32::from(missing.has(Effect::Charge)));
            }
        }
    }
}
