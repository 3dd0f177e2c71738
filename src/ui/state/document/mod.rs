//! The scenario and its run. The engine stays outside the reactive graph, behind a trigger.

mod work;

use super::scheduler::Task;
use crate::course::with_provenance;
use crate::script::link::{Cursor, Document};
use crate::session::{History, Pace, Rejection, Session};
use crate::text::Message;
use crate::world::World;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use work::RunningChange;

/// What asked for a change, which decides what follows it and where its errors show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Button,
    /// A button whose point is what happens next, so playback starts.
    ButtonThenPlay,
    Playback,
    /// A move to the end of what was playing, which shows nothing on the way.
    Skip,
    Timeline,
    Console,
    Editor,
    /// The script of the page around an element. It is told of bad input, which changes nothing, not even playback.
    Host,
    /// Undo or redo.
    History,
    /// A file, a link or an example.
    Opening,
}

/// A change to the session that has ended well.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub origin: Origin,
    /// Whether one text has given way to another, rather than only the cursor moved.
    pub has_new_text: bool,
    /// Whether playback should not go on from here.
    pub is_stop: bool,
}

/// What the document tells the other states, at once and in the order in which they began to listen.
#[derive(Clone, Copy)]
pub(super) enum DocumentEvent {
    /// A change is about to begin that may lead to another entry.
    Leaving,
    Changed(Change),
    /// The user has turned to something that playback must not run under.
    Interrupted,
}

/// Another state's reaction to the document.
type Listener = Box<dyn Fn(DocumentEvent)>;

/// The session, and the change to it that is under way.
#[derive(Clone, Copy)]
pub struct DocumentState {
    session: StoredValue<Session, LocalStorage>,
    changed: Trigger,
    timeline_changed: Trigger,
    change_task: Task,
    timeline_task: Task,
    listeners: StoredValue<Vec<Listener>, LocalStorage>,
    keep_text: StoredValue<js_sys::Function, LocalStorage>,
    /// How far a long run has got. None if there is none.
    pub progress: RwSignal<Option<Message>>,
    /// What has just been done, where the page would not show it otherwise.
    pub notice: RwSignal<Option<Message>>,
    /// The last bad input, and where it came from.
    pub rejection: RwSignal<Option<(Origin, Rejection)>, LocalStorage>,
}

impl DocumentState {
    pub(super) fn new(keep_text: js_sys::Function) -> Self {
        Self {
            session: StoredValue::new_local(Session::default()),
            changed: Trigger::new(),
            timeline_changed: Trigger::new(),
            change_task: Task::new(),
            timeline_task: Task::new(),
            listeners: StoredValue::new_local(Vec::new()),
            keep_text: StoredValue::new_local(keep_text),
            progress: RwSignal::new(None),
            notice: RwSignal::new(None),
            rejection: RwSignal::new_local(None),
        }
    }

    /// Calls `listener` with every event from now on.
    pub(super) fn listen(self, listener: impl Fn(DocumentEvent) + 'static) {
        self.listeners.write_value().push(Box::new(listener));
    }

    fn tell_listeners(self, event: DocumentEvent) {
        for listener in self.listeners.read_value().iter() {
            listener(event);
        }
    }

    /// Hands a text to the loader, which can still show it if the engine panics.
    pub(super) fn keep_text(self, text: &str) {
        _ = self
            .keep_text
            .read_value()
            .call1(&JsValue::NULL, &text.into());
    }

