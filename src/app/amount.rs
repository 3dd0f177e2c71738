//! Money and table numbers, in fixed point.

use std::fmt;
use std::ops::{Add, AddAssign};

/// Millionths. Wide enough that the largest value, landed at every step allowed, cannot overflow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amount(i128);

const DECIMALS: usize = 6;
const SCALE: i128 = 1_000_000;
const MOST_DIGITS: usize = 20;

impl Amount {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(SCALE);

    /// `10`, `-3` or `9.99`. Anything else is text.
    pub fn parse(text: &str) -> Option<Self> {
        let (sign, digits) = text
            .strip_prefix('-')
            .map_or((1, text), |digits| (-1, digits));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
        let fits =
            (1..=MOST_DIGITS).contains(&whole.len()) && (1..=DECIMALS).contains(&fraction.len());
        if !fits {
            return None;
        }
        let add_digit = |sum: i128, digit: char| Some(sum * 10 + i128::from(digit.to_digit(10)?));
        let number = whole
            .chars()
            .chain(fraction.chars())
            .try_fold(0, add_digit)?;
        Some(Self(
            sign * number * 10_i128.pow((DECIMALS - fraction.len()) as u32),
        ))
    }

    pub fn whole(count: i64) -> Self {
        Self(i128::from(count) * SCALE)
    }

    pub fn times(self, count: i32) -> Self {
        Self(self.0 * i128::from(count))
    }
}

/// A number of effects, and the sum of their amounts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Quantity {
    pub count: u64,
    pub sum: Amount,
}

impl Quantity {
    /// Takes in one more effect (`sign` 1), or takes one away (-1).
    pub fn count(&mut self, amount: Amount, sign: i32) {
        self.count = self.count.wrapping_add_signed(sign.into());
        self.sum += amount.times(sign);
    }
}

impl Add for Amount {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let text = format!(
            "{sign}{}.{:0DECIMALS$}",
            self.0.abs() / SCALE,
            self.0.abs() % SCALE
        );
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_exact() {
        let sum = ["0.1", "0.2", "-100", "9.990"]
            .into_iter()
            .filter_map(Amount::parse)
            .fold(Amount::ZERO, Add::add);
        assert_eq!(sum.to_string(), "-89.71");
        assert_eq!(Amount::whole(100).to_string(), "100");
        for text in ["", "-", "1.", ".5", "1e3", "1,5", "0.1234567", "٣"] {
            assert_eq!(Amount::parse(text), None, "{text}");
        }
    }
}
