//! Reads and prints `effect`.

use super::arguments::{Arguments, field};
use super::loops::known_steps;
use super::quoting::quote;
use crate::app::program::{Effect, EffectKind};
use crate::app::{AmountField, OwnEffect};
use crate::base::{Limit, Problem, Trouble, Wanted};

pub(super) const OPTIONS: [&str; 5] = ["like", "amount", "unit", "label", "code"];

/// The values of `like`.
pub const LIKES: [&str; 4] = ["charge", "email", "increment", "upsert"];

const LONGEST_NAME: usize = 40;

/// Reads the words after `effect`.
pub(super) fn parse(arguments: &mut Arguments<'_>) -> Result<OwnEffect, Problem> {
    let name = effect_name(&arguments.name()?)?;
    let pairs = arguments.only(&OPTIONS)?;
    let kind = pairs
        .read("like", kind)?
        .ok_or_else(|| arguments.incomplete())?;
    let earlier = arguments
        .effects
        .iter()
        .filter(|own| own.effect.kind == kind)
        .count();
    Limit::OwnEffects.check(earlier + 1, &name)?;
    let own = OwnEffect {
        effect: Effect::own(kind, earlier),
        name: name.as_str().into(),
        amount: pairs.read("amount", amount)?,
        unit: pairs.read("unit", |text| short_text(text, 20))?,
        label: pairs.read("label", |text| short_text(text, 80))?,
        code: pairs.read("code", |text| short_text(text, 200))?,
    };
    let taken = known_steps(arguments.effects);
    let is_taken = |word: String| taken.iter().any(|it| it.word().eq_ignore_ascii_case(&word));
    if own.steps().any(|step| is_taken(step.word())) {
        return Err(Problem::new(&name, Trouble::StepNameTaken));
    }
    Ok(own)
}

/// It must be one word in a loop, where brackets, commas, `:` and `@` have a meaning.
fn effect_name(word: &str) -> Result<String, Problem> {
    let fits = word.starts_with(char::is_alphabetic)
        && word.chars().count() <= LONGEST_NAME
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "-_".contains(c));
    fits.then(|| word.into())
        .ok_or_else(|| Problem::invalid(word, Wanted::EffectName))
}

fn kind(text: &str) -> Result<EffectKind, Problem> {
    let mut kinds = EffectKind::OF_OWN.into_iter();
    kinds
        .find(|kind| kind.name().eq_ignore_ascii_case(text))
        .ok_or_else(|| Problem::invalid(text, Wanted::OneOf(&LIKES)))
}

fn amount(text: &str) -> Result<AmountField, Problem> {
    let negated = text.strip_prefix('-');
    Ok(AmountField {
        path: field(negated.unwrap_or(text))?,
        is_negated: negated.is_some(),
    })
}

fn short_text(text: &str, most: usize) -> Result<String, Problem> {
    let fits =
        !text.trim().is_empty() && text.chars().count() <= most && !text.contains(char::is_control);
    fits.then(|| text.into())
        .ok_or_else(|| Problem::invalid(text, Wanted::ShortText(most)))
}

/// The words after `effect`.
pub(super) fn print(own: &OwnEffect) -> Vec<String> {
    let amount = own.amount.as_ref().map(|AmountField { path, is_negated }| {
        format!("{}{path}", if *is_negated { "-" } else { "" })
    });
    let like = Some(own.effect.kind.name().to_string());
    let mut words = vec![own.name.to_string()];
    for (key, value) in OPTIONS
        .iter()
        .zip([&like, &amount, &own.unit, &own.label, &own.code])
    {
        words.extend(value.iter().map(|value| format!("{key}={}", quote(value))));
    }
    words
}
