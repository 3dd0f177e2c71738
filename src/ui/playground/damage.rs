//! The damage strip, and the choice of the group that it counts for.

use crate::text::{Message, message};
use crate::ui::dom::true_or_false;
use crate::ui::state::{Dialog, DialogState, Selection, Turn};
use crate::ui::widgets::{Button, Key, List, ShowSome, around_slot, slot};
use crate::view::damage_strip::{DamageStrip, GroupChip, Tally};
use leptos::prelude::*;

/// The events of the group in focus, by fate.
#[component]
pub fn DamageCard() -> impl IntoView {
    let turn = Turn::new();
    view! {
        <section class="card damage" aria-label=message!("page-damage")>
            <ShowSome
                value=move || turn.watch(|_, focus| DamageStrip::of(focus))
                fallback=|| view! { <span class="dim">{message!("page-no-reader")}</span> }
                let:strip
            >
                <GroupDamage strip />
            </ShowSome>
        </section>
    }
}

/// The strip of a playground that has a group.
#[component]
fn GroupDamage(strip: ReadSignal<DamageStrip>) -> impl IntoView {
    let dialogs = expect_context::<DialogState>();
    let standing = move || {
        around_slot(&message!(
            "page-group-standing",
            group = slot(0),
            standing = &strip.read().standing
        ))
    };
    view! {
        <Show when=move || !strip.read().groups.is_empty()>
            <div class="groups" role="group" aria-label=message!("page-group-in-focus")>
                <List each=move || strip.read().groups.clone() let:chip>
                    <GroupButton chip />
                </List>
            </div>
        </Show>
        <ul class="figures">
            <List each=move || strip.read().tallies.clone() key=|tally| Key::of(tally.id) let:tally>
                <Figure tally />
            </List>
        </ul>
        <div class="standing">
            <p>
                {move || standing().0} <strong>{move || strip.read().name.clone()}</strong>
                {move || standing().1}
            </p>
            <Button
                class="button small"
                label=message!("page-compare")
                on_press=move || dialogs.open(Dialog::Compare(strip.get_untracked().group))
            />
        </div>
    }
}

/// A count, what it counts, and the harm that it comes to.
#[component]
fn Figure(tally: ReadSignal<Tally>) -> impl IntoView {
    let class = move || {
        let Tally { kind, count, .. } = *tally.read();
        format!("figure {kind}{}", if count == 0 { " zero" } else { "" })
    };
    view! {
        <li class=class>
            <b>{move || Message::from(tally.read().count).to_string()}</b>
            " "
            <span>{move || tally.read().label.to_string()}</span>
            " "
            <Show when=move || !tally.read().harm.is_empty()>
                <span class="harm">{move || tally.read().harm.to_string()}</span>
            </Show>
        </li>
    }
}

/// Puts a group in focus, and shows whether it has done harm.
#[component]
fn GroupButton(chip: ReadSignal<GroupChip>) -> impl IntoView {
    let selection = expect_context::<Selection>();
    let harms = move || {
        let harms = chip.get().harms.into_iter();
        harms
            .map(|(fate, text)| view! { <span class=format!("tag {}", fate.name())>{text}</span> })
            .collect_view()
    };
    view! {
        <button
            type="button"
            class="button small"
            aria-pressed=move || true_or_false(chip.read().is_in_focus)
            on:click=move |_| selection.pick_group(chip.get().group)
        >
            {move || chip.get().name}
            {harms}
        </button>
    }
}
