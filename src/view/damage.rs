//! The damage strip: one group's events by fate, and the harm in money and emails.

use super::words::format::{counted, money, number};
use crate::app::ledger::{Fate, Loss};
use crate::app::{Amount, Application};
use crate::kafka::group::GroupState;
use crate::world::World;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub fate: Fate,
    pub count: u32,
    /// What it comes to, such as `$20 overcharged`.
    pub harm: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    /// The four common fates, and any other that an event has.
    pub figures: Vec<Figure>,
    /// Lost too, by the ledger, but no harm that the group did.
    pub before_group_began: u32,
    /// Rows of the table that a bug or a repeat has spoilt.
    pub wrong_rows: u32,
    /// Kafka's state, and the lag.
    pub standing: String,
}

impl Figure {
    pub fn is_harm(&self) -> bool {
        matches!(self.fate, Fate::Duplicated | Fate::Lost | Fate::Phantom) && self.count > 0
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", number(self.count), self.fate.name())?;
        if self.harm.is_empty() {
            Ok(())
        } else {
            write!(f, " ({})", self.harm.join(", "))
        }
    }
}

impl Damage {
    pub fn of(app: &Application, world: &World) -> Self {
        let (tally, outside) = (app.ledger.tally(), &app.outside);
        let sum = |amount: Amount, what: &str| {
            (amount != Amount::ZERO).then(|| format!("{} {what}", money(amount)))
        };
        let emails = |count: u64, what: &str| {
            (count > 0).then(|| format!("{} {what}", counted(count, "email")))
        };
        let published = (outside.repeated_publishes > 0)
            .then(|| format!("{} published again", number(outside.repeated_publishes)));
        let figure = |fate| {
            let (count, harm) = match fate {
                Fate::Duplicated => (
                    tally.of(fate),
                    vec![
                        sum(outside.overcharged, "overcharged"),
                        emails(outside.repeated_emails, "repeated"),
                        published.clone(),
                    ],
                ),
                Fate::Lost => (
                    tally.harmed(),
                    vec![
                        sum(app.never_charged(), "never charged"),
                        emails(app.never_emailed().into(), "never sent"),
                    ],
                ),
                _ => (tally.of(fate), Vec::new()),
            };
            let is_common = matches!(
                fate,
                Fate::Once | Fate::Duplicated | Fate::Lost | Fate::Pending
            );
            (is_common || count > 0).then(|| Figure {
                fate,
                count,
                harm: harm.into_iter().flatten().collect(),
            })
        };
        Self {
            figures: Fate::ALL.into_iter().filter_map(figure).collect(),
            before_group_began: tally.lost(Loss::BeforeGroupBegan),
            wrong_rows: if app.has_table() {
                app.wrong_keys(world.source()).len() as u32
            } else {
                0
            },
            standing: standing(app, world),
        }
    }
}

fn standing(app: &Application, world: &World) -> String {
    let (group, lag) = (
        world.broker().coordinator.group(app.group),
        app.lag(world.broker()),
    );
    let state = if group.state() == GroupState::Dead {
        "unknown to the broker"
    } else {
        group.state().name()
    };
    match (group.commits().next(), lag.gone) {
        (None, _) => format!("{state} · no commit"),
        (_, 0) => format!("{state} · lag {}", number(lag.readable)),
        _ => format!(
            "{state} · lag {} ({} already gone)",
            number(lag.readable + lag.gone),
            number(lag.gone)
        ),
    }
}
