//! The details of the record that has been picked.

use super::state::TapeState;
use crate::text::message;
use crate::ui::dom::reveal_in_element;
use crate::ui::download::Part;
use crate::ui::later;
use crate::ui::state::{Dialog, DialogState, Selection, WhyState};
use crate::ui::widgets::{Button, IconButton, Paragraph, ShowSome, icon};
use crate::view::record_details::RecordDetails;
use leptos::html;
use leptos::prelude::*;
use wasm_split_helpers::wasm_split;

/// Shows under the tape while the picked record exists.
#[component]
pub fn Details(tape: TapeState) -> impl IntoView {
    view! {
        <Show when=move || tape.picked.read().is_some()>
            {later::view(Part::Next, details(tape))}
        </Show>
    }
}

#[wasm_split(next)]
fn details(tape: TapeState) -> AnyView {
    let selection = expect_context::<Selection>();
    let details = move || {
        let (partition, offset) = tape.picked.get()?;
        selection.watch(|_, focus| RecordDetails::of(partition, offset, focus))
    };
    view! {
        <ShowSome value=details let:details>
            <DetailsBar tape details />
        </ShowSome>
    }
    .into_any()
}

/// All about one record, and what can be asked or done from it.
#[component]
fn DetailsBar(tape: TapeState, details: ReadSignal<RecordDetails>) -> impl IntoView {
    let why = expect_context::<WhyState>();
    let dialogs = expect_context::<DialogState>();
    let ask_why = move || {
        if let Some(why_subject) = details.get_untracked().why_subject {
            why.ask(why_subject);
        }
    };
    let ask_of_segment = move || {
        let RecordDetails {
            partition, offset, ..
        } = details.get_untracked();
        tape.ask_of_segment(partition, offset);
    };
    let replay = move || {
        if let RecordDetails {
            partition,
            offset,
            reader: Some(group),
            ..
        } = details.get_untracked()
        {
            dialogs.open(Dialog::Replay(group, Some((partition, offset))));
        }
    };
    let root = NodeRef::<html::Div>::new();
    Effect::new(move || {
        tape.picked.track();
        if let Some(root) = root.get() {
            reveal_in_element(&root, ".details");
        }
    });
    view! {
        <div class="details" role="status" node_ref=root>
            <Paragraph text=move || details.get().text />
            <Show when=move || details.read().why_subject.is_some()>
                <Button class="button small primary" label=message!("page-why") on_press=ask_why />
            </Show>
            <Button
                class="button small"
                label=message!("page-its-segment")
                on_press=ask_of_segment
            />
            <Show when=move || details.read().reader.is_some()>
                <Button class="button small" label=message!("page-read-again") on_press=replay />
            </Show>
            <IconButton
                icon=icon::CROSS
                label=message!("page-hide-details")
                on_press=move || tape.picked.set(None)
            />
        </div>
    }
}
