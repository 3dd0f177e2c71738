//! The well-known loops. The view names them, in the same order.

use super::comparison::Alternative;
use crate::app::Deployment;
use crate::app::program::{Effect, Program, Step, Verb};
use crate::script::{Variation, parse_loop};

/// Each loop, with the settings that make it what it is.
pub const PRESETS: [(&str, &str); 17] = [
    ("poll each(charge) commit", ""),
    ("poll commit each(charge)", ""),
    ("poll each(charge commit-record)", ""),
    ("poll each(charge)", ""),
    ("poll each(charge) commit", "retries=9 on-error=skip"),
    ("poll each(charge)", "client=librdkafka"),
    (
        "poll each(charge)",
        "client=librdkafka enable.auto.offset.store=false",
    ),
    ("poll each(email) commit", ""),
    ("poll each(increment) commit", ""),
    ("poll each(upsert) commit", ""),
    ("poll each(charge-once) commit", ""),
    ("poll each(skip-if-seen charge mark-seen) commit", ""),
    ("poll each(db(skip-if-seen increment mark-seen)) commit", ""),
    ("poll each(upsert-if-newer) commit", ""),
    ("poll each(async(charge))", ""),
    ("poll each(publish:receipts) commit", ""),
    (
        "poll txn(each(publish:receipts) commit)",
        "isolation.level=read_committed",
    ),
];

/// A preset's settings, each as a key and a value.
pub fn preset_settings(preset: usize) -> impl Iterator<Item = (&'static str, &'static str)> {
    let (_, settings) = PRESETS[preset];
    settings
        .split_whitespace()
        .filter_map(|pair| pair.split_once('='))
}

/// The presets that can do a deployment's work, each with the deployment's effects in the place of its own.
pub fn presets_for(deployment: &Deployment) -> Vec<Alternative> {
    let mut alternatives = Vec::<Alternative>::new();
    for preset in 0..PRESETS.len() {
        if let Some(variation) = variation(preset, deployment)
            && alternatives.iter().all(|it| it.variation != variation)
        {
            alternatives.push(Alternative {
                variation,
                preset: Some(preset),
            });
        }
    }
    alternatives
}

/// None if the preset is about an effect that the deployment does not have.
fn variation(preset: usize, deployment: &Deployment) -> Option<Variation> {
    let (steps, _) = PRESETS[preset];
    let program = doing_work_of(&deployment.program, &parse_loop(steps).ok()?)?;
    // A preset relies on these defaults unless it says otherwise.
    let defaults = [
        ("client", "java"),
        ("enable.auto.offset.store", "true"),
        (
            "enable.auto.commit",
            if program.commits() { "false" } else { "true" },
        ),
    ];
    let restored = defaults
        .into_iter()
        .filter(|(name, _)| deployment.settings.get(name).is_some());
    let mut variation = Variation::of(restored.chain(preset_settings(preset))).ok()?;
    variation.program = Some(program);
    Some(variation)
}

/// A preset's loop with another loop's effects. A plain `charge` in a preset stands for any of them.
fn doing_work_of(own: &Program, preset: &Program) -> Option<Program> {
    let mut steps = Vec::new();
    for step in preset.steps() {
        let Some(verb) = step.as_ref().map(|step| step.verb) else {
            steps.push(None);
            continue;
        };
        let Some(effect) = verb.effect() else {
            steps.push(step);
            continue;
        };
        if verb != Verb::Effect(Effect::Charge) && own.effects().all(|own| own != effect) {
            return None;
        }
        for own_step in own.steps().into_iter().flatten() {
            if let Some(own_effect) = own_step.verb.effect() {
                // Only the preset decides whether an effect is guarded.
                let plain = Verb::Effect(own_effect);
                let verb = if own_effect == effect { verb } else { plain };
                steps.push(Some(Step { verb, ..own_step }));
            }
        }
    }
    Program::new(&steps).ok()
}
