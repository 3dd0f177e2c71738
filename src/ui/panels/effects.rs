//! A card statement, an inbox and a table.

use crate::text::message;
use crate::ui::dom::true_or_false;
use crate::ui::state::{DocumentState, PlaybackState, TieState, Turn, WhyState};
use crate::ui::widgets::{Button, Key, List, Paragraph, ShowSome};
use crate::view::effect_lists::{EffectLine, EffectList, EffectLists};
use crate::view::effects::Rows;
use leptos::prelude::*;

const MOST_LINES: usize = 50;
/// How many each press of Show more adds.
const MORE_LINES: usize = 200;
/// While moments follow each other faster than anyone reads.
const MOST_NEW_LINES: usize = 10;

/// What the group in focus has done in the world, and the repairs on offer.
#[component]
pub fn EffectsPanel() -> impl IntoView {
    let turn = Turn::new();
    let playback = expect_context::<PlaybackState>();
    let rows = RwSignal::new(Rows::latest(MOST_LINES));
    let effects = Memo::new(move |drawn: Option<&Option<EffectLists>>| {
        let mut effects =
            turn.watch(|_, focus| Some(EffectLists::of(focus.app?, focus.world, rows.get())))?;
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
            <GroupEffects effects rows />
        </ShowSome>
    }
}

/// The lists of one group.
#[component]
fn GroupEffects(effects: ReadSignal<EffectLists>, rows: RwSignal<Rows>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    view! {
        <Show when=move || effects.read().is_empty()>
            <Paragraph class="empty" text=message!("panels-no-effects") />
        </Show>
        <Show when=move || !effects.read().guards.is_empty()>
            <Paragraph class="guards" text=move || effects.read().guards.clone() />
        </Show>
        <List each=move || effects.read().lacking_amounts.clone() let:text>
            <Paragraph class="warning" text=move || text.get() />
        </List>
        <List each=move || effects.read().lists.clone() key=|list| Key::of(list.kind) let:list>
            <Effects list rows />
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
fn Effects(list: ReadSignal<EffectList>, rows: RwSignal<Rows>) -> impl IntoView {
    let kind = list.read_untracked().kind;
    let title = move || list.read().title.to_string();
    let toggle_repeats = move |_| {
        rows.set(Rows {
            only_repeats: !rows.get().only_repeats,
            most: MOST_LINES,
        })
    };
    let more = move || list.read().more;
    view! {
        <div class="effects" data-list=kind.name()>
            <header>
                <h3>{title}</h3>
                <span class="dim">{move || list.read().summary.to_string()}</span>
                <ShowSome value=move || list.read().missing.clone() let:missing>
                    <span class="tag lost">{move || missing.read().to_string()}</span>
                </ShowSome>
                <ShowSome value=move || list.read().excess.clone() let:excess>
                    <span class="tag duplicated excess">{move || excess.read().to_string()}</span>
                    <button
                        type="button"
                        class="button small only-repeats"
                        aria-pressed=move || true_or_false(rows.read().only_repeats)
                        on:click=toggle_repeats
                    >
                        {message!("panels-only-repeats")}
                    </button>
                </ShowSome>
            </header>
            <ul aria-label=title>
                <List each=move || list.read().lines.clone() key=|line| Key::of(&line.id) let:line>
                    <Line line />
                </List>
            </ul>
            <Show when=move || more() != 0>
                <footer>
                    <Paragraph class="dim" text=move || message!("panels-and-more", count = more()) />
                    <Button
                        class="link"
                        label=message!("panels-show-more")
                        on_press=move || rows.write().most += MORE_LINES
                    />
                </footer>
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
    let ties = expect_context::<TieState>();
    let class = move || {
        let EffectLine { class, tie, .. } = *line.read();
        match (ties.shown.get(), tie) {
            (Some(shown), Some(own)) if shown.has_row(own) => format!("{class} tied"),
            _ => class.into(),
        }
    };
    let why_label = move || message!("panels-why-of", subject = &line.read().subject).to_string();
    view! {
        <li class=class data-event=move || line.read().tie.map(|tie| tie.event.to_string())>
            {cells}
            // The style sheet draws its mark, since every seek makes new rows.
            <button
                type="button"
                class="button square"
                aria-label=why_label
                title=why_label
                on:click=move |_| why.ask(line.get_untracked().why_subject)
            ></button>
        </li>
    }
}
