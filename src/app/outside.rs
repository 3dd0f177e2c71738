//! Every landing of an application's effects. Nothing undoes one that is in the outside world.

use super::program::Effect;
use super::{Amount, Keys, Source};
use crate::base::{Chunks, EventId, Time};
use std::borrow::Cow;

/// One charge, email or published event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub at: Time,
    pub event: EventId,
    /// 1 the first time for this event.
    pub nth: u16,
}

/// All that one effect has done.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Landings {
    /// Empty for an effect on the table, which shows in its rows. Of a `publish`, what a `read_committed` reader sees.
    pub list: Chunks<Landing>,
    pub count: u64,
    pub sum: Amount,
    /// The landings that repeat an earlier one, and their part of the sum.
    pub repeats: u64,
    pub repeated_sum: Amount,
    /// How often its most repeated event has had it. 0 until one is repeated.
    pub most_times: u16,
    /// The landings whose value gave no amount, and the event of the latest.
    pub without_amount: Option<(u64, EventId)>,
    /// The idempotency keys of the service that it calls, and how many calls they have turned away.
    pub keys: Keys,
    pub refused: u64,
}

/// What each of an application's effects has done, by `Effect::index`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outside(Vec<Landings>);

impl Outside {
    pub fn of(&self, effect: Effect) -> Cow<'_, Landings> {
        self.0
            .get(effect.index())
            .map_or_else(Cow::default, Cow::Borrowed)
    }

    /// The idempotency keys of each effect, as far as the last that has landed.
    pub fn keys(&self) -> impl Iterator<Item = &Keys> {
        self.0.iter().map(|landings| &landings.keys)
    }

    #[inline(always)]
    pub(super) fn of_mut(&mut self, effect: Effect) -> &mut Landings {
        let index = effect.index();
        if self.0.len() <= index {
            self.0.resize_with(index + 1, Landings::default);
        }
        &mut self.0[index]
    }

    #[inline]
    pub(super) fn land(&mut self, effect: Effect, landing: Landing, source: &Source) {
        let landings = self.of_mut(effect);
        let number = source.number(effect, landing.event);
        let amount = number.unwrap_or_default();
        if !effect.writes_table() {
            landings.list.push(landing);
        }
        landings.count += 1;
        landings.sum += amount;
        if landing.nth > 1 {
            landings.repeats += 1;
            landings.repeated_sum += amount;
            landings.most_times = landings.most_times.max(landing.nth);
        }
        if number.is_none() && source.lacks_amount(effect, landing.event) {
            let earlier = landings.without_amount.map_or(0, |(count, _)| count);
            landings.without_amount = Some((earlier + 1, landing.event));
        }
    }
}
