//! The damage strip, and the choice of the group that it counts for.

use super::dialogs::Dialog;
use super::lab::Lab;
use super::widgets::{button, live, span};
use crate::app::Application;
use crate::ui::prelude::*;
use crate::view::damage::{Damage, Figure};
use crate::view::focus::{Choice, Focus};
use crate::view::words::format::number;
use crate::view::words::page as words;

pub fn strip(lab: Lab) -> AnyView {
    let draw = move |focus: Focus<'_>| {
        let Some(app) = focus.app else {
            return span("dim", words::NO_READER);
        };
        let (world, damage) = (focus.world, Damage::of(app, focus.world));
        let chip = |other: &Application| group_chip(lab, other, other.group == app.group, focus);
        let groups = (world.apps().len() > 1).then(|| {
            el("div", "groups")
                .role("group", words::GROUP_IN_FOCUS)
                .children(world.apps().iter().map(chip))
        });
        let group = app.group;
        let early = (damage.before_group_began > 0).then(|| {
            tally(
                "early",
                damage.before_group_began,
                words::BEFORE_GROUP_BEGAN,
                &[],
            )
        });
        let wrong = (damage.wrong_rows > 0)
            .then(|| tally("lost", damage.wrong_rows, words::WRONG_ROWS, &[]));
        let figure =
            |Figure { fate, count, harm }: &Figure| tally(fate.name(), *count, fate.name(), harm);
        let standing = el("p", "")
            .child(words::BEFORE_GROUP_NAME)
            .child(el("strong", "").child(world.group_name(group)))
            .child(" ")
            .child(damage.standing);
        let compare = button("button small", words::COMPARE, move || {
            lab.dialog.set(Some(Dialog::Compare(group)))
        });
        let figures = el("ul", "figures")
            .children(damage.figures.iter().map(figure))
            .child(wrong)
            .child(early);
        parts![
            groups,
            figures,
            el("div", "standing").child(standing).child(compare)
        ]
        .view()
    };
    el("section", "card damage")
        .attr("aria-label", words::DAMAGE)
        .child(live(move || lab.watch(|_, focus| draw(focus))))
        .view()
}

fn tally(kind: &str, count: u32, label: &str, harm: &[String]) -> AnyView {
    let class = format!("figure {kind}{}", if count == 0 { " zero" } else { "" });
    let harm = (!harm.is_empty()).then(|| span("harm", harm.join(", ")));
    el("li", class)
        .child(el("b", "").child(number(count)))
        .child(" ")
        .child(span("", label))
        .child(" ")
        .child(harm)
        .view()
}

fn group_chip(lab: Lab, app: &Application, is_shown: bool, focus: Focus<'_>) -> AnyView {
    let (group, figures) = (app.group, Damage::of(app, focus.world).figures);
    let harmful = figures.iter().filter(|figure| figure.is_harm());
    let marks: Vec<AnyView> = harmful
        .map(|at| {
            span(
                format!("tag {}", at.fate.name()),
                format!("{} {}", number(at.count), at.fate.name()),
            )
        })
        .collect();
    let choose = move |_| {
        lab.choice.set(Choice {
            group: Some(group),
            consumer: None,
        })
    };
    push_button("button small")
        .attr("aria-pressed", is_shown.to_string())
        .on(ev::click, choose)
        .child(focus.world.group_name(group).to_string())
        .child(marks)
        .view()
}
