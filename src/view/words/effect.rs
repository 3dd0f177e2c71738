//! What one effect is called, and its amounts in its own unit.

use super::format::{measure, money};
use crate::app::program::{Effect, EffectKind};
use crate::app::{Amount, NoAmount, OwnEffect, Source};
use crate::text::{Message, message};

/// The currencies that have a sign of their own in `format-money`.
const CURRENCIES: [(&str, &str); 8] = [
    ("USD", "$"),
    ("EUR", "€"),
    ("GBP", "£"),
    ("JPY", "¥"),
    ("KRW", "₩"),
    ("INR", "₹"),
    ("RUB", "₽"),
    ("BRL", "R$"),
];

/// An effect, with what a scenario has said about it.
#[derive(Clone, Copy)]
pub struct EffectWords<'a> {
    pub effect: Effect,
    /// None for a built-in effect.
    pub own: Option<&'a OwnEffect>,
}

/// A backtick in the user's text would begin the code face.
fn plain(text: &str) -> String {
    text.trim().replace('`', "'")
}

impl<'a> EffectWords<'a> {
    pub fn of(effect: Effect, source: &'a Source) -> Self {
        Self {
            effect,
            own: source.own_effect(effect),
        }
    }

    pub fn all(source: &'a Source) -> impl Iterator<Item = Self> {
        source.effects().map(|effect| Self::of(effect, source))
    }

    /// What one of it is called.
    pub fn label(self) -> Message {
        self.label_for(1)
    }

    /// What so many of it are called. A name is no noun, and has no plural.
    pub fn label_for(self, count: u64) -> Message {
        let Some(own) = self.own else {
            return self.effect.kind.name().into();
        };
        let Some(label) = &own.label else {
            return Message::from(&*own.name);
        };
        match (label.split_once('|'), count) {
            (Some((one, _)), 1) => plain(one).into(),
            (Some((_, several)), _) => plain(several).into(),
            (None, 1) => plain(label).into(),
            (None, _) => plural(&plain(label)),
        }
    }

    /// `€49.90`, `6 items` or `6`.
    pub fn amount(self, amount: Amount) -> Message {
        let Some(unit) = self.own.and_then(|own| own.unit.as_deref()) else {
            return match self.effect.kind {
                EffectKind::Increment | EffectKind::Upsert => measure(amount, None),
                EffectKind::Email if self.own.is_some() => measure(amount, None),
                EffectKind::Charge | EffectKind::Email | EffectKind::Publish => {
                    money(amount, "USD")
                }
            };
        };
        let is_it =
            |&&(code, sign): &&(&str, &str)| code.eq_ignore_ascii_case(unit) || sign == unit;
        let is_code = unit.len() == 3 && unit.bytes().all(|byte| byte.is_ascii_uppercase());
        match CURRENCIES.iter().find(is_it) {
            Some((code, _)) => money(amount, code),
            None if is_code && self.effect.kind == EffectKind::Charge => money(amount, unit),
            None => measure(amount, Some(&plain(unit))),
        }
    }

    /// `stock 6 short`, for rows that are so far above their right values in all. Empty if they are not.
    pub fn drift(self, amount: Amount) -> Message {
        let label = self.label();
        if amount < Amount::ZERO {
            message!("own-short", label, amount = self.amount(amount.times(-1)))
        } else if amount > Amount::ZERO {
            message!("own-too-high", label, amount = self.amount(amount))
        } else {
            Message::default()
        }
    }

    /// Why it gets no amount from a value, and what to do about that. `count` is of those that it has handled already.
    pub fn no_amount(self, cause: &NoAmount, count: Option<u64>) -> Message {
        const LONGEST: usize = 40;
        let shown = |text: &str| {
            super::format::clipped(&plain(text).replace(char::is_control, " "), LONGEST)
        };
        let step = self.own.map_or(self.effect.kind.name(), |own| &own.name);
        let cause = match cause {
            NoAmount::FieldNotNamed => {
                message!("own-field-not-named", like = self.effect.kind.name())
            }
            NoAmount::NotJson(path) => message!("own-not-json", path = shown(path)),
            NoAmount::NoSuchField(path) => message!("own-no-such-field", path = shown(path)),
            NoAmount::Currency(text) => message!("own-currency", text = shown(text)),
            NoAmount::Comma(text) => message!("own-comma", text = shown(text)),
            NoAmount::TooManyDigits(text) => message!("own-too-many-digits", text = shown(text)),
            NoAmount::NotANumber(text) if text.trim().is_empty() => message!("own-empty"),
            NoAmount::NotANumber(text) => message!("own-not-a-number", text = shown(text)),
        };
        let lead = match count {
            Some(count) => message!("own-had-no-amount", step, count),
            None => message!("own-no-amount", step),
        };
        Message::sentences([lead, cause])
    }
}

/// By the rules of English. A word that does not end in a small Latin letter, such as SMS, stays as it is.
fn plural(word: &str) -> Message {
    let stem = word.strip_suffix('y').unwrap_or(word);
    let ending = if !word.ends_with(|c: char| c.is_ascii_lowercase()) {
        "none"
    } else if ["ss", "x", "ch", "sh"]
        .iter()
        .any(|end| word.ends_with(end))
    {
        "es"
    } else if word.ends_with('s') {
        "none"
    } else if stem != word && !stem.ends_with(['a', 'e', 'o', 'u']) {
        "ies"
    } else {
        "s"
    };
    message!("format-plural", ending, word, stem)
}
