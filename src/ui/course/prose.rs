//! Draws a lesson's Markdown, as elements and text nodes.

use super::Player;
use crate::ui::widgets::{button, live};
use crate::view::course::prose::{Block, Inline, blocks, inlines};
use leptos::prelude::*;

/// One view type for each plain element, since every distinct one adds to the page's size.
pub fn element(tag: &'static str, class: &str, children: Vec<AnyView>) -> AnyView {
    match tag {
        "p" => view! { <p class=class.to_string()>{children}</p> }.into_any(),
        "ul" => view! { <ul class=class.to_string()>{children}</ul> }.into_any(),
        "li" => view! { <li class=class.to_string()>{children}</li> }.into_any(),
        "h2" => view! { <h2 class=class.to_string()>{children}</h2> }.into_any(),
        "h3" => view! { <h3 class=class.to_string()>{children}</h3> }.into_any(),
        _ => view! { <div class=class.to_string()>{children}</div> }.into_any(),
    }
}

pub fn link(class: &'static str, href: String, children: Vec<AnyView>) -> AnyView {
    // A page of the manual, or of another site, opens beside the lesson.
    let target = (!href.starts_with('#')).then_some("_blank");
    view! { <a class=class href=href target=target>{children}</a> }.into_any()
}

fn inline(player: Player, inline: Inline) -> AnyView {
    match inline {
        Inline::Text(text) => text.into_any(),
        Inline::Code(text) => view! { <code>{text}</code> }.into_any(),
        Inline::Strong(text) => view! { <strong>{text}</strong> }.into_any(),
        Inline::Term { text, term } => button("term", text, move || player.define(term.clone())),
        Inline::Link { text, target } => {
            let base = if target.contains("://") { String::new() } else { player.shelf().base.clone() };
            link("", base + &target, vec![text.into_any()])
        }
    }
}

fn line(player: Player, parts: Vec<Inline>) -> Vec<AnyView> {
    parts.into_iter().map(|part| inline(player, part)).collect()
}

/// One line, with nothing in it to press, so that it can stand in a button or a link.
pub fn phrase(player: Player, text: &str) -> Vec<AnyView> {
    let plain = |part| match part {
        Inline::Term { text, .. } | Inline::Link { text, .. } => Inline::Text(text),
        part => part,
    };
    line(player, inlines(text).into_iter().map(plain).collect())
}

fn block(player: Player, block: Block) -> AnyView {
    match block {
        Block::Paragraph(parts) => element("p", "", line(player, parts)),
        Block::List(items) => {
            element("ul", "", items.into_iter().map(|at| element("li", "", line(player, at))).collect())
        }
        Block::Code(code) => view! { <pre>{code}</pre> }.into_any(),
        Block::Table(rows) => {
            let row = |(index, cells): (usize, Vec<Vec<Inline>>)| {
                let cell = |parts: Vec<Inline>| match index == 0 && !parts.is_empty() {
                    true => view! { <th>{line(player, parts)}</th> }.into_any(),
                    false => view! { <td>{line(player, parts)}</td> }.into_any(),
                };
                view! { <tr>{cells.into_iter().map(cell).collect::<Vec<_>>()}</tr> }.into_any()
            };
            view! { <table>{rows.into_iter().enumerate().map(row).collect::<Vec<_>>()}</table> }.into_any()
        }
    }
}

/// A term's definition opens under the prose that has the term.
pub fn markdown(player: Player, text: &str) -> AnyView {
    let terms: Vec<Inline> = inlines(text);
    let definition = live(move || {
        let is_own = |asked: &String| terms.iter().any(|at| matches!(at, Inline::Term { term, .. } if term == asked));
        let shown = player.term.get().filter(|(term, _)| is_own(term));
        shown.map(|(_, entry)| element("p", "definition", phrase(player, &entry))).into_any()
    });
    element("div", "prose", blocks(text).into_iter().map(|at| block(player, at)).chain([definition]).collect())
}
