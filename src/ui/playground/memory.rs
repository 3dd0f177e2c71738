//! What a consumer holds: its partitions, and the copies in its memory.

use crate::text::message;
use crate::ui::state::{DialogState, TieState};
use crate::ui::widgets::{Button, Key, List};
use crate::view::consumer::ConsumerRow;
use crate::view::consumer_card::ShownConsumer;
use crate::view::forms::Subject;
use crate::view::memory::{Memory, RecordCopy};
use leptos::prelude::*;

/// `+3`, for what a list leaves out. Empty if it is whole.
fn more(count: usize) -> String {
    match count {
        0 => String::new(),
        count => message!("page-more-held", count).to_string(),
    }
}

/// The records that the last poll handed over, until the consumer has finished with them, and its partitions.
#[component]
pub fn MemoryTray(consumer: ReadSignal<ShownConsumer>) -> impl IntoView {
    let dialogs = expect_context::<DialogState>();
    let steer = move || dialogs.open_form(Subject::Steer(consumer.read_untracked().row.badge.id));
    view! {
        <div class="memory">
            <span class="role">{message!("page-in-memory")}</span>
            <div class="copies">
                <List
                    each=move || consumer.read().memory.copies.clone()
                    key=|copy| Key::of((copy.place.0.topic.0, copy.place.0.partition, copy.place.1.0))
                    let:copy
                >
                    <CopyFace copy />
                </List>
                <span class="dim">{move || more(consumer.read().memory.more)}</span>
            </div>
            <Partitions row=Signal::derive(move || consumer.read().row.clone()) />
            <Button class="link steer" label=message!("page-steer") on_press=steer />
        </div>
    }
}

/// The rows of the group's outbox that are not sent. They are in its database, and so outlast a crash.
#[component]
pub fn OutboxTray(outbox: ReadSignal<Memory>) -> impl IntoView {
    view! {
        <div class="memory outbox">
            <span class="role">{message!("page-outbox")}</span>
            <div class="copies">
                <List each=move || outbox.read().copies.clone() let:copy>
                    <CopyFace copy />
                </List>
                <span class="dim">{move || more(outbox.read().more)}</span>
            </div>
        </div>
    }
}

#[component]
fn CopyFace(copy: ReadSignal<RecordCopy>) -> impl IntoView {
    let ties = expect_context::<TieState>();
    let event = move || copy.read().event;
    let class = move || {
        let in_hand = if copy.read().is_in_hand {
            " in-hand"
        } else {
            ""
        };
        let again = if copy.read().is_handled {
            " handled"
        } else {
            ""
        };
        let is_tied = ties.shown.get().is_some_and(|tie| tie.event == event());
        format!("copy{in_hand}{again}{}", if is_tied { " tied" } else { "" })
    };
    view! {
        <span class=class data-event=move || event().to_string()>
            {move || copy.read().face.clone()}
        </span>
    }
}

/// The partitions that a consumer has.
#[component]
pub fn Partitions(#[prop(into)] row: Signal<ConsumerRow>) -> impl IntoView {
    view! {
        <span class="holdings">
            <List each=move || row.read().holdings.partitions.clone() key=|held| Key::of(&held.lane) let:held>
                <span class="held" data-partition=held.get_untracked().lane>
                    <bdi>{move || held.get().name}</bdi>
                </span>
            </List>
            <span class="dim">{move || more(row.read().holdings.more)}</span>
        </span>
    }
}
