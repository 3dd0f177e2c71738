//! Tells `public/motion` what to move, just before the page draws a change.

use super::document::{DocumentEvent, DocumentState, Origin};
use super::playback::PlaybackState;
use super::selection::Selection;
use crate::view::motion::{Cue, cues};
use leptos::html;
use leptos::prelude::*;
use serde::Serialize;
use web_sys::CustomEvent;

/// The detail of the event, as JSON.
#[derive(Default, Serialize)]
struct Motion {
    /// How long one movement takes, in milliseconds. Zero ends all motion at once.
    length: u32,
    cues: Vec<Cue>,
}

/// The element in which things move.
#[derive(Clone, Copy)]
pub struct MotionState {
    pub root: NodeRef<html::Div>,
}

impl MotionState {
    pub(super) fn new(
        document: DocumentState,
        selection: Selection,
        playback: PlaybackState,
    ) -> Self {
        let state = Self {
            root: NodeRef::new(),
        };
        document.listen(move |event| {
            let DocumentEvent::Changed(change) = event else {
                return;
            };
            let length = playback.motion_length(change.origin).as_millis() as u32;
            state.announce(&selection.peek(|session, focus| {
                let is_forward = session.last_move().is_some() && change.origin != Origin::Skip;
                if !is_forward || length == 0 {
                    return Motion::default();
                }
                let cues = cues(session.passed(), focus);
                Motion { length, cues }
            }));
        });
        state
    }

    fn announce(self, motion: &Motion) {
        const NAME: &str = "motion";
        if let Some(root) = self.root.get_untracked()
            && let Ok(event) = CustomEvent::new(NAME)
            && let Ok(detail) = serde_json::to_string(motion)
        {
            event.init_custom_event_with_can_bubble_and_cancelable_and_detail(
                NAME,
                true,
                false,
                &detail.into(),
            );
            _ = root.dispatch_event(&event);
        }
    }
}
