//! Runs one measure on a copy, and says whether the harm is gone.

use super::advice::{Cost, Measure, Remedy};
use super::repairs::{self, Action};
use super::{Case, groups_concerned, recovery};
use crate::analysis::draft::Draft;
use crate::analysis::incident::{Retelling, Revision};
use crate::analysis::why::harm::Standing;
use crate::app::Repair;
use crate::app::ledger::Fate;
use crate::world::Command;

/// What it costs to begin one, in the units of `Execution::effort`.
const LEAST_EFFORT: u64 = 1000;

/// A measure that is being tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Trial {
    pub measure: Measure,
    stage: Stage,
    /// How many rounds of waiting have been written.
    rounds: usize,
    has_reloaded: bool,
    /// Of the stages that have ended.
    spent: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Stage {
    /// A prevention runs the incident again.
    Retelling(Box<Retelling>),
    Recovering(Box<Draft>),
    Impossible,
}

/// How a trial stands.
pub(super) enum Verdict {
    NotYet,
    Works(Remedy),
    Fails,
}

impl Trial {
    pub fn new(measure: Measure, case: &Case<'_>) -> Self {
        let stage = match measure.action {
            None => Stage::Retelling(Box::new(Retelling::new(revision(&measure)))),
            Some(action) => repairs::begin(&measure, action, case)
                .map_or(Stage::Impossible, |draft| {
                    Stage::Recovering(Box::new(draft))
                }),
        };
        Self {
            measure,
            stage,
            rounds: 0,
            has_reloaded: false,
            // Its cost is worked out from every event.
            spent: LEAST_EFFORT + case.world().source().event_count() as u64 / 4,
        }
    }

    pub fn effort(&self) -> u64 {
        self.spent
            + match &self.stage {
                Stage::Retelling(retelling) => retelling.effort(),
                Stage::Recovering(draft) => draft.effort(),
                Stage::Impossible => 0,
            }
    }

    pub fn step(&mut self, case: &Case<'_>) -> Verdict {
        match &mut self.stage {
            Stage::Impossible => Verdict::Fails,
            Stage::Retelling(retelling) => match retelling.step(case.incident) {
                Ok(None) => Verdict::NotYet,
                Ok(Some(version))
                    if version.missed.is_empty() && case.harm.is_avoided(version.draft.world()) =>
                {
                    self.spent += retelling.effort() - version.draft.effort();
                    self.stage = Stage::Recovering(Box::new(version.draft));
                    Verdict::NotYet
                }
                Ok(Some(_)) | Err(_) => Verdict::Fails,
            },
            Stage::Recovering(draft) if !draft.is_at_end() => {
                draft.stride();
                draft.step().map_or(Verdict::Fails, |()| Verdict::NotYet)
            }
            Stage::Recovering(_) => self.go_on(case).unwrap_or(Verdict::Fails),
        }
    }

    /// Judges the lines so far, and writes more if it is too soon to tell. None if the measure has failed.
    fn go_on(&mut self, case: &Case<'_>) -> Option<Verdict> {
        let Stage::Recovering(draft) = &mut self.stage else {
            return None;
        };
        let world = draft.world();
        let Some(app) = case.harm.app(world) else {
            return Some(Verdict::Works(self.remedy(case)?));
        };
        let has_waited = self.rounds > 0;
        let standing = case.harm.standing(world);
        // The source also knows of the events that are pending, so a reload waits for those.
        if self.measure.action == Some(Action::Reload)
            && !self.has_reloaded
            && (has_waited || app.ledger.tally().of(Fate::Pending) == 0)
        {
            self.has_reloaded = true;
            draft.command(Command::Repair {
                group: world.group_name(app.group).into(),
                repair: Repair::Reload(None),
            });
            return Some(Verdict::NotYet);
        }
        // At first only the harmed group gets a consumer.
        let mut commands = Vec::new();
        for other in groups_concerned(case.harm, world) {
            let is_needed = other.group == app.group || (has_waited && standing == Standing::Open);
            if is_needed && !(has_waited && recovery::would_fail_again(other, world)) {
                let revision = revision(&self.measure);
                let starts = recovery::starts(other, world).into_iter();
                commands.extend(starts.map(|start| revision.revised(start, world)));
            }
        }
        let wait = recovery::wait(self.rounds, world);
        match standing {
            Standing::Gone if has_waited && (commands.is_empty() || wait.is_none()) => {
                return Some(Verdict::Works(self.remedy(case)?));
            }
            Standing::Stays if has_waited => return None,
            _ if draft.repeated_failure(app.group).is_some() && has_waited => return None,
            _ => {}
        }
        for command in commands.into_iter().chain(wait?) {
            draft.command(command);
        }
        self.rounds += 1;
        Some(Verdict::NotYet)
    }

    fn remedy(&self, case: &Case<'_>) -> Option<Remedy> {
        let Stage::Recovering(draft) = &self.stage else {
            return None;
        };
        let world = draft.world();
        let text = &draft.script().text;
        let commands = self.measure.action.map(|_| text.clone());
        Some(Remedy {
            measure: self.measure.clone(),
            cost: case
                .harm
                .app(world)
                .map(|app| Cost::of(app, world, case.world())),
            scenario: match &commands {
                Some(commands) => (case.incident.text() + commands).into(),
                None => text.clone(),
            },
            commands,
        })
    }
}

fn revision(measure: &Measure) -> Revision {
    Revision::of(measure.changes.clone())
}
