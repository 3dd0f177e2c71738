//! The bar that replaces the masthead while presenting.

use super::navigation::Navigation;
use super::picture::PictureButtons;
use crate::text::message;
use crate::ui::lesson::clicker;
use crate::ui::widgets::Button;
use leptos::prelude::*;

/// A clicker's three moves as buttons, and the way out.
#[component]
pub fn PresenterBar() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    let player = navigation.player;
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
            <span class="dim">{message!("course-keys")}</span>
            <PictureButtons />
            <Button
                class="button small"
                label=message!("course-leave")
                on_press=move || navigation.set_presenting(false)
            />
        </div>
    }
}
