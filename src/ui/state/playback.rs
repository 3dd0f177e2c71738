//! Whether the run is playing, and the timers that move it on. `session::Pacing` says how fast.

use super::document::{Change, DocumentEvent, DocumentState, Origin};
use super::selection::Selection;
use crate::kafka::ConsumerId;
use crate::script::link::Cursor;
use crate::session::{Interest, LastMove, Pacing, Session, Speed};
use crate::ui::signal::set_if_changed;
use crate::view::answer::Answer;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use std::time::Duration;

/// Moments that are closer together than this many milliseconds are not read.
const READING_PAUSE: u32 = 300;
/// How long a picture stays before playback sets out from it by itself.
const FIRST_LOOK: Duration = Duration::from_millis(600);
/// How long one movement takes, where playback leaves time for that.
const MOVEMENT: Duration = Duration::from_millis(650);

/// Playback, and whether moments follow each other faster than anyone reads.
#[derive(Clone, Copy)]
pub struct PlaybackState {
    document: DocumentState,
    selection: Selection,
    is_playing: RwSignal<bool>,
    is_racing: RwSignal<bool>,
    pub speed: RwSignal<Speed>,
    /// The first move of the last action or stretch of playback, while the run stands at the end of that.
    stretch: RwSignal<Option<LastMove>>,
    timing: StoredValue<Timing, LocalStorage>,
}

/// Where playback stops by itself, before it would otherwise.
#[derive(Clone, Copy)]
enum Until {
    Cursor(Cursor),
    Joined(ConsumerId),
}

impl Until {
    fn is_reached(self, session: &Session) -> bool {
        match self {
            Self::Cursor(cursor) => {
                session.run().cursor() >= cursor || session.run().is_at_end(session.script())
            }
            Self::Joined(consumer) => !session.run().world().is_joining(consumer),
        }
    }
}

/// The part of playback that nothing is drawn from.
#[derive(Default)]
struct Timing {
    pacing: Pacing,
    until: Option<Until>,
    /// Whether the next tick goes on from an action or a tick, and so begins no stretch.
    is_under_way: bool,
    /// How long the present moment stays, at the normal speed.
    wait: Duration,
    next_tick: Option<Timeout>,
    /// Runs out once the last change has been on the screen for `READING_PAUSE`.
    reading_pause: Option<Timeout>,
}

