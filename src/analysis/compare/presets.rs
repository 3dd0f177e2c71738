//! The well-known loops. `view::words::settings::LOOPS` has their names.

use crate::app::Deployment;
use crate::app::program::{Effect, Step, Verb};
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
pub(super) fn like(deployment: &Deployment) -> Vec<(Variation, Option<usize>)> {
    let plain = |step: Step| {
        Some(
            Step {
                verb: Verb::Effect(step.verb.effect()?),
                ..step
            }
            .to_string(),
        )
    };
    let effects = |steps: Vec<Option<Step>>| {
        steps
            .into_iter()
            .flatten()
            .filter_map(plain)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let (own, mut variations) = (
        effects(deployment.program.steps()),
        Vec::<(Variation, Option<usize>)>::new(),
    );
    let output = deployment
        .program
        .outputs()
        .next()
        .map(|topic| format!("publish:{topic}"));
    for (index, (steps, settings)) in PRESETS.into_iter().enumerate() {
        let is_template =
            parse_loop(steps).is_ok_and(|program| program.has(Verb::Effect(Effect::Charge)));
        let steps = if is_template {
            steps.replace("charge", &own)
        } else {
            steps.replace("publish:receipts", output.as_deref().unwrap_or(""))
        };
        // A preset is for Java unless it says otherwise.
        let client = deployment
            .settings
            .get("client")
            .map(|_| ("client", "java"));
        let pairs = client.into_iter().chain(
            settings
                .split_whitespace()
                .filter_map(|pair| pair.split_once('=')),
        );
        let Ok(variation) = Variation::of(pairs.chain([("loop", &*steps)])) else {
            continue;
        };
        let does_the_work = variation
            .program
            .as_ref()
            .is_some_and(|program| effects(program.steps()) == own);
        if does_the_work && variations.iter().all(|(known, _)| *known != variation) {
            variations.push((variation, Some(index)));
        }
    }
    variations
}
