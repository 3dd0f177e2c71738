//! One segment and its cells.

use super::state::TapeState;
use crate::kafka::TopicPartition;
use crate::text::message;
use crate::ui::dom::{percent, px, true_or_false};
use crate::ui::state::TieState;
use crate::ui::widgets::{FateMark, Icon, Key, List, ShowSome, icon};
use crate::view::tape::{Cell, Look, SegmentBox, short};
use leptos::prelude::*;

/// A segment's caption over as many of its cells as are in the window.
#[component]
pub fn Segment(
    tape: TapeState,
    partition: TopicPartition,
    segment: ReadSignal<SegmentBox>,
) -> impl IntoView {
    let base = segment.read_untracked().base;
    let class = move || {
        let SegmentBox {
            kind,
            is_cut: (is_cut_left, is_cut_right),
            ..
        } = *segment.read();
        let left = if is_cut_left { " cut-left" } else { "" };
        let right = if is_cut_right { " cut-right" } else { "" };
        format!("segment {kind}{left}{right}")
    };
    view! {
        <div
            class=class
            data-base=base.to_string()
            style=("left", move || px(segment.read().left))
            style=("width", move || px(segment.read().width))
        >
            <div class="segment-caption">
                <button
                    type="button"
                    tabindex="-1"
                    title=message!("page-why")
                    on:click=move |_| tape.ask_of_segment(partition, base)
                >
                    {move || segment.read().caption.to_string()}
                </button>
            </div>
            <ShowSome value=move || segment.read().age let:age>
                <i class="gauge age" style=("--share", move || percent(age.get()))></i>
            </ShowSome>
            <Show when=move || segment.read().cells.is_empty()>
                <span class="no-records">{message!("page-no-records")}</span>
            </Show>
            <List
                each=move || segment.read().cells.clone()
                key=|cell| Key::of(cell.offset.0)
                let:cell
            >
                <RecordCell tape partition cell />
            </List>
        </div>
    }
}

/// One offset, and what became of its record.
#[component]
fn RecordCell(tape: TapeState, partition: TopicPartition, cell: ReadSignal<Cell>) -> impl IntoView {
    let offset = cell.read_untracked().offset;
    let is_picked = move || tape.picked_in(partition) == Some(offset);
    let toggle = move |_| {
        tape.picked.set(if is_picked() {
            None
        } else {
            Some((partition, offset))
        })
    };
    let ties = expect_context::<TieState>();
    let class = move || {
        let Cell {
            id,
            look,
            mut shapes,
            ..
        } = cell.get();
        if id.is_some() && ties.shown.get().map(|tie| tie.event) == id {
            shapes.push("tied");
        }
        if id.is_some_and(|id| tape.named.read().contains(&id)) {
            shapes.push("named");
        }
        format!("cell {} {}", look.name(), shapes.join(" "))
    };
    let mark = move || {
        let Cell {
            word,
            look,
            times,
            shapes,
            ..
        } = cell.get();
        match word {
            Some(word) => view! { <span class="word">{word}</span> }.into_any(),
            None if shapes.contains(&"in-hand") && look < Look::DeadLettered => {
                view! { <Icon path=icon::PLAY /> }.into_any()
            }
            None => view! { <FateMark look times /> }.into_any(),
        }
    };
    view! {
        <button
            type="button"
            class=class
            data-offset=offset.to_string()
            data-event=move || cell.read().id.map(|event| event.to_string())
            tabindex="-1"
            aria-pressed=move || true_or_false(is_picked())
            on:click=toggle
        >
            <span class="face" aria-hidden="true">
                <span>{move || short(&cell.read().event.to_string())}</span>
                <span class="mark">{mark}</span>
            </span>
            <span class="offset" aria-hidden="true">
                {short(&offset.to_string())}
            </span>
            <span class="spoken">{move || cell.read().label.to_string()}</span>
        </button>
    }
}
