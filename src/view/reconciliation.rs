//! The source system beside the application's table, by key and version, and the repairs on offer.

use super::words::format::clock;
use crate::app::ledger::Loss;
use crate::app::{Application, Repair, Table};
use crate::base::Symbol;
use crate::text::{Message, message};
use crate::world::{Command, World};
use std::collections::BTreeSet;

/// One key, as the source and the table have it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub key: String,
    /// The source's side, then the table's: a value, and the event that wrote it.
    pub sides: [(Message, String); 2],
    pub differs: bool,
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
        let mut keys = BTreeSet::new();
        for (key, _) in app.table.rows().chain(right.rows()) {
            let agrees = app.table.row(key) == right.row(key);
            keys.insert((agrees, key));
        }
        let side = |table: &Table, key: Symbol| match table.row(key) {
            Some(row) => (row.text(source).into(), table.version(key).to_string()),
            None => (message!("effects-no-row"), String::new()),
        };
        let pair = |&(agrees, key): &(bool, Symbol)| Pair {
            key: source.symbols().shown(key).into(),
            sides: [side(&right, key), side(&app.table, key)],
            differs: !agrees,
        };
        Some(Self {
            summary: summary(&app.table, &right),
            pairs: keys.iter().take(most_pairs).map(pair).collect(),
            more: keys.len().saturating_sub(most_pairs),
        })
    }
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
    if app.ledger.tally().harmed() > 0 {
        let lost = app
            .ledger
            .events(|entry| matches!(entry.loss(), Some(Loss::Expired | Loss::Skipped)));
        offer(
            message!("effects-backfill", count = lost.len()),
            Repair::Backfill(lost),
        );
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
