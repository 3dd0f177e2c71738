//! The damage strip: one group's events by fate, and the harm in money and emails.

use super::words::effect::EffectWords;
use super::words::lag::DescribeDifference;
use super::words::status::fate_count;
use crate::app::ledger::{Fate, Loss};
use crate::app::program::{Effect, EffectKind};
use crate::app::{Amount, Application, Quantity, Source};
use crate::base::Symbol;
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
    fn of(fate: Fate, app: &Application, [of_duplicates, of_losses]: &[Vec<Message>; 2]) -> Self {
        let tally = app.ledger.tally();
        let (count, harm) = match fate {
            Fate::Duplicated => (tally.of(fate), of_duplicates.clone()),
            Fate::Lost => (tally.harmed(), of_losses.clone()),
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

/// What the repeats of an effect on the outside world come to. Empty if they come to nothing.
pub(super) fn harm_of_repeats(
    words: EffectWords<'_>,
    app: &Application,
    source: &Source,
) -> Message {
    let landings = app.outside.of(words.effect);
    let count = landings.repeats;
    match words.effect.kind {
        _ if count == 0 => Message::default(),
        EffectKind::Charge => {
            let amount = words.amount(landings.repeated_sum);
            if shares_money(words.effect, app, source) {
                message!("own-overcharged", amount, label = words.label())
            } else {
                message!("damage-overcharged", money = amount)
            }
        }
        EffectKind::Email if words.effect.is_own() => {
            let label = words.label_for(count);
            message!("own-sent-again", count, label, times = landings.most_times)
        }
        EffectKind::Email => message!("damage-emails-repeated", count),
        EffectKind::Publish => message!("damage-published-again", count),
        EffectKind::Increment | EffectKind::Upsert => Message::default(),
    }
}

/// Likewise, for what lost events were owed.
fn harm_of_losses(words: EffectWords<'_>, app: &Application, source: &Source) -> Message {
    let Quantity { count, sum } = app.missing(words.effect);
    match words.effect.kind {
        EffectKind::Charge if sum != Amount::ZERO => {
            let amount = words.amount(sum);
            if shares_money(words.effect, app, source) {
                message!("own-never-charged", amount, label = words.label())
            } else {
                message!("damage-never-charged", money = amount)
            }
        }
        EffectKind::Email if count > 0 && words.effect.is_own() => {
            message!("own-never-sent", count, label = words.label_for(count))
        }
        EffectKind::Email if count > 0 => message!("damage-emails-never-sent", count),
        _ => Message::default(),
    }
}

/// Whether the group has another effect that charges, so that a sum alone would not say whose it is.
fn shares_money(effect: Effect, app: &Application, source: &Source) -> bool {
    let mut others = source.effects().filter(|&other| other != effect);
    others.any(|other| other.kind == EffectKind::Charge && app.has_or_had(other))
}

/// What the duplicates come to, and what the losses do.
fn harms(app: &Application, wrong_keys: &[Symbol], source: &Source) -> [Vec<Message>; 2] {
    let (mut of_duplicates, mut of_losses) = (Vec::new(), Vec::new());
    for words in EffectWords::all(source) {
        let effect = words.effect;
        if effect.is_own() && effect.kind == EffectKind::Increment && !wrong_keys.is_empty() {
            let drift = app.drift(effect, wrong_keys, source);
            of_duplicates.push(words.drift(drift.by_repeats));
            of_losses.push(words.drift(drift.by_losses));
        }
        if effect.kind != EffectKind::Charge || app.outside.of(effect).repeated_sum != Amount::ZERO
        {
            of_duplicates.push(harm_of_repeats(words, app, source));
        }
        of_losses.push(harm_of_losses(words, app, source));
    }
    [of_duplicates, of_losses].map(|mut harms| {
        harms.retain(|harm| !harm.is_empty());
        harms
    })
}

impl Damage {
    pub fn of(app: &Application, world: &World) -> Self {
        let wrong_keys = if app.has_table() {
            app.wrong_keys(world.source())
        } else {
            Vec::new()
        };
        let harms = harms(app, &wrong_keys, world.source());
        let figures = Fate::ALL
            .into_iter()
            .map(|fate| Figure::of(fate, app, &harms));
        Self {
            figures: figures.filter(Figure::is_shown).collect(),
            before_group_began: app.ledger.tally().lost(Loss::BeforeGroupBegan),
            wrong_rows: wrong_keys.len() as u32,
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
