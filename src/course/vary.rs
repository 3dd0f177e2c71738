//! Fresh numbers: `@vary n 4 3 5` gives `{n}` one of those values, and `{n*10+1}` is worked out from it.

use crate::base::{LessonFlaw, Limit, Problem, Trouble, Wanted};
use crate::script::Diagnostic;

type Values<'a> = Vec<(&'a str, i64)>;

/// The text with the numbers of one variant, and how many variants there are. Variant 0 has each first value.
pub fn fill(text: &str, variant: u32) -> Result<(String, u32), Diagnostic> {
    let (values, variants) = choose(text, variant)?;
    let (mut filled, mut done) = (String::new(), 0);
    for (open, _) in text.match_indices('{').filter(|_| !values.is_empty()) {
        let inside = &text[open + 1..];
        let length = inside
            .bytes()
            .take_while(|byte| byte.is_ascii_alphanumeric() || b"+-*".contains(byte))
            .count();
        // Other braces are those of Java or JSON.
        if length > 0 && inside[length..].starts_with('}') {
            let (sum, span) = (&inside[..length], open..open + length + 2);
            let flaw = || Problem::new(sum, Trouble::Lesson(LessonFlaw::Sum));
            let value = evaluate(sum, &values).ok_or_else(|| Diagnostic {
                problem: flaw(),
                span: span.clone(),
            })?;
            filled += &format!("{}{value}", &text[done..open]);
            done = span.end;
        }
    }
    Ok((filled + &text[done..], variants))
}

fn choose(text: &str, mut variant: u32) -> Result<(Values<'_>, u32), Diagnostic> {
    let (mut values, mut variants, mut at) = (Values::new(), 1_u32, 0);
    for line in text.split('\n') {
        let (span, mut words) = (at..at + line.len(), line.split_whitespace());
        at = span.end + 1;
        if words.next() != Some("@vary") {
            continue;
        }
        let blame = |problem| Diagnostic::within(text, span.clone(), problem);
        let incomplete = || {
            blame(Problem::new(
                "@vary",
                Trouble::Incomplete("@vary NAME NUMBER NUMBER..."),
            ))
        };
        let name = words
            .next()
            .filter(|name| name.bytes().all(|byte| byte.is_ascii_alphabetic()));
        let name = name.ok_or_else(incomplete)?;
        if values.iter().any(|(known, _)| *known == name) {
            return Err(blame(Problem::new(name, Trouble::Repeated)));
        }
        let numbers = words.map(|word| {
            word.parse()
                .map_err(|_| blame(Problem::invalid(word, Wanted::WholeNumber)))
        });
        let numbers = numbers.collect::<Result<Vec<i64>, _>>()?;
        let count = numbers.len() as u32;
        values.push((
            name,
            *numbers
                .get((variant % count.max(1)) as usize)
                .ok_or_else(incomplete)?,
        ));
        (variant, variants) = (variant / count, variants * count);
        Limit::Variants.check(variants, "@vary").map_err(blame)?;
    }
    Ok((values, variants))
}

fn evaluate(sum: &str, values: &Values<'_>) -> Option<i64> {
    let value = |word: &str| {
        values
            .iter()
            .find(|(name, _)| *name == word)
            .map(|found| found.1)
            .or(word.parse().ok())
    };
    let product = |term: &str| {
        term.split('*')
            .try_fold(1_i64, |product, word| product.checked_mul(value(word)?))
    };
    sum.split('+').try_fold(0_i64, |total, part| {
        let mut terms = part.split('-');
        let first = total.checked_add(product(terms.next()?)?)?;
        terms.try_fold(first, |total, term| total.checked_sub(product(term)?))
    })
}
