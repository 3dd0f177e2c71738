//! Modal dialogs. Each writes lines of the scenario, and shows them before it does.

mod compare;
mod field;
mod form;
mod loop_editor;
mod prove;
mod replay;

use super::lab::Lab;
use super::widgets::{icon_button, icons, live};
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::ui::prelude::*;
use crate::view::forms::Subject;
use crate::view::words::dialogs as words;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Form(Subject),
    /// Perhaps from one record.
    Replay(GroupId, Option<(TopicPartition, Offset)>),
    Compare(GroupId),
    Prove(GroupId),
}

pub fn host(lab: Lab) -> AnyView {
    live(move || {
        let Some(dialog) = lab.dialog.get() else {
            return ().view();
        };
        untrack(|| lab.pause());
        let modal = Modal::default();
        let (title, contents) = untrack(|| match dialog {
            Dialog::Form(subject) => form::dialog(lab, subject, modal),
            Dialog::Replay(group, record) => replay::dialog(lab, group, record, modal),
            Dialog::Compare(group) => compare::dialog(lab, group, modal),
            Dialog::Prove(group) => prove::dialog(lab, group, modal),
        });
        modal.draw(title, contents, move || lab.dialog.set(None))
    })
}

#[derive(Clone, Copy, Default)]
pub struct Modal(Handle);

impl Modal {
    /// The browser then gives the focus back to whatever opened it.
    pub fn close(self) {
        self.element().inspect(|dialog| dialog.close());
    }

    fn element(self) -> Option<HtmlDialogElement> {
        self.0.get().map(JsCast::unchecked_into)
    }

    pub fn draw(self, title: String, contents: AnyView, closed: impl Fn() + 'static) -> AnyView {
        effect(move || _ = self.element().map(|dialog| dialog.show_modal()));
        el("dialog", "")
            .handle(self.0)
            .attr("aria-label", title.clone())
            .on(ev::close, move |_| closed())
            .child(
                el("header", "")
                    .child(el("h2", "").child(title.clone()))
                    .child(icon_button(
                        icons::CROSS,
                        words::CLOSE,
                        Some(move || self.close()),
                    )),
            )
            .child(contents)
            .view()
    }
}

/// A dialog's scrolling body over a fixed foot, as one form, so that Enter submits it.
fn frame(body: Vec<AnyView>, foot: AnyView, submit: impl Fn() + 'static) -> AnyView {
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        submit();
    };
    el("form", "")
        .attr("novalidate", true)
        .on(ev::submit, submit)
        .child(el("div", "dialog-body").child(body))
        .child(el("footer", "").child(foot))
        .view()
}

fn submit_button(label: &'static str, is_possible: bool) -> AnyView {
    el("button", "button primary")
        .attr("type", "submit")
        .attr("disabled", !is_possible)
        .child(label)
        .view()
}

fn tick(label: String, is_ticked: bool, toggle: impl Fn() + 'static) -> AnyView {
    fn build(label: String, is_ticked: bool, toggle: Box<dyn Fn()>) -> AnyView {
        el("label", "tick")
            .child(
                el("input", "")
                    .attr("type", "checkbox")
                    .prop("checked", is_ticked)
                    .on(ev::change, move |_| toggle()),
            )
            .child(label)
            .view()
    }
    build(label, is_ticked, Box::new(toggle))
}

fn input(
    kind: &'static str,
    label: String,
    value: String,
    set: impl Fn(String) + 'static,
) -> AnyView {
    fn build(
        kind: &'static str,
        label: String,
        value: String,
        set: Box<dyn Fn(String)>,
    ) -> AnyView {
        let step = (kind == "datetime-local").then_some("0.001");
        el("input", "")
            .attr("type", kind)
            .attr("step", step)
            .attr("aria-label", label)
            .attr("spellcheck", "false")
            .attr("autocapitalize", "off")
            .prop("value", value)
            .on(ev::input, move |event| set(event_target_value(&event)))
            .view()
    }
    build(kind, label, value, Box::new(set))
}

/// Each option is a value and its text.
fn select(
    label: &'static str,
    options: Vec<(String, String)>,
    chosen: &str,
    set: impl Fn(String) + 'static,
) -> AnyView {
    fn build(
        label: &'static str,
        options: Vec<(String, String)>,
        chosen: &str,
        set: Box<dyn Fn(String)>,
    ) -> AnyView {
        let option = |(value, text): (String, String)| {
            el("option", "")
                .prop("selected", value == chosen)
                .attr("value", value.clone())
                .child(text)
        };
        el("select", "")
            .attr("aria-label", label)
            .on(ev::change, move |event| set(event_target_value(&event)))
            .children(options.into_iter().map(option))
            .view()
    }
    build(label, options, chosen, Box::new(set))
}
