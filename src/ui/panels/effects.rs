//! A card statement, an inbox and a table.

use crate::ui::lab::Lab;
use crate::ui::widgets::{paragraph, span};
use crate::view::effects::{Effects, Receipt, Receipts, Rows, TableRow};
use crate::view::words::format::number;
use leptos::prelude::*;

pub fn panel(lab: Lab) -> AnyView {
    let Some(Effects { statement, inbox, table, guards }) =
        lab.watch(|_, focus| focus.app.map(|app| Effects::of(app, focus.world)))
    else {
        return paragraph("empty", "What a group's code does in the world shows here.");
    };
    let parts = [
        (!guards.is_empty()).then(|| paragraph("guards", &guards.join(" "))),
        statement.map(|charges| receipts("Card statement", charges, charge)),
        inbox.map(|emails| receipts("Inbox", emails, email)),
        table.map(rows),
    ];
    let parts: Vec<AnyView> = parts.into_iter().flatten().collect();
    if parts.is_empty() { paragraph("empty", "This group's loop has no side effects.") } else { parts.into_any() }
}

fn part(title: &'static str, summary: String, missing: Option<String>, rows: Vec<AnyView>, more: usize) -> AnyView {
    view! {
        <div class="effects">
            <header><h3>{title}</h3> {span("dim", summary)} {missing.map(|missing| span("tag lost", missing))}</header>
            <ul aria-label=title>{rows}</ul>
            {(more > 0).then(|| paragraph("dim", &format!("and {} more", number(more))))}
        </div>
    }
    .into_any()
}

fn row(class: &'static str, cells: [AnyView; 4]) -> AnyView {
    view! { <li class=class>{Vec::from(cells)}</li> }.into_any()
}

fn receipts(
    title: &'static str,
    Receipts { summary, missing, latest, earlier }: Receipts,
    draw: fn(Receipt) -> AnyView,
) -> AnyView {
    part(title, summary, missing, latest.into_iter().map(draw).collect(), earlier)
}

fn repeat(nth: u16, what: &str) -> (&'static str, AnyView) {
    match nth {
        1 => ("", span("", "")),
        2 => ("repeated", span("tag duplicated", format!("{what} twice"))),
        _ => ("repeated", span("tag duplicated", format!("{what} {nth} times"))),
    }
}

fn charge(Receipt { time, customer, event, amount, nth }: Receipt) -> AnyView {
    let (class, tag) = repeat(nth, "charged");
    row(class, [span("time", time), span("what", format!("{customer}, order {event}")), tag, span("amount", amount)])
}

fn email(Receipt { time, customer, event, amount, nth }: Receipt) -> AnyView {
    let (class, tag) = repeat(nth, "sent");
    row(
        class,
        [
            span("to", format!("To {customer}")),
            span("what", format!("Your receipt for {event}, {amount}")),
            tag,
            span("time", time),
        ],
    )
}

fn rows(Rows { summary, first, more }: Rows) -> AnyView {
    let draw = |TableRow { key, value, should_be }: TableRow| {
        let class = if should_be.is_some() { "wrong" } else { "" };
        let tag = should_be.map_or_else(|| span("", ""), |right| span("tag lost", format!("should be {right}")));
        row(class, [span("to", key), span("what", ""), tag, span("amount", value)])
    };
    part("Table", summary, None, first.into_iter().map(draw).collect(), more)
}
