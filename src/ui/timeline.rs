//! The scrubber, and the row of marks that it shares with a comparison.

use super::lab::Lab;
use super::widgets::{live, span};
use crate::view::timeline::{Pin, Scrubber};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

fn percent(thousandths: u32) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}

/// With a lab, a click on a mark goes to its moment.
pub fn pins(pins: Vec<Pin>, lab: Option<Lab>) -> AnyView {
    let pin = |Pin { place, kind, label, room, text, cursor }: Pin| {
        // Near the end a label would run off the track, and the narrower the track, the sooner.
        let edge = match place {
            ..=780 => "",
            781..=900 => "late",
            _ => "late last",
        };
        let class = format!("pin {kind} {room} {edge}");
        view! {
            <span class=class role="img" aria-label=text.clone() title=text style:left=percent(place) on:click=move |_| lab.into_iter().for_each(|lab| lab.seek(cursor, false))>
                {span("", label)}
            </span>
        }
    };
    view! { <div class="pins">{pins.into_iter().map(pin).collect_view()}</div> }.into_any()
}

pub fn scrubber(lab: Lab) -> AnyView {
    let track = Memo::new(move |_| {
        lab.surveyed.track();
        lab.watch(|session, _| Scrubber::of(session))
    });
    // One drag, or one run of keys, is one step of undo.
    let is_dragging = StoredValue::new(false);
    let scrub = move |event| {
        let index: usize = event_target_value(&event).parse().unwrap_or(0);
        if let Some(stop) = lab.peek(|session| session.timeline().stops.get(index).copied()) {
            lab.seek(stop.cursor, std::mem::replace(&mut is_dragging.write_value(), true));
        }
    };
    let key = move |event: KeyboardEvent| {
        let found = lab.peek(|session| {
            let (mut marks, present) =
                (session.timeline().marks.iter().map(|mark| mark.stop.cursor), session.run().cursor());
            match event.key().as_str() {
                "PageUp" => Some(marks.rfind(|&mark| mark < present)),
                "PageDown" => Some(marks.find(|&mark| mark > present)),
                _ => None,
            }
        });
        if let Some(mark) = found {
            event.prevent_default();
            mark.into_iter().for_each(|mark| lab.seek(mark, false));
        }
    };
    let wait = |(from, to, length): &(u32, u32, String)| {
        view! { <span class="wait" style:left=percent(*from) style:width=percent(to - from)>{span("", length.clone())}</span> }
    };
    view! {
        <div class="timeline" style:--place=move || percent(track.read().place)>
            {live(move || pins(track.read().pins.clone(), Some(lab)))}
            <div class="track" aria-hidden="true">{move || track.read().waits.iter().map(wait).collect_view()}</div>
            <input
                type="range"
                min="0"
                max=move || track.read().last
                prop:value=move || track.read().present
                aria-label="Timeline"
                aria-valuetext=move || track.read().time.clone()
                on:input=scrub
                on:keydown=key
                on:pointerdown=move |_| is_dragging.set_value(false)
                on:blur=move |_| is_dragging.set_value(false)
            />
        </div>
    }
    .into_any()
}
