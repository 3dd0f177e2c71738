//! One partition: its name, its segments, and the flags under them.

use super::overview::LaneOverview;
use super::segment::Segment;
use super::state::TapeState;
use crate::text::message;
use crate::ui::dom::{focus_in_place, px};
use crate::ui::state::DocumentState;
use crate::ui::widgets::{ConsumerBadge, Key, List, ShowSome, around_slot, slot};
use crate::view::consumer::Badge;
use crate::view::tape::{Flag, Lane, Zoom, lane_key};
use leptos::html;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

/// A partition's name, with its cells or its overview or both.
#[component]
pub fn PartitionLane(tape: TapeState, lane: ReadSignal<Lane>) -> impl IntoView {
    let is_far = move || lane.read().zoom == Zoom::Out;
    view! {
        <div
            class=move || if is_far() { "lane far" } else { "lane" }
            data-lane=lane_key(lane.read_untracked().partition)
        >
            <div class="lane-name">
                <h3 title=move || lane.read().name.clone()>
                    <span>{move || lane.read().name_in_parts().0.to_string()}</span>
                    {move || lane.read().name_in_parts().1.to_string()}
                </h3>
                <ShowSome value=move || lane.read().owner.clone() let:badge>
                    <Owner badge />
                </ShowSome>
                <span class="dim">{move || lane.read().owner_note.to_string()}</span>
                <ShowSome value=move || lane.read().warning.clone() let:warning>
                    <span class="urgent">{move || warning.read().to_string()}</span>
                </ShowSome>
            </div>
            <Show when=move || !is_far()>
                <LaneTape tape lane />
            </Show>
            <ShowSome value=move || lane.read().overview.clone() let:overview>
                <LaneOverview tape lane overview />
            </ShowSome>
        </div>
    }
}

/// The consumer that holds a partition. A narrow lane hides the words around it.
#[component]
fn Owner(badge: ReadSignal<Badge>) -> impl IntoView {
    let words = move || {
        around_slot(&if badge.read().is_down {
            message!("page-held-by", consumer = slot(0))
        } else {
            message!("page-read-by", consumer = slot(0))
        })
    };
    view! {
        <span>
            <span class="verb">{move || words().0}</span>
            <ConsumerBadge badge />
            <span class="verb">{move || words().1}</span>
        </span>
    }
}

/// The segments and flags, which scroll sideways where there is no room.
#[component]
fn LaneTape(tape: TapeState, lane: ReadSignal<Lane>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let partition = lane.read_untracked().partition;
    let scroller = NodeRef::<html::Div>::new();
    // Through a memo, which leaves the user's own scrolling alone until the action moves.
    let scroll = Memo::new(move |_| lane.read().scroll);
    Effect::new(move || {
        let left = scroll.get();
        if let Some(scroller) = scroller.get() {
            request_animation_frame(move || scroller.set_scroll_left(left));
        }
    });
    let pick_by_key = move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            _ => return,
        };
        event.prevent_default();
        // A cell that has the focus would take it along when it leaves the window.
        if let Some(scroller) = scroller.get() {
            focus_in_place(&scroller);
        }
        let (first, end) = document.world(|world| {
            let log = world.broker().log(partition);
            (log.first(), log.end())
        });
        let wanted = tape
            .picked_in(partition)
            .map_or(lane.read().focus, |picked| picked + step);
        tape.pick(partition, wanted.min(end + -1).max(first));
    };
    let rows = move || {
        lane.read()
            .flags
            .iter()
            .map(|flag| flag.row + 1)
            .fold(0, i32::max)
            .to_string()
    };
    view! {
        <div
            class="lane-scroll"
            tabindex="0"
            role="group"
            aria-label=move || {
                message!("page-records-of", partition = &lane.read().name).to_string()
            }
            node_ref=scroller
            on:keydown=pick_by_key
        >
            <div
                class="lane-tape"
                style=("width", move || px(lane.read().width))
                style=("--rows", rows)
            >
                <List
                    each=move || lane.read().segments.clone()
                    key=|segment| Key::of(segment.base.0)
                    let:segment
                >
                    <Segment tape partition segment />
                </List>
                <List each=move || lane.read().flags.clone() key=|flag| Key::of(flag.key) let:flag>
                    <OffsetFlag flag />
                </List>
            </div>
        </div>
    }
}

/// An offset that stands between two cells, or the stretch that is not committed.
#[component]
fn OffsetFlag(flag: ReadSignal<Flag>) -> impl IntoView {
    let class = move || {
        let Flag {
            kind,
            pole,
            left,
            width,
            ..
        } = *flag.read();
        let side = match pole {
            None => "",
            Some(pole) if pole == left => "pole rightwards",
            Some(pole) if pole == left + width => "pole leftwards",
            Some(_) => "pole across",
        };
        format!("flag {kind} {side}")
    };
    let pole = move || flag.with(|flag| px(flag.pole.unwrap_or(flag.left) - flag.left));
    view! {
        <div
            class=class
            style=("left", move || px(flag.read().left))
            style=("width", move || px(flag.read().width))
            style=("--row", move || flag.read().row.to_string())
            style=("--pole", pole)
        >
            <span class="flag-text">{move || flag.read().text.to_string()}</span>
        </div>
    }
}
