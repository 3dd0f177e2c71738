//! The writes that made one row of a group's table what it is.

use super::evidence::Evidence;
use super::explanation::{Clue, Diagnosis, Suspect};
use super::group_event::GroupEvent;
use super::reason::Reason;
use crate::analysis::rerun::RerunStep;
use crate::app::ledger::{Entry, Fate, Ledger};
use crate::app::program::EffectKind;
use crate::app::{Application, Deployment, Event, Repaired, Row};
use crate::base::{EventId, Symbol};
use crate::kafka::GroupId;
use crate::script::Script;
use crate::world::World;

/// What still shows in the row. A write that replaces the row ends what came before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Writes {
    last: Option<Clue>,
    /// The first by code with the bug.
    buggy: Option<Clue>,
    /// With the ledger as it was then.
    reload: Option<(Clue, Ledger)>,
}

/// Follows one row through a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RowHistory {
    group: GroupId,
    key: Symbol,
    /// The row and the event that wrote it, after the step before.
    state: (Option<Row>, EventId),
    writes: Writes,
    at_snapshot: Writes,
}

/// What explains a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RowCause {
    /// What became of this event.
    Fate(EventId),
    /// This event was written after a newer one.
    Late(EventId),
    Bug,
    /// A reason that the last reload, or else the last write, shows.
    Write(Reason),
}

impl RowHistory {
    pub fn new(group: GroupId, key: Symbol) -> Self {
        Self {
            group,
            key,
            state: (None, EventId(0)),
            writes: Writes::default(),
            at_snapshot: Writes::default(),
        }
    }

    /// Takes in one step of the rerun.
    pub fn follow(&mut self, script: &Script, step: RerunStep, world: &World) {
        let Some(app) = world.app(self.group) else {
            return;
        };
        let state = (app.table.row(self.key), app.table.version(self.key));
        let has_changed = std::mem::replace(&mut self.state, state) != state;
        for happening in world.happenings() {
            let clue = || Clue::new(happening, script, step);
            match happening.what {
                Event::Landed {
                    consumer,
                    effect,
                    event,
                    ..
                } if effect.writes_table() && world.source().row_key(effect, event) == self.key => {
                    let process = world.process(consumer);
                    if process.group == self.group {
                        self.note_write(clue(), effect.is_idempotent(), &process.deployment);
                    }
                }
                Event::Repaired { group, repaired } if group == self.group => {
                    self.note_repair(clue(), repaired, has_changed, app);
                }
                _ => {}
            }
        }
    }

    fn note_write(&mut self, clue: Clue, replaces_row: bool, code: &Deployment) {
        if replaces_row {
            self.writes = Writes::default();
        }
        if self.writes.buggy.is_none() && code.value("bug").is("true") {
            self.writes.buggy = Some(clue.clone());
        }
        self.writes.last = Some(clue);
    }

    fn note_repair(
        &mut self,
        clue: Clue,
        repaired: Repaired,
        has_changed: bool,
        app: &Application,
    ) {
        match repaired {
            Repaired::Snapshot => self.at_snapshot = self.writes.clone(),
            _ if !has_changed => {}
            Repaired::Backfilled(_) => {
                let replaces_row = app.deployment.program.has_kind(EffectKind::Upsert);
                self.note_write(clue, replaces_row, &app.deployment);
            }
            Repaired::Restored(_) => {
                self.writes = Writes {
                    last: Some(clue),
                    ..self.at_snapshot.clone()
                };
            }
            Repaired::Wiped | Repaired::Reloaded(_) => {
                let is_reload = repaired != Repaired::Wiped;
                self.writes = Writes {
                    reload: is_reload.then(|| (clue.clone(), app.ledger.clone())),
                    last: Some(clue),
                    buggy: None,
                };
            }
        }
    }

    /// The event that has to be followed to explain the row, if one has.
    pub fn event_to_follow(&self, world: &World) -> Option<EventId> {
        match self.cause(world.app(self.group)?, world) {
            RowCause::Fate(event) | RowCause::Late(event) => Some(event),
            RowCause::Bug | RowCause::Write(_) => None,
        }
    }

