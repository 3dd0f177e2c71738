//! The card beside the consumers: side effects, the story, why, lag, load and the scenario's text.

mod charts;
mod editor;
mod effects;
mod story;
mod why;

use super::dom::{after_drawing, focus, is_embedded, reveal_in_element, true_or_false};
use super::download::Part;
use super::later;
use super::state::{Selection, StageState, Tab, WhyState};
use super::widgets::{Key, List};
use crate::text::{Message, message};
use charts::{LagPanel, LoadPanel};
use editor::EditorPanel;
use effects::EffectsPanel;
use leptos::html;
use leptos::prelude::*;
use story::StoryPanel;
use wasm_split_helpers::wasm_split;
use web_sys::{HtmlElement, KeyboardEvent};
use why::WhyPanel;

/// From left to right.
const TABS: [Tab; 6] = [
    Tab::Effects,
    Tab::Story,
    Tab::Why,
    Tab::Lag,
    Tab::Load,
    Tab::Scenario,
];
const SELECTED_TAB: &str = "[aria-selected=true]";

fn name(tab: Tab) -> Message {
    match tab {
        Tab::Effects => message!("panels-effects"),
        Tab::Story => message!("panels-story"),
        Tab::Why => message!("panels-why"),
        Tab::Lag => message!("panels-lag"),
        Tab::Load => message!("panels-load"),
        Tab::Scenario => message!("panels-scenario"),
    }
}

/// The tabs, over the panel of the open one.
#[component]
pub fn Panels() -> impl IntoView {
    let selection = expect_context::<Selection>();
    let shown = Memo::new(move |_| selection.tab.get());
    // Keyed by the tab, so that each panel opens scrolled to its top.
    view! {
        <section class="card panels" aria-label=message!("panels-details")>
            <Tabs />
            <List each=move || vec![shown.get()] key=|tab| Key::of(tab) let:tab>
                <Panel tab=tab.get_untracked() />
            </List>
        </section>
    }
}

/// The contents of one tab.
#[component]
fn Panel(tab: Tab) -> impl IntoView {
    let contents = match tab {
        Tab::Effects => view! { <EffectsPanel /> }.into_any(),
        _ => later::view(Part::Later, later_panel(tab)),
    };
    view! {
        <div class="panel" role="tabpanel" tabindex="0" aria-label=name(tab)>
            {contents}
        </div>
    }
}

#[wasm_split(later)]
fn later_panel(tab: Tab) -> AnyView {
    match tab {
        Tab::Effects => view! { <EffectsPanel /> }.into_any(),
        Tab::Story => view! { <StoryPanel /> }.into_any(),
        Tab::Why => view! { <WhyPanel /> }.into_any(),
        Tab::Lag => view! { <LagPanel /> }.into_any(),
        Tab::Load => view! { <LoadPanel /> }.into_any(),
        Tab::Scenario => view! { <EditorPanel /> }.into_any(),
    }
}

/// The row of tabs, which the arrow keys move along.
#[component]
fn Tabs() -> impl IntoView {
    let shown = expect_context::<Selection>().tab;
    let why = expect_context::<WhyState>();
    let has_editor = expect_context::<StageState>().has_editor;
    let tabs = move || {
        let is_offered = |tab: &Tab| *tab != Tab::Scenario || has_editor.get();
        TABS.into_iter().filter(is_offered).collect::<Vec<_>>()
    };
    Effect::new(move || {
        if !tabs().contains(&shown.get()) {
            shown.set(Tab::default());
        }
    });
    let list = NodeRef::<html::Div>::new();
    let move_by_key = move |event: KeyboardEvent| {
        let tabs = tabs();
        let step = match event.key().as_str() {
            "ArrowLeft" => tabs.len() - 1,
            "ArrowRight" => 1,
            _ => return,
        };
        let place = tabs.iter().position(|&tab| tab == shown.get()).unwrap_or(0);
        shown.set(tabs[(place + step) % tabs.len()]);
        if let Some(list) = list.get() {
            after_drawing(&list, SELECTED_TAB, focus);
        }
    };
    // On a phone, this card is below the record that was asked about.
    Effect::new(move || {
        if why.question.is_asked()
            && shown.get_untracked() == Tab::Why
            && let Some(list) = list.get()
        {
            after_drawing(&list, SELECTED_TAB, scroll_up_if_low);
        }
    });
    let tab = move |tab: Tab| {
        let is_shown = move || shown.get() == tab;
        view! {
            <button
                type="button"
                role="tab"
                aria-selected=move || true_or_false(is_shown())
                tabindex=move || if is_shown() { "0" } else { "-1" }
                on:click=move |_| shown.set(tab)
            >
                {name(tab)}
            </button>
        }
    };
    view! {
        <div class="tabs" role="tablist" node_ref=list on:keydown=move_by_key>
            {move || tabs().into_iter().map(tab).collect_view()}
        </div>
    }
}

fn scroll_up_if_low(tab: &HtmlElement) {
    if is_embedded(tab) {
        return reveal_in_element(tab, ".panels");
    }
    let window_height = window()
        .inner_height()
        .ok()
        .and_then(|height| height.as_f64())
        .unwrap_or_default();
    if tab.get_bounding_client_rect().top() > 0.6 * window_height {
        tab.scroll_into_view();
    }
}
