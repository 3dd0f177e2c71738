//! What has happened, newest first.

use crate::text::message;
use crate::ui::state::{PlaybackState, Turn};
use crate::ui::widgets::{Key, List, Paragraph};
use crate::view::story::{self, StoryLine};
use leptos::prelude::*;

const MOST_LINES: usize = 150;

/// The latest happenings, each with its time.
#[component]
pub fn StoryPanel() -> impl IntoView {
    let turn = Turn::new();
    let playback = expect_context::<PlaybackState>();
    let lines = Memo::new(move |_| {
        turn.watch(|session, _| story::latest(session.run(), playback.rows(MOST_LINES)))
    });
    view! {
        <Show
            when=move || !lines.read().is_empty()
            fallback=|| view! { <Paragraph class="empty" text=message!("panels-no-story") /> }
        >
            <ol class="story" reversed aria-label=message!("panels-newest-first")>
                <List each=move || lines.get() key=|line| Key::of(line.number) let:line>
                    <Happening line />
                </List>
            </ol>
        </Show>
    }
}

/// One line of the story, under its day if that is another.
#[component]
fn Happening(line: ReadSignal<StoryLine>) -> impl IntoView {
    view! {
        <li>
            {move || line.get().day.map(|day| view! { <span class="eyebrow">{day}</span> })}
            <span class="time">{move || line.get().time}</span>
            <Paragraph
                class=move || format!("told {}", line.read().sentence.tone.name())
                text=move || line.get().sentence.text
            />
        </li>
    }
}
