//! `sort`, in the order of bytes.

use super::{Options, columns, leading_number};
use crate::app::Amount;
use crate::base::{Arrange, Problem};
use crate::script::shell::Utility;
use crate::tools::terminal::Terminal;
use std::cmp::Reverse;

const MOST_KEYS: usize = 8;

/// The part of a line that one `-k` compares, and how.
struct Key {
    /// Columns, counted from 1.
    first: usize,
    last: usize,
    is_numeric: bool,
    is_reversed: bool,
}

/// What a key finds in a line. Of one key, all are of one form.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Rising(Amount, String),
    Falling(Reverse<(Amount, String)>),
}

impl Key {
    /// Reads `6`, `3,3n` or `6nr`. A key with no letter of its own has those of the `options`.
    fn parse(text: &str, options: &Options<'_>) -> Option<Self> {
        let letters: String = text.matches(['n', 'r']).collect();
        let numbers = text.replace(['n', 'r'], "");
        let has = |letter| {
            if letters.is_empty() {
                options.has(letter)
            } else {
                letters.contains(letter)
            }
        };
        let (first, last) = match numbers.split_once(',') {
            Some((first, last)) => (first, last.parse().ok()?),
            None => (numbers.as_str(), usize::MAX),
        };
        Some(Self {
            first: first.parse().ok().filter(|&first| first > 0)?,
            last,
            is_numeric: has('n'),
            is_reversed: has('r'),
        })
    }

    fn rank(&self, line: &str, separator: Option<&str>) -> Rank {
        let all = columns(line, separator).into_iter();
        let own: Vec<&str> = all.take(self.last).skip(self.first - 1).collect();
        let text = own.join(separator.unwrap_or(" "));
        if self.is_numeric {
            Rank::of(leading_number(&text), String::new(), self.is_reversed)
        } else {
            Rank::of(Amount::ZERO, text, self.is_reversed)
        }
    }
}

impl Rank {
    fn of(number: Amount, text: String, is_reversed: bool) -> Self {
        if is_reversed {
            Self::Falling(Reverse((number, text)))
        } else {
            Self::Rising(number, text)
        }
    }
}

pub(super) fn run(words: &[&str], terminal: &mut Terminal<'_>) -> Result<(), Problem> {
    let options = Options::parse(Utility::Sort, words, "nru", "kt")?;
    let misfit = |word| Utility::Sort.misfit(&[word]);
    let mut wanted: Vec<&str> = options.values('k').collect();
    if let Some(extra) = wanted.get(MOST_KEYS) {
        return Err(misfit(extra));
    }
    if wanted.is_empty() && options.has('n') {
        wanted.push("1");
    }
    let keys = wanted
        .into_iter()
        .map(|text| Key::parse(text, &options).ok_or_else(|| misfit(text)));
    let keys = keys.collect::<Result<Vec<_>, _>>()?;
    let separator = options.values('t').last().filter(|text| !text.is_empty());
    let (is_reversed, is_unique) = (options.has('r'), options.has('u'));

    let text = Utility::Sort.read(&options.operands, terminal)?;
    terminal.spend(text.len() * (keys.len() + 1) * 4)?;
    let ranked = |(index, line)| {
        let mut ranks: Vec<Rank> = keys.iter().map(|key| key.rank(line, separator)).collect();
        // The whole line decides between equal keys, except where only the first of them is kept.
        if keys.is_empty() || !is_unique {
            ranks.push(Rank::of(Amount::ZERO, String::from(line), is_reversed));
        }
        (ranks, index, line)
    };
    let mut lines: Vec<(Vec<Rank>, usize, &str)> = text.lines().enumerate().map(ranked).collect();
    lines.arrange();
    lines.dedup_by(|later, earlier| is_unique && later.0 == earlier.0);
    for (_, _, line) in lines {
        terminal.out(line);
    }
    Ok(())
}
