//! Side effects as a person would meet them: a card statement, an inbox, a table.

use super::words::format::{clock, counted, money, number};
use crate::app::program::{Effect, Verb};
use crate::app::{Amount, Application, Keys, Landing};
use crate::base::{Chunks, Symbol};
use crate::world::World;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub time: String,
    pub customer: String,
    pub event: String,
    pub amount: String,
    /// 1 the first time for this event.
    pub nth: u16,
}

/// The charges or the emails, newest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipts {
    pub summary: String,
    /// What should be among them and is not.
    pub missing: Option<String>,
    pub latest: Vec<Receipt>,
    pub earlier: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    pub key: String,
    pub value: String,
    /// What a handler with no bug, run once, would have left, if that is something else.
    pub should_be: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rows {
    pub summary: String,
    pub first: Vec<TableRow>,
    pub more: usize,
}

/// Each part is there if the loop has that effect, or once had.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub statement: Option<Receipts>,
    pub inbox: Option<Receipts>,
    pub table: Option<Rows>,
    /// What the gateway's keys and the seen table hold.
    pub guards: Vec<String>,
}

const MOST_ROWS: usize = 50;

impl Effects {
    pub fn of(app: &Application, world: &World) -> Self {
        let (outside, has) = (&app.outside, |wanted: fn(Effect) -> bool| app.deployment.program.effects().any(wanted));
        let statement = (has(|effect| effect == Effect::Charge) || !outside.charges.is_empty()).then(|| {
            let summary = format!("{}, {} in all", counted(outside.charges.len(), "charge"), money(outside.charged));
            let missing = Some(app.never_charged())
                .filter(|&sum| sum != Amount::ZERO)
                .map(|sum| format!("{} never charged", money(sum)));
            receipts(&outside.charges, summary, missing, world)
        });
        let inbox = (has(|effect| effect == Effect::Email) || !outside.emails.is_empty()).then(|| {
            let missing = Some(app.never_emailed())
                .filter(|&count| count > 0)
                .map(|count| format!("{} never sent", number(count)));
            receipts(&outside.emails, counted(outside.emails.len(), "email"), missing, world)
        });
        let table = (has(Effect::writes_table) || app.table.rows().next().is_some()).then(|| rows(app, world));
        Self { statement, inbox, table, guards: guards(app, world) }
    }
}

fn guards(app: &Application, world: &World) -> Vec<String> {
    let holds = |verb, keys: &Keys, whose: &str, noun| {
        let (held, expired) = keys.count(world.now());
        let forgotten = if expired > 0 { format!(", and has forgotten {}", number(expired)) } else { String::new() };
        (app.deployment.program.has(verb) || held + expired > 0)
            .then(|| format!("{whose} holds {}{forgotten}.", counted(held, noun)))
    };
    let refused = app.outside.charges_refused;
    let notes = [
        holds(Verb::ChargeOnce, &app.outside.keys, "The gateway", "idempotency key"),
        (refused > 0).then(|| format!("It has turned away {}.", counted(refused, "repeated charge"))),
        holds(Verb::MarkSeen, &app.seen, "The seen table", "event"),
    ];
    notes.into_iter().flatten().collect()
}

fn receipts(landings: &Chunks<Landing>, summary: String, missing: Option<String>, world: &World) -> Receipts {
    let source = world.source();
    let receipt = |&Landing { at, event, nth }: &Landing| Receipt {
        time: clock(at, world),
        customer: source.symbols().text(source.key(event)).unwrap_or("a guest").into(),
        event: event.to_string(),
        amount: money(source.amount(event)),
        nth,
    };
    let latest = landings.iter().rev().take(MOST_ROWS).map(receipt).collect();
    Receipts { summary, missing, latest, earlier: landings.len().saturating_sub(MOST_ROWS) }
}

fn rows(app: &Application, world: &World) -> Rows {
    let (source, right) = (world.source(), app.right_table(world.source()));
    let keys: BTreeSet<Symbol> = app.table.rows().chain(right.rows()).map(|(key, _)| key).collect();
    let row = |&key: &Symbol| {
        let [value, wanted] =
            [app.table.row(key), right.row(key)].map(|row| row.map_or("no row".into(), |row| row.text(source)));
        let should_be = (app.table.row(key) != right.row(key)).then_some(wanted);
        TableRow { key: source.symbols().shown(key).into(), value, should_be }
    };
    let wrong = app.table.differences(&right).count();
    let summary = format!(
        "{}, {} wrong",
        counted(app.table.rows().count(), "row"),
        if wrong == 0 { "none".into() } else { number(wrong) }
    );
    Rows { summary, first: keys.iter().take(MOST_ROWS).map(row).collect(), more: keys.len().saturating_sub(MOST_ROWS) }
}
