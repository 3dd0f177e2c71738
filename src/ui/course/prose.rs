//! Draws a lesson's Markdown, as elements and text nodes.

use super::Player;
use crate::ui::prelude::*;
use crate::ui::widgets::{button, live};
use crate::view::course::prose::{Block, Inline, blocks, inlines};

pub fn element(tag: &'static str, class: impl Value, children: Vec<AnyView>) -> AnyView {
    el(tag, class).child(children).view()
}

pub fn link(class: &'static str, href: String, children: Vec<AnyView>) -> AnyView {
    // A page of the manual, or of another site, opens beside the lesson.
    let target = (!href.starts_with('#')).then_some("_blank");
    el("a", class)
        .attr("href", href)
        .attr("target", target)
        .child(children)
        .view()
}

fn inline(player: Player, inline: Inline) -> AnyView {
    match inline {
        Inline::Text(text) => text.view(),
        Inline::Code(text) => el("code", "").child(text).view(),
        Inline::Strong(text) => el("strong", "").child(text).view(),
        Inline::Term { text, term } => button("term", text, move || player.define(term.clone())),
        Inline::Link { text, target } => {
            let base = if target.contains("://") {
                String::new()
            } else {
                player.shelf().base.clone()
            };
            link("", base + &target, vec![text.view()])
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
        Block::List(items) => element(
            "ul",
            "",
            items
                .into_iter()
                .map(|at| element("li", "", line(player, at)))
                .collect(),
        ),
        Block::Code(code) => el("pre", "").child(code).view(),
        Block::Table(rows) => {
            let row = |(index, cells): (usize, Vec<Vec<Inline>>)| {
                let cell = |parts: Vec<Inline>| match index == 0 && !parts.is_empty() {
                    true => el("th", "").child(line(player, parts)).view(),
                    false => el("td", "").child(line(player, parts)).view(),
                };
                el("tr", "").children(cells.into_iter().map(cell)).view()
            };
            el("table", "")
                .children(rows.into_iter().enumerate().map(row))
                .view()
        }
    }
}

/// A term's definition opens under the prose that has the term.
pub fn markdown(player: Player, text: &str) -> AnyView {
    let terms: Vec<Inline> = inlines(text);
    let definition = live(move || {
        let is_own = |asked: &String| {
            terms
                .iter()
                .any(|at| matches!(at, Inline::Term { term, .. } if term == asked))
        };
        let shown = player.term.get().filter(|(term, _)| is_own(term));
        shown
            .map(|(_, entry)| element("p", "definition", phrase(player, &entry)))
            .view()
    });
    element(
        "div",
        "prose",
        blocks(text)
            .into_iter()
            .map(|at| block(player, at))
            .chain([definition])
            .collect(),
    )
}
