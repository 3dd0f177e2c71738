//! The damage strip: one group's events by fate, and the harm in money and emails.

use super::words::format::{counted, money, number};
use crate::app::ledger::{Fate, Loss};
use crate::app::{Amount, Application};
use crate::kafka::group::GroupState;
use crate::world::World;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub fate: Fate,
    pub count: u32,
    /// What it comes to, such as `$20 overcharged`.
    pub harm: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub figures: [Figure; 4],
    /// Lost too, by the ledger, but no harm that the group did.
    pub before_group_began: u32,
    /// Rows of the table that a bug or a repeat has spoilt.
    pub wrong_rows: u32,
    /// Kafka's state, and the lag.
    pub standing: String,
}

impl Damage {
    pub fn of(app: &Application, world: &World) -> Self {
        let (tally, outside) = (app.ledger.tally(), &app.outside);
        let sum = |amount: Amount, what: &str| (amount != Amount::ZERO).then(|| format!("{} {what}", money(amount)));
        let emails = |count: u64, what: &str| (count > 0).then(|| format!("{} {what}", counted(count, "email")));
        let figure =
            |fate, count, harm: [Option<String>; 2]| Figure { fate, count, harm: harm.into_iter().flatten().collect() };
        let lost = tally.lost(Loss::Expired) + tally.lost(Loss::Skipped);
        Self {
            figures: [
                figure(Fate::Once, tally.once, [None, None]),
                figure(
                    Fate::Duplicated,
                    tally.duplicated,
                    [sum(outside.overcharged, "overcharged"), emails(outside.repeated_emails, "repeated")],
                ),
                figure(
                    Fate::Lost,
                    lost,
                    [sum(app.never_charged(), "never charged"), emails(app.never_emailed().into(), "never sent")],
                ),
                figure(Fate::Pending, tally.pending, [None, None]),
            ],
            before_group_began: tally.lost(Loss::BeforeGroupBegan),
            wrong_rows: if app.table.rows().next().is_some() { app.wrong_keys(world.source()).len() as u32 } else { 0 },
            standing: standing(app, world),
        }
    }
}

fn standing(app: &Application, world: &World) -> String {
    let (group, lag) = (world.broker().coordinator.group(app.group), app.lag(world.broker()));
    let state = if group.state() == GroupState::Dead { "unknown to the broker" } else { group.state().name() };
    match (group.commits().next(), lag.gone) {
        (None, _) => format!("{state} · no commit"),
        (_, 0) => format!("{state} · lag {}", number(lag.readable)),
        _ => format!("{state} · lag {} ({} already gone)", number(lag.readable + lag.gone), number(lag.gone)),
    }
}
