//! The timeline, playback, the clock, jumps of time, and the line that answers the last action.

use super::timeline::Timeline;
use crate::kafka::ConsumerId;
use crate::session::{Pace, Speed};
use crate::text::{Message, message};
use crate::ui::state::{DialogState, DocumentState, PlaybackState, Selection, StageState, Turn};
use crate::ui::widgets::{Button, Icon, IconButton, Paragraph, Select, SelectOption, icon};
use crate::view::answer::Answer;
use crate::view::forms::Subject;
use crate::view::words::format::{clock, clock_in_seconds};
use leptos::prelude::*;

/// The bar under the playground.
#[component]
pub fn Transport() -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let turn = Turn::new();
    let dialogs = expect_context::<DialogState>();
    let answer = Memo::new(move |_| turn.watch(Answer::of));
    let stage = expect_context::<StageState>();
    let now = move || {
        let clock = if stage.is_simple() {
            clock_in_seconds
        } else {
            clock
        };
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
                    class="button minute"
                    label=message!("page-jump-minute")
                    on_press=jump("advance 1m")
                />
                <Button
                    class="button hour"
                    label=message!("page-jump-hour")
                    on_press=jump("advance 1h")
                />
                <Button
                    class="button day"
                    label=message!("page-jump-day")
                    on_press=jump("advance 1d")
                />
                <IconButton
                    icon=icon::MORE
                    label=message!("page-other-jump")
                    on_press=move || dialogs.open_form(Subject::Jump)
                />
            </div>
            <Button
                class="button all-controls"
                label=move || {
                    if stage.is_simple() { message!("page-all-controls") } else { message!("page-fewer-controls") }
                }
                on_press=move || stage.toggle()
            />
        </section>
    }
}

fn speed_label(speed: Speed) -> Message {
    match speed {
        Speed::Half => message!("page-speed-half"),
        Speed::Normal => message!("page-speed-normal"),
        Speed::Double => message!("page-speed-double"),
    }
}

/// Back, play or pause, the two ways to move on once, the last thing again, and the speed.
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
    let speeds =
        Vec::from(Speed::ALL.map(|speed| SelectOption::new(speed.name(), speed_label(speed))));
    view! {
        <div class=move || if playback.is_playing() { "actions playback playing" } else { "actions playback" }>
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
            <button
                type="button"
                class="button again"
                title=message!("page-again")
                aria-disabled=move || (!playback.can_show_again()).then_some("true")
                on:click=move |_| playback.show_again()
            >
                <Icon path=icon::AGAIN />
                <span>{message!("page-again")}</span>
            </button>
            <Select
                label=message!("page-speed")
                options=speeds
                chosen=move || playback.speed.get().name()
                on_choose=move |name: String| playback.speed.set(Speed::named(&name))
            />
        </div>
    }
}
