//! A fraction, compared exactly.

use crate::base::Wanted;
use std::cmp::Ordering;

/// A part of a whole, kept as two integers because the engine has no floats.
#[derive(Clone, Copy, Debug)]
pub struct Ratio {
    part: u64,
    whole: u64,
}

impl Ratio {
    pub fn of(part: u64, whole: u64) -> Self {
        Self {
            part,
            whole: whole.max(1),
        }
    }

    /// `0`, `0.01`, `.5` or `1`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let ratio = Self::of(
            [whole, fraction].concat().parse().ok()?,
            10_u64.checked_pow(fraction.len() as u32)?,
        );
        (ratio.part <= ratio.whole).then_some(ratio)
    }

    /// Checks a setting whose value is a ratio.
    pub(super) fn check(text: &str) -> Result<String, Wanted> {
        Self::parse(text).map(|_| text.into()).ok_or(Wanted::Ratio)
    }

    pub fn percent(self) -> u64 {
        (u128::from(self.part) * 100 / u128::from(self.whole)) as u64
    }
}

impl Ord for Ratio {
    fn cmp(&self, other: &Self) -> Ordering {
        (u128::from(self.part) * u128::from(other.whole))
            .cmp(&(u128::from(other.part) * u128::from(self.whole)))
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ratio {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Ratio {}
