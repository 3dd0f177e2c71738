//! The commands that repair an application's database.

use super::World;
use crate::app::{Event, Repair, Repaired, Snapshot};
use crate::base::{Cause, EventId, Limit, Noun, Problem, Sink, Trouble};

impl World {
    pub(super) fn repair(&mut self, name: &str, repair: &Repair) -> Result<(), Problem> {
        let (group, now) = (self.find_app(name)?.group, self.now());
        // Each may pass over the whole ledger, which is cheaper by the event than a step is.
        let cost = match repair {
            Repair::Backfill(events) => 2 * events.len().min(Limit::Records.most()),
            _ => self.source.event_count() as u64 / 4,
        };
        Limit::Steps.check(self.steps + cost, repair.verb())?;
        let index = self.app_index(group);
        let (app, source) = (&mut self.apps[index], &self.source);
        let repaired = match repair {
            Repair::Snapshot => {
                app.take_snapshot(now);
                Repaired::Snapshot
            }
            Repair::Restore => {
                let (taken, snapshot) = app.snapshot.clone().ok_or_else(|| Problem::new(name, Trouble::NoSnapshot))?;
                app.put_back(snapshot, source);
                Repaired::Restored(taken)
            }
            Repair::Wipe => {
                app.put_back(Snapshot::default(), source);
                Repaired::Wiped
            }
            Repair::Backfill(set) => {
                let events = || set.runs().iter().flat_map(|&(first, last)| first..=last).map(EventId);
                if let Some(stranger) = events().find(|&event| app.ledger.entry(event).is_none()) {
                    return Err(Problem::unknown(Noun::Event, &stranger.to_string(), []));
                }
                Repaired::Backfilled(app.backfill(events(), now, source))
            }
            Repair::Reload(keys) => Repaired::Reloaded(app.reload(keys.as_deref(), source)),
        };
        self.steps += cost;
        self.journal.note(Event::Repaired { group, repaired }, Cause::Command);
        Ok(())
    }
}
