//! The speeds at which a proof runs the loop. No real effect always takes `takes`, so a "no" must not rest on it.

use super::{HARMS, Scope};
use crate::app::ledger::Fate;
use crate::base::{Millis, Setting, Settings, Value};
use crate::kafka::client::AutoCommitTimer;
use crate::world::World;

/// Settings that change only when things happen, and the harms that they can bring out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pace {
    pub settings: Settings,
    pub harms: &'static [Fate],
}

impl Pace {
    /// The group's own settings.
    pub fn own() -> Self {
        Self::new(&HARMS, &[])
    }

    fn new(harms: &'static [Fate], lengths: &[(&'static str, Millis)]) -> Self {
        let mut settings = Settings::default();
        for &(name, length) in lengths {
            let value = Value::Duration(length.0);
            settings.set(Setting { name, value });
        }
        Self { settings, harms }
    }

    /// The others that are worth a search, last first.
    pub fn others(scope: &Scope, start: &World) -> Vec<Self> {
        let mut has_instant_effects = false;
        let mut longest_turn = Millis::ZERO;
        for process in start.processes() {
            let takes = process.deployment.value("takes").millis();
            let effects = process.deployment.program.effects().count();
            has_instant_effects |= takes == Millis::ZERO;
            longest_turn = longest_turn.max(takes.times(effects as i64));
        }
        let mut paces = Vec::new();
        if scope.has_auto_commit {
            // A commit can only add to what is lost, and only take from what is repeated. So the worst timers are
            // the one that is never due among the steps, and the one that is due at every step.
            paces.push(Self::new(&[Fate::Duplicated], &[("takes", Millis::ZERO)]));
            let has_timer_thread = start.processes().iter().any(|it| {
                it.deployment.client().behaviour().auto_commit_timer()
                    == AutoCommitTimer::Background
            });
            // An interval of 0 would turn such a timer off.
            let shortest = Millis(has_timer_thread.into());
            let always = [
                ("auto.commit.interval.ms", shortest),
                ("takes", Millis(100)),
            ];
            let needed = 1 + usize::from(has_instant_effects);
            paces.push(Self::new(&[Fate::Lost], &always[..needed]));
        }
        if scope.has_worker {
            // The worker does all that it has during one effect of the loop, or one effect during all of the loop's.
            let slow = (longest_turn + Millis::SECOND).min(Millis::DAY.times(365));
            for takes in [Millis::ZERO, slow] {
                paces.push(Self::new(&HARMS, &[("worker.takes", takes)]));
            }
        }
        paces
    }

    /// Whether it lets the loop's effects take no time.
    pub fn stops_the_clock(&self) -> bool {
        self.settings.get("takes") == Some(&Value::Duration(0))
    }

    /// Its settings, as the language spells them.
    pub fn spell(&self) -> String {
        let mut words = Vec::new();
        for Setting { name, value } in self.settings.iter() {
            words.push(format!("{name}={value}"));
        }
        words.join(" ")
    }
}
