//! Whether the run is playing, and the timers that move it on. `session::Pacing` says how fast.

use super::document::{Change, DocumentEvent, DocumentState, Origin};
use super::selection::Selection;
use crate::session::Pacing;
use crate::view::answer::Answer;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// Moments that are closer together than this many milliseconds are not read.
const READING_PAUSE: u32 = 300;

/// Playback, and whether moments follow each other faster than anyone reads.
#[derive(Clone, Copy)]
pub struct PlaybackState {
    document: DocumentState,
    selection: Selection,
    is_playing: RwSignal<bool>,
    is_racing: RwSignal<bool>,
    timing: StoredValue<Timing, LocalStorage>,
}

/// The part of playback that nothing is drawn from.
#[derive(Default)]
struct Timing {
    pacing: Pacing,
    next_tick: Option<Timeout>,
    /// Runs out once the last change has been on the screen for `READING_PAUSE`.
    reading_pause: Option<Timeout>,
}

/// Sets a flag, and wakes its readers only if that changes it.
fn set_flag(flag: RwSignal<bool>, value: bool) {
    if flag.get_untracked() != value {
        flag.set(value);
    }
}

impl PlaybackState {
    pub(super) fn new(document: DocumentState, selection: Selection) -> Self {
        let playback = Self {
            document,
            selection,
            is_playing: RwSignal::new(false),
            is_racing: RwSignal::new(false),
            timing: StoredValue::new_local(Timing::default()),
        };
        document.listen(move |event| match event {
            DocumentEvent::Changed(change) => {
                playback.note_race(change.origin);
                playback.plan_next_tick(change);
            }
            DocumentEvent::Interrupted => playback.pause(),
            DocumentEvent::Leaving => {}
        });
        playback
    }

    pub fn is_playing(self) -> bool {
        self.is_playing.get()
    }

    /// Whether moments are following each other faster than anyone reads.
    pub fn is_racing(self) -> bool {
        self.is_racing.get()
    }

    /// How many rows of a list that could have `most` are worth drawing now.
    pub fn rows(self, most: usize) -> usize {
        if self.is_racing() { most / 4 } else { most }
    }

    pub fn play(self) {
        set_flag(self.is_playing, true);
        self.timing.write_value().pacing = Pacing::default();
        self.tick(false);
    }

    pub fn pause(self) {
        set_flag(self.is_playing, false);
        self.timing.write_value().next_tick = None;
    }

    /// Pauses if it is playing, and plays if not.
    pub fn toggle(self) {
        if self.is_playing.get_untracked() {
            self.pause()
        } else {
            self.play()
        }
    }

    /// Moves to the next moment. A `continued` move joins the last in the history.
    fn tick(self, continued: bool) {
        let pace = self.timing.read_value().pacing.pace();
        self.document
            .change(Origin::Playback, |session| session.forward(pace, continued));
    }

    fn plan_next_tick(
        self,
        Change {
            origin, is_stop, ..
        }: Change,
    ) {
        let is_wanted = origin == Origin::ButtonThenPlay || self.is_playing.get_untracked();
        if is_stop || !is_wanted {
            return self.pause();
        }
        set_flag(self.is_playing, true);
        let interest = self.selection.peek(Answer::of).sentence.tone.interest();
        let mut timing = self.timing.write_value();
        let wait = timing.pacing.show(interest).as_millis() as u32;
        timing.next_tick = Some(Timeout::new(wait, move || {
            self.tick(origin == Origin::Playback)
        }));
    }

    /// A move along the run that comes before the last one could be read is part of a race.
    fn note_race(self, origin: Origin) {
        let mut timing = self.timing.write_value();
        let is_soon = timing.reading_pause.is_some();
        set_flag(
            self.is_racing,
            is_soon && matches!(origin, Origin::Playback | Origin::Timeline),
        );
        // The pause begins after the drawing. On a slow device, that alone would otherwise outlast it.
        timing.reading_pause = Some(Timeout::new(0, move || self.begin_reading_pause()));
    }

    fn begin_reading_pause(self) {
        let end = move || {
            self.timing.write_value().reading_pause = None;
            set_flag(self.is_racing, false);
        };
        self.timing.write_value().reading_pause = Some(Timeout::new(READING_PAUSE, end));
    }
}
