//! What one effect would do in a trial, in its own words and units.

use crate::app::program::EffectKind::{Charge, Email, Increment, Publish, Upsert};
use crate::app::{Amount, Quantity};
use crate::text::{Message, message};
use crate::view::words::effect::EffectWords;

/// The landings that are repeats, or else those that are the first for their events.
pub(super) fn landings(
    words: EffectWords<'_>,
    Quantity { count, sum }: Quantity,
    is_repeat: bool,
) -> Message {
    let amount = words.amount(sum);
    if words.effect.is_own() {
        let when = if is_repeat { "again" } else { "anew" };
        let label = words.label();
        return match words.effect.kind {
            Charge => message!("own-forecast-charges", when, amount, label),
            Email | Publish => message!(
                "own-forecast-sends",
                when,
                count,
                label = words.label_for(count)
            ),
            Increment => message!("own-forecast-adds", when, amount, label),
            Upsert => message!("own-forecast-writes", count, label),
        };
    }
    match (words.effect.kind, is_repeat) {
        (Charge, true) => message!("replay-forecast-charges-again", money = amount),
        (Charge, false) => message!("replay-forecast-charges-anew", money = amount),
        (Email, true) => message!("replay-forecast-emails-again", count),
        (Email, false) => message!("replay-forecast-emails-anew", count),
        (Increment, true) => message!("replay-forecast-increments-again", count),
        (Increment, false) => message!("replay-forecast-increments-anew", count),
        (Publish, true) => message!("replay-forecast-publishes-again", count),
        (Publish, false) => message!("replay-forecast-publishes-anew", count),
        (Upsert, _) => message!("replay-forecast-upserts-anew", count),
    }
}

/// What lost events were owed, if that is worth saying.
pub(super) fn missing(
    words: EffectWords<'_>,
    Quantity { count, sum }: Quantity,
) -> Option<Message> {
    let (amount, label) = (words.amount(sum), words.label());
    let has_sum = sum != Amount::ZERO;
    Some(match (words.effect.kind, words.effect.is_own()) {
        (Charge, false) if has_sum => message!("replay-forecast-never-charged", money = amount),
        (Charge, true) if has_sum => message!("own-forecast-never-charged", amount, label),
        (Email, false) if count > 0 => message!("replay-forecast-never-emailed", count),
        (Email, true) if count > 0 => message!(
            "own-forecast-never-sent",
            count,
            label = words.label_for(count)
        ),
        (Increment, true) if has_sum => message!("own-forecast-never-added", amount, label),
        _ => return None,
    })
}
