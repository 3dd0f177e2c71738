//! The bar that replaces the masthead while presenting.

use super::navigation::Navigation;
use super::picture::StillButtons;
use crate::text::message;
use crate::ui::lesson::clicker;
use crate::ui::state::SwitchState;
use crate::ui::widgets::Button;
use leptos::prelude::*;

/// A clicker's three moves as buttons, and the way out.
#[component]
pub fn PresenterBar() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let player = navigation.player;
    let switches = expect_context::<SwitchState>();
    let keys = move || {
        if switches.shown.read().is_empty() || player.has_lesson() {
            message!("course-keys").to_string()
        } else {
            message!("course-keys-with-switch").to_string()
        }
    };
    view! {
        <div class="presenter">
            <Button
                class="button small"
                label=message!("course-back")
                on_press=move || clicker::back(player)
            />
            <Button
                class="button small"
                label=message!("course-forward")
                on_press=move || clicker::forward(player)
            />
            <Button
                class="button small"
                label=message!("course-reset")
                on_press=move || clicker::reset(player)
            />
            <span class="dim">{keys}</span>
            <StillButtons />
            <Button
                class="button small"
                label=message!("course-leave")
                on_press=move || navigation.set_presenting(false)
            />
        </div>
    }
}
