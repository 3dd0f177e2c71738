//! One playground's state. The engine stays outside the reactive graph, behind a single trigger.

mod playback;

use super::dialogs::Dialog;
use super::errand::{Errand, Stage};
use super::panels::Tab;
use crate::script::link::Cursor;
use crate::script::{Puzzle, Question};
use crate::session::{Pace, Rejection, Run, Session, Status};
use crate::ui::prelude::*;
use crate::view::findings;
use crate::view::focus::{Choice, Focus};
use crate::view::words::format::{clock, counted};
use crate::world::World;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy)]
pub struct Lab {
    session: StoredValue<Session, LocalStorage>,
    changed: Trigger,
    /// The next slice of a long run, or the next tick of playback.
    timer: StoredValue<Option<Timeout>, LocalStorage>,
    /// The next slice of the run that finds the rest of the timeline, and its end.
    survey: StoredValue<Option<Timeout>, LocalStorage>,
    pub surveyed: Trigger,
    /// How many routine events playback has shown in a row.
    streak: StoredValue<u32>,
    pub choice: RwSignal<Choice>,
    pub playing: RwSignal<bool>,
    /// Whether moments are following each other faster than anyone reads. Long lists then show only their first rows.
    pub is_racing: RwSignal<bool>,
    /// When the last change ended, and the end of the race if none follows.
    lull: StoredValue<(f64, Option<Timeout>), LocalStorage>,
    /// How far a long run has got.
    pub busy: RwSignal<Option<String>>,
    /// The last bad input, and where it came from.
    pub rejection: RwSignal<Option<(Origin, Rejection)>, LocalStorage>,
    /// Text in the editor that has not been run.
    pub draft: RwSignal<Option<String>>,
    /// The last draft that the scenario moved on from.
    pub set_aside: RwSignal<Option<String>>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub tab: RwSignal<Tab>,
    /// The last `why`, and where it was asked. It outlasts a visit to one of its causes.
    pub why: Errand,
    pub asked_at: StoredValue<Cursor>,
    /// Is told each text before it is run, so that a panic cannot take that along.
    witness: StoredValue<js_sys::Function, LocalStorage>,
}

/// What asked for a change, which decides what follows it and where its errors show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Button,
    /// A button whose point is what happens next, so playback starts.
    ButtonThenPlay,
    Playback,
    Timeline,
    Console,
    Editor,
    /// A file, a link or an example.
    Opening,
}

/// The longest that the engine runs before the page may draw, in milliseconds.
pub(super) const SLICE: f64 = 25.0;
/// At the clock. One step may be a stride, or a thousand records sent.
const STEPS_BETWEEN_LOOKS: u32 = 8;

impl Lab {
    pub fn new(session: Session, witness: js_sys::Function) -> Self {
        let lab = Self {
            witness: StoredValue::new_local(witness),
            session: StoredValue::new_local(session),
            changed: Trigger::new(),
            timer: StoredValue::new_local(None),
            survey: StoredValue::new_local(None),
            surveyed: Trigger::new(),
            why: Errand::default(),
            asked_at: StoredValue::default(),
            streak: StoredValue::new(0),
            choice: RwSignal::default(),
            playing: RwSignal::default(),
            is_racing: RwSignal::default(),
            lull: StoredValue::new_local((0.0, None)),
            busy: RwSignal::default(),
            rejection: RwSignal::new_local(None),
            draft: RwSignal::default(),
            set_aside: RwSignal::default(),
            dialog: RwSignal::default(),
            tab: RwSignal::default(),
        };
        effect(move || {
            let draft = lab.draft.get().filter(|_| lab.busy.read().is_none());
            draft.inspect(|draft| lab.tell_witness(draft));
        });
        lab
    }

    fn tell_witness(self, text: &str) {
        _ = self
            .witness
            .read_value()
            .call1(&JsValue::NULL, &text.into());
    }

