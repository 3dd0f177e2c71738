//! A whole log as one strip, and the ways from there to one record.

use super::state::TapeState;
use crate::text::message;
use crate::ui::dom::percent;
use crate::ui::state::Selection;
use crate::ui::widgets::{IconButton, List, ShowSome, Slider, icon};
use crate::view::tape::{self, Lane, Look, Overview, Zoom};
use leptos::prelude::*;

/// The strip, its caption, and the button that zooms.
#[component]
pub fn LaneOverview(
    tape: TapeState,
    lane: ReadSignal<Lane>,
    overview: ReadSignal<Overview>,
) -> impl IntoView {
    let selection = expect_context::<Selection>();
    let partition = lane.read_untracked().partition;
    // Through memos, so that the labels are not put into words again whenever the lane moves.
    let name = Memo::new(move |_| lane.read().name.clone());
    let is_far = Memo::new(move |_| lane.read().zoom == Zoom::Out);
    let pick_next_damage = move |_| {
        let picked = tape.picked_in(partition);
        if let Some(offset) = selection.peek(|_, focus| tape::next_damage(partition, picked, focus))
        {
            tape.pick(partition, offset);
        }
    };
    let zoom_label = move || {
        let partition = name.get();
        if is_far.get() {
            message!("page-zoom-in", partition)
        } else {
            message!("page-zoom-out", partition)
        }
    };
    let zoom = move || {
        let opened = is_far.get().then_some(partition);
        tape.viewport.write().opened = opened;
    };
    view! {
        <div class="overview">
            <Strip tape lane name overview />
            <div class="overview-words">
                <ShowSome value=move || overview.read().damage.clone() let:damage>
                    <button
                        type="button"
                        class=move || format!("tag {}", damage.read().0.name())
                        title=message!("page-next-damage")
                        on:click=pick_next_damage
                    >
                        {move || damage.read().1.to_string()}
                    </button>
                </ShowSome>
                <span class="dim">{move || overview.read().caption.to_string()}</span>
            </div>
            <Show when=move || lane.read().zoom != Zoom::Fixed>
                <IconButton
                    icon=move || if is_far.get() { icon::ZOOM_IN } else { icon::ZOOM_OUT }
                    label=zoom_label
                    on_press=zoom
                />
            </Show>
        </div>
    }
}

/// The log's stretches of like records, under the part that is shown and a slider that moves it.
#[component]
fn Strip(
    tape: TapeState,
    lane: ReadSignal<Lane>,
    name: Memo<String>,
    overview: ReadSignal<Overview>,
) -> impl IntoView {
    let selection = expect_context::<Selection>();
    let partition = lane.read_untracked().partition;
    let turn = move |place: i64| {
        let offset = overview.read_untracked().whole.start + place;
        // From so far out, a pixel is many records, and the one that was aimed at is the damaged one.
        if lane.get_untracked().zoom == Zoom::Out
            && let Some(damaged) =
                selection.peek(|_, focus| tape::damage_near(partition, offset, focus))
        {
            tape.pick(partition, damaged);
        } else {
            tape.turn_to(partition, offset);
        }
    };
    let share = move |records: fn(&Overview) -> i64| {
        move || {
            overview.with(|overview| percent(records(overview) * 1000 / overview.length().max(1)))
        }
    };
    let is_blank = move || overview.read().stretches.is_empty();
    view! {
        <div class=move || if is_blank() { "overview-strip blank" } else { "overview-strip" }>
            <List each=move || overview.read().stretches.clone() let:stretch>
                <Stretch stretch />
            </List>
            <b
                style=("left", share(|overview| overview.shown.start - overview.whole.start))
                style=("width", share(|overview| overview.shown.end - overview.shown.start))
            ></b>
            <Slider
                label=move || message!("page-offset-shown", partition = name.get())
                place=Signal::derive(move || { let overview = overview.read(); (lane.read().focus - overview.whole.start, overview.length()) })
                on_move=turn
            />
        </div>
    }
}

/// Records that look alike: their look, whether they are deleted, and how many they are.
#[component]
fn Stretch(stretch: ReadSignal<(Look, bool, i64)>) -> impl IntoView {
    let class = move || {
        let (look, is_gone, _) = stretch.get();
        format!("{}{}", look.name(), if is_gone { " gone" } else { "" })
    };
    view! { <i class=class style=("flex-grow", move || stretch.get().2.to_string())></i> }
}
