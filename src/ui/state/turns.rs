//! While moments follow each other faster than anyone reads, lets the large views follow in turn.
//!
//! A frame draws as many of them as it has time for. On a slow device the timeline then still keeps up with the pointer.

use super::document::{DocumentEvent, DocumentState, Origin};
use super::playback::PlaybackState;
use super::selection::Selection;
use crate::session::Session;
use crate::view::focus::Focus;
use leptos::prelude::*;

/// No view begins its turn later in a frame than this many milliseconds.
const LATEST_START: f64 = 2.0;

/// The views of one playground that take turns.
#[derive(Clone, Copy)]
pub(super) struct Turns(StoredValue<Queue>);

#[derive(Default)]
struct Queue {
    /// The one that has waited longest is first.
    views: Vec<Trigger>,
    /// How many of them, from the first, show an earlier moment.
    behind: usize,
    is_frame_asked_for: bool,
    /// Whether the latest frame gives turns, and whether the next is to give none.
    gives_turns: bool,
    skips_frame: bool,
    deadline: f64,
}

impl Queue {
    fn fall_behind(&mut self) {
        self.views.retain(|view| !view.is_disposed());
        self.behind = self.views.len();
    }

    /// Brings the view that has waited longest up to date.
    fn give_turn(&mut self) {
        self.views[0].notify();
        self.views.rotate_left(1);
        self.behind -= 1;
    }

    fn catch_up(&mut self) {
        while self.behind > 0 {
            self.give_turn();
        }
    }
}

impl Turns {
    pub fn new(document: DocumentState, playback: PlaybackState) -> Self {
        let turns = Self(StoredValue::default());
        document.listen(move |event| {
            let DocumentEvent::Changed(change) = event else {
                return;
            };
            let mut queue = turns.0.write_value();
            queue.fall_behind();
            if playback.is_passing_by(change.origin) {
                // A tick has its frame to itself, since more frames follow before the next. A drag may move in each.
                queue.skips_frame = change.origin == Origin::Playback && queue.gives_turns;
                turns.ask_for_frame(&mut queue);
            } else {
                queue.catch_up();
            }
        });
        turns
    }

    /// Each turn is a callback of its own, since Leptos draws between two callbacks.
    fn ask_for_frame(self, queue: &mut Queue) {
        if queue.behind == 0 || std::mem::replace(&mut queue.is_frame_asked_for, true) {
            return;
        }
        let last = queue.views.len() - 1;
        for index in 0..=last {
            request_animation_frame(move || self.take_turn(index == 0, index == last));
        }
    }

    fn take_turn(self, is_first: bool, is_last: bool) {
        let Some(mut queue) = self.0.try_write_value() else {
            return;
        };
        let now = js_sys::Date::now();
        if is_first {
            queue.gives_turns = !std::mem::take(&mut queue.skips_frame);
            queue.deadline = now + LATEST_START;
        }
        if queue.gives_turns && queue.behind > 0 && now < queue.deadline {
            queue.give_turn();
        }
        if is_last {
            queue.is_frame_asked_for = false;
            self.ask_for_frame(&mut queue);
        }
    }
}

/// A view's place among those that take turns.
#[derive(Clone, Copy)]
pub struct Turn {
    selection: Selection,
    trigger: Trigger,
}

impl Turn {
    pub fn new() -> Self {
        let trigger = Trigger::new();
        let turns = expect_context::<Turns>();
        turns.0.write_value().views.push(trigger);
        Self {
            selection: expect_context(),
            trigger,
        }
    }

    /// As `Selection::watch`, but in a race it may read a few frames late.
    pub fn watch<T>(self, read: impl FnOnce(&Session, Focus<'_>) -> T) -> T {
        self.trigger.track();
        self.selection.track_choice();
        self.selection.peek(read)
    }
}
