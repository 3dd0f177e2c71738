//! The lag chart, what is about to expire unread, and effects a minute.

use crate::ui::lab::Lab;
use crate::ui::prelude::*;
use crate::ui::widgets::{paragraph, span};
use crate::view::lag_chart::{LagChart, SIZE};
use crate::view::load_chart::LoadChart;
use crate::view::warning::Warning;
use crate::view::words::panels as words;

pub fn lag(lab: Lab) -> AnyView {
    let found = lab.watch(|session, focus| {
        Some((
            LagChart::of(focus.app?, session.run())?,
            Warning::all(focus.app?, focus.world),
        ))
    });
    let Some((
        LagChart {
            total,
            gone,
            peak,
            from,
            to,
            waits,
            summary,
        },
        warnings,
    )) = found
    else {
        return paragraph("empty", words::NO_LAG);
    };
    let warning = |Warning {
                       partition,
                       text,
                       is_urgent,
                   }| {
        el("li", "")
            .child(span("to", partition))
            .child(" ")
            .child(span(if is_urgent { "tag lost" } else { "dim" }, text))
    };
    let areas = [
        ("readable", words::READABLE, total),
        ("gone", words::ALREADY_GONE, gone),
    ];
    el("div", "charts")
        .child(chart([summary, peak, from, to], areas, waits))
        .child(
            el("ul", "warnings")
                .attr("aria-label", words::OLDEST_NEEDED)
                .children(warnings.into_iter().map(warning)),
        )
        .view()
}

pub fn load(lab: Lab) -> AnyView {
    let Some(LoadChart {
        total,
        repeats,
        peak,
        from,
        to,
        summary,
    }) = lab.watch(|session, focus| LoadChart::of(focus.app?, session.run()))
    else {
        return paragraph("empty", words::NO_LOAD);
    };
    let bars = [
        ("first", words::EFFECTS_A_MINUTE, total),
        ("repeats", words::DONE_BEFORE, repeats),
    ];
    el("div", "charts")
        .child(chart([summary, peak, from, to], bars, Vec::new()))
        .view()
}

/// Each series is a class, its name in the key, and a path. `waits` are labels along the axis of time.
fn chart(
    [summary, peak, from, to]: [String; 4],
    series: [(&'static str, &'static str, String); 2],
    waits: Vec<(u64, String)>,
) -> AnyView {
    let wait = |(middle, length): (u64, String)| {
        el("span", "")
            .style("left", format!("{}%", middle * 100 / SIZE))
            .child(length)
    };
    let key: Vec<AnyView> = series
        .iter()
        .map(|(class, name, _)| span(format!("key {class}"), *name))
        .collect();
    el("figure", "chart")
        .child(el("figcaption", "").child(summary))
        .child(el("div", "axis").child(span("", peak)).child(span("", "0")))
        .child(
            el("svg", "")
                .attr("viewBox", format!("0 0 {SIZE} {SIZE}"))
                .attr("preserveAspectRatio", "none")
                .attr("aria-hidden", "true")
                .children(
                    series
                        .into_iter()
                        .map(|(class, _, path)| el("path", class).attr("d", path)),
                ),
        )
        .child(el("div", "waits").children(waits.into_iter().map(wait)))
        .child(
            el("div", "ends")
                .child(span("", from))
                .child(key)
                .child(span("", to)),
        )
        .view()
}
