//! The story's caption, and the one obvious thing to do next.

use super::switches::Switches;
use crate::course::{FIRST_LESSON, Place, Route};
use crate::session::Pace;
use crate::text::message;
use crate::ui::lesson::clicker;
use crate::ui::state::{DeskState, DialogState, DocumentState, PlaybackState, Turn};
use crate::ui::widgets::{Button, Paragraph, ShowSome};
use crate::view::examples::EXAMPLES;
use crate::view::guide::{Guide, Move};
use crate::view::words::course as words;
use leptos::prelude::*;

fn lesson_link(id: &str) -> String {
    format!("#{}", Route::to(Place::Lesson(id.into())))
}

/// The guide of a playground that has no lesson.
#[component]
pub fn StoryGuide() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let desk = expect_context::<DeskState>();
    let playback = expect_context::<PlaybackState>();
    let turn = Turn::new();
    let dialogs = expect_context::<DialogState>();
    let guide = Memo::new(move |_| turn.watch(Guide::of));
    let go_on = move || match guide.get_untracked().next {
        _ if playback.is_playing() => document.forward(Pace::Skip),
        Move::Play => playback.play(),
        Move::Act(line) => document.act_and_play(&line),
        Move::Form(subject) => dialogs.open_form(subject),
        Move::Open(index) => desk.open_story(&EXAMPLES[index].text()),
    };
    view! {
        <section class="guide story-guide" aria-label=message!("page-guide")>
            <PartOfStory guide />
            <h2>{move || guide.read().title.to_string()}</h2>
            <Paragraph class="caption" text=move || guide.get().text />
            <Paragraph class="advice" text=move || guide.get().advice />
            <Switches />
            <Button
                class=move || {
                    if playback.is_playing() { "button wide" } else { "button wide primary" }
                }
                label=move || if playback.is_playing() { words::skip() } else { guide.get().button }
                on_press=go_on
            />
            <div class="links">
                <Show when=move || guide.read().part.is_some_and(|(part, _)| part > 1)>
                    <Button
                        class="link back"
                        label=message!("course-back")
                        on_press=move || clicker::back_in_story(document)
                    />
                </Show>
                <Show when=move || guide.read().is_told>
                    <Button
                        class="link"
                        label=words::watch_again()
                        on_press=move || document.rewind()
                    />
                </Show>
                <ShowSome
                    value=move || guide.read().lesson
                    fallback=|| {
                        view! {
                            <a class="link first-lesson" href=lesson_link(FIRST_LESSON)>
                                {message!("guide-first-lesson")}
                            </a>
                        }
                    }
                    let:lesson
                >
                    <a class="link" href=move || lesson_link(lesson.get())>
                        {message!("guide-its-lesson")}
                    </a>
                </ShowSome>
            </div>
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