    fn cause(&self, app: &Application, world: &World) -> RowCause {
        let source = world.source();
        let right = app.right_table(source);
        let entries = app.ledger.entries();
        let mut own =
            entries.filter(|&(event, _)| source.row_keys(event).any(|key| key == self.key));
        if app.table.row(self.key) == right.row(self.key) {
            let pending = own.find(|(_, entry)| entry.has(Fate::Pending));
            return match (pending, &self.writes.last) {
                (Some((event, _)), None) => RowCause::Fate(event),
                (None, None) => RowCause::Write(Reason::RowUnwritten),
                (_, Some(_)) => RowCause::Write(Reason::RowWritten),
            };
        }
        if self.writes.buggy.is_some() {
            return RowCause::Bug;
        }
        let version = app.table.version(self.key);
        let newest = right.version(self.key);
        let is_sum = |entry| app.loop_for(entry).has_kind(EffectKind::Increment);
        let mut cause = None;
        for (event, entry) in own {
            // Of upserts, only the one that the row has and the one that it should have can matter.
            if is_sum(entry) || event == version || event == newest {
                cause = self.cause_in(event, entry).or(cause);
            }
        }
        let is_late = version < newest && app.ledger.entry(version).is_some_and(is_upserted);
        cause
            .or(is_late.then_some(RowCause::Late(version)))
            .unwrap_or(RowCause::Write(Reason::RowWritten))
    }

    /// How an event makes the row wrong, if it does. A reload has made up for all that came before it.
    fn cause_in(&self, event: EventId, entry: &Entry) -> Option<RowCause> {
        let added = entry.times_of_kind(EffectKind::Increment);
        let reload = self.writes.reload.as_ref();
        let Some(then) = reload.and_then(|(_, ledger)| ledger.entry(event)) else {
            let is_missing = added == 0 && !is_upserted(entry);
            let is_gone = entry.has(Fate::Lost) || entry.has(Fate::Compacted);
            let is_damage = added > 1 || entry.has(Fate::Phantom) || (is_missing && is_gone);
            return is_damage.then_some(RowCause::Fate(event));
        };
        if added > then.times_of_kind(EffectKind::Increment) {
            return Some(match added {
                1 => RowCause::Write(Reason::HandledAfterReload),
                _ => RowCause::Fate(event),
            });
        }
        let is_to_come = entry.has(Fate::Pending) || entry.has(Fate::DeadLettered);
        is_to_come.then_some(RowCause::Write(Reason::ReloadedAhead))
    }

    /// `evidence` is about `event_to_follow`.
    pub fn diagnosis<'a>(&'a self, evidence: &'a Evidence, world: &'a World) -> Diagnosis<'a> {
        let last = self.writes.last.as_ref();
        let cause = world.app(self.group).map(|app| self.cause(app, world));
        let followed = GroupEvent::new(evidence, self.group, world);
        match (cause, followed) {
            (Some(RowCause::Fate(_)), Some(event)) => event.fate(),
            (Some(RowCause::Late(_)), Some(event)) => event.late_write(last),
            (Some(RowCause::Bug), _) => self.bug(evidence),
            (Some(RowCause::Write(reason)), _) => {
                let reload = self.writes.reload.as_ref().map(|(clue, _)| clue);
                Diagnosis::new(reason, &[last], reload.or(last))
            }
            _ => Diagnosis::new(Reason::RowWritten, &[], last),
        }
    }

    /// A consumer has the bug from its start, so a later line that mends it is not to blame.
    fn bug<'a>(&'a self, evidence: &'a Evidence) -> Diagnosis<'a> {
        let write = self.writes.buggy.as_ref();
        let start = match write.map(|clue| &clue.happening.what) {
            Some(&Event::Landed { consumer, .. }) => evidence.last(
                write,
                |what| matches!(*what, Event::Started { consumer: own, .. } if own == consumer),
            ),
            _ => None,
        };
        let deployed = start.or(write).map_or(0, |clue| clue.statement);
        Diagnosis::new(Reason::Bug, &[write], None).suspecting(Suspect::Setting("bug", deployed))
    }
}

fn is_upserted(entry: &Entry) -> bool {
    entry.times_of_kind(EffectKind::Upsert) > 0
}