    /// Reads the session, without following it.
    pub fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.read_value())
    }

    pub fn world<T>(self, read: impl FnOnce(&World) -> T) -> T {
        self.peek(|session| read(session.run().world()))
    }

    /// Reads the session, and again whenever it changes.
    pub fn watch<T>(self, read: impl FnOnce(&Session, Focus<'_>) -> T) -> T {
        self.changed.track();
        let choice = self.choice.get();
        self.peek(|session| read(session, Focus::of(session.run(), choice)))
    }

    /// Starts a change and runs it, a slice at a time. Says whether it was taken.
    pub fn change(
        self,
        origin: Origin,
        start: impl FnOnce(&mut Session) -> Result<(), Rejection>,
    ) -> bool {
        if self.busy.read_untracked().is_some() {
            return false;
        }
        let started = start(&mut self.session.write_value());
        self.tell_witness(&self.peek(Session::latest_text));
        match started {
            Ok(()) => self.pump(origin),
            Err(rejection) => self.reject(origin, rejection),
        }
        self.rejection.read_untracked().is_none()
    }

    pub fn act(self, lines: &str) {
        self.change(Origin::Button, |session| session.act(lines));
    }

    pub fn act_and_play(self, lines: &str) {
        self.change(Origin::ButtonThenPlay, |session| session.act(lines));
    }

    /// A change that playback should not carry on from.
    pub fn change_paused(
        self,
        origin: Origin,
        start: impl FnOnce(&mut Session) -> Result<(), Rejection>,
    ) {
        self.pause();
        self.change(origin, start);
    }

    pub fn undo(self) {
        self.change_paused(Origin::Button, Session::undo);
    }

    pub fn redo(self) {
        self.change_paused(Origin::Button, Session::redo);
    }

    pub fn forward(self, pace: Pace) {
        self.change_paused(Origin::Button, |session| session.forward(pace, false));
    }

    /// Moves the cursor, in place of any move that is still under way. A `continued` move joins the last in the history.
    pub fn seek(self, cursor: Cursor, continued: bool) {
        self.cancel();
        self.change(Origin::Timeline, |session| {
            session.seek(cursor, continued);
            Ok(())
        });
    }

    pub fn step_back(self) {
        self.change_paused(Origin::Button, |session| {
            session.step_back();
            Ok(())
        });
    }

    pub fn ask_why(self, puzzle: Puzzle) {
        self.pause();
        self.asked_at
            .set_value(self.peek(|session| session.run().cursor()));
        self.why.ask(self, &Question::Why(puzzle));
        self.tab.set(Tab::Why);
    }

    pub fn open_story(self, text: &str) {
        self.change_paused(Origin::Opening, |session| session.open_story(text));
    }

    pub fn rewind(self) {
        self.open_story(&self.peek(|session| session.script().text.clone()));
    }

    /// Gives the editor other text, and keeps the draft that it had within reach.
    pub fn replace_draft(self, new: Option<String>) {
        if let Some(old) = self.draft.get_untracked() {
            self.set_aside.set(Some(old));
        }
        self.draft.set(new);
    }

    pub fn cancel(self) {
        self.session.write_value().cancel();
        self.tell_witness(&self.peek(Session::latest_text));
        self.busy.set(None);
        self.pause();
    }

    pub fn reject(self, origin: Origin, rejection: Rejection) {
        self.cancel();
        self.rejection.set(Some((origin, rejection)));
    }

    fn pump(self, origin: Origin) {
        let text = self.peek(|session| session.script().text.clone());
        // A run that is known to be long gets longer slices, since the browser rests between any two.
        let deadline = js_sys::Date::now()
            + if self.busy.read_untracked().is_some() {
                2.0 * SLICE
            } else {
                SLICE
            };
        let status = loop {
            if self.peek(|session| {
                session
                    .pending()
                    .is_some_and(|run| run.world().source().event_count() > 50_000)
            }) {
                // Asking the browser for memory is slow, and the allocator would do it 64 KiB at a time.
                std::hint::black_box(Vec::<u8>::with_capacity(2 << 20));
            }
            let status = self.session.write_value().work(STEPS_BETWEEN_LOOKS);
            if status != Status::Busy || js_sys::Date::now() > deadline {
                break status;
            }
        };
        self.rejection
            .maybe_update(|rejection| rejection.take().is_some());
        match status {
            Status::Busy => {
                let reached = |world: &World| {
                    format!(
                        "{} · {}",
                        clock(world.now(), world),
                        counted(world.effort(), "step")
                    )
                };
                let progress = |run: &Run| {
                    run.inquiry()
                        .map_or_else(|| reached(run.world()), findings::progress)
                };
                self.busy
                    .set(self.peek(|session| session.pending().map(progress)));
                self.timer
                    .set_value(Some(Timeout::new(0, move || self.pump(origin))));
            }
            Status::Rejected(rejection) => self.reject(origin, rejection),
            Status::Done { pause } => {
                if !text.is_empty() && self.peek(|session| session.script().text != text) {
                    self.why.end(Stage::Unasked);
                    if origin != Origin::Editor {
                        self.replace_draft(None);
                    }
                }
                self.survey();
                self.finish(origin, pause);
            }
        }
    }

    fn survey(self) {
        let (deadline, mut is_whole) = (js_sys::Date::now() + SLICE, false);
        while !is_whole && js_sys::Date::now() <= deadline {
            is_whole = self.session.write_value().survey(STEPS_BETWEEN_LOOKS);
        }
        self.survey
            .set_value((!is_whole).then(|| Timeout::new(0, move || self.survey())));
        if is_whole {
            self.surveyed.notify();
        }
    }

    fn finish(self, origin: Origin, pause: bool) {
        self.busy.set(None);
        match origin {
            Origin::Opening => self.choice.set(Choice::default()),
            Origin::Editor => self.draft.set(None),
            _ => {}
        }
        // A form describes the world as it was when it opened.
        self.dialog.maybe_update(|dialog| dialog.take().is_some());
        self.note_pace(origin);
        self.changed.notify();
        self.play_on(origin, pause);
    }
}
