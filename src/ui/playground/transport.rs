//! The timeline, playback, the clock, jumps of time, and the line that answers the last action.

use super::timeline::Timeline;
use crate::kafka::ConsumerId;
use crate::session::Pace;
use crate::text::message;
use crate::ui::state::{DialogState, DocumentState, PlaybackState, Selection};
use crate::ui::widgets::{Button, Icon, IconButton, Paragraph, icon};
use crate::view::answer::Answer;
use crate::view::forms::Subject;
use crate::view::words::format::clock;
use leptos::prelude::*;

/// The bar under the playground.
#[component]
pub fn Transport() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let selection = expect_context::<Selection>();
    let dialogs = expect_context::<DialogState>();
    let answer = Memo::new(move |_| selection.watch(Answer::of));
    let now = move || {
        document.track();
        document
            .world(|world| clock(world.now(), world))
            .to_string()
    };
    let jump = move |line: &'static str| move || document.act(line);
    view! {
        <section class="transport" aria-label=message!("page-playback")>
            <Timeline />
            <PlaybackButtons />
            <div class="answer">
                <div role="status">
                    <Paragraph
                        class=move || format!("told {}", answer.read().sentence.tone.name())
                        text=move || answer.get().sentence.text
                    />
                </div>
                <span class="written">{move || answer.get().line}</span>
            </div>
            <span class="clock">{now}</span>
            <div class="actions jumps">
                <Button
                    class="button"
                    label=message!("page-jump-minute")
                    on_press=jump("advance 1m")
                />
                <Button
                    class="button"
                    label=message!("page-jump-hour")
                    on_press=jump("advance 1h")
                />
                <Button
                    class="button"
                    label=message!("page-jump-day")
                    on_press=jump("advance 1d")
                />
                <IconButton
                    icon=icon::MORE
                    label=message!("page-other-jump")
                    on_press=move || dialogs.open_form(Subject::Jump)
                />
            </div>
        </section>
    }
}

/// Back, play or pause, and the two ways to move on once.
#[component]
fn PlaybackButtons() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let playback = expect_context::<PlaybackState>();
    let selection = expect_context::<Selection>();
    let is_up = move |id: &ConsumerId| {
        document.world(|world| {
            world
                .processes()
                .get(id.index())
                .is_some_and(|process| process.running().is_some())
        })
    };
    // Steps the consumer that the user has picked, if it is up, or else whichever moves first.
    let step = move || document.forward(Pace::Step(selection.picked_consumer().filter(is_up)));
    let play_label = move || {
        if playback.is_playing() {
            message!("page-pause")
        } else {
            message!("page-play")
        }
    };
    view! {
        <div class="actions playback">
            <IconButton
                icon=icon::BACK
                label=message!("page-step-back")
                on_press=move || document.step_back()
            />
            <button type="button" class="button primary play" on:click=move |_| playback.toggle()>
                <Icon path=move || if playback.is_playing() { icon::PAUSE } else { icon::PLAY } />
                {move || play_label().to_string()}
            </button>
            <Button class="button" label=message!("page-step") on_press=step />
            <Button
                class="button"
                label=message!("page-next-event")
                on_press=move || document.forward(Pace::NextEvent)
            />
        </div>
    }
}
