//! The damage strip: one group's events by fate, and the harm in money and emails.

use super::words::format::money;
use super::words::lag::DescribeDifference;
use super::words::status::fate_count;
use crate::app::ledger::{Fate, Loss};
use crate::app::{Amount, Application};
use crate::kafka::group::GroupState;
use crate::text::{Message, message};
use crate::world::World;

/// How many of a group's events have one fate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub fate: Fate,
    pub count: u32,
    /// What it comes to, such as `$20 overcharged`.
    pub harm: Vec<Message>,
}

/// All that the strip shows of one group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    /// The four common fates, and any other that an event has.
    pub figures: Vec<Figure>,
    /// Lost too, by the ledger, but no harm that the group did.
    pub before_group_began: u32,
    /// Rows of the table that a bug or a repeat has spoilt.
    pub wrong_rows: u32,
    /// Kafka's state, and the lag.
    pub standing: Message,
}

impl Figure {
    fn of(fate: Fate, app: &Application) -> Self {
        let tally = app.ledger.tally();
        let (count, harm) = match fate {
            Fate::Duplicated => (tally.of(fate), harm_of_duplicates(app)),
            Fate::Lost => (tally.harmed(), harm_of_losses(app)),
            Fate::Once
            | Fate::Pending
            | Fate::Phantom
            | Fate::Aborted
            | Fate::DeadLettered
            | Fate::Compacted => (tally.of(fate), Vec::new()),
        };
        Self { fate, count, harm }
    }

    /// Whether it counts any event that went wrong.
    pub fn is_harm(&self) -> bool {
        matches!(self.fate, Fate::Duplicated | Fate::Lost | Fate::Phantom) && self.count > 0
    }

    /// A common fate is shown even while no event has it.
    fn is_shown(&self) -> bool {
        self.count > 0
            || matches!(
                self.fate,
                Fate::Once | Fate::Duplicated | Fate::Lost | Fate::Pending
            )
    }

    /// The word that stands beside the count.
    pub fn label(&self) -> Message {
        let count = self.count;
        match self.fate {
            Fate::Once => message!("damage-once", count),
            Fate::Duplicated => message!("damage-duplicated", count),
            Fate::Lost => message!("damage-lost", count),
            Fate::Pending => message!("damage-pending", count),
            Fate::Phantom => message!("damage-phantom", count),
            Fate::Aborted => message!("damage-aborted", count),
            Fate::DeadLettered => message!("damage-dead-lettered", count),
            Fate::Compacted => message!("damage-compacted", count),
        }
    }

    /// All of it on one line, such as `2 duplicated ($20 overcharged)`.
    pub fn summary(&self) -> Message {
        let figure = fate_count(self.fate, self.count);
        if self.harm.is_empty() {
            return figure;
        }
        let harm = Message::joined(", ", self.harm.clone());
        message!("damage-with-harm", figure, harm)
    }
}

fn harm_of_duplicates(app: &Application) -> Vec<Message> {
    let outside = &app.outside;
    let mut harm = Vec::new();
    if outside.overcharged != Amount::ZERO {
        harm.push(message!(
            "damage-overcharged",
            money = money(outside.overcharged)
        ));
    }
    if outside.repeated_emails > 0 {
        harm.push(message!(
            "damage-emails-repeated",
            count = outside.repeated_emails
        ));
    }
    if outside.repeated_publishes > 0 {
        harm.push(message!(
            "damage-published-again",
            count = outside.repeated_publishes
        ));
    }
    harm
}

fn harm_of_losses(app: &Application) -> Vec<Message> {
    let mut harm = Vec::new();
    let uncharged = app.never_charged();
    if uncharged != Amount::ZERO {
        harm.push(message!("damage-never-charged", money = money(uncharged)));
    }
    let unsent = app.never_emailed();
    if unsent > 0 {
        harm.push(message!("damage-emails-never-sent", count = unsent));
    }
    harm
}

impl Damage {
    pub fn of(app: &Application, world: &World) -> Self {
        let figures = Fate::ALL.into_iter().map(|fate| Figure::of(fate, app));
        let wrong_rows = if app.has_table() {
            app.wrong_keys(world.source()).len() as u32
        } else {
            0
        };
        Self {
            figures: figures.filter(Figure::is_shown).collect(),
            before_group_began: app.ledger.tally().lost(Loss::BeforeGroupBegan),
            wrong_rows,
            standing: standing(app, world),
        }
    }

    /// Each count that the strip shows, in words.
    pub fn summaries(&self) -> Vec<Message> {
        let mut summaries: Vec<Message> = self.figures.iter().map(Figure::summary).collect();
        if self.wrong_rows > 0 {
            summaries.push(message!("damage-wrong-rows", count = self.wrong_rows));
        }
        if self.before_group_began > 0 {
            let count = self.before_group_began;
            summaries.push(message!("damage-before-group-began", count));
        }
        summaries
    }
}

fn standing(app: &Application, world: &World) -> Message {
    let group = world.broker().coordinator.group(app.group);
    let state = if group.state() == GroupState::Dead {
        message!("damage-unknown-group")
    } else {
        group.state().name().into()
    };
    let lag = app.lag(world.broker());
    if group.commits().next().is_none() {
        return Message::joined(" · ", [state, message!("damage-no-commit")]);
    }
    let progress = if lag.gone == 0 {
        message!("damage-lag", lag = lag.readable)
    } else {
        message!(
            "damage-lag-gone",
            lag = lag.readable + lag.gone,
            gone = lag.gone
        )
    };
    let difference = DescribeDifference::of(app, world).labels();
    Message::joined(" · ", [state, progress, difference])
}
