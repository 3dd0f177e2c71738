//! The commands that repair an application's database.

use super::{Notice, World};
use crate::app::program::EffectKind;
use crate::app::{Event, Repair, Repaired, Snapshot};
use crate::base::{Cause, Limit, Noun, Problem, Sink, Trouble};

impl World {
    pub(super) fn repair(
        &mut self,
        name: &str,
        repair: &Repair,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        let group = self.find_app(name)?.group;
        let now = self.now();
        // Each may pass over the whole ledger, which is cheaper by the event than a step is.
        let cost = match repair {
            Repair::Backfill(events) => 2 * events.len().min(Limit::Records.most()),
            Repair::Snapshot | Repair::Restore | Repair::Wipe | Repair::Reload(_) => {
                self.source.event_count() as u64 / 4
            }
        };
        Limit::Steps.check(self.steps + cost, repair.verb())?;
        let index = self.app_index(group);
        if let Repair::Backfill(set) = repair {
            let mut deployment = self.apps[index].deployment.clone();
            let ledger = &self.apps[index].ledger;
            if let Some(unknown) = set.events().find(|&event| ledger.entry(event).is_none()) {
                return Err(Problem::unknown(Noun::Event, &unknown.to_string(), []));
            }
            self.check_records(
                set.len() * deployment.program.outputs().count() as u64,
                repair.verb(),
            )?;
            self.prepare_topics(group, &mut deployment, notices)?;
        }
        let app = &mut self.apps[index];
        let source = &mut self.source;
        let repaired = match repair {
            Repair::Snapshot => {
                app.take_snapshot(now);
                Repaired::Snapshot
            }
            Repair::Restore => {
                let (taken, snapshot) = app
                    .snapshot
                    .clone()
                    .ok_or_else(|| Problem::new(name, Trouble::NoSnapshot))?;
                app.put_back(snapshot, source);
                Repaired::Restored(taken)
            }
            Repair::Wipe => {
                app.put_back(Snapshot::default(), source);
                Repaired::Wiped
            }
            Repair::Backfill(set) => Repaired::Backfilled(app.backfill(
                set.events(),
                &mut self.broker,
                source,
                &mut self.journal,
            )),
            Repair::Reload(keys) => {
                let changed = app.reload(keys.as_deref(), source);
                let unwritten = app.reloaded_early(source);
                if unwritten.events > 0 {
                    notices.push(Notice::ReloadedEarly {
                        unwritten,
                        adds_again: app.deployment.program.has_kind(EffectKind::Increment),
                    });
                }
                Repaired::Reloaded(changed)
            }
        };
        self.steps += cost;
        self.journal
            .note(Event::Repaired { group, repaired }, Cause::Command);
        Ok(())
    }
}
