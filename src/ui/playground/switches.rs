//! The scenario's switches.

use crate::text::message;
use crate::ui::dom::true_or_false;
use crate::ui::lesson::Player;
use crate::ui::state::SwitchState;
use crate::ui::widgets::List;
use crate::view::switches::ShownSwitch;
use leptos::prelude::*;

/// A row of buttons for each switch. A lesson's steps are judged as they are written, so it shows none.
#[component]
pub fn Switches() -> impl IntoView {
    let switches = expect_context::<SwitchState>();
    let player = expect_context::<Player>();
    view! {
        <Show when=move || !switches.shown.read().is_empty() && !player.has_lesson()>
            <div class="switches">
                <List each=move || switches.shown.get() let:switch>
                    <Switch switch />
                </List>
            </div>
        </Show>
    }
}

#[component]
fn Switch(switch: ReadSignal<ShownSwitch>) -> impl IntoView {
    let switches = expect_context::<SwitchState>();
    let heading = move || switch.get().heading;
    view! {
        <div class="switch" role="group" aria-label=heading>
            <span>{move || message!("page-switch", name = heading()).to_string()}</span>
            <div class="positions">
                <List each=move || switch.get().positions let:position>
                    <button
                        type="button"
                        class="button"
                        aria-pressed=move || true_or_false(position.read().1)
                        on:click=move |_| switches.set(&switch.get().name, &position.get().0)
                    >
                        {move || position.get().0}
                    </button>
                </List>
            </div>
        </div>
    }
}
