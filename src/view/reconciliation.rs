//! The source system beside the application's table, by key and version, and the repairs on offer.

use super::words::format::{clock, counted, number};
use crate::app::ledger::Loss;
use crate::app::{Application, Repair, Table};
use crate::base::Symbol;
use crate::world::{Command, World};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub key: String,
    /// The source's side, then the table's: a value, and the event that wrote it.
    pub sides: [(String, String); 2],
    pub differs: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reconciliation {
    pub summary: String,
    /// Those that differ come first.
    pub pairs: Vec<Pair>,
    pub more: usize,
}

impl Reconciliation {
    /// None for a group that has no table.
    pub fn of(app: &Application, world: &World, most_pairs: usize) -> Option<Self> {
        app.has_table().then_some(())?;
        let (source, right) = (world.source(), app.right_table(world.source()));
        let mut keys = BTreeSet::new();
        keys.extend(
            app.table
                .rows()
                .chain(right.rows())
                .map(|(key, _)| (app.table.row(key) == right.row(key), key)),
        );
        let side = |table: &Table, key: Symbol| match table.row(key) {
            Some(row) => (row.text(source), table.version(key).to_string()),
            None => ("no row".into(), String::new()),
        };
        let pair = |&(agrees, key): &(bool, Symbol)| Pair {
            key: source.symbols().shown(key).into(),
            sides: [side(&right, key), side(&app.table, key)],
            differs: !agrees,
        };
        let (wrong, wanted, found) = (
            app.table.differences(&right).count(),
            right.rows().count(),
            app.table.rows().count(),
        );
        let summary = match wrong {
            0 => format!("{}, as the source has them", counted(found, "row")),
            _ if wanted == found => {
                format!(
                    "{} on each side: the counts match, yet {} wrong",
                    counted(found, "row"),
                    number(wrong)
                )
            }
            _ => format!(
                "{} where the source has {}, {} wrong",
                counted(found, "row"),
                number(wanted),
                number(wrong)
            ),
        };
        Some(Self {
            summary,
            pairs: keys.iter().take(most_pairs).map(pair).collect(),
            more: keys.len().saturating_sub(most_pairs),
        })
    }
}

/// The repairs that make sense at present: a label for each, and its command.
pub fn repairs(app: &Application, world: &World) -> Vec<(String, Command)> {
    let has_table = app.has_table();
    let tally = app.ledger.tally();
    let lost = (tally.harmed() > 0).then(|| {
        let events = app
            .ledger
            .events(|entry| matches!(entry.loss(), Some(Loss::Expired | Loss::Skipped)));
        (
            format!(
                "Backfill {} from an archive",
                counted(events.len(), "lost event")
            ),
            Repair::Backfill(events),
        )
    });
    let offers = [
        lost,
        has_table.then(|| ("Reload from the source".into(), Repair::Reload(None))),
        has_table.then(|| ("Take a snapshot".into(), Repair::Snapshot)),
        app.snapshot
            .as_ref()
            .map(|(taken, _)| (format!("Restore {}", clock(*taken, world)), Repair::Restore)),
        has_table.then(|| ("Wipe".into(), Repair::Wipe)),
    ];
    let command = |(label, repair)| {
        (
            label,
            Command::Repair {
                group: world.group_name(app.group).into(),
                repair,
            },
        )
    };
    offers.into_iter().flatten().map(command).collect()
}
