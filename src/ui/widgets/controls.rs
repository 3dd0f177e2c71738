//! The controls of a form. Each shows the value that it is given, and reports what the user does.

use super::list::List;
use crate::text::Message;
use leptos::html;
use leptos::prelude::*;

/// A box to tick, with its label.
#[component]
pub fn Checkbox(
    #[prop(into)] label: TextProp,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_toggle: Callback<()>,
) -> impl IntoView {
    view! {
        <label class="tick">
            <input
                type="checkbox"
                prop:checked=move || checked.get()
                on:change=move |_| on_toggle.run(())
            />
            {move || label.get().to_string()}
        </label>
    }
}

/// A field to type in.
#[component]
pub fn Input(
    /// Its HTML `type`.
    #[prop(default = "text")]
    kind: &'static str,
    #[prop(into)] label: TextProp,
    #[prop(into)] value: TextProp,
    #[prop(into)] on_input: Callback<String>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    Effect::new(move || {
        let value = value.get();
        // A half-typed number or time reads as empty, and writing that back would clear it.
        if let Some(input) = input.get()
            && input.value() != *value
        {
            input.set_value(&value);
        }
    });
    view! {
        <input
            node_ref=input
            type=kind
            step=(kind == "datetime-local").then_some("0.001")
            aria-label=label
            spellcheck="false"
            autocapitalize="off"
            on:input=move |event| on_input.run(event_target_value(&event))
        />
    }
}

/// One line of a `Select`.
#[derive(Clone, PartialEq)]
pub struct SelectOption {
    value: String,
    label: Message,
}

impl SelectOption {
    pub fn new(value: impl Into<String>, label: Message) -> Self {
        Self {
            value: value.into(),
            label,
        }
    }

    /// One whose label is its value, as the language spells it.
    pub fn spelt(value: &str) -> Self {
        Self::new(value, value.into())
    }
}

/// A menu of values.
#[component]
pub fn Select(
    #[prop(into)] label: TextProp,
    #[prop(into)] options: Signal<Vec<SelectOption>>,
    #[prop(into)] chosen: TextProp,
    #[prop(into)] on_choose: Callback<String>,
) -> impl IntoView {
    let chosen = Signal::derive(move || chosen.get().to_string());
    view! {
        <select aria-label=label on:change=move |event| on_choose.run(event_target_value(&event))>
            <List each=move || options.get() let:option>
                <option
                    value=move || option.get().value
                    prop:selected=move || option.read().value == chosen.get()
                >
                    {move || option.read().label.to_string()}
                </option>
            </List>
        </select>
    }
}

/// A slider over the whole numbers from 0.
#[component]
pub fn Slider(
    #[prop(into)] label: TextProp,
    /// The present number, and the last.
    #[prop(into)]
    place: Signal<(i64, i64)>,
    /// What a screen reader says in place of the number.
    #[prop(optional, into)]
    spoken_value: Option<TextProp>,
    #[prop(into)] on_move: Callback<i64>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    // In one effect, since the browser cuts a value down to the maximum that it has at that instant.
    Effect::new(move || {
        let (present, last) = place.get();
        if let Some(input) = input.get() {
            let last = last.to_string();
            if input.max() != last {
                input.set_max(&last);
            }
            input.set_value(&present.to_string());
        }
    });
    view! {
        <input
            node_ref=input
            type="range"
            min="0"
            aria-valuetext=move || spoken_value.as_ref().map(|value| value.get().to_string())
            aria-label=label
            on:input=move |event| on_move.run(event_target_value(&event).parse().unwrap_or(0))
        />
    }
}