    /// Reads the session, without following it.
    pub fn peek<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.read_value())
    }

    /// Changes the history in a way that nothing is drawn from.
    pub(super) fn amend_history(self, amend: &dyn Fn(&mut History)) {
        amend(&mut self.session.write_value().history);
    }

    /// Reads the present world, without following it.
    pub fn world<T>(self, read: impl FnOnce(&World) -> T) -> T {
        self.peek(|session| read(session.run().world()))
    }

    /// Reads the session, and again whenever it changes.
    pub fn watch<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        self.track();
        self.peek(read)
    }

    /// Runs the present effect or memo again whenever the session changes.
    pub fn track(self) {
        self.changed.track();
    }

    /// Runs the present effect or memo again when the rest of the timeline has been found.
    pub fn track_timeline(self) {
        self.timeline_changed.track();
    }

    /// Whether a long run is under way.
    pub fn is_busy(self) -> bool {
        self.progress.read().is_some()
    }

    /// Starts a change and runs it, a slice at a time. Says whether it was taken.
    pub fn change(
        self,
        origin: Origin,
        start: impl FnOnce(&mut Session) -> Result<(), Rejection>,
    ) -> bool {
        if self.progress.read_untracked().is_some() {
            return false;
        }
        self.prepare(origin);
        let started = start(&mut self.session.write_value());
        self.carry_out(origin, started)
    }

    /// A refusal that is shown while the change runs is about something else, so only earlier ones are cleared.
    fn prepare(self, origin: Origin) {
        self.clear_rejection();
        if matches!(origin, Origin::Opening | Origin::History) {
            self.tell_listeners(DocumentEvent::Leaving);
        }
    }

    /// The part of `change` that is the same for every caller.
    fn carry_out(self, origin: Origin, started: Result<(), Rejection>) -> bool {
        self.keep_text(&self.peek(Session::latest_text));
        match started {
            Ok(()) => self.change_task.start(RunningChange {
                document: self,
                origin,
                old_text: self.peek(|session| session.script().text.clone()),
            }),
            Err(rejection) => self.fail(origin, rejection),
        }
        self.rejection.read_untracked().is_none()
    }

    /// A change that playback should not carry on from.
    pub fn change_paused(
        self,
        origin: Origin,
        start: impl FnOnce(&mut Session) -> Result<(), Rejection>,
    ) {
        self.interrupt();
        self.change(origin, start);
    }

    /// Ends the run that is under way before anything is drawn. For one that is known to be short.
    pub fn complete(self) {
        self.change_task.complete();
        self.timeline_task.complete();
    }

    /// Stops playback, and lets a run that is under way finish.
    pub fn interrupt(self) {
        self.tell_listeners(DocumentEvent::Interrupted);
    }

    /// Gives up the run that is under way, and stops playback.
    pub fn cancel(self) {
        self.give_up();
        self.interrupt();
    }

    fn give_up(self) {
        self.change_task.cancel();
        self.session.write_value().cancel();
        self.keep_text(&self.peek(Session::latest_text));
        self.end_progress();
    }

    /// Ends the change that is under way, which has met bad input.
    fn fail(self, origin: Origin, rejection: Rejection) {
        self.give_up();
        self.reject(origin, rejection);
    }

    /// Shows what is wrong with some input, which changes nothing. A run that is under way goes on.
    pub fn reject(self, origin: Origin, rejection: Rejection) {
        if origin != Origin::Host {
            self.interrupt();
        }
        self.notice.set(None);
        self.rejection.set(Some((origin, rejection)));
    }

    /// Takes the last bad input, and the last notice, off the page.
    pub fn clear_rejection(self) {
        self.notice.maybe_update(|notice| notice.take().is_some());
        self.rejection
            .maybe_update(|rejection| rejection.take().is_some());
    }

    fn end_progress(self) {
        self.progress
            .maybe_update(|progress| progress.take().is_some());
    }

    /// Replaces the scenario, or the place in it, as something that the user has done.
    pub fn revise(self, document: &Document) {
        self.change_paused(Origin::Button, |session| session.open(document));
    }

    /// Writes lines at the cursor, and runs them.
    pub fn act(self, lines: &str) {
        self.change(Origin::Button, |session| session.act(lines));
    }

    /// As `act`, and then starts playback.
    pub fn act_and_play(self, lines: &str) {
        self.change(Origin::ButtonThenPlay, |session| session.act(lines));
    }

    pub fn undo(self) {
        self.change_paused(Origin::History, Session::undo);
    }

    pub fn redo(self) {
        self.change_paused(Origin::History, Session::redo);
    }

    /// Moves on once, as far as `pace` goes.
    pub fn forward(self, pace: Pace) {
        let origin = match pace {
            Pace::Skip => Origin::Skip,
            Pace::Play(_) | Pace::NextEvent | Pace::Step(_) => Origin::Button,
        };
        self.change_paused(origin, |session| session.forward(pace, false));
    }

    pub fn step_back(self) {
        self.change_paused(Origin::Button, |session| {
            session.step_back();
            Ok(())
        });
    }

    /// Moves the cursor, in place of any move that is still under way. A `continued` move joins the last in the history.
    pub fn seek(self, cursor: Cursor, continued: bool) {
        self.cancel();
        self.change(Origin::Timeline, |session| {
            session.seek(cursor, continued);
            Ok(())
        });
    }

    /// Opens a scenario at its cursor, within the present entry and in place of any run that is under way.
    pub fn open(self, document: &Document) {
        self.cancel();
        self.change(Origin::Opening, |session| session.open(document));
    }

    /// Opens another version of this scenario, at its end.
    pub fn open_version(self, version: &str) {
        let text = self.peek(|session| with_provenance(version, &session.script().text));
        self.interrupt();
        self.open(&Document {
            text: text.into(),
            cursor: Cursor::END,
        });
    }

    /// Opens a scenario where its story begins, within the present entry.
    pub fn open_story(self, text: &str) {
        self.change_paused(Origin::Opening, |session| session.open_story(text));
    }

    /// Goes back to where the story begins.
    pub fn rewind(self) {
        self.open_story(&self.peek(|session| session.script().text.clone()));
    }
}
