//! The card beside the consumers: side effects, the story, lag, load and the scenario's text.

mod charts;
mod editor;
mod effects;
mod story;

use super::lab::Lab;
use super::widgets::{after_drawing, live};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Effects,
    Story,
    Lag,
    Load,
    Scenario,
}

const TABS: [(Tab, &str); 5] = [
    (Tab::Effects, "Side effects"),
    (Tab::Story, "Story"),
    (Tab::Lag, "Lag"),
    (Tab::Load, "Load"),
    (Tab::Scenario, "Scenario"),
];

pub fn card(lab: Lab) -> AnyView {
    let list = NodeRef::<leptos::html::Div>::new();
    let tab = move |(tab, name): (Tab, &'static str)| {
        let is_shown = move || lab.tab.get() == tab;
        view! {
            <button type="button" role="tab" aria-selected=move || is_shown().to_string() tabindex=move || if is_shown() { "0" } else { "-1" } on:click=move |_| lab.tab.set(tab)>
                {name}
            </button>
        }
    };
    let key = move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowLeft" => TABS.len() - 1,
            "ArrowRight" => 1,
            _ => return,
        };
        lab.tab.set(TABS[(lab.tab.get() as usize + step) % TABS.len()].0);
        after_drawing(list, "[aria-selected=true]", |tab| drop(tab.focus()));
    };
    let shown = Memo::new(move |_| lab.tab.get());
    let panel = move || {
        let contents = match shown.get() {
            Tab::Effects => live(move || effects::panel(lab)),
            Tab::Story => live(move || story::panel(lab)),
            Tab::Lag => live(move || charts::lag(lab)),
            Tab::Load => live(move || charts::load(lab)),
            Tab::Scenario => editor::panel(lab),
        };
        view! { <div class="panel" role="tabpanel" tabindex="0" aria-label=TABS[shown.get() as usize].1>{contents}</div> }.into_any()
    };
    view! {
        <section class="card panels" aria-label="Details">
            <div class="tabs" role="tablist" node_ref=list on:keydown=key>{TABS.into_iter().map(tab).collect_view()}</div>
            {live(panel)}
        </section>
    }
    .into_any()
}
