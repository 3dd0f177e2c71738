//! The source system beside the application's table, by key and version, and the repairs on offer.

use super::words::effect::EffectWords;
use super::words::format::clock;
use crate::app::program::Effect;
use crate::app::{Application, Backlog, Repair, Source, Table};
use crate::base::{Arrange, EventId, Symbol};
use crate::text::{Message, message};
use crate::world::{Command, World};

/// One key, as the source and the table have it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub key: String,
    /// The source's side, then the table's: a value, and the event that wrote it.
    pub sides: [(Message, Option<EventId>); 2],
    pub differs: bool,
    /// For one that differs: the events of its key that the source's side leaves out, if there are any.
    pub note: Message,
}

/// A group's table, held against what it should be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reconciliation {
    pub summary: Message,
    /// Those that differ come first.
    pub pairs: Vec<Pair>,
    /// How many are left out.
    pub more: usize,
}

impl Reconciliation {
    /// None for a group that has no table.
    pub fn of(app: &Application, world: &World, most_pairs: usize) -> Option<Self> {
        if !app.has_table() {
            return None;
        }
        let source = world.source();
        let right = app.right_table(source);
        let mut keys = Vec::new();
        for (key, _) in app.table.rows().chain(right.rows()) {
            let agrees = app.table.row(key) == right.row(key);
            keys.push((agrees, key));
        }
        keys.arrange();
        keys.dedup();
        let side = |table: &Table, key: Symbol| match table.row(key) {
            Some(row) => (row.text(source).into(), Some(table.version(key))),
            None => (message!("effects-no-row"), None),
        };
        let has_wrong_row = keys.first().is_some_and(|&(agrees, _)| !agrees);
        let backlogs = if has_wrong_row {
            app.backlogs(source)
        } else {
            Vec::new()
        };
        let pair = |&(agrees, key): &(bool, Symbol)| Pair {
            key: source.symbols().shown(key).into(),
            sides: [side(&right, key), side(&app.table, key)],
            differs: !agrees,
            note: match backlogs.get(key.index()) {
                Some(backlog) if !agrees => note(backlog),
                _ => Message::default(),
            },
        };
        Some(Self {
            summary: Message::joined(
                " · ",
                own_totals(app, source).chain([summary(&app.table, &right)]),
            ),
            pairs: keys.iter().take(most_pairs).map(pair).collect(),
            more: keys.len().saturating_sub(most_pairs),
        })
    }
}

fn note(&Backlog { all, reloaded }: &Backlog) -> Message {
    if reloaded.events > 0 {
        let dead = reloaded.dead_letters;
        message!("effects-row-reloaded", count = reloaded.events, dead)
    } else if all.events > 0 {
        let dead = all.dead_letters;
        message!("effects-row-waiting", count = all.events, dead)
    } else {
        Message::default()
    }
}

/// What each of the scenario's own effects has done to the table.
fn own_totals(app: &Application, source: &Source) -> impl Iterator<Item = Message> {
    let is_writer =
        |effect: Effect| effect.is_own() && effect.writes_table() && app.has_or_had(effect);
    EffectWords::all(source)
        .filter(move |words| is_writer(words.effect))
        .map(|words| {
            let landings = app.outside.of(words.effect);
            let count = landings.count;
            let total = if words.effect.is_idempotent() {
                message!("own-written", count)
            } else {
                message!("own-total", count, amount = words.amount(landings.sum))
            };
            message!("own-in-table", label = words.label(), total)
        })
}

fn summary(table: &Table, right: &Table) -> Message {
    let found = table.rows().count();
    let wanted = right.rows().count();
    let wrong = table.differences(right).count();
    if wrong == 0 {
        message!("effects-table-right", found)
    } else if wanted == found {
        message!("effects-table-hides-damage", found, wrong)
    } else {
        message!("effects-table-wrong", found, wanted, wrong)
    }
}

/// The repairs that make sense at present: a label for each, and its command.
pub fn repairs(app: &Application, world: &World) -> Vec<(Message, Command)> {
    let mut offers = Vec::new();
    let mut offer = |label, repair| {
        let group = world.group_name(app.group).into();
        offers.push((label, Command::Repair { group, repair }));
    };
    let lost = app.ledger.tally().harmed();
    if lost > 0 {
        let events = app.mendable(world.broker(), world.source(), world.now());
        let count = events.len();
        if count == u64::from(lost) {
            offer(
                message!("effects-backfill", count),
                Repair::Backfill(events),
            );
        } else if count > 0 {
            let label = message!("effects-backfill-some", count, lost);
            offer(label, Repair::Backfill(events));
        }
    }
    if app.has_table() {
        offer(message!("effects-reload"), Repair::Reload(None));
        offer(message!("effects-snapshot"), Repair::Snapshot);
    }
    if let Some((taken, _)) = &app.snapshot {
        offer(
            message!("effects-restore", time = clock(*taken, world)),
            Repair::Restore,
        );
    }
    if app.has_table() {
        offer(message!("effects-wipe"), Repair::Wipe);
    }
    offers
}
