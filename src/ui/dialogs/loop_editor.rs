//! Adds, removes and reorders a loop's steps, by mouse, touch or keys.

use crate::analysis::compare::PRESETS;
use crate::text::{Message, message};
use crate::ui::dom::{after_drawing, focus};
use crate::ui::state::DocumentState;
use crate::ui::widgets::{Button, IconButton, List, Select, SelectOption, icon};
use crate::view::forms::Form;
use crate::view::forms::steps::{self, Edit, StepRow};
use crate::view::words::settings::loop_name;
use leptos::html;
use leptos::prelude::*;

/// The well-known loops, each with its index as its value.
fn preset_options() -> Vec<SelectOption> {
    (0..PRESETS.len())
        .map(|index| SelectOption::new(index.to_string(), loop_name(index)))
        .collect()
}

/// Makes an edit to the form's loop, unless it would leave one that makes no sense.
fn apply(form: RwSignal<Form>, edit: &Edit) {
    if let Some((program, _)) = &mut form.write().program
        && let Some(edited) = steps::apply(program, edit)
    {
        *program = edited;
    }
}

/// The loop of a form that has one.
#[component]
pub fn LoopEditor(form: RwSignal<Form>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let list = NodeRef::<html::Ol>::new();
    let program = move || {
        form.read()
            .program
            .as_ref()
            .map(|(edited, _)| edited.clone())
            .unwrap_or_default()
    };
    let preset = move || form.read().preset();
    let options = Signal::derive(move || {
        let mut options = preset_options();
        if preset().is_none() {
            options.push(SelectOption::new("", message!("dialogs-own-loop")));
        }
        options
    });
    let chosen = move || preset().map(|index| index.to_string()).unwrap_or_default();
    let choose = move |index: String| {
        if let Ok(index) = index.parse() {
            form.write().choose_preset(index);
        }
    };
    let rows = move || steps::rows(&program()).into_iter().enumerate().collect();
    let shows_all = RwSignal::new(false);
    let additions = move || {
        let mut additions = document.world(|world| {
            steps::additions(&program(), &form.read().outputs(world), world.source())
        });
        additions.retain(|step| shows_all.get() || !steps::is_advanced(step.verb));
        additions
    };
    let more = move || {
        if shows_all.get() {
            message!("dialogs-fewer-steps")
        } else {
            message!("dialogs-more-steps")
        }
    };
    view! {
        <div class="field loop-editor" role="group" aria-label=message!("dialogs-loop")>
            <span class="key">"loop"</span>
            <div class="control">
                <Select label="loop" options chosen on_choose=choose />
            </div>
            <span class="meaning">{message!("dialogs-loop-meaning")}</span>
            <ol class="steps" node_ref=list>
                <List each=rows let:row>
                    <LoopStep form row list />
                </List>
            </ol>
            <div class="additions">
                <List each=additions let:step>
                    <Button
                        class="button small"
                        label=move || format!("+ {}", *step.read())
                        on_press=move || apply(form, &Edit::Add(step.get_untracked()))
                    />
                </List>
                <Button class="link" label=more on_press=move || shows_all.set(!shows_all.get()) />
            </div>
        </div>
    }
}

/// A button beside a step.
#[derive(Clone, Copy)]
enum StepButton {
    Up,
    Down,
    Remove,
}

impl StepButton {
    /// Its place among a step's buttons, and among `StepRow::edits`.
    fn place(self) -> usize {
        match self {
            Self::Up => 0,
            Self::Down => 1,
            Self::Remove => 2,
        }
    }

    fn icon(self) -> &'static str {
        match self {
            Self::Up => icon::UP,
            Self::Down => icon::DOWN,
            Self::Remove => icon::CROSS,
        }
    }

    fn label(self, step: &str) -> Message {
        match self {
            Self::Up => message!("dialogs-move-up", step),
            Self::Down => message!("dialogs-move-down", step),
            Self::Remove => message!("dialogs-remove", step),
        }
    }

    /// Finds the button that the focus goes to, after this one has been pressed in the row at `index`.
    /// The focus follows the step, so that a key can move it again.
    fn next_focus(self, index: usize) -> String {
        let nth_row = match self {
            Self::Up | Self::Remove => index,
            Self::Down => index + 2,
        };
        format!(
            "li:nth-child({nth_row}) button:nth-of-type({})",
            self.place() + 1
        )
    }
}

/// One line of the loop, given with its index.
#[component]
fn LoopStep(
    form: RwSignal<Form>,
    row: ReadSignal<(usize, StepRow)>,
    list: NodeRef<html::Ol>,
) -> impl IntoView {
    let edit_of = move |button: StepButton| row.read().1.edits[button.place()].clone();
    let is_step = move || edit_of(StepButton::Remove).is_some();
    let button = move |button: StepButton| {
        let press = move || {
            let index = row.read().0;
            if let (Some(edit), Some(list)) = (edit_of(button), list.get()) {
                apply(form, &edit);
                after_drawing(&list, &button.next_focus(index), focus);
            }
        };
        view! {
            <IconButton
                icon=button.icon()
                label=move || button.label(&row.read().1.name)
                disabled=Signal::derive(move || edit_of(button).is_none())
                on_press=press
            />
        }
    };
    view! {
        <li
            class=move || if is_step() { "step" } else { "frame" }
            style=("--indent", move || row.read().1.depth.to_string())
        >
            <span>{move || row.read().1.text.clone()}</span>
            <Show when=is_step>
                {button(StepButton::Up)} {button(StepButton::Down)} {button(StepButton::Remove)}
            </Show>
        </li>
    }
}
