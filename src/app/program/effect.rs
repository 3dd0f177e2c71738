//! What handling an event leaves behind, and the ledger counts.

use crate::base::{Limit, listed_enum};

listed_enum! {
    /// How an effect behaves.
    #[derive(Hash)]
    pub enum EffectKind {
        Charge,
        Email,
        Increment,
        Upsert,
        Publish,
    }
}

impl EffectKind {
    /// The kinds that a scenario's own effect can be like.
    pub const OF_OWN: [Self; 4] = [Self::Charge, Self::Email, Self::Increment, Self::Upsert];

    /// The name of its built-in effect.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Charge => "charge",
            Self::Email => "email",
            Self::Increment => "increment",
            Self::Upsert => "upsert",
            Self::Publish => "publish",
        }
    }
}

/// A built-in effect, or one that the scenario has declared. `Source::own_effect` has the name of the latter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    pub kind: EffectKind,
    /// 0 for the built-in effect of its kind. Those that are declared count from 1.
    place: u8,
}

impl Effect {
    pub const CHARGE: Self = Self::built_in(EffectKind::Charge);
    pub const EMAIL: Self = Self::built_in(EffectKind::Email);
    pub const INCREMENT: Self = Self::built_in(EffectKind::Increment);
    pub const UPSERT: Self = Self::built_in(EffectKind::Upsert);
    pub const PUBLISH: Self = Self::built_in(EffectKind::Publish);

    /// How many values `index` has.
    pub const COUNT: usize =
        EffectKind::ALL.len() + EffectKind::OF_OWN.len() * Limit::OwnEffects.most() as usize;

    pub const fn built_in(kind: EffectKind) -> Self {
        Self { kind, place: 0 }
    }

    /// The one that is declared after `earlier` others of its kind, which `Limit::OwnEffects` bounds.
    pub fn own(kind: EffectKind, earlier: usize) -> Self {
        let place = earlier as u8 + 1;
        Self { kind, place }
    }

    /// Every effect that a scenario can have, in the order of `index`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::at)
    }

    /// The reverse of `index`.
    pub fn at(index: usize) -> Self {
        const KINDS: usize = EffectKind::OF_OWN.len();
        match index.checked_sub(EffectKind::ALL.len()) {
            None => Self::built_in(EffectKind::ALL[index]),
            Some(own) => Self::own(EffectKind::OF_OWN[own % KINDS], own / KINDS),
        }
    }

    /// Its place in a list with one item for each effect. The built-in ones come first.
    #[inline(always)]
    pub fn index(self) -> usize {
        let first = match usize::from(self.place) {
            0 => 0,
            place => EffectKind::ALL.len() + (place - 1) * EffectKind::OF_OWN.len(),
        };
        first + self.kind.index()
    }

    pub fn is_own(self) -> bool {
        self.place > 0
    }

    /// Whether landing twice is the same as landing once.
    pub fn is_idempotent(self) -> bool {
        self.kind == EffectKind::Upsert
    }

    /// Whether it does harm by landing for the `nth` time.
    pub(crate) fn is_duplicate(self, nth: u16) -> bool {
        nth > 1 && !self.is_idempotent()
    }

    pub fn writes_table(self) -> bool {
        matches!(self.kind, EffectKind::Increment | EffectKind::Upsert)
    }

    /// What its name ends in when it is guarded, if it can be.
    pub fn guard_suffix(self) -> Option<&'static str> {
        match self.kind {
            EffectKind::Charge => Some("-once"),
            EffectKind::Email if self.is_own() => Some("-once"),
            EffectKind::Upsert => Some("-if-newer"),
            EffectKind::Email | EffectKind::Increment | EffectKind::Publish => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_has_an_index_of_its_own() {
        assert!(Effect::all().map(Effect::index).eq(0..Effect::COUNT));
    }
}
