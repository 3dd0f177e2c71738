//! Side effects as a person would meet them: a card statement, an inbox, a table.

use super::reconciliation::Reconciliation;
use super::words::format::{clock, counted, money, number};
use crate::app::program::{Effect, Verb};
use crate::app::{Amount, Application, Keys, Landing};
use crate::base::{Chunks, EventId};
use crate::world::World;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub time: String,
    pub customer: String,
    pub event: EventId,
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

/// Each part is there if the loop has that effect, or once had.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub statement: Option<Receipts>,
    pub inbox: Option<Receipts>,
    pub published: Option<Receipts>,
    pub table: Option<Reconciliation>,
    /// What the gateway's keys and the seen table hold.
    pub guards: Vec<String>,
}

impl Effects {
    pub fn of(app: &Application, world: &World, most_rows: usize) -> Self {
        let (outside, has) = (&app.outside, |wanted: fn(Effect) -> bool| {
            app.deployment.program.effects().any(wanted)
        });
        let statement = (has(|effect| effect == Effect::Charge) || !outside.charges.is_empty())
            .then(|| {
                let due = app.ledger.tally().settled() as usize;
                let hides_damage =
                    due == outside.charges.len() && outside.overcharged != Amount::ZERO;
                let aside = if hides_damage {
                    format!(
                        ", for {}: the counts match, the events do not",
                        counted(due, "order")
                    )
                } else {
                    String::new()
                };
                let summary = format!(
                    "{}, {} in all{aside}",
                    counted(outside.charges.len(), "charge"),
                    money(outside.charged)
                );
                let missing = Some(app.never_charged())
                    .filter(|&sum| sum != Amount::ZERO)
                    .map(|sum| format!("{} never charged", money(sum)));
                receipts(&outside.charges, summary, missing, world, most_rows)
            });
        let inbox =
            (has(|effect| effect == Effect::Email) || !outside.emails.is_empty()).then(|| {
                let missing = Some(app.never_emailed())
                    .filter(|&count| count > 0)
                    .map(|count| format!("{} never sent", number(count)));
                receipts(
                    &outside.emails,
                    counted(outside.emails.len(), "email"),
                    missing,
                    world,
                    most_rows,
                )
            });
        let table = Reconciliation::of(app, world, most_rows);
        let published = (has(|effect| effect == Effect::Publish) || !outside.published.is_empty())
            .then(|| {
                let summary = format!(
                    "{}, as a read_committed reader sees them",
                    counted(outside.published.len(), "record")
                );
                receipts(&outside.published, summary, None, world, most_rows)
            });
        Self {
            statement,
            inbox,
            published,
            table,
            guards: guards(app, world),
        }
    }
}

fn guards(app: &Application, world: &World) -> Vec<String> {
    let holds = |verb, keys: &Keys, whose: &str, noun| {
        let (held, expired) = keys.count(world.now());
        let forgotten = if expired > 0 {
            format!(", and has forgotten {}", number(expired))
        } else {
            String::new()
        };
        (app.deployment.program.has(verb) || held + expired > 0)
            .then(|| format!("{whose} holds {}{forgotten}.", counted(held, noun)))
    };
    let refused = app.outside.charges_refused;
    let notes = [
        holds(
            Verb::ChargeOnce,
            &app.outside.keys,
            "The gateway",
            "idempotency key",
        ),
        (refused > 0).then(|| {
            format!(
                "It has turned away {}.",
                counted(refused, "repeated charge")
            )
        }),
        holds(Verb::MarkSeen, &app.seen, "The seen table", "event"),
    ];
    notes.into_iter().flatten().collect()
}

fn receipts(
    landings: &Chunks<Landing>,
    summary: String,
    missing: Option<String>,
    world: &World,
    most_rows: usize,
) -> Receipts {
    let source = world.source();
    let receipt = |&Landing { at, event, nth }: &Landing| Receipt {
        time: clock(at, world),
        customer: source
            .symbols()
            .text(source.key(event))
            .unwrap_or("a guest")
            .into(),
        event,
        amount: money(source.amount(event)),
        nth,
    };
    let latest = landings.iter().rev().take(most_rows).map(receipt).collect();
    Receipts {
        summary,
        missing,
        latest,
        earlier: landings.len().saturating_sub(most_rows),
    }
}
