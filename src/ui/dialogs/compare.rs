//! The Compare dialog: the same incident under another setting or loop, or under a whole set of them.

use super::compare_sides::Sides;
use crate::analysis::compare::{Alternative, presets_for};
use crate::kafka::GroupId;
use crate::script::{Alternatives, Question, Variation};
use crate::text::message;
use crate::ui::state::{DialogState, DocumentState, QuestionState};
use crate::ui::widgets::{
    Button, Modal, ModalRef, Paragraph, PendingAnswer, Select, SelectOption, Written,
};
use crate::view::findings::comparison::{self, KEYS, preset_title};
use leptos::prelude::*;

/// The key under which the well-known loops are offered.
const LOOP: &str = "loop";

/// The choice of another side, and how each side came out.
#[component]
pub fn CompareDialog(group: GroupId) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let dialogs = expect_context::<DialogState>();
    let name = document.world(|world| world.group_name(group).to_string());
    let title = message!("dialogs-compare", group = &name);
    let modal = ModalRef::default();
    let question = QuestionState::new(document);
    let line = RwSignal::new(String::new());
    let open_side = RwSignal::new(None);
    let ask = move |alternatives: Alternatives| {
        // A matrix is first read as a whole, so none of its sides is open.
        open_side.set(matches!(alternatives, Alternatives::One(_)).then_some(1));
        let asked = Question::Compare(name.clone(), alternatives);
        line.set(asked.to_string());
        question.ask(&asked);
    };
    view! {
        <Modal title modal on_close=move || dialogs.close()>
            <div class="dialog-body compare">
                <Paragraph text=message!("dialogs-compare-lead") />
                <OtherSide group on_choose=ask />
                <div class="findings">
                    <PendingAnswer question />
                    <Sides question open_side modal />
                </div>
                <Show when=move || !line.read().is_empty()>
                    <Written lines=move || line.get() />
                </Show>
            </div>
        </Modal>
    }
}

/// The change that a value of the menu stands for. A loop's value is its place among `presets`.
fn variation(key: &str, value: &str, presets: &[Alternative]) -> Option<Variation> {
    if key == LOOP {
        let preset = presets.get(value.parse::<usize>().ok()?)?;
        Some(preset.variation.clone())
    } else {
        Variation::of([(key, value)].into_iter()).ok()
    }
}

fn loop_options(presets: &[Alternative]) -> Vec<SelectOption> {
    let option = |(index, preset): (usize, &Alternative)| {
        SelectOption::new(index.to_string(), preset_title(preset))
    };
    presets.iter().enumerate().map(option).collect()
}

/// What to change and to what, or a whole set of changes.
#[component]
fn OtherSide(group: GroupId, #[prop(into)] on_choose: Callback<Alternatives>) -> impl IntoView {
    let document = expect_context::<DocumentState>();
    let presets = move || {
        document.world(|world| match world.app(group) {
            Some(app) => presets_for(&app.deployment),
            None => Vec::new(),
        })
    };
    let key = RwSignal::new(LOOP.to_string());
    let value = RwSignal::new(String::new());
    let keys: Vec<_> = [LOOP]
        .into_iter()
        .chain(KEYS)
        .map(SelectOption::spelt)
        .collect();
    let values = Signal::derive(move || {
        let key = key.get();
        let (prompt, mut options) = if key == LOOP {
            (message!("dialogs-another-loop"), loop_options(&presets()))
        } else {
            let (present, others) = document
                .world(|world| comparison::values(&key, group, world))
                .unwrap_or_default();
            let others = others
                .iter()
                .map(|other| SelectOption::spelt(other))
                .collect();
            (message!("dialogs-change-from", present), others)
        };
        options.insert(0, SelectOption::new("", prompt));
        options
    });
    let choose_key = move |chosen: String| {
        key.set(chosen);
        value.set(String::new());
    };
    let choose_value = move |chosen: String| {
        let variation = variation(&key.get_untracked(), &chosen, &presets());
        value.set(chosen);
        if let Some(variation) = variation {
            on_choose.run(Alternatives::One(variation));
        }
    };
    let choose_set = move |alternatives| {
        value.set(String::new());
        on_choose.run(alternatives);
    };
    view! {
        <div class="bounds" role="group" aria-label=message!("dialogs-other-side")>
            <span>{message!("dialogs-change")}</span>
            <Select
                label=message!("dialogs-what-to-change")
                options=keys
                chosen=move || key.get()
                on_choose=choose_key
            />
            <Select
                label=message!("dialogs-its-other-value")
                options=values
                chosen=move || value.get()
                on_choose=choose_value
            />
            <span class="break"></span>
            <span>{message!("dialogs-or-try")}</span>
            <Button
                class="button small"
                label=message!("dialogs-every-loop")
                on_press=move || choose_set(Alternatives::Loops)
            />
            <Button
                class="button small"
                label=message!("dialogs-every-policy")
                on_press=move || choose_set(Alternatives::Policies)
            />
        </div>
    }
}
