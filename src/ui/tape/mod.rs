//! Draws each topic's lanes, as many cells as fit and no more.

mod details;
mod lane;
mod overview;
mod segment;
mod state;
mod topic;

use super::dom::{after_drawing, find, reveal};
use super::state::{StageState, Turn};
use super::widgets::{Key, List, Paragraph};
use crate::kafka::TopicPartition;
use crate::text::message;
use crate::view::tape::{self, TopicTape, Viewport, lane_key};
use details::Details;
use leptos::html;
use leptos::prelude::*;
use state::TapeState;
use topic::Topic;
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{Element, ResizeObserver};

/// The card that holds every topic.
#[component]
pub fn Tapes() -> impl IntoView {
    let turn = Turn::new();
    let tape = TapeState::new(turn);
    let root = NodeRef::<html::Section>::new();
    let stage = expect_context::<StageState>();
    let topics = Memo::new(move |_| {
        let viewport = Viewport {
            staging: stage.staging.get(),
            ..tape.viewport.get()
        };
        turn.watch(|_, focus| TopicTape::all(focus, &viewport))
    });
    Effect::new(move || {
        if let Some(root) = root.get() {
            follow_width(root.into(), tape.viewport);
        }
    });
    keep_in_view(
        root,
        Memo::new(move |_| turn.watch(|_, focus| tape::first_lane_read(focus))),
    );
    keep_in_view(
        root,
        Memo::new(move |_| {
            turn.watch(|session, focus| tape::lane_of_interest(session.run(), focus))
        }),
    );
    keep_in_view(root, Memo::new(move |_| tape.viewport.read().opened));
    view! {
        <section class="card tapes" aria-label=message!("page-tape") node_ref=root>
            <Show when=move || topics.read().is_empty()>
                <Paragraph class="empty" text=message!("page-no-topics") />
            </Show>
            <List each=move || topics.get() key=|topic| Key::of(topic.id.0) let:topic>
                <Topic tape topic />
            </List>
            <Details tape />
        </section>
    }
}

/// Scrolls the card to a lane, whenever that is another.
fn keep_in_view(root: NodeRef<html::Section>, lane: Memo<Option<TopicPartition>>) {
    Effect::new(move || {
        if let (Some(root), Some(lane)) = (root.get(), lane.get()) {
            let selector = format!("[data-lane='{}']", lane_key(lane));
            after_drawing(&root, &selector, |lane| reveal(lane, ".tapes"));
        }
    });
}

fn lane_width(card: &Element) -> Option<i32> {
    Some(find(card, ".lane-scroll, .overview")?.client_width())
}

/// Keeps the viewport as wide as a lane is, until the present owner ends.
fn follow_width(card: Element, viewport: RwSignal<Viewport>) {
    let set_width = move |width| {
        viewport.try_maybe_update(|viewport| {
            (std::mem::replace(&mut viewport.width, width) != width, ())
        });
    };
    // The observer's first call is too late for the first frame.
    if let Some(width) = lane_width(&card) {
        set_width(width);
    }
    let measured = card.clone();
    let measure = Closure::<dyn Fn()>::new(move || {
        if let Some(width) = lane_width(&measured) {
            // Drawing inside the observer's own call could resize the element again.
            request_animation_frame(move || set_width(width));
        }
    });
    let Ok(observer) = ResizeObserver::new(measure.as_ref().unchecked_ref()) else {
        return;
    };
    observer.observe(&card);
    let kept = StoredValue::new_local((observer, measure));
    on_cleanup(move || kept.with_value(|(observer, _)| observer.disconnect()));
}
