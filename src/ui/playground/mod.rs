//! A whole playground. It touches nothing outside its own element.

mod code;
mod console;
mod consumers;
mod damage;
mod guide;
mod memory;
mod menus;
mod printed;
mod prompt;
mod surface;
mod switches;
mod timeline;
mod toasts;
mod transport;

pub use console::Console;
pub use consumers::Consumers;
pub use damage::DamageCard;
pub use guide::PartOfStory;
pub use printed::Printed;
pub use surface::Surface;
pub use switches::Switches;
pub use toasts::Toasts;
pub use transport::Transport;

use super::dialogs::Dialogs;
use super::lesson::{LessonPanel, Player};
use super::panels::Panels;
use super::tape::Tapes;
use guide::StoryGuide;
use leptos::prelude::*;
use menus::Menus;

/// Every part of the playground, as the site's page lays them out.
#[component]
pub fn Playground() -> impl IntoView {
    let player = expect_context::<Player>();
    view! {
        <Surface>
            <div class="side">
                <Show when=move || player.has_lesson() fallback=StoryGuide>
                    <LessonPanel />
                </Show>
                <Menus />
            </div>
            <div class="stage">
                <DamageCard />
                <Tapes />
                <Printed />
                <div class="workbench">
                    <Consumers />
                    <Panels />
                </div>
            </div>
            <Transport />
            <Console />
            <Toasts />
            <Dialogs />
        </Surface>
    }
}
