//! The row of marks over a timeline.

use super::list::{Key, List};
use crate::script::link::Cursor;
use crate::ui::dom::percent;
use crate::view::timeline::Pin;
use leptos::prelude::*;

/// Crashes, rebalances, damage and the like, each at its place along a track.
#[component]
pub fn Pins(
    #[prop(into)] pins: Signal<Vec<Pin>>,
    /// Runs with the moment of a mark that is clicked.
    #[prop(optional, into)]
    on_pick: Option<Callback<Cursor>>,
) -> impl IntoView {
    view! {
        <div class="pins">
            <List each=move || pins.get() key=|pin| Key::of(pin.cursor.to_string()) let:pin>
                <PinMark pin on_pick />
            </List>
        </div>
    }
}

/// One mark, with its label.
#[component]
fn PinMark(pin: ReadSignal<Pin>, on_pick: Option<Callback<Cursor>>) -> impl IntoView {
    let class = move || {
        let Pin {
            kind, room, place, ..
        } = *pin.read();
        // Near the end a label would run off the track, and the narrower the track, the sooner.
        let edge = match place {
            ..=780 => "",
            781..=900 => "late",
            _ => "late last",
        };
        format!("pin {kind} {room} {edge}")
    };
    let description = move || pin.read().text.to_string().replace('`', "");
    let pick = move |_| {
        if let Some(on_pick) = on_pick {
            on_pick.run(pin.get_untracked().cursor);
        }
    };
    view! {
        <span
            class=class
            role="img"
            aria-label=description
            title=description
            style:left=move || percent(pin.read().place)
            style:translate=move || format!("-{}px", 11 * pin.read().shift)
            on:click=pick
        >
            <span>{move || pin.read().label.to_string()}</span>
        </span>
    }
}
