//! The well-known loops. The view names them, in the same order.

use super::comparison::Alternative;
use crate::app::Deployment;
use crate::app::program::{Effect, Program, Step, Verb};
use crate::kafka::client::Container;
use crate::script::{Variation, parse_loop};

/// A well-known loop, with the settings that make it what it is.
pub struct Preset {
    pub steps: &'static str,
    settings: &'static str,
    pub role: Role,
    /// Whether `compare loops` tries it for a deployment.
    bears_on: fn(&Deployment) -> bool,
}

/// A mistake is followed by its cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    Mistake,
    Cure,
}

const fn plain(steps: &'static str, settings: &'static str) -> Preset {
    Preset {
        steps,
        settings,
        role: Role::Plain,
        bears_on: |_| true,
    }
}

const fn mistake(
    steps: &'static str,
    settings: &'static str,
    bears_on: fn(&Deployment) -> bool,
) -> Preset {
    Preset {
        role: Role::Mistake,
        bears_on,
        ..plain(steps, settings)
    }
}

const fn cure(
    steps: &'static str,
    settings: &'static str,
    bears_on: fn(&Deployment) -> bool,
) -> Preset {
    Preset {
        role: Role::Cure,
        bears_on,
        ..plain(steps, settings)
    }
}

fn has_workers(deployment: &Deployment) -> bool {
    deployment.program.has(Verb::Async)
        && deployment
            .settings
            .get("workers")
            .or(deployment.settings.get("on-revoke"))
            .is_some()
}

fn saves_offsets(deployment: &Deployment) -> bool {
    deployment.program.has(Verb::SaveOffset)
}

fn is_in_spring(deployment: &Deployment) -> bool {
    deployment.container() == Some(Container::Spring)
}

/// For a preset that needs a topic, an effect or a speed of its own.
fn never(_: &Deployment) -> bool {
    false
}

pub const PRESET_COUNT: usize = 36;

pub static PRESETS: [Preset; PRESET_COUNT] = [
    plain("poll each(charge) commit", ""),
    plain("poll commit each(charge)", ""),
    plain("poll each(charge commit-record)", ""),
    plain("poll each(charge)", ""),
    plain("poll each(charge) commit", "client=spring"),
    plain("poll each(charge)", "client=librdkafka"),
    plain(
        "poll each(charge)",
        "client=librdkafka enable.auto.offset.store=false",
    ),
    plain("poll each(email) commit", ""),
    plain("poll each(increment) commit", ""),
    plain("poll each(upsert) commit", ""),
    plain("poll each(charge-once) commit", ""),
    plain("poll each(skip-if-seen charge mark-seen) commit", ""),
    plain("poll each(db(skip-if-seen increment mark-seen)) commit", ""),
    plain("poll each(upsert-if-newer) commit", ""),
    plain("poll each(async(charge))", ""),
    plain("poll each(publish:receipts) commit", ""),
    plain(
        "poll txn(each(publish:receipts) commit)",
        "isolation.level=read_committed",
    ),
    Preset {
        bears_on: |it| it.container() == Some(Container::KafkaJs),
        ..plain("poll each(charge)", "client=kafkajs")
    },
    mistake("poll each(charge commit-offset)", "", |it| {
        it.program.has(Verb::CommitOffset)
    }),
    cure("poll each(charge commit-record)", "", never),
    mistake(
        "poll each(charge) commit",
        "on-error=next-poll",
        Deployment::catches_batch,
    ),
    cure(
        "poll each(charge) commit",
        "on-error=seek",
        Deployment::catches_batch,
    ),
    mistake(
        "poll each(async(charge commit-record))",
        "workers=3",
        has_workers,
    ),
    cure(
        "poll each(async(charge)) commit-done",
        "workers=3",
        has_workers,
    ),
    mistake(
        "poll each(async(charge)) commit-done",
        "worker.takes=10s",
        never,
    ),
    cure(
        "poll each(async(charge)) commit-done",
        "worker.takes=10s on-revoke=drain",
        never,
    ),
    mistake(
        "poll each(upsert) commit",
        "on-error=dlq:retry delay=retry:30s",
        never,
    ),
    cure(
        "poll each(upsert-if-newer) commit",
        "on-error=dlq:retry delay=retry:30s",
        never,
    ),
    mistake(
        "poll each(increment save-offset)",
        "enable.auto.commit=false on-assign=saved",
        saves_offsets,
    ),
    cure(
        "poll each(db(increment save-offset))",
        "enable.auto.commit=false on-assign=saved",
        saves_offsets,
    ),
    mistake(
        "poll each(db(skip-if-seen upsert mark-seen) publish:receipts) commit",
        "",
        never,
    ),
    cure(
        "poll each(db(skip-if-seen upsert outbox:receipts mark-seen)) commit relay",
        "",
        never,
    ),
    mistake(
        "poll each(ack charge)",
        "client=spring ack-mode=manual-immediate",
        is_in_spring,
    ),
    cure(
        "poll each(charge ack)",
        "client=spring ack-mode=manual-immediate",
        is_in_spring,
    ),
    mistake("poll each(charge)", "client=kafkajs takes=40s", never),
    cure(
        "poll each(charge)",
        "client=kafkajs takes=40s session.timeout.ms=2m",
        never,
    ),
];

