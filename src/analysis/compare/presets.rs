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

/// The presets that can do a deployment's work: a plain `charge` in one stands for its effects.
pub(super) fn like(deployment: &Deployment) -> Vec<Alternative> {
    let work = plain_effects(&deployment.program);
    let output = deployment.program.outputs().next();
    let publish = output.map_or_else(String::new, |topic| format!("publish:{topic}"));
    // A preset is for Java unless it says otherwise.
    let client = deployment
        .settings
        .get("client")
        .map(|_| ("client", "java"));
    let mut alternatives = Vec::<Alternative>::new();
    for (index, (steps, settings)) in PRESETS.into_iter().enumerate() {
        let is_template =
            parse_loop(steps).is_ok_and(|program| program.has(Verb::Effect(Effect::Charge)));
        let steps = if is_template {
            steps.replace("charge", &work)
        } else {
            steps.replace("publish:receipts", &publish)
        };
        let settings = settings
            .split_whitespace()
            .filter_map(|pair| pair.split_once('='));
        let pairs = client
            .into_iter()
            .chain(settings)
            .chain([("loop", &*steps)]);
        let Ok(variation) = Variation::of(pairs) else {
            continue;
        };
        let does_the_work = variation
            .program
            .as_ref()
            .is_some_and(|program| plain_effects(program) == work);
        let is_new = alternatives
            .iter()
            .all(|known| known.variation != variation);
        if does_the_work && is_new {
            alternatives.push(Alternative {
                variation,
                preset: Some(index),
            });
        }
    }
    alternatives
}

/// A loop's effects without their guards, as the language spells them.
fn plain_effects(program: &Program) -> String {
    let mut effects = Vec::new();
    for step in program.steps().into_iter().flatten() {
        if let Some(effect) = step.verb.effect() {
            let verb = Verb::Effect(effect);
            effects.push(Step { verb, ..step }.to_string());
        }
    }
    effects.join(" ")
}
