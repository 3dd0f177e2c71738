//! What stays the same throughout one search.

use super::proof::Proof;
use crate::app::program::Verb;
use crate::app::{FaultKind, Production};
use crate::base::Millis;
use crate::world::World;

/// The choices that a search may make, and the measures by which it tells states apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rules {
    /// The kinds of fault that are tried.
    pub kinds: Vec<FaultKind>,
    pub records: usize,
    /// What they are like.
    pub production: Production,
    /// About as long as one fault holds an event up.
    pub outage: Millis,
    /// By consumer.
    pub workloads: Vec<Workload>,
    /// Whether each harm is still to be found. Once it is, it no longer sets a state apart.
    pub seeks_loss: bool,
    pub seeks_duplicate: bool,
}

/// How long one record keeps a consumer busy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Workload {
    pub effects: i64,
    /// For each effect: in the loop or, if there they take no time, in the worker.
    pub takes: Millis,
    /// With several workers: an effect's time under which later records finish, and are committed, before it.
    pub slow: Option<Millis>,
}

impl Rules {
    pub fn new(start: &World, proof: &Proof) -> Self {
        let (bounds, freeze) = (proof.bounds, proof.scope.freeze);
        let plain = Production::default();
        let kinds = [
            FaultKind::Crash,
            FaultKind::Throw,
            FaultKind::Freeze(freeze),
        ]
        .into_iter()
        .zip(bounds.faults)
        .filter(|&(_, is_tried)| is_tried)
        .map(|(kind, _)| kind)
        .collect();
        let mut workloads = Vec::new();
        for process in start.processes() {
            let handling = process.deployment.handling(start.broker());
            let deployment = &process.deployment;
            let effects = deployment.program.effects().count() as i64;
            let config = deployment.consumer_config();
            let has_several =
                deployment.program.has(Verb::Async) && deployment.value("workers").number() > 1;
            let others =
                (handling.takes + handling.worker_takes).times(effects * i64::from(bounds.records));
            let slow = others
                + config.poll_timeout
                + config.auto_commit.unwrap_or_default()
                + Millis::SECOND;
            workloads.push(Workload {
                effects,
                slow: has_several.then_some(slow.min(Millis::DAY.times(365))),
                takes: if handling.takes > Millis::ZERO {
                    handling.takes
                } else {
                    handling.worker_takes
                },
            });
        }
        Self {
            kinds,
            records: bounds.records.into(),
            outage: freeze,
            production: Production {
                value: proof.value.clone().or(plain.value),
                ..plain
            },
            workloads,
            seeks_loss: true,
            seeks_duplicate: true,
        }
    }

    /// How many records may still arrive.
    pub fn records_left(&self, world: &World) -> usize {
        self.records.saturating_sub(world.source().event_count())
    }
}
