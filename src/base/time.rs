//! Simulated time. Arithmetic saturates, because Kafka writes "never" as `Long.MAX_VALUE`.

use std::ops::{Add, Sub};

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time(pub i64);

/// A length of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Millis(pub i64);

impl Millis {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const SECOND: Self = Self(1000);
    pub const MINUTE: Self = Self(60_000);
    pub const HOUR: Self = Self(3_600_000);
    pub const DAY: Self = Self(86_400_000);

    pub const fn times(self, count: i64) -> Self {
        Self(self.0.saturating_mul(count))
    }
}

impl Add<Millis> for Time {
    type Output = Time;
    fn add(self, length: Millis) -> Time {
        Time(self.0.saturating_add(length.0))
    }
}

impl Sub<Millis> for Time {
    type Output = Time;
    fn sub(self, length: Millis) -> Time {
        Time(self.0.saturating_sub(length.0))
    }
}

impl Sub for Time {
    type Output = Millis;
    fn sub(self, earlier: Time) -> Millis {
        Millis(self.0.saturating_sub(earlier.0))
    }
}

impl Add for Millis {
    type Output = Millis;
    fn add(self, other: Millis) -> Millis {
        Millis(self.0.saturating_add(other.0))
    }
}

impl Sub for Millis {
    type Output = Millis;
    fn sub(self, other: Millis) -> Millis {
        Millis(self.0.saturating_sub(other.0))
    }
}

/// The earlier of two deadlines, either of which may be absent.
pub fn earliest(a: Option<Time>, b: Option<Time>) -> Option<Time> {
    match (a, b) {
        (Some(a), Some(b)) => Some(a.min(b)),
        _ => a.or(b),
    }
}

/// Something that recurs at a fixed rate. Any number of idle ticks pass in one division.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticker {
    pub next: Time,
    period: Millis,
}

impl Ticker {
    /// A ticker whose first tick is at `next`.
    pub fn starting(next: Time, period: Millis) -> Self {
        Self {
            next,
            period: period.max(Millis::ONE),
        }
    }

    /// A ticker whose first tick is one period after `now`.
    pub fn after(now: Time, period: Millis) -> Self {
        Self::starting(now + period.max(Millis::ONE), period)
    }

    /// Makes the next tick one period after `now`.
    pub fn restart(&mut self, now: Time) {
        self.next = now + self.period;
    }

    /// Passes every tick up to and including `until`, and returns the last of them.
    pub fn pass(&mut self, until: Time) -> Option<Time> {
        if self.next > until {
            return None;
        }
        let late = (until - self.next).0;
        let last = if late < self.period.0 {
            self.next
        } else {
            self.next + Millis(late - late % self.period.0)
        };
        self.restart(last);
        Some(last)
    }

    /// The first tick that has not passed and is no earlier than `time`.
    pub fn first_from(mut self, time: Time) -> Time {
        self.pass(time - Millis::ONE);
        self.next
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticker_keeps_its_phase() {
        let mut check = Ticker::starting(Time(30), Millis(300));
        assert_eq!(check.first_from(Time(330)), Time(330));
        assert_eq!(check.first_from(Time(331)), Time(630));
        assert_eq!(check.pass(Time(29)), None);
        assert_eq!(check.pass(Time(930)), Some(Time(930)));
        assert_eq!(check.next, Time(1230));
        assert_eq!(check.first_from(Time(i64::MAX)), Time(i64::MAX));
    }
}
