//! Where an entry counts each effect. Publishing to one topic and to another are two effects.

use crate::app::program::Effect;
use crate::base::Limit;

pub(super) const SLOTS: usize = Effect::Publish as usize + Limit::Outputs.most() as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub(super) u8);

impl Slot {
    /// For `Effect::Publish`, that of the first topic.
    pub fn of(effect: Effect) -> Self {
        Self(effect as u8)
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..SLOTS as u8).map(Self)
    }

    pub fn effect(self) -> Effect {
        Effect::ALL
            .get(self.index())
            .copied()
            .unwrap_or(Effect::Publish)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slots(u8);

impl Slots {
    pub(super) fn of(slots: impl Iterator<Item = Slot>) -> Self {
        Self(slots.fold(0, |bits, slot| bits | 1 << slot.0))
    }

    pub fn has(self, slot: Slot) -> bool {
        self.0 & 1 << slot.0 != 0
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }
}
