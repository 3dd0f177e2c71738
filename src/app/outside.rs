//! The outside world: charges made, emails sent and events published. Nothing undoes them.

use super::program::Effect;
use super::{Amount, Keys};
use crate::base::{Chunks, EventId, Time};

/// One charge, email or published event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub at: Time,
    pub event: EventId,
    /// 1 the first time for this event.
    pub nth: u16,
}

/// All that one application has done outside its own database.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outside {
    pub charges: Chunks<Landing>,
    pub emails: Chunks<Landing>,
    /// As a `read_committed` reader sees them.
    pub published: Chunks<Landing>,
    pub repeated_publishes: u64,
    pub charged: Amount,
    /// The part of `charged` that repeats an earlier charge.
    pub overcharged: Amount,
    pub repeated_charges: u64,
    pub repeated_emails: u64,
    /// The gateway's idempotency keys, and how many charges they have turned away.
    pub keys: Keys,
    pub charges_refused: u64,
}

impl Outside {
    /// Applies an effect, if it is one on the outside world.
    pub(super) fn land(&mut self, effect: Effect, landing: Landing, amount: Amount) {
        let repeated = landing.nth > 1;
        match effect {
            Effect::Charge => {
                self.charges.push(landing);
                self.charged += amount;
                if repeated {
                    self.overcharged += amount;
                    self.repeated_charges += 1;
                }
            }
            Effect::Email => {
                self.emails.push(landing);
                self.repeated_emails += u64::from(repeated);
            }
            Effect::Publish => {
                self.published.push(landing);
                self.repeated_publishes += u64::from(repeated);
            }
            Effect::Increment | Effect::Upsert => {}
        }
    }
}
