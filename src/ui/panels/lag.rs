//! The lag chart.

use crate::ui::lab::Lab;
use crate::ui::widgets::{paragraph, span};
use crate::view::lag_chart::{LagChart, SIZE};
use leptos::prelude::*;

pub fn panel(lab: Lab) -> AnyView {
    let Some(chart) = lab.watch(|session, focus| LagChart::of(focus.app?, session.run())) else {
        return paragraph("empty", "A group's lag shows here: how far its commits are behind the ends of the logs.");
    };
    let LagChart { total, gone, peak, from, to, waits, summary } = chart;
    let wait = |(middle, length): (u64, String)| view! { <span style:left=format!("{}%", middle * 100 / SIZE)>{length}</span> };
    view! {
        <figure class="lag">
            <figcaption>{summary}</figcaption>
            <div class="axis">{span("", peak)} {span("", "0")}</div>
            <svg viewBox=format!("0 0 {SIZE} {SIZE}") preserveAspectRatio="none" aria-hidden="true">
                <path class="readable" d=total />
                <path class="gone" d=gone />
            </svg>
            <div class="waits">{waits.into_iter().map(wait).collect_view()}</div>
            <div class="ends">{span("", from)} {span("key readable", "readable")} {span("key gone", "already gone")} {span("", to)}</div>
        </figure>
    }
    .into_any()
}
