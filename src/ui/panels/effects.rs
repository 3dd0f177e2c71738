//! A card statement, an inbox and a table.

use crate::script::Puzzle;
use crate::ui::lab::Lab;
use crate::ui::prelude::*;
use crate::ui::widgets::{button, icon_button, icons, paragraph, span};
use crate::view::effects::{Effects, Receipt, Receipts};
use crate::view::reconciliation::{self, Pair, Reconciliation};
use crate::view::words::panels as words;
use crate::world::Command;

pub fn panel(lab: Lab) -> AnyView {
    let Some(Effects {
        statement,
        inbox,
        published,
        table,
        guards,
    }) = lab.watch(|_, focus| Some(Effects::of(focus.app?, focus.world, lab.rows(50))))
    else {
        return paragraph("empty", words::NO_GROUP_EFFECTS);
    };
    let repairs = repairs(lab);
    // What is damaged comes first, since the panel may have room for no more.
    let has_repeats = [&statement, &inbox, &published]
        .into_iter()
        .flatten()
        .any(|it| it.latest.iter().any(|it| it.nth > 1));
    let is_table_first = !has_repeats
        && table
            .as_ref()
            .is_some_and(|table| table.pairs.iter().any(|pair| pair.differs));
    let mut parts = [
        (!guards.is_empty()).then(|| paragraph("guards", &guards.join(" "))),
        statement.map(|charges| receipts(lab, words::STATEMENT, charges, charge)),
        inbox.map(|emails| receipts(lab, words::INBOX, emails, email)),
        published.map(|records| receipts(lab, words::PUBLISHED, records, publication)),
        table.map(|table| reconciliation(lab, table)),
        repairs,
    ];
    parts[1..5].rotate_right(is_table_first.into());
    let parts: Vec<AnyView> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        paragraph("empty", words::NO_EFFECTS)
    } else {
        parts.view()
    }
}

fn part(
    title: &'static str,
    summary: String,
    missing: Option<String>,
    rows: Vec<AnyView>,
    more: usize,
) -> AnyView {
    el("div", "effects")
        .child(
            el("header", "")
                .child(el("h3", "").child(title))
                .child(span("dim", summary))
                .child(missing.map(|missing| span("tag lost", missing))),
        )
        .child(el("ul", "").attr("aria-label", title).child(rows))
        .child((more > 0).then(|| paragraph("dim", &words::and_more(more))))
        .view()
}

/// A line's class and its cells.
type Cells = (&'static str, [AnyView; 4]);

fn row(
    lab: Lab,
    (class, cells): Cells,
    about: String,
    puzzle: impl Fn(String) -> Puzzle + 'static,
) -> AnyView {
    let group = lab
        .watch(|_, focus| {
            focus
                .app
                .map(|app| focus.world.group_name(app.group).to_string())
        })
        .unwrap_or_default();
    let ask = icon_button(
        icons::QUESTION,
        words::why_of(&about),
        Some(move || lab.ask_why(puzzle(group.clone()))),
    );
    el("li", class).child(Vec::from(cells)).child(ask).view()
}

fn receipts(
    lab: Lab,
    title: &'static str,
    Receipts {
        summary,
        missing,
        latest,
        earlier,
    }: Receipts,
    draw: fn(Receipt) -> Cells,
) -> AnyView {
    let draw = |receipt: Receipt| {
        let event = receipt.event;
        row(lab, draw(receipt), event.to_string(), move |group| {
            Puzzle::Event(group, event)
        })
    };
    part(
        title,
        summary,
        missing,
        latest.into_iter().map(draw).collect(),
        earlier,
    )
}

fn repeat(nth: u16, what: &str) -> (&'static str, AnyView) {
    if nth == 1 {
        ("", span("", ""))
    } else {
        (
            "repeated",
            span("tag duplicated", words::repeated(what, nth)),
        )
    }
}

fn charge(
    Receipt {
        time,
        customer,
        event,
        amount,
        nth,
    }: Receipt,
) -> Cells {
    let (class, tag) = repeat(nth, words::WAS_CHARGED);
    (
        class,
        [
            span("time", time),
            span("what", words::order(&customer, event)),
            tag,
            span("amount", amount),
        ],
    )
}

fn email(
    Receipt {
        time,
        customer,
        event,
        amount,
        nth,
    }: Receipt,
) -> Cells {
    let (class, tag) = repeat(nth, words::WAS_SENT);
    (
        class,
        [
            span("to", words::addressee(&customer)),
            span("what", words::subject(event, &amount)),
            tag,
            span("time", time),
        ],
    )
}

fn publication(
    Receipt {
        time,
        customer,
        event,
        nth,
        ..
    }: Receipt,
) -> Cells {
    let (class, tag) = repeat(nth, words::WAS_PUBLISHED);
    (
        class,
        [
            span("time", time),
            span("what", words::record(event, &customer)),
            tag,
            span("", ""),
        ],
    )
}

fn reconciliation(
    lab: Lab,
    Reconciliation {
        summary,
        pairs,
        more,
    }: Reconciliation,
) -> AnyView {
    let draw = |Pair {
                    key,
                    sides: [source, table],
                    differs,
                }: Pair| {
        let tag = if differs {
            span("tag lost", words::in_source(&source.0, &source.1))
        } else {
            span("", "")
        };
        let version = span(
            "what dim",
            if table.1.is_empty() {
                table.1
            } else {
                words::written_by(&table.1)
            },
        );
        let cells = (
            if differs { "wrong" } else { "" },
            [
                span("to", key.clone()),
                version,
                tag,
                span("amount", table.0),
            ],
        );
        row(lab, cells, key.clone(), move |group| {
            Puzzle::Row(group, key.clone())
        })
    };
    part(
        words::TABLE,
        summary,
        None,
        pairs.into_iter().map(draw).collect(),
        more,
    )
}

fn repairs(lab: Lab) -> Option<AnyView> {
    let offers = lab.watch(|_, focus| Some(reconciliation::repairs(focus.app?, focus.world)))?;
    let offer = |(label, command): (String, Command)| {
        button("button small", label, move || lab.act(&command.to_string()))
    };
    let buttons: Vec<AnyView> = offers.into_iter().map(offer).collect();
    (!buttons.is_empty()).then(|| {
        el("div", "repairs")
            .role("group", words::REPAIRS)
            .child(buttons)
            .view()
    })
}
