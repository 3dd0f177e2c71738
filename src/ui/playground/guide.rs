//! The story's caption, and the one obvious thing to do next.

use crate::session::Pace;
use crate::text::message;
use crate::ui::state::{DeskState, DialogState, DocumentState, PlaybackState, Selection};
use crate::ui::widgets::{Button, Paragraph, ShowSome};
use crate::view::examples::EXAMPLES;
use crate::view::guide::{Guide, Move};
use crate::view::words::course as words;
use leptos::prelude::*;

/// The guide of a playground that has no lesson.
#[component]
pub fn StoryGuide() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let desk = expect_context::<DeskState>();
    let playback = expect_context::<PlaybackState>();
    let selection = expect_context::<Selection>();
    let dialogs = expect_context::<DialogState>();
    let guide = Memo::new(move |_| selection.watch(Guide::of));
    let go_on = move || match guide.get_untracked().next {
        _ if playback.is_playing() => document.forward(Pace::Skip),
        Move::Play => playback.play(),
        Move::Act(line) => document.act_and_play(&line),
        Move::Form(subject) => dialogs.open_form(subject),
        Move::Open(index) => desk.open_story(EXAMPLES[index].text),
    };
    view! {
        <section class="guide" aria-label=message!("page-guide")>
            <PartOfStory guide />
            <h2>{move || guide.read().title.to_string()}</h2>
            <Paragraph class="caption" text=move || guide.get().text />
            <Button
                class=move || {
                    if playback.is_playing() { "button wide" } else { "button wide primary" }
                }
                label=move || if playback.is_playing() { words::skip() } else { guide.get().button }
                on_press=go_on
            />
            <Show when=move || guide.read().is_told>
                <Button
                    class="link"
                    label=words::watch_again()
                    on_press=move || document.rewind()
                />
            </Show>
        </section>
    }
}

/// Which caption this is, if the story has several.
#[component]
pub fn PartOfStory(guide: Memo<Guide>) -> impl IntoView {
    let label = move || {
        guide
            .read()
            .part
            .map(|(part, parts)| message!("page-part", part, parts))
    };
    view! {
        <ShowSome value=label let:label>
            <span class="eyebrow">{move || label.read().to_string()}</span>
        </ShowSome>
    }
}
