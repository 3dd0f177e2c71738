//! A card statement, an inbox and a table.

use crate::text::message;
use crate::ui::state::{DocumentState, PlaybackState, Selection, WhyState};
use crate::ui::widgets::{Button, IconButton, Key, List, Paragraph, ShowSome, icon};
use crate::view::effect_lists::{EffectLine, EffectList, EffectLists};
use leptos::prelude::*;

const MOST_LINES: usize = 50;
/// While moments follow each other faster than anyone reads.
const MOST_NEW_LINES: usize = 10;

/// What the group in focus has done in the world, and the repairs on offer.
#[component]
pub fn EffectsPanel() -> impl IntoView {
    let selection = expect_context::<Selection>();
    let playback = expect_context::<PlaybackState>();
    let effects = Memo::new(move |drawn: Option<&Option<EffectLists>>| {
        let mut effects = selection
            .watch(|_, focus| Some(EffectLists::of(focus.app?, focus.world, MOST_LINES)))?;
        if playback.is_racing() {
            effects.shorten(MOST_NEW_LINES, drawn.and_then(Option::as_ref));
        }
        Some(effects)
    });
    view! {
        <ShowSome
            value=move || effects.get()
            fallback=|| view! { <Paragraph class="empty" text=message!("panels-no-group") /> }
            let:effects
        >
            <GroupEffects effects />
        </ShowSome>
    }
}

/// The lists of one group.
#[component]
fn GroupEffects(effects: ReadSignal<EffectLists>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    view! {
        <Show when=move || effects.read().is_empty()>
            <Paragraph class="empty" text=message!("panels-no-effects") />
        </Show>
        <Show when=move || !effects.read().guards.is_empty()>
            <Paragraph class="guards" text=move || effects.read().guards.clone() />
        </Show>
        <List each=move || effects.read().lists.clone() key=|list| Key::of(list.kind) let:list>
            <Effects list />
        </List>
        <Show when=move || !effects.read().repairs.is_empty()>
            <div class="repairs" role="group" aria-label=message!("panels-repairs")>
                <List each=move || effects.read().repairs.clone() let:repair>
                    <Button
                        class="button small"
                        label=move || repair.get().0
                        on_press=move || document.act(&repair.get_untracked().1)
                    />
                </List>
            </div>
        </Show>
    }
}

/// The statement, the inbox, the published records or the table.
#[component]
fn Effects(list: ReadSignal<EffectList>) -> impl IntoView {
    let title = list.read_untracked().kind.title();
    let more = move || list.read().more;
    view! {
        <div class="effects">
            <header>
                <h3>{title.clone()}</h3>
                <span class="dim">{move || list.read().summary.to_string()}</span>
                <ShowSome value=move || list.read().missing.clone() let:missing>
                    <span class="tag lost">{move || missing.read().to_string()}</span>
                </ShowSome>
            </header>
            <ul aria-label=title.clone()>
                <List each=move || list.read().lines.clone() key=|line| Key::of(&line.id) let:line>
                    <Line line />
                </List>
            </ul>
            <Show when=move || more() != 0>
                <Paragraph class="dim" text=move || message!("panels-and-more", count = more()) />
            </Show>
        </div>
    }
}

/// One charge, email, record or row, and its "Why?".
#[component]
fn Line(line: ReadSignal<EffectLine>) -> impl IntoView {
    let why = expect_context::<WhyState>();
    let cells = move || {
        let cells = line
            .get()
            .cells
            .into_iter()
            .filter(|(class, _)| !class.is_empty());
        cells
            .map(|(class, text)| view! { <span class=class>{text}</span> })
            .collect_view()
    };
    view! {
        <li class=move || {
            line.read().class
        }>
            {cells}
            <IconButton
                icon=icon::QUESTION
                label=move || message!("panels-why-of", subject = &line.read().subject)
                on_press=move || why.ask(line.get_untracked().why_subject)
            />
        </li>
    }
}
