//! How fast one moment follows another while a scenario plays.

use super::Pace;
use std::time::Duration;

/// How much attention a moment deserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interest {
    /// Ordinary work, such as an effect or a commit.
    Routine,
    /// An effect that lands again. The first few are worth reading, and a long row of them is not.
    Repeat,
    /// A poll, whose copies take a while to arrive.
    Poll,
    Notable,
}

/// How fast the user wants playback and its motion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Half,
    #[default]
    Normal,
    Double,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Half, Self::Normal, Self::Double];

    /// Its word in storage.
    pub fn name(self) -> &'static str {
        match self {
            Self::Half => "half",
            Self::Normal => "normal",
            Self::Double => "double",
        }
    }

    /// The normal speed, for a word that names none.
    pub fn named(word: &str) -> Self {
        let mut all = Self::ALL.into_iter();
        all.find(|speed| speed.name() == word).unwrap_or_default()
    }

    /// How long something takes that takes `length` at the normal speed.
    pub fn of(self, length: Duration) -> Duration {
        match self {
            Self::Half => length * 2,
            Self::Normal => length,
            Self::Double => length / 2,
        }
    }
}

/// Speeds up a long stretch of routine, so that a thousand records are watchable too.
/// The default is the state when Play is pressed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pacing {
    /// How many routine moments have been shown, less a few for each notable one.
    streak: u32,
}

/// Beyond this streak, moments are shown briefly.
const BRISK_AFTER: u32 = 12;
/// Beyond this streak, no moment slows playback down, and a tick may pass several events.
const RACING_AFTER: u32 = 24;
/// How much of the streak a notable moment takes back.
const NOTABLE_SETBACK: u32 = 4;
/// While racing, the events of a tick double after this many moments.
const MOMENTS_A_DOUBLING: u32 = 6;
const MOST_DOUBLINGS: u32 = 10;

impl Pacing {
    /// Notes that a moment is shown, and says how long it stays on the screen.
    pub fn show(&mut self, interest: Interest) -> Duration {
        if interest == Interest::Notable && self.streak <= RACING_AFTER {
            self.streak = self.streak.saturating_sub(NOTABLE_SETBACK);
        } else {
            self.streak = self.streak.saturating_add(1);
        }
        Duration::from_millis(match interest {
            _ if self.is_racing() => 100,
            _ if self.streak > BRISK_AFTER => 250,
            Interest::Routine => 500,
            Interest::Poll | Interest::Repeat | Interest::Notable => 900,
        })
    }

    /// Whether moments follow each other too quickly for motion.
    pub fn is_racing(&self) -> bool {
        self.streak > RACING_AFTER
    }

    /// How far the next tick goes.
    pub fn pace(&self) -> Pace {
        let doublings = self.streak.saturating_sub(RACING_AFTER) / MOMENTS_A_DOUBLING;
        Pace::Play(1 << doublings.min(MOST_DOUBLINGS))
    }
}

#[cfg(test)]
mod tests {
    use super::Interest::{Notable, Poll, Repeat, Routine};
    use super::*;

    fn after_routine(moments: u32) -> Pacing {
        let mut pacing = Pacing::default();
        for _ in 0..moments {
            pacing.show(Routine);
        }
        pacing
    }

    #[test]
    fn routine_and_repeats_are_shown_ever_more_briefly() {
        for (interest, at_first) in [(Routine, 500), (Repeat, 900), (Poll, 900)] {
            let mut pacing = Pacing::default();
            let times: Vec<u128> = (0..27).map(|_| pacing.show(interest).as_millis()).collect();
            assert_eq!(times, [&[at_first; 12][..], &[250; 12], &[100; 3]].concat());
        }
    }

    #[test]
    fn notable_moments_slow_playback_down_again() {
        assert_eq!(Pacing::default().show(Notable).as_millis(), 900);
        let mut pacing = after_routine(24);
        let times = [Notable, Notable, Notable, Routine].map(|it| pacing.show(it).as_millis());
        assert_eq!(times, [250, 250, 900, 250]);
    }

    #[test]
    fn nothing_slows_a_race_down() {
        let mut pacing = after_routine(25);
        for _ in 0..5 {
            assert_eq!(pacing.show(Notable).as_millis(), 100);
        }
        assert_eq!(pacing.pace(), Pace::Play(2));
    }

    #[test]
    fn a_tick_passes_ever_more_events_up_to_a_limit() {
        let paces = [0, 29, 30, 35, 36, 83, 84, 500].map(|moments| after_routine(moments).pace());
        assert_eq!(paces, [1, 1, 2, 2, 4, 512, 1024, 1024].map(Pace::Play));
    }
}
