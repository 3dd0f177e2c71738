//! How fast one moment follows another.

use super::{Lab, Origin};
use crate::session::Pace;
use crate::view::answer::Answer;
use crate::view::words::Tone;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

impl Lab {
    pub fn play(self) {
        self.playing.set(true);
        self.streak.set_value(0);
        self.tick(false);
    }

    pub fn pause(self) {
        self.playing.set(false);
        if self.busy.read_untracked().is_none() {
            self.timer.set_value(None);
        }
    }

    /// After a change: plans the next tick, or stops.
    pub(super) fn play_on(self, origin: Origin, pause: bool) {
        let goes_on = !pause && (origin == Origin::ButtonThenPlay || self.playing.get_untracked());
        self.playing.set(goes_on);
        let continued = origin == Origin::Playback;
        self.timer.set_value(
            goes_on.then(|| Timeout::new(self.reading_time(), move || self.tick(continued))),
        );
    }

    pub(super) fn note_pace(self, origin: Origin) {
        const LULL: u32 = 300;
        let now = js_sys::Date::now();
        let is_racing = matches!(origin, Origin::Playback | Origin::Timeline)
            && now - self.lull.read_value().0 < LULL.into();
        let set = move |is_racing| {
            self.is_racing
                .maybe_update(|own| std::mem::replace(own, is_racing) != is_racing)
        };
        set(is_racing);
        self.lull.set_value((
            now,
            is_racing.then(|| Timeout::new(LULL, move || set(false))),
        ));
    }

    /// How many rows of a list that could have `most` are worth drawing now.
    pub fn rows(self, most: usize) -> usize {
        if self.is_racing.get() { most / 4 } else { most }
    }

    /// How long the present event stays on the screen, in milliseconds.
    fn reading_time(self) -> u32 {
        let tone = untrack(|| self.watch(Answer::of)).sentence.tone;
        let is_routine =
            matches!(tone, Tone::Routine | Tone::Duplicate) || self.streak.get_value() > 24;
        self.streak.update_value(|streak| {
            *streak = if is_routine {
                *streak + 1
            } else {
                streak.saturating_sub(4)
            }
        });
        match (self.streak.get_value(), tone) {
            (25.., _) => 100,
            (13.., _) => 250,
            (_, Tone::Routine) => 500,
            _ => 900,
        }
    }

    fn tick(self, continued: bool) {
        // A long stretch of routine speeds up, so that a thousand records are watchable too.
        let events = 1 << (self.streak.get_value().saturating_sub(24) / 6).min(10);
        self.change(Origin::Playback, |session| {
            session.forward(Pace::Play(events), continued)
        });
    }
}
