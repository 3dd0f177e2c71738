//! The scrubber.

use crate::script::link::Cursor;
use crate::text::message;
use crate::ui::dom::percent;
use crate::ui::state::{DocumentState, PlaybackState};
use crate::ui::widgets::{List, Pins, Slider};
use crate::view::timeline::Scrubber;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

/// The whole run on one track, with its marks and folded waits.
#[component]
pub fn Timeline() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let track = Memo::new(move |_| {
        document.track_timeline();
        document.watch(Scrubber::of)
    });
    // One drag, or one run of keys, is one step of undo.
    let is_dragging = StoredValue::new(false);
    let playback = expect_context::<PlaybackState>();
    let begin_drag = move |_| {
        is_dragging.set_value(false);
        playback.expect_race();
    };
    let scrub = move |index: i64| {
        if let Some(stop) =
            document.peek(|session| session.timeline().stops.get(index as usize).copied())
        {
            document.seek(stop.cursor, is_dragging.get_value());
            is_dragging.set_value(true);
        }
    };
    let to_mark_by_key = move |event: KeyboardEvent| {
        let is_back = match event.key().as_str() {
            "PageUp" => true,
            "PageDown" => false,
            _ => return,
        };
        event.prevent_default();
        let mark = document.peek(|session| {
            let present = session.run().cursor();
            let mut marks = session.timeline().marks.iter().map(|mark| mark.stop.cursor);
            if is_back {
                marks.rfind(|&mark| mark < present)
            } else {
                marks.find(|&mark| mark > present)
            }
        });
        if let Some(mark) = mark {
            document.seek(mark, false);
        }
    };
    view! {
        <div
            class="timeline"
            on:keydown=to_mark_by_key
            on:pointerdown=begin_drag
            on:focusout=move |_| is_dragging.set_value(false)
        >
            <Pins
                pins=Signal::derive(move || track.read().pins.clone())
                on_pick=move |cursor: Cursor| document.seek(cursor, false)
            />
            <div class="track" aria-hidden="true" style=("--place", move || percent(track.read().place))>
                <List each=move || track.read().waits.clone() let:wait>
                    <span
                        class="wait"
                        style=("left", move || percent(wait.read().0))
                        style=("width", move || wait.with(|(from, to, _)| percent(to - from)))
                    >
                        <span>{move || wait.read().2.to_string()}</span>
                    </span>
                </List>
            </div>
            <Slider
                label=message!("page-timeline")
                place=Signal::derive(move || {
                    track.with(|track| (track.present as i64, track.last as i64))
                })
                spoken_value=move || track.read().time.clone()
                on_move=scrub
            />
        </div>
    }
}
