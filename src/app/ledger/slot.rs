//! Where an entry counts each effect. Publishing to one topic and to another are two effects.

use crate::app::program::Effect;
use crate::base::Limit;

/// One for each effect, and then one for each topic published to after the first.
pub(super) const SLOTS: usize = Effect::COUNT + Limit::Outputs.most() as usize - 1;

const _: () = assert!(SLOTS <= u32::BITS as usize, "`Slots` needs a bit for each");

/// The place in an entry of one effect's count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

impl Slot {
    /// For `Effect::PUBLISH`, that of the first topic.
    pub fn of(effect: Effect) -> Self {
        Self(effect.index() as u8)
    }

    /// That of publishing to the ledger's `nth` topic, counted from 0.
    pub(super) fn of_output(nth: usize) -> Self {
        match nth {
            0 => Self::of(Effect::PUBLISH),
            _ => Self((Effect::COUNT + nth - 1) as u8),
        }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..SLOTS as u8).map(Self)
    }

    pub fn effect(self) -> Effect {
        if self.index() < Effect::COUNT {
            Effect::at(self.index())
        } else {
            Effect::PUBLISH
        }
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slots(u32);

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_and_every_output_has_a_slot_of_its_own() {
        for effect in Effect::all() {
            assert_eq!(Slot::of(effect).effect(), effect);
        }
        let outputs = (0..Limit::Outputs.most() as usize).map(Slot::of_output);
        let publishing = Slot::all().filter(|slot| slot.effect() == Effect::PUBLISH);
        assert!(outputs.eq(publishing));
    }
}
