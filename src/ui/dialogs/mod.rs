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
use crate::view::forms::Subject;
use leptos::prelude::*;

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
        let Some(dialog) = lab.dialog.get() else { return ().into_any() };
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
pub struct Modal(NodeRef<leptos::html::Dialog>);

impl Modal {
    /// The browser then gives the focus back to whatever opened it.
    pub fn close(self) {
        self.0.get_untracked().inspect(|dialog| dialog.close());
    }

    pub fn draw(self, title: String, contents: AnyView, closed: impl Fn() + 'static) -> AnyView {
        self.0.on_load(|dialog| drop(dialog.show_modal()));
        view! {
            <dialog node_ref=self.0 aria-label=title.clone() on:close=move |_| closed()>
                <header><h2>{title.clone()}</h2> {icon_button(icons::CROSS, "Close", Some(move || self.close()))}</header>
                {contents}
            </dialog>
        }
        .into_any()
    }
}

/// A dialog's scrolling body over a fixed foot, as one form, so that Enter submits it.
fn frame(body: Vec<AnyView>, foot: AnyView, submit: impl Fn() + 'static) -> AnyView {
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        submit();
    };
    view! { <form novalidate on:submit=submit><div class="dialog-body">{body}</div><footer>{foot}</footer></form> }
        .into_any()
}

fn submit_button(label: &'static str, is_possible: bool) -> AnyView {
    view! { <button type="submit" class="button primary" disabled=!is_possible>{label}</button> }.into_any()
}

fn tick(label: String, is_ticked: bool, toggle: impl Fn() + 'static) -> AnyView {
    fn build(label: String, is_ticked: bool, toggle: Box<dyn Fn()>) -> AnyView {
        view! { <label class="tick"><input type="checkbox" prop:checked=is_ticked on:change=move |_| toggle() /> {label}</label> }.into_any()
    }
    build(label, is_ticked, Box::new(toggle))
}

fn input(kind: &'static str, label: String, value: String, set: impl Fn(String) + 'static) -> AnyView {
    fn build(kind: &'static str, label: String, value: String, set: Box<dyn Fn(String)>) -> AnyView {
        let step = (kind == "datetime-local").then_some("0.001");
        view! { <input type=kind step=step aria-label=label spellcheck="false" autocapitalize="off" prop:value=value on:input=move |event| set(event_target_value(&event)) /> }.into_any()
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
    fn build(label: &'static str, options: Vec<(String, String)>, chosen: &str, set: Box<dyn Fn(String)>) -> AnyView {
        let option = |(value, text): (String, String)| view! { <option prop:selected=value == chosen value=value.clone()>{text}</option> };
        view! { <select aria-label=label on:change=move |event| set(event_target_value(&event))>{options.into_iter().map(option).collect_view()}</select> }.into_any()
    }
    build(label, options, chosen, Box::new(set))
}
