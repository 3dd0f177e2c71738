//! An effect that a scenario declares, and how an amount is read from a record's value.

use super::Amount;
use super::program::{Effect, Step, Verb};
use crate::base::Json;
use std::sync::Arc;

/// What an `effect` line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnEffect {
    pub effect: Effect,
    pub name: Arc<str>,
    /// None if the value itself is the amount.
    pub amount: Option<AmountField>,
    pub unit: Option<String>,
    /// What one is called and, after a `|`, what several are.
    pub label: Option<String>,
    /// Its line in a listing.
    pub code: Option<String>,
}

/// Where a JSON value holds its amount.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AmountField {
    pub path: String,
    pub is_negated: bool,
}

/// Why a value gives no amount.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoAmount {
    /// The value is JSON, and the effect names no field.
    FieldNotNamed,
    /// The effect names this field, and the value is no JSON object or array.
    NotJson(String),
    NoSuchField(String),
    /// With the text that was found. So are those that follow.
    Currency(String),
    Comma(String),
    TooManyDigits(String),
    NotANumber(String),
}

impl OwnEffect {
    /// Its step and, if it has one, the guarded form of that.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let guarded = self
            .effect
            .guard_suffix()
            .map(|_| Verb::Guarded(self.effect));
        let verbs = [Verb::Effect(self.effect)].into_iter().chain(guarded);
        verbs.map(|verb| Step {
            verb,
            detail: Some(self.name.clone()),
        })
    }
}

/// The amount that a value gives: all of it, or one field.
pub(super) fn amount_in(value: &str, field: Option<&AmountField>) -> Result<Amount, NoAmount> {
    let json = Json::parse(value).filter(|json| json.source().starts_with(['{', '[']));
    match (field, json) {
        (None, None) => number(value),
        (None, Some(_)) => Err(NoAmount::FieldNotNamed),
        (Some(field), None) => Err(NoAmount::NotJson(field.path.clone())),
        (Some(AmountField { path, is_negated }), Some(json)) => {
            let found = json
                .field(path)
                .ok_or_else(|| NoAmount::NoSuchField(path.clone()))?;
            Ok(number(&found.text())?.times(if *is_negated { -1 } else { 1 }))
        }
    }
}

fn number(text: &str) -> Result<Amount, NoAmount> {
    Amount::parse(text).ok_or_else(|| {
        let is_number = |text: &str| Amount::parse(text).is_some();
        let digits = text.trim_matches(|c: char| !c.is_ascii_digit());
        let is_marked = text.contains(['$', '€', '£', '¥', '₩', '₹', '₽']);
        let cause = if digits.contains(',') && is_number(&digits.replace(',', "")) {
            NoAmount::Comma
        } else if is_marked && is_number(digits) {
            NoAmount::Currency
        } else if digits.len() > 7
            && digits
                .replacen('.', "", 1)
                .bytes()
                .all(|b| b.is_ascii_digit())
        {
            NoAmount::TooManyDigits
        } else {
            NoAmount::NotANumber
        };
        cause(text.into())
    })
}
