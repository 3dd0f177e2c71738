//! The consumers of the group in focus.

use super::code::Code;
use super::memory::{MemoryTray, OutboxTray, Partitions};
use crate::text::message;
use crate::ui::dom::percent;
use crate::ui::state::{
    Dialog, DialogState, DocumentState, PlaybackState, Selection, StageState, Turn,
};
use crate::ui::widgets::{Button, ConsumerBadge, IconButton, List, Paragraph, ShowSome, icon};
use crate::view::consumer::ConsumerRow;
use crate::view::consumer_card::{CodeOptions, ConsumerCard, ShownConsumer};
use crate::view::forms::Subject;
use leptos::prelude::*;

/// One consumer with its loop, and a line for each of the others.
#[component]
pub fn Consumers() -> impl IntoView {
    let turn = Turn::new();
    let options = RwSignal::new(CodeOptions::default());
    let stage = expect_context::<StageState>();
    let card = move || {
        let options = CodeOptions {
            is_brief: stage.is_simple(),
            ..options.get()
        };
        turn.watch(|_, focus| ConsumerCard::of(focus, options))
    };
    view! {
        <section class="card consumers" aria-label=message!("page-consumers")>
            <ShowSome
                value=card
                fallback=|| view! { <Paragraph class="empty" text=message!("page-no-group") /> }
                let:card
            >
                <GroupConsumers card options />
            </ShowSome>
        </section>
    }
}

/// The card of a playground that has a group.
#[component]
fn GroupConsumers(card: ReadSignal<ConsumerCard>, options: RwSignal<CodeOptions>) -> impl IntoView {
    let selection = expect_context::<Selection>();
    let dialogs = expect_context::<DialogState>();
    let group = move || card.read_untracked().group;
    let shown_id = move || card.read().shown.as_ref().map(|shown| shown.row.badge.id);
    let arm = move || {
        if let Some(consumer) = shown_id() {
            dialogs.open_form(Subject::Fault(consumer));
        }
    };
    let name = move || message!("page-group-named", name = &card.read().name).to_string();
    view! {
        <span class="role group-name">{name}</span>
        <ShowSome
            value=move || card.read().shown.clone()
            fallback=|| view! { <Paragraph class="empty" text=message!("page-no-consumers") /> }
            let:consumer
        >
            <div
                class=move || class_of("process", &consumer.read().row)
                data-consumer=move || consumer.read().row.badge.id.index().to_string()
            >
                <Heading consumer />
                <MemoryTray consumer />
                <Code consumer options />
            </div>
        </ShowSome>
        <ShowSome value=move || card.read().outbox.clone() let:outbox>
            <OutboxTray outbox />
        </ShowSome>
        <ShowSome value=move || card.read().rebalance.clone() let:summary>
            <Paragraph class="rebalance" text=move || summary.get() />
        </ShowSome>
        // By place, so that the button which swaps a consumer for the shown one keeps the focus.
        <div class="others">
            <List each=move || card.read().others.clone() let:row>
                <button
                    type="button"
                    class=move || class_of("consumer-row", &row.read())
                    data-consumer=move || row.read().badge.id.index().to_string()
                    on:click=move |_| selection.pick_consumer(group(), row.get().badge.id)
                >
                    <NameAndStatus row status_class="dim" />
                    <Partitions row />
                </button>
            </List>
        </div>
        <footer>
            <Button
                class="button small"
                label=message!("page-edit-group")
                on_press=move || dialogs.open_form(Subject::Group(Some(group())))
            />
            <Show when=move || shown_id().is_some()>
                <Button class="button small" label=message!("page-arm") on_press=arm />
            </Show>
            <Button
                class="button small"
                label=message!("page-add-consumer")
                on_press=move || dialogs.open_form(Subject::NewConsumer(group()))
            />
            <Button
                class="button small"
                label=message!("page-prove")
                on_press=move || dialogs.open(Dialog::Prove(group()))
            />
        </footer>
    }
}

/// A consumer that has crashed is drawn dark.
fn class_of(class: &str, row: &ConsumerRow) -> String {
    format!("{class}{}", if row.is_dead { " dead" } else { "" })
}

/// A consumer's badge, and what it is doing.
#[component]
fn NameAndStatus(
    #[prop(into)] row: Signal<ConsumerRow>,
    status_class: &'static str,
) -> impl IntoView {
    view! {
        <span class="role">{message!("page-consumer")}" "</span>
        <ConsumerBadge badge=Signal::derive(move || row.get().badge) />
        " "
        <Show when=move || row.read().is_paused>
            <span class="tag paused">{message!("page-paused")}</span>
        </Show>
        <span class=status_class>{move || row.read().status.to_string()}</span>
        <ShowSome value=move || row.read().session_left let:left>
            <span class="session" aria-hidden="true">
                <i class="gauge" style=("--share", move || percent(left.get()))></i>
            </span>
        </ShowSome>
    }
}

/// The shown consumer's name, and the buttons that start, stop and crash it.
#[component]
fn Heading(consumer: ReadSignal<ShownConsumer>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let selection = expect_context::<Selection>();
    let dialogs = expect_context::<DialogState>();
    let playback = expect_context::<PlaybackState>();
    let badge = move || consumer.read().row.badge.clone();
    // Acting on a consumer keeps it in view, whatever the others then do.
    let pick = move || {
        let consumer = consumer.get_untracked();
        selection.pick_consumer(consumer.group, consumer.row.badge.id);
        consumer
    };
    let start_or_stop = move || {
        let consumer = pick();
        if consumer.row.badge.is_down {
            playback.start_consumer(&consumer.start_or_stop, consumer.row.badge.id);
        } else {
            document.act(&consumer.start_or_stop);
        }
    };
    view! {
        <header>
            <h2>
                <NameAndStatus
                    row=Signal::derive(move || consumer.read().row.clone())
                    status_class="status"
                />
            </h2>
            <div class="actions">
                <IconButton
                    icon=icon::SETTINGS
                    label=move || message!("page-settings-of", name = badge().name)
                    on_press=move || dialogs.open_form(Subject::Consumer(badge().id))
                />
                <Button
                    class=move || if badge().is_down { "button start" } else { "button stop" }
                    label=move || {
                        if badge().is_down { message!("page-start") } else { message!("page-stop") }
                    }
                    on_press=start_or_stop
                />
                <Button
                    class=move || {
                        if badge().is_down { "button danger muted" } else { "button danger" }
                    }
                    label=message!("page-crash")
                    on_press=move || document.act(&pick().crash)
                />
            </div>
        </header>
        <Show when=move || consumer.read().row.is_outdated>
            <Paragraph class="outdated" text=message!("page-outdated") />
        </Show>
    }
}
