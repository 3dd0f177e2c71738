//! The changes to how an application handles errors, workers and rebalances that might have prevented a harm.

use super::changes::{Proposals, round_length_above};
use crate::analysis::incident::{Change, LoopEdit};
use crate::app::program::Verb;
use crate::app::{AckMode, Application, Deployment, Event, OnAssign, OnError};
use crate::base::Millis;
use crate::kafka::client::Container;
use crate::world::World;

/// The most that one effect takes under a deployment.
pub(super) fn longest_effect(deployment: &Deployment, world: &World) -> Millis {
    let own = world
        .source()
        .kinds_of_quirks()
        .iter()
        .filter_map(|quirks| quirks.takes);
    own.fold(deployment.value("takes").millis(), Millis::max)
}

impl Proposals<'_> {
    pub(super) fn for_handling(&mut self, app: &Application, deployments: &[&Deployment]) {
        for deployment in deployments {
            self.for_errors(app, deployment);
            self.for_listeners(app, deployment);
            self.for_container(app, deployment);
        }
    }

    fn for_errors(&mut self, app: &Application, deployment: &Deployment) {
        let world = self.case.world();
        let on_error = deployment.handling(world.broker()).on_error;
        let may_pass = world
            .source()
            .kinds_of_quirks()
            .iter()
            .any(|quirks| quirks.fails > 0);
        let was_caught = self.has_happened(&|what| matches!(what, Event::Caught { .. }));
        if on_error == OnError::NextPoll {
            self.set(app, "on-error", "seek");
        }
        if may_pass || (was_caught && deployment.container().is_some()) {
            self.set(app, "on-error", "retry");
        }
    }

    fn for_listeners(&mut self, app: &Application, deployment: &Deployment) {
        if deployment.program.has(Verb::Async) {
            self.set(app, "workers", "1");
            if deployment.container() != Some(Container::KafkaJs) {
                self.set(app, "on-revoke", "drain");
            }
        }
        if deployment.program.has(Verb::SaveOffset) {
            self.set(app, "on-assign", "saved");
        } else if deployment.on_assign() != OnAssign::Nothing {
            self.set(app, "on-assign", "none");
        }
    }

    fn for_container(&mut self, app: &Application, deployment: &Deployment) {
        match (deployment.container(), deployment.ack_mode()) {
            (Some(Container::Spring), Some(AckMode::Batch)) => self.set(app, "ack-mode", "record"),
            (Some(Container::Spring), Some(AckMode::Manual | AckMode::ManualImmediate)) => {
                self.add(Some(Change::EditLoop(
                    self.name(app),
                    LoopEdit::Acknowledge,
                )));
            }
            (Some(Container::KafkaJs), _) => {
                let config = deployment.consumer_config();
                let effects = deployment.program.effects().count() as i64;
                let silence = longest_effect(deployment, self.case.world()).times(effects)
                    + config.idle_heartbeat_interval();
                if silence >= config.session_timeout {
                    self.set(app, "session.timeout.ms", round_length_above(silence));
                }
            }
            (Some(Container::Spring) | None, _) => {}
        }
    }
}
