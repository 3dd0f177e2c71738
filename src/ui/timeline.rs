//! The scrubber, and the row of marks that it shares with a comparison.

use super::lab::Lab;
use super::widgets::{live, span};
use crate::ui::prelude::*;
use crate::view::timeline::{Pin, Scrubber};
use crate::view::words::page as words;
use web_sys::KeyboardEvent;

fn percent(thousandths: u32) -> String {
    format!("{}.{}%", thousandths / 10, thousandths % 10)
}

/// With a lab, a click on a mark goes to its moment.
pub fn pins(pins: Vec<Pin>, lab: Option<Lab>) -> AnyView {
    let pin = |Pin {
                   place,
                   kind,
                   label,
                   room,
                   text,
                   cursor,
               }: Pin| {
        // Near the end a label would run off the track, and the narrower the track, the sooner.
        let edge = match place {
            ..=780 => "",
            781..=900 => "late",
            _ => "late last",
        };
        let class = format!("pin {kind} {room} {edge}");
        el("span", class)
            .attr("role", "img")
            .attr("aria-label", text.clone())
            .attr("title", text)
            .style("left", percent(place))
            .on(ev::click, move |_| {
                lab.into_iter().for_each(|lab| lab.seek(cursor, false))
            })
            .child(span("", label))
    };
    el("div", "pins").children(pins.into_iter().map(pin)).view()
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
            lab.seek(
                stop.cursor,
                std::mem::replace(&mut is_dragging.write_value(), true),
            );
        }
    };
    let key = move |event: KeyboardEvent| {
        let found = lab.peek(|session| {
            let (mut marks, present) = (
                session.timeline().marks.iter().map(|mark| mark.stop.cursor),
                session.run().cursor(),
            );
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
        el("span", "wait")
            .style("left", percent(*from))
            .style("width", percent(to - from))
            .child(span("", length.clone()))
    };
    live(move || {
        let track = track.read();
        let slider = el("input", "")
            .attr("type", "range")
            .attr("min", "0")
            .attr("max", track.last.to_string())
            .prop("value", track.present.to_string())
            .attr("aria-label", words::TIMELINE)
            .attr("aria-valuetext", track.time.clone())
            .on(ev::input, scrub)
            .on(ev::keydown, key)
            .on(ev::pointerdown, move |_| is_dragging.set_value(false))
            .on(ev::blur, move |_| is_dragging.set_value(false));
        let waits = el("div", "track")
            .attr("aria-hidden", "true")
            .children(track.waits.iter().map(wait));
        el("div", "timeline")
            .style("--place", percent(track.place))
            .child(pins(track.pins.clone(), Some(lab)))
            .child(waits)
            .child(slider)
            .view()
    })
}
