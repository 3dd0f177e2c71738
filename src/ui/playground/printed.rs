//! What one of Kafka's tools has just printed, for a view that has no console.

use super::console::OutputLine;
use crate::text::message;
use crate::ui::state::{DocumentState, StageState};
use crate::ui::widgets::List;
use crate::view::transcript;
use leptos::prelude::*;

const MOST_LINES: usize = 8;

/// Shows in the simple view, until the next command.
#[component]
pub fn Printed() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let stage = expect_context::<StageState>();
    let lines = Memo::new(move |_| {
        if !stage.is_simple() {
            return Vec::new();
        }
        document.watch(|session| transcript::of_last_tool(session, MOST_LINES))
    });
    view! {
        <Show when=move || !lines.read().is_empty()>
            <div class="printed" role="group" aria-label=message!("page-printed") tabindex="0">
                <List each=move || lines.get() let:line>
                    <OutputLine line />
                </List>
            </div>
        </Show>
    }
}
