//! Side effects as a person would meet them: a card statement, an inbox, a table.

use super::damage::harm_of_repeats;
use super::reconciliation::Reconciliation;
use super::words::effect::EffectWords;
use super::words::format::clock;
use crate::app::program::{Effect, EffectKind, Verb};
use crate::app::{Amount, Application, Landing, Quantity, Source};
use crate::base::EventId;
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
    /// Empty if the effect has none.
    pub amount: Message,
    /// 1 the first time for this event.
    pub nth: u16,
}

/// The charges, the emails or the published records, newest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipts {
    pub effect: Effect,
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
    pub receipts: Vec<Receipts>,
    pub table: Option<Reconciliation>,
    /// What the gateway's keys and the seen table hold.
    pub guards: Vec<Message>,
    /// For each effect that has got no amount from a value: why.
    pub lacking_amounts: Vec<Message>,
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
        let source = world.source();
        let present = || EffectWords::all(source).filter(|words| app.has_or_had(words.effect));
        let outside = present().filter(|words| !words.effect.writes_table());
        let mut guards = Vec::new();
        for words in EffectWords::all(source).filter(|words| !words.effect.writes_table()) {
            guards.extend(idempotency_keys(words, app, world));
        }
        guards.extend(seen_table(app, world));
        Self {
            receipts: outside
                .map(|words| Receipts::of(words, app, world, rows))
                .collect(),
            table: Reconciliation::of(app, world, rows.most),
            guards,
            lacking_amounts: present()
                .filter_map(|words| lacking_amounts(words, app, source))
                .collect(),
        }
    }
}

impl Receipts {
    fn of(words: EffectWords<'_>, app: &Application, world: &World, rows: Rows) -> Self {
        let landings = app.outside.of(words.effect);
        let list = &landings.list;
        let repeats = landings.repeats as usize;
        let is_filtered = rows.only_repeats && repeats > 0;
        let count = if is_filtered { repeats } else { list.len() };
        let latest: Vec<Receipt> = (0..list.len())
            .rev()
            .filter(|&number| !is_filtered || list[number].nth > 1)
            .take(rows.most.min(count))
            .map(|number| Receipt::of(number, &list[number], words, world))
            .collect();
        Self {
            effect: words.effect,
            summary: summary(words, app),
            missing: missing(words, app),
            excess: (repeats > 0).then(|| harm_of_repeats(words, app, world.source())),
            earlier: count - latest.len(),
            latest,
        }
    }
}

fn summary(words: EffectWords<'_>, app: &Application) -> Message {
    let landings = app.outside.of(words.effect);
    let (count, money) = (landings.count, words.amount(landings.sum));
    let counts_hide_damage =
        landings.repeats > 0 && landings.repeats == app.missing(words.effect).count;
    match (words.effect.kind, words.own) {
        (EffectKind::Charge, _) if counts_hide_damage => {
            message!("effects-charges-hide-damage", count, money)
        }
        (EffectKind::Charge, _) => message!("effects-charges", count, money),
        (_, Some(own)) if own.amount.is_some() => message!("own-total", count, amount = money),
        (_, Some(_)) => message!("own-sent", count),
        (EffectKind::Email, None) => message!("effects-emails", count),
        (_, None) => message!("effects-published", count),
    }
}

fn missing(words: EffectWords<'_>, app: &Application) -> Option<Message> {
    let Quantity { count, sum } = app.missing(words.effect);
    if words.effect.kind == EffectKind::Charge {
        (sum != Amount::ZERO).then(|| message!("effects-never-charged", money = words.amount(sum)))
    } else {
        (count > 0).then(|| message!("effects-never-sent", count))
    }
}

impl Receipt {
    fn of(number: usize, landing: &Landing, words: EffectWords<'_>, world: &World) -> Self {
        let source = world.source();
        let customer = match source.symbols().text(source.key(landing.event)) {
            Some(key) => key.into(),
            None => message!("effects-guest"),
        };
        let has_amount = words.own.is_none() || source.needs_amount(words.effect);
        let amount = has_amount.then(|| words.amount(source.amount(words.effect, landing.event)));
        Self {
            number,
            time: clock(landing.at, world),
            customer,
            event: landing.event,
            amount: amount.unwrap_or_default(),
            nth: landing.nth,
        }
    }
}

/// How many of the effect's landings had no amount, and why the latest had none.
fn lacking_amounts(words: EffectWords<'_>, app: &Application, source: &Source) -> Option<Message> {
    let (count, event) = app.outside.of(words.effect).without_amount?;
    let cause = source.why_no_amount(words.effect, source.symbols().text(source.value(event))?)?;
    Some(words.no_amount(&cause, Some(count)))
}

/// What the service behind an effect remembers, and what it has turned away.
fn idempotency_keys(words: EffectWords<'_>, app: &Application, world: &World) -> Vec<Message> {
    let landings = app.outside.of(words.effect);
    let (held, expired) = landings.keys.count(world.now());
    let count = landings.refused;
    if held + expired == 0 && !app.deployment.program.has(Verb::Guarded(words.effect)) {
        return Vec::new();
    }
    let (holds, refused) = match (words.own, expired) {
        (None, 0) => (
            message!("effects-gateway", held),
            message!("effects-gateway-refused", count),
        ),
        (None, _) => (
            message!("effects-gateway-forgot", held, expired),
            message!("effects-gateway-refused", count),
        ),
        (Some(_), _) => {
            let forgotten = (expired > 0).then(|| message!("own-keys-forgotten", expired));
            let holds = message!("own-keys", label = words.label(), held);
            (
                Message::sentences([holds, forgotten.unwrap_or_default()]),
                message!("own-keys-refused", count),
            )
        }
    };
    if count > 0 {
        vec![holds, refused]
    } else {
        vec![holds]
    }
}

fn seen_table(app: &Application, world: &World) -> Option<Message> {
    let (held, expired) = app.seen.count(world.now());
    if expired > 0 {
        return Some(message!("effects-seen-forgot", held, expired));
    }
    let is_in_use = held > 0 || app.deployment.program.has(Verb::MarkSeen);
    is_in_use.then(|| message!("effects-seen", held))
}
