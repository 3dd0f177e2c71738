//! A whole playground. It touches nothing outside its own element.

use super::lab::{Lab, Origin};
use super::widgets::{button, complaints, icon_button, icons, live, span};
use super::{console, consumers, damage, dialogs, panels, sidebar, tape, transport};
use crate::ui::prelude::*;
use crate::view::diagnostic::Complaint;
use crate::view::words::page as words;

pub fn playground(lab: Lab) -> AnyView {
    let is_busy = move || lab.busy.read().is_some().then_some("true");
    el("div", "playground")
        .live_attr("aria-busy", is_busy)
        .child(
            el("div", "side")
                .child(sidebar::guide(lab))
                .child(sidebar::menus(lab)),
        )
        .child(
            el("div", "stage")
                .child(damage::strip(lab))
                .child(tape::tapes(lab))
                .child(
                    el("div", "workbench")
                        .child(consumers::card(lab))
                        .child(panels::card(lab)),
                ),
        )
        .child(transport::bar(lab))
        .child(console::console(lab))
        .child(toasts(lab))
        .child(dialogs::host(lab))
        .view()
}

pub fn toasts(lab: Lab) -> AnyView {
    el("div", "toasts")
        .child(live(move || rejection(lab)))
        .child(live(move || progress(lab)))
        .view()
}

/// The console and the editor show their own.
fn rejection(lab: Lab) -> AnyView {
    let rejection = lab
        .rejection
        .get()
        .filter(|(origin, _)| !matches!(origin, Origin::Console | Origin::Editor));
    let Some((origin, rejection)) = rejection else {
        return ().view();
    };
    let is_opening = origin == Origin::Opening;
    let title = if is_opening {
        words::NOT_OPENED
    } else {
        words::NOT_DONE
    };
    el("div", "toast bad")
        .attr("role", "alert")
        .child(
            el("header", "")
                .child(el("strong", "").child(title))
                .child(icon_button(
                    icons::CROSS,
                    words::DISMISS,
                    Some(move || lab.rejection.set(None)),
                )),
        )
        .child(complaints(
            Complaint::all_of(&rejection).into_iter().take(3).collect(),
            is_opening,
        ))
        .view()
}

fn progress(lab: Lab) -> AnyView {
    let Some(reached) = lab.busy.get() else {
        return ().view();
    };
    el("div", "toast progress")
        .child(
            el("header", "")
                .child(
                    el("strong", "")
                        .attr("role", "status")
                        .child(words::RUNNING),
                )
                .child(span("dim", reached))
                .child(button("button", words::CANCEL, move || lab.cancel())),
        )
        .view()
}
