//! Side effects as a person would meet them: a card statement, an inbox, a table.

use super::reconciliation::Reconciliation;
use super::words::format::{clock, money};
use crate::app::program::{Effect, Verb};
use crate::app::{Amount, Application, Landing};
use crate::base::{Chunks, EventId};
use crate::text::{Message, message};
use crate::world::World;

/// One charge, email or published record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    /// Its index among all of its kind, from the first.
    pub number: usize,
    pub time: Message,
    pub customer: Message,
    pub event: EventId,
    pub amount: Message,
    /// 1 the first time for this event.
    pub nth: u16,
}

/// The charges, the emails or the published records, newest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipts {
    pub summary: Message,
    /// What should be among them and is not.
    pub missing: Option<Message>,
    /// What should not be among them. None if nothing was repeated.
    pub excess: Option<Message>,
    pub latest: Vec<Receipt>,
    /// How many are left out.
    pub earlier: usize,
}

/// A group's side effects. Each part is there if the loop has that effect, or once had.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub statement: Option<Receipts>,
    pub inbox: Option<Receipts>,
    pub published: Option<Receipts>,
    pub table: Option<Reconciliation>,
    /// What the gateway's keys and the seen table hold.
    pub guards: Vec<Message>,
}

/// Which rows of each list are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows {
    pub most: usize,
    /// Whether a list that has repeats shows those alone.
    pub only_repeats: bool,
}

impl Rows {
    pub fn latest(most: usize) -> Self {
        Self {
            most,
            only_repeats: false,
        }
    }
}

impl Effects {
    pub fn of(app: &Application, world: &World, rows: Rows) -> Self {
        let receipts = |effect: Effect, landings: &Chunks<Landing>, summary, missing| {
            if !app.has_effect(effect) && landings.is_empty() {
                return None;
            }
            let (repeats, excess) = repeats(effect, app);
            let is_filtered = rows.only_repeats && repeats > 0;
            let count = if is_filtered { repeats } else { landings.len() };
            let latest: Vec<Receipt> = (0..landings.len())
                .rev()
                .filter(|&number| !is_filtered || landings[number].nth > 1)
                .take(rows.most.min(count))
                .map(|number| Receipt::of(number, &landings[number], world))
                .collect();
            Some(Receipts {
                summary,
                missing,
                excess: (repeats > 0).then_some(excess),
                earlier: count - latest.len(),
                latest,
            })
        };
        let outside = &app.outside;
        let emails = message!("effects-emails", count = outside.emails.len());
        let records = message!("effects-published", count = outside.published.len());
        Self {
            statement: receipts(
                Effect::Charge,
                &outside.charges,
                charges(app),
                never_charged(app),
            ),
            inbox: receipts(Effect::Email, &outside.emails, emails, never_sent(app)),
            published: receipts(Effect::Publish, &outside.published, records, None),
            table: Reconciliation::of(app, world, rows.most),
            guards: guards(app, world),
        }
    }
}

/// How many of a list's rows are repeats, and what they come to.
fn repeats(effect: Effect, app: &Application) -> (usize, Message) {
    let outside = &app.outside;
    let (count, harm) = match effect {
        Effect::Charge => (
            outside.repeated_charges,
            message!("damage-overcharged", money = money(outside.overcharged)),
        ),
        Effect::Email => {
            let count = outside.repeated_emails;
            (count, message!("damage-emails-repeated", count))
        }
        _ => {
            let count = outside.repeated_publishes;
            (count, message!("damage-published-again", count))
        }
    };
    (count as usize, harm)
}

/// The summary of the card statement.
fn charges(app: &Application) -> Message {
    let count = app.outside.charges.len();
    let money = money(app.outside.charged);
    let repeated = app.outside.repeated_charges;
    let counts_hide_damage = repeated > 0 && repeated == u64::from(app.charges_missing());
    if counts_hide_damage {
        message!("effects-charges-hide-damage", count, money)
    } else {
        message!("effects-charges", count, money)
    }
}

fn never_charged(app: &Application) -> Option<Message> {
    match app.never_charged() {
        Amount::ZERO => None,
        sum => Some(message!("effects-never-charged", money = money(sum))),
    }
}

fn never_sent(app: &Application) -> Option<Message> {
    match app.never_emailed() {
        0 => None,
        count => Some(message!("effects-never-sent", count)),
    }
}

impl Receipt {
    fn of(number: usize, landing: &Landing, world: &World) -> Self {
        let source = world.source();
        let customer = match source.symbols().text(source.key(landing.event)) {
            Some(key) => key.into(),
            None => message!("effects-guest"),
        };
        Self {
            number,
            time: clock(landing.at, world),
            customer,
            event: landing.event,
            amount: money(source.amount(landing.event)),
            nth: landing.nth,
        }
    }
}

fn guards(app: &Application, world: &World) -> Vec<Message> {
    let program = &app.deployment.program;
    let mut guards = Vec::new();
    let (held, expired) = app.outside.keys.count(world.now());
    if expired > 0 {
        guards.push(message!("effects-gateway-forgot", held, expired));
    } else if held > 0 || program.has(Verb::ChargeOnce) {
        guards.push(message!("effects-gateway", held));
    }
    if app.outside.charges_refused > 0 {
        guards.push(message!(
            "effects-gateway-refused",
            count = app.outside.charges_refused
        ));
    }
    let (held, expired) = app.seen.count(world.now());
    if expired > 0 {
        guards.push(message!("effects-seen-forgot", held, expired));
    } else if held > 0 || program.has(Verb::MarkSeen) {
        guards.push(message!("effects-seen", held));
    }
    guards
}