impl Preset {
    /// Each as a key and a value.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.settings
            .split_whitespace()
            .filter_map(|pair| pair.split_once('='))
    }
}

/// The presets that can do a deployment's work, each with the deployment's effects in the place of its own.
pub fn presets_for(deployment: &Deployment) -> Vec<Alternative> {
    let mut alternatives = Vec::<Alternative>::new();
    for (index, preset) in PRESETS.iter().enumerate() {
        if (preset.bears_on)(deployment)
            && let Some(variation) = variation(preset, deployment)
            && alternatives.iter().all(|it| it.variation != variation)
        {
            alternatives.push(Alternative {
                variation,
                preset: Some(index),
            });
        }
    }
    alternatives
}

/// None if the preset is about an effect that the deployment does not have.
fn variation(preset: &Preset, deployment: &Deployment) -> Option<Variation> {
    let program = doing_work_of(&deployment.program, &parse_loop(preset.steps).ok()?)?;
    // A preset relies on these defaults unless it says otherwise.
    let defaults = [
        ("client", "java"),
        ("enable.auto.offset.store", "true"),
        (
            "enable.auto.commit",
            if program.commits() || program.has(Verb::Ack) {
                "false"
            } else {
                "true"
            },
        ),
    ];
    let restored = defaults
        .into_iter()
        .filter(|(name, _)| deployment.settings.get(name).is_some())
        .filter(|&(name, _)| preset.settings().all(|(own, _)| own != name));
    let mut variation = Variation::of(restored.chain(preset.settings())).ok()?;
    variation.program = Some(program);
    Some(variation)
}

/// Whether a preset's effect stands for one of a loop: for any of its kind, or that has the same guard.
fn stands_for(preset: Effect, own: Effect) -> bool {
    let guard = preset.guard_suffix();
    preset.kind == own.kind || (guard.is_some() && guard == own.guard_suffix())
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
        if verb != Verb::Effect(Effect::CHARGE) && !own.effects().any(|own| stands_for(effect, own))
        {
            return None;
        }
        for own_step in own.steps().into_iter().flatten() {
            let is_boxed = own_step.verb == Verb::Outbox;
            if let Some(own_effect) = own_step
                .verb
                .effect()
                .or(is_boxed.then_some(Effect::PUBLISH))
            {
                // Only the preset decides whether an effect is guarded.
                let verb = match verb {
                    Verb::Guarded(_) if stands_for(effect, own_effect) => Verb::Guarded(own_effect),
                    _ => Verb::Effect(own_effect),
                };
                steps.push(Some(Step { verb, ..own_step }));
            }
        }
    }
    Program::new(&steps).ok()
}
