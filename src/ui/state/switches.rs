//! Sets the reader's switches, and runs the incident again.

use super::document::{DocumentState, Origin};
use super::playback::PlaybackState;
use crate::script::link::Document;
use crate::session::story::OtherPosition;
use crate::view::switches::ShownSwitch;
use leptos::prelude::*;

/// The scenario's switches, and what the reader has seen of their positions.
#[derive(Clone, Copy)]
pub struct SwitchState {
    document: DocumentState,
    playback: PlaybackState,
    pub shown: Memo<Vec<ShownSwitch>>,
    /// The latest moments that the reader has switched away from.
    seen: StoredValue<Vec<Document>, LocalStorage>,
}

const MOST_SEEN: usize = 8;

impl SwitchState {
    pub(super) fn new(document: DocumentState, playback: PlaybackState) -> Self {
        Self {
            document,
            playback,
            shown: Memo::new(move |_| document.watch(|session| ShownSwitch::all(session.script()))),
            seen: StoredValue::new_local(Vec::new()),
        }
    }

    /// Plays the story again, as far as the reader had got. An outcome that they have seen comes at once, to compare.
    pub fn set(self, name: &str, label: &str) {
        let place = self.playback.destination();
        let (left, other) = self.document.peek(|session| {
            (
                session.document(),
                OtherPosition::of(session.script(), place, name, label),
            )
        });
        let OtherPosition {
            document,
            beginning,
        } = match other {
            Ok(other) => other,
            Err(rejection) => return self.document.reject(Origin::Opening, rejection),
        };
        if document.cursor == beginning {
            self.document.open(&document);
            self.playback.play_soon();
        } else if document.text != left.text && self.seen.read_value().contains(&document) {
            self.document.open(&document);
        } else {
            self.document.open(&Document {
                text: document.text,
                cursor: beginning,
            });
            self.playback.play_to(document.cursor);
        }
        let mut seen = self.seen.write_value();
        seen.insert(0, left);
        seen.truncate(MOST_SEEN);
    }

    /// Puts the first switch in its next position.
    pub fn turn_first(self) {
        if let Some(switch) = self.shown.get_untracked().first() {
            self.set(&switch.name, switch.next_label());
        }
    }
}
