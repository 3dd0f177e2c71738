//! One topic: its settings, its buttons and its lanes.

use super::lane::PartitionLane;
use super::state::TapeState;
use crate::text::message;
use crate::ui::state::{Dialog, DialogState, DocumentState};
use crate::ui::widgets::{Button, IconButton, Key, List, icon};
use crate::view::forms::Subject;
use crate::view::tape::TopicTape;
use leptos::prelude::*;

/// A producer, and the topic that it writes to.
#[component]
pub fn Topic(tape: TapeState, topic: ReadSignal<TopicTape>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let dialogs = expect_context::<DialogState>();
    let id = topic.read_untracked().id;
    let open_settings = move || dialogs.open_form(Subject::Topic(Some(id)));
    let produce = move || document.act(&topic.get_untracked().produce);
    let replay = move || {
        if let Some(group) = topic.get_untracked().reader {
            dialogs.open(Dialog::Replay(group, None));
        }
    };
    view! {
        <div class="topic" data-topic=id.index().to_string()>
            <div class="producer">
                <span class="role">{message!("page-producer")}</span>
                    <div class="split">
                        <Button class="button" label=message!("page-produce") on_press=produce />
                        <IconButton
                            icon=icon::DOWN
                            label=message!("page-produce-more")
                            on_press=move || dialogs.open_form(Subject::Produce(id))
                        />
                    </div>
            </div>
            <div class="in-broker">
            <span class="role broker-name">{message!("page-kafka-broker")}</span>
            <header>
                <h2 title=move || topic.read().name.clone()>{move || topic.read().name.clone()}</h2>
                <span class="role">{message!("page-topic")}</span>
                <div class="chips">
                    <List each=move || topic.read().settings.clone() let:setting>
                        <Button class="chip" label=move || setting.get() on_press=open_settings />
                    </List>
                    <span class="dim">{move || topic.read().note.to_string()}</span>
                </div>
                <div class="actions">
                    <List each=move || topic.read().offers.clone() let:offer>
                        <Button
                            class="button offer"
                            label=move || offer.get().0
                            on_press=move || document.act(&offer.get_untracked().1)
                        />
                    </List>
                    <IconButton
                        icon=icon::SETTINGS
                        label=move || message!("page-settings-of", name = &topic.read().name)
                        on_press=open_settings
                    />
                    <Show when=move || topic.read().reader.is_some()>
                        <Button class="button replay" label=message!("page-replay") on_press=replay />
                    </Show>
                </div>
            </header>
            <List
                each=move || topic.read().lanes.clone()
                key=|lane| Key::of(lane.partition.partition)
                let:lane
            >
                <PartitionLane tape lane />
            </List>
            </div>
        </div>
    }
}
