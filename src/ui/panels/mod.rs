//! The card beside the consumers: side effects, the story, why, lag, load and the scenario's text.

mod charts;
mod editor;
mod effects;
mod story;
mod why;

use super::errand::Stage;
use super::lab::Lab;
use super::widgets::{after_drawing, live};
use crate::ui::prelude::*;
use crate::view::words::panels as words;
use web_sys::KeyboardEvent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Effects,
    Story,
    Why,
    Lag,
    Load,
    Scenario,
}

const TABS: [(Tab, &str); 6] = [
    (Tab::Effects, words::EFFECTS),
    (Tab::Story, words::STORY),
    (Tab::Why, words::WHY),
    (Tab::Lag, words::LAG),
    (Tab::Load, words::LOAD),
    (Tab::Scenario, words::SCENARIO),
];

pub fn card(lab: Lab) -> AnyView {
    let list = Handle::default();
    let tab = move |(tab, name): (Tab, &'static str)| {
        let is_shown = move || lab.tab.get() == tab;
        push_button("")
            .attr("role", "tab")
            .live_attr("aria-selected", move || is_shown().to_string())
            .live_attr("tabindex", move || if is_shown() { "0" } else { "-1" })
            .on(ev::click, move |_| lab.tab.set(tab))
            .child(name)
    };
    let key = move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowLeft" => TABS.len() - 1,
            "ArrowRight" => 1,
            _ => return,
        };
        lab.tab
            .set(TABS[(lab.tab.get() as usize + step) % TABS.len()].0);
        after_drawing(list, "[aria-selected=true]", |tab| drop(tab.focus()));
    };
    let shown = Memo::new(move |_| lab.tab.get());
    // On a phone, this card is below the record that was asked about.
    effect(move || {
        if !matches!(*lab.why.stage.read(), Stage::Unasked) && lab.tab.get_untracked() == Tab::Why {
            after_drawing(list, "[aria-selected=true]", |tab| {
                let is_hidden = tab.get_bounding_client_rect().top()
                    > 0.6
                        * window()
                            .inner_height()
                            .ok()
                            .and_then(|it| it.as_f64())
                            .unwrap_or_default();
                is_hidden.then(|| tab.scroll_into_view());
            });
        }
    });
    let panel = move || {
        let contents = match shown.get() {
            Tab::Effects => live(move || effects::panel(lab)),
            Tab::Story => live(move || story::panel(lab)),
            Tab::Why => live(move || why::panel(lab)),
            Tab::Lag => live(move || charts::lag(lab)),
            Tab::Load => live(move || charts::load(lab)),
            Tab::Scenario => editor::panel(lab),
        };
        el("div", "panel")
            .attr("role", "tabpanel")
            .attr("tabindex", "0")
            .attr("aria-label", TABS[shown.get() as usize].1)
            .child(contents)
            .view()
    };
    el("section", "card panels")
        .attr("aria-label", words::DETAILS)
        .child(
            el("div", "tabs")
                .attr("role", "tablist")
                .handle(list)
                .on(ev::keydown, key)
                .children(TABS.into_iter().map(tab)),
        )
        .child(live(panel))
        .view()
}
