//! The lag chart, what is about to expire unread, and effects a minute.

use crate::text::{Message, message};
use crate::ui::state::Turn;
use crate::ui::widgets::{List, Paragraph, ShowSome};
use crate::view::lag_chart::{LagChart, SIZE};
use crate::view::load_chart::LoadChart;
use crate::view::warning::Warning;
use leptos::prelude::*;

/// What the two charts have in common.
#[derive(Clone, PartialEq)]
struct Plot {
    summary: Message,
    peak: Message,
    from: Message,
    to: Message,
    /// The SVG path of each series.
    paths: [String; 2],
    /// Labels along the axis of time, each at its place.
    waits: Vec<(u64, Message)>,
}

/// The group's lag over time, and how soon each partition's oldest needed record goes.
#[component]
pub fn LagPanel() -> impl IntoView {
    let turn = Turn::new();
    let plot = move || {
        let LagChart {
            total,
            gone,
            peak,
            from,
            to,
            waits,
            summary,
        } = turn.watch(|session, focus| LagChart::of(focus.app?, session.run()))?;
        Some(Plot {
            summary,
            peak,
            from,
            to,
            paths: [total, gone],
            waits,
        })
    };
    let warnings = move || {
        turn.watch(|_, focus| focus.app.map(|app| Warning::all(app, focus.world)))
            .unwrap_or_default()
    };
    view! {
        <ShowSome
            value=plot
            fallback=|| view! { <Paragraph class="empty" text=message!("panels-no-lag") /> }
            let:plot
        >
            <div class="charts">
                <Chart
                    plot
                    series=[
                        ("readable", message!("panels-readable")),
                        ("gone", message!("panels-already-gone")),
                    ]
                />
                <ul class="warnings" aria-label=message!("panels-oldest-needed")>
                    <List each=warnings let:warning>
                        <li>
                            <span class="to">{move || warning.get().partition}</span>
                            " "
                            <span class=move || {
                                if warning.read().is_urgent { "tag lost" } else { "dim" }
                            }>{move || warning.read().text.to_string()}</span>
                        </li>
                    </List>
                </ul>
            </div>
        </ShowSome>
    }
}

/// The group's effects a minute.
#[component]
pub fn LoadPanel() -> impl IntoView {
    let turn = Turn::new();
    let plot = move || {
        let LoadChart {
            total,
            repeats,
            peak,
            from,
            to,
            summary,
        } = turn.watch(|session, focus| LoadChart::of(focus.app?, session.run()))?;
        Some(Plot {
            summary,
            peak,
            from,
            to,
            paths: [total, repeats],
            waits: Vec::new(),
        })
    };
    view! {
        <ShowSome
            value=plot
            fallback=|| view! { <Paragraph class="empty" text=message!("panels-no-load") /> }
            let:plot
        >
            <div class="charts">
                <Chart
                    plot
                    series=[
                        ("first", message!("panels-effects-a-minute")),
                        ("repeats", message!("panels-done-before")),
                    ]
                />
            </div>
        </ShowSome>
    }
}

/// Two series over time.
#[component]
fn Chart(
    plot: ReadSignal<Plot>,
    /// The class of each path, and its name in the key.
    series: [(&'static str, Message); 2],
) -> impl IntoView {
    let text = move |part: fn(&Plot) -> &Message| move || part(&plot.read()).to_string();
    let path = |index: usize| view! { <path class=series[index].0 d=move || plot.read().paths[index].clone() /> };
    let paths = [0, 1].map(path).into_iter().collect_view();
    let keys =
        series.map(|(class, name)| view! { <span class=format!("key {class}")>{name}</span> });
    view! {
        <figure class="chart">
            <figcaption>{text(|plot| &plot.summary)}</figcaption>
            <div class="axis">
                <span>{text(|plot| &plot.peak)}</span>
                <span>"0"</span>
            </div>
            <svg viewBox=format!("0 0 {SIZE} {SIZE}") preserveAspectRatio="none" aria-hidden="true">
                {paths}
            </svg>
            <div class="waits">
                <List each=move || plot.read().waits.clone() let:wait>
                    <span style=(
                        "left",
                        move || format!("{}%", wait.read().0 * 100 / SIZE),
                    )>{move || wait.read().1.to_string()}</span>
                </List>
            </div>
            <div class="ends">
                <span>{text(|plot| &plot.from)}</span>
                {keys.into_iter().collect_view()}
                <span>{text(|plot| &plot.to)}</span>
            </div>
        </figure>
    }
}
