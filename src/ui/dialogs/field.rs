//! One field of a form: its name, its control and its meaning.

use crate::text::message;
use crate::ui::dom::{after_drawing, focus};
use crate::ui::widgets::{Checkbox, Input, Select, SelectOption};
use crate::view::forms::{Control, Field, Form};
use leptos::html;
use leptos::prelude::*;

/// The value of the option that lets the user type. No choice has a line break in it.
const OTHER: &str = "\n";

/// The field at `index` of the form. Its key, control and choices never change.
#[component]
pub fn FormField(form: RwSignal<Form>, index: usize) -> impl IntoView {
    let field = form.read_untracked().fields[index].clone();
    let name = field.name();
    let root = NodeRef::<html::Div>::new();
    let is_typed = RwSignal::new(false);
    let value = move || form.read().fields[index].value.clone();
    let set = move |value: String| form.write().fields[index].value = value;
    let choose = move |value: String| {
        is_typed.set(value == OTHER);
        if value != OTHER {
            set(value);
        } else if let Some(root) = root.get_untracked() {
            after_drawing(&root, "input", focus);
        }
    };
    let tick = |choice: &String| {
        let label = field.label_of(choice);
        let choice = StoredValue::new(choice.clone());
        let checked = Signal::derive(move || form.read().fields[index].has(&choice.read_value()));
        view! {
            <Checkbox
                label
                checked
                on_toggle=move || form.write().fields[index].toggle(&choice.read_value())
            />
        }
    };
    let control = match field.control {
        Control::Text => view! { <Input label=name.clone() value on_input=set /> }.into_any(),
        Control::Several => field.choices.iter().map(tick).collect_view().into_any(),
        Control::Closed | Control::Open => {
            let typed_label = message!("dialogs-other-value-of", key = &name);
            let chosen = move || {
                if is_typed.get() {
                    OTHER.into()
                } else {
                    value()
                }
            };
            view! {
                <Select label=name.clone() options=options(&field) chosen on_choose=choose />
                <Show when=move || is_typed.get()>
                    <Input label=typed_label.clone() value on_input=set />
                </Show>
            }
            .into_any()
        }
    };
    let is_hidden = move || form.with(|form| !form.applies(&form.fields[index]));
    view! {
        <div
            class="field"
            node_ref=root
            hidden=is_hidden
            role="group"
            aria-label=message!("dialogs-option", key = &name)
        >
            <span class="key">{name.clone()}</span>
            <div class="control">{control}</div>
            <span class="meaning">{field.meaning}</span>
        </div>
    }
}

/// No value, if the field may have none; its choices; and a value to type, if it takes one.
fn options(field: &Field) -> Vec<SelectOption> {
    let mut options = Vec::new();
    if let Some(unset) = &field.unset {
        options.push(SelectOption::new("", unset.clone()));
    }
    for choice in &field.choices {
        options.push(SelectOption::new(choice, field.label_of(choice)));
    }
    if field.control == Control::Open {
        options.push(SelectOption::new(OTHER, message!("dialogs-other-value")));
    }
    options
}
