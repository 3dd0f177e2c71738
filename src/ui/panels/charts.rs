//! The lag chart, what is about to expire unread, and effects a minute.

use crate::ui::lab::Lab;
use crate::ui::widgets::{paragraph, span};
use crate::view::lag_chart::{LagChart, SIZE};
use crate::view::load_chart::LoadChart;
use crate::view::warning::Warning;
use leptos::prelude::*;

pub fn lag(lab: Lab) -> AnyView {
    let found = lab.watch(|session, focus| {
        Some((LagChart::of(focus.app?, session.run())?, Warning::all(focus.app?, focus.world)))
    });
    let Some((LagChart { total, gone, peak, from, to, waits, summary }, warnings)) = found else {
        return paragraph("empty", "A group's lag shows here: how far its commits are behind the ends of the logs.");
    };
    let warning = |Warning { partition, text, is_urgent }| {
        view! { <li>{span("to", partition)} " " {span(if is_urgent { "tag lost" } else { "dim" }, text)}</li> }
    };
    let areas = [("readable", "readable", total), ("gone", "already gone", gone)];
    view! {
        <div class="charts">
            {chart([summary, peak, from, to], areas, waits)}
            <ul class="warnings" aria-label="The oldest record that the group needs">{warnings.into_iter().map(warning).collect_view()}</ul>
        </div>
    }
    .into_any()
}

pub fn load(lab: Lab) -> AnyView {
    let Some(LoadChart { total, repeats, peak, from, to, summary }) =
        lab.watch(|session, focus| LoadChart::of(focus.app?, session.run()))
    else {
        return paragraph("empty", "A group's effects a minute show here, once it has had any.");
    };
    let bars = [("first", "effects a minute", total), ("repeats", "done before", repeats)];
    view! { <div class="charts">{chart([summary, peak, from, to], bars, Vec::new())}</div> }.into_any()
}

/// Each series is a class, its name in the key, and a path. `waits` are labels along the axis of time.
fn chart(
    [summary, peak, from, to]: [String; 4],
    series: [(&'static str, &'static str, String); 2],
    waits: Vec<(u64, String)>,
) -> AnyView {
    let wait = |(middle, length): (u64, String)| view! { <span style:left=format!("{}%", middle * 100 / SIZE)>{length}</span> };
    let key: Vec<AnyView> = series.iter().map(|(class, name, _)| span(format!("key {class}"), *name)).collect();
    view! {
        <figure class="chart">
            <figcaption>{summary}</figcaption>
            <div class="axis">{span("", peak)} {span("", "0")}</div>
            <svg viewBox=format!("0 0 {SIZE} {SIZE}") preserveAspectRatio="none" aria-hidden="true">
                {series.into_iter().map(|(class, _, path)| view! { <path class=class d=path /> }).collect_view()}
            </svg>
            <div class="waits">{waits.into_iter().map(wait).collect_view()}</div>
            <div class="ends">{span("", from)} {key} {span("", to)}</div>
        </figure>
    }
    .into_any()
}
