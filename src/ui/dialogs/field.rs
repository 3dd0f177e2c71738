//! One field of a form: its name, its control and its meaning.

use super::{input, select, tick};
use crate::ui::prelude::*;
use crate::ui::widgets::{after_drawing, live, span};
use crate::view::forms::{Control, Field, Form};
use crate::view::words::dialogs as words;

/// The value of the option that lets the user type. No choice has a line break in it.
const OTHER: &str = "\n";

pub fn row(form: RwSignal<Form>, index: usize) -> AnyView {
    let (field, is_typed) = (
        Memo::new(move |_| form.read().fields[index].clone()),
        RwSignal::new(false),
    );
    let set = move |value: String| form.write().fields[index].value = value;
    let Field {
        key,
        meaning,
        control,
        ..
    } = field.get_untracked();
    let root = Handle::default();
    let choose = move |value: String| {
        is_typed.set(value == OTHER);
        if value == OTHER {
            after_drawing(root, "input", |input| drop(input.focus()))
        } else {
            set(value)
        }
    };
    let controls = move || {
        let field = field.get();
        let toggle = |choice: &String| {
            let own = choice.clone();
            tick(choice.clone(), field.has(choice), move || {
                form.write().fields[index].toggle(&own)
            })
        };
        let text = || {
            input(
                "text",
                if control == Control::Text {
                    key.into()
                } else {
                    words::other(key)
                },
                field.value.clone(),
                set,
            )
        };
        match control {
            Control::Text => vec![text()],
            Control::Several => field.choices.iter().map(toggle).collect(),
            Control::Closed | Control::Open => {
                let unset = field.unset.clone().map(|text| (String::new(), text));
                let other =
                    (control == Control::Open).then(|| (OTHER.into(), words::OTHER_VALUE.into()));
                let options = unset
                    .into_iter()
                    .chain(
                        field
                            .choices
                            .iter()
                            .map(|choice| (choice.clone(), choice.clone())),
                    )
                    .chain(other);
                let menu = select(
                    key,
                    options.collect(),
                    if is_typed.get() { OTHER } else { &field.value },
                    choose,
                );
                [menu]
                    .into_iter()
                    .chain(is_typed.get().then(text))
                    .collect()
            }
        }
        .view()
    };
    el("div", "field")
        .handle(root)
        .live_attr("hidden", move || !form.read().applies(&field.read()))
        .attr("role", "group")
        .attr("aria-label", words::option(key))
        .child(span("key", key))
        .child(el("div", "control").child(live(controls)))
        .child(span("meaning", meaning))
        .view()
}