impl PlaybackState {
    pub(super) fn new(document: DocumentState, selection: Selection) -> Self {
        let playback = Self {
            document,
            selection,
            is_playing: RwSignal::new(false),
            is_racing: RwSignal::new(false),
            speed: RwSignal::default(),
            stretch: RwSignal::new(None),
            timing: StoredValue::new_local(Timing::default()),
        };
        document.listen(move |event| match event {
            DocumentEvent::Changed(change) => {
                playback.note_race(change.origin);
                playback.note_stretch(change.origin);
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

    /// Makes a move that comes soon part of a race, though it is the first.
    pub fn expect_race(self) {
        self.begin_reading_pause();
    }

    /// Whether the last change is part of a race, and has no motion that needs the whole picture at once.
    pub(super) fn is_passing_by(self, origin: Origin) -> bool {
        self.is_racing.get_untracked()
            && (origin == Origin::Timeline || self.motion_length(origin).is_zero())
    }

    /// How many rows of a list that could have `most` are worth drawing now.
    pub fn rows(self, most: usize) -> usize {
        if self.is_racing() { most / 4 } else { most }
    }

    /// How long each movement of the last change may take. Zero while there is no time for motion.
    pub(super) fn motion_length(self, origin: Origin) -> Duration {
        let timing = self.timing.read_value();
        let length = match origin {
            Origin::Playback if timing.pacing.is_racing() => Duration::ZERO,
            // A movement may end while the next begins.
            Origin::Playback if timing.is_under_way => MOVEMENT.min(timing.wait * 13 / 10),
            _ => MOVEMENT,
        };
        self.speed.get_untracked().of(length)
    }

    pub fn play(self) {
        self.set_out();
        self.tick(false);
    }

    /// Plays after the present picture has been seen.
    pub fn play_soon(self) {
        self.set_out();
        self.tick_after(FIRST_LOOK, false);
    }

    fn set_out(self) {
        set_if_changed(&self.is_playing, true);
        self.timing.write_value().pacing = Pacing::default();
    }

    /// Runs lines that start a consumer, and plays until that has joined its group.
    pub fn start_consumer(self, lines: &str, consumer: ConsumerId) {
        if !self.is_playing.get_untracked() {
            let mut timing = self.timing.write_value();
            timing.pacing = Pacing::default();
            timing.until = Some(Until::Joined(consumer));
        }
        self.document.act_and_play(lines);
    }

    pub fn can_show_again(self) -> bool {
        self.stretch.read().is_some()
    }

    /// Goes back to before the last action or stretch of playback, and plays as far as the present.
    pub fn show_again(self) {
        let Some(first) = self.stretch.get_untracked() else {
            return;
        };
        let (from, to) = self
            .document
            .peek(|session| (first.beginning(session.run()), session.run().cursor()));
        self.document.seek(from, false);
        self.play_to(to);
    }

    /// Plays soon, as far as a cursor and past any caption on the way.
    pub fn play_to(self, cursor: Cursor) {
        self.timing.write_value().until = Some(Until::Cursor(cursor));
        self.play_soon();
    }

    /// Where playback is bound for, or else where the run stands.
    pub fn destination(self) -> Cursor {
        match self.timing.read_value().until {
            Some(Until::Cursor(cursor)) => cursor,
            _ => self.document.peek(|session| session.run().cursor()),
        }
    }

    pub fn pause(self) {
        set_if_changed(&self.is_playing, false);
        let mut timing = self.timing.write_value();
        timing.next_tick = None;
        timing.until = None;
        timing.is_under_way = false;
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
        // A host's run may yet be refused, and playback then goes on.
        if untrack(|| self.document.is_busy()) {
            return self.tick_after(FIRST_LOOK, continued);
        }
        self.document
            .change(Origin::Playback, |session| session.forward(pace, continued));
    }

    fn plan_next_tick(
        self,
        Change {
            origin, is_stop, ..
        }: Change,
    ) {
        let is_wanted = match origin {
            Origin::ButtonThenPlay => true,
            Origin::Host => false,
            _ => self.is_playing.get_untracked(),
        };
        let until = self.timing.read_value().until;
        let is_there = until.is_some_and(|until| self.document.peek(|it| until.is_reached(it)));
        // A long run may have been on its way to the place from which playback sets out.
        let is_setting_out = matches!(origin, Origin::Opening | Origin::Timeline);
        let passes_stop = is_setting_out || matches!(until, Some(Until::Cursor(_)));
        if !is_wanted || is_there || (is_stop && !passes_stop) {
            return self.pause();
        }
        set_if_changed(&self.is_playing, true);
        let interest = self.selection.peek(|session, focus| {
            match Answer::of(session, focus).sentence.tone.interest() {
                Interest::Routine if session.passed().has_poll() => Interest::Poll,
                interest => interest,
            }
        });
        let wait = self.timing.write_value().pacing.show(interest);
        self.timing.write_value().is_under_way = !is_setting_out;
        self.tick_after(wait, origin == Origin::Playback);
    }

    fn tick_after(self, wait: Duration, continued: bool) {
        let millis = self.speed.get_untracked().of(wait).as_millis() as u32;
        let mut timing = self.timing.write_value();
        timing.wait = wait;
        timing.next_tick = Some(Timeout::new(millis, move || self.tick(continued)));
    }

    /// Notes where what has just been shown began.
    fn note_stretch(self, origin: Origin) {
        let last_move = self.document.peek(Session::last_move);
        let goes_on = match origin {
            Origin::Playback => self.timing.read_value().is_under_way,
            origin => origin == Origin::Skip,
        };
        let earlier = self.stretch.get_untracked();
        match last_move {
            Some(LastMove { moved: false, .. }) => {}
            Some(_) if goes_on && earlier.is_some() => {}
            _ => self.stretch.set(last_move),
        }
    }

    /// A move along the run that comes before the last one could be read is part of a race.
    fn note_race(self, origin: Origin) {
        let mut timing = self.timing.write_value();
        let is_soon = timing.reading_pause.is_some();
        set_if_changed(
            &self.is_racing,
            is_soon && matches!(origin, Origin::Playback | Origin::Timeline),
        );
        // The pause begins after the drawing. On a slow device, that alone would otherwise outlast it.
        timing.reading_pause = Some(Timeout::new(0, move || self.begin_reading_pause()));
    }

    fn begin_reading_pause(self) {
        let end = move || {
            self.timing.write_value().reading_pause = None;
            set_if_changed(&self.is_racing, false);
        };
        self.timing.write_value().reading_pause = Some(Timeout::new(READING_PAUSE, end));
    }
}
