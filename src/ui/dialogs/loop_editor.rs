//! Adds, removes and reorders a loop's steps, by mouse, touch or keys.

use super::select;
use crate::app::program::{Program, Step};
use crate::ui::lab::Lab;
use crate::ui::prelude::*;
use crate::ui::widgets::{after_drawing, button, icon_button, icons, live, span};
use crate::view::forms::Form;
use crate::view::forms::steps::{self, Edit, StepRow};
use crate::view::words::dialogs as words;
use crate::view::words::settings::LOOPS;

pub fn editor(lab: Lab, form: RwSignal<Form>) -> AnyView {
    let program = Memo::new(move |_| {
        form.read()
            .program
            .as_ref()
            .map(|(edited, _)| edited.clone())
            .unwrap_or_default()
    });
    let root = Handle::default();
    let set = move |new: Option<Program>| {
        form.write()
            .program
            .iter_mut()
            .zip(new)
            .for_each(|((edited, _), new)| *edited = new)
    };
    let edit = move |edit: &Edit| set(steps::apply(&program.get_untracked(), edit));
    let row = move |(
        index,
        StepRow {
            text,
            name,
            depth,
            edits,
        },
    ): (usize, StepRow)| {
        let kinds = [icons::UP, icons::DOWN, icons::CROSS]
            .into_iter()
            .zip(words::step_edits(name));
        let control =
            |(place, ((path, label), change)): (usize, ((&'static str, String), Option<Edit>))| {
                let press = change.map(|change| {
                    move || {
                        edit(&change);
                        // The focus follows the step, so that a key can move it again.
                        let selector = format!(
                            "li:nth-child({}) button:nth-of-type({})",
                            [index, index + 2, index][place],
                            place + 1
                        );
                        after_drawing(root, &selector, |button| drop(button.focus()));
                    }
                });
                icon_button(path, label, press)
            };
        let is_step = edits[2].is_some();
        let controls: Vec<AnyView> = kinds
            .zip(edits)
            .enumerate()
            .filter(|_| is_step)
            .map(control)
            .collect();
        el("li", if is_step { "step" } else { "frame" })
            .style("--indent", depth.to_string())
            .child(span("", text))
            .child(controls)
    };
    let presets = move || {
        let chosen = form.read().preset().map(|index| index.to_string());
        let own = chosen
            .is_none()
            .then(|| (String::new(), words::OWN_LOOP.to_string()));
        let options = LOOPS
            .iter()
            .enumerate()
            .map(|(index, &name)| (index.to_string(), name.into()))
            .chain(own)
            .collect();
        let choose = move |index: String| {
            index
                .parse()
                .into_iter()
                .for_each(|index| form.write().choose_preset(index))
        };
        select("loop", options, &chosen.unwrap_or_default(), choose)
    };
    let addition = move |step: Step| {
        button("button small", format!("+ {step}"), move || {
            edit(&Edit::Add(step.clone()))
        })
    };
    let additions = live(move || {
        let outputs = lab.world(|world| form.read().outputs(world));
        list(
            steps::additions(&program.get(), &outputs)
                .into_iter()
                .map(addition),
        )
    });
    el("div", "field loop-editor")
        .role("group", words::LOOP)
        .handle(root)
        .child(span("key", "loop"))
        .child(el("div", "control").child(live(presets)))
        .child(span("meaning", words::LOOP_MEANING))
        .child(el("ol", "steps").child(live(move || {
            list(steps::rows(&program.get()).into_iter().enumerate().map(row))
        })))
        .child(el("div", "additions").child(additions))
        .view()
}
