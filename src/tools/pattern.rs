//! The regular expressions by which tools choose topics: the part of Java's that a name has use for.

use super::Refusal;
use crate::base::Arrange;
use crate::kafka::{Broker, Topic};
use crate::tools::Hint;

/// These two keep matching cheap, and its recursion shallow.
const LONGEST: usize = 1024;
const DEEPEST: usize = 8;

/// For each place in the name, whether a match can have come that far.
type Reached = Vec<bool>;

/// Reads a pattern and matches it in one pass. `None` is a pattern outside the subset.
struct Matcher<'a> {
    pattern: &'a [u8],
    name: &'a [u8],
}

/// A set of ASCII characters, which are all that a topic's name can hold.
fn between(first: u8, last: u8) -> u128 {
    (first..=last.min(127)).fold(0, |set, byte| set | 1 << byte)
}

fn union(a: &[bool], b: &[bool]) -> Reached {
    a.iter().zip(b).map(|(a, b)| a | b).collect()
}

impl Matcher<'_> {
    fn next(&mut self) -> Option<u8> {
        self.pattern.split_off_first().copied()
    }

    fn eat(&mut self, byte: u8) -> bool {
        self.pattern.first() == Some(&byte) && self.next().is_some()
    }

    fn alternatives(&mut self, from: &[bool], depth: usize) -> Option<Reached> {
        let (mut all, mut reached) = (vec![false; from.len()], from.to_vec());
        while self.pattern.first().is_some_and(|&next| next != b')') {
            if self.eat(b'|') {
                (all, reached) = (union(&all, &reached), from.to_vec());
            } else {
                reached = self.term(&reached, depth)?;
            }
        }
        Some(union(&all, &reached))
    }

    fn term(&mut self, from: &[bool], depth: usize) -> Option<Reached> {
        let only = |place: usize| Some((0..from.len()).map(|at| at == place && from[at]).collect());
        let set = match self.next()? {
            b'^' => return only(0),
            b'$' => return only(self.name.len()),
            b'(' if depth < DEEPEST => {
                let inside = self
                    .alternatives(from, depth + 1)
                    .filter(|_| self.eat(b')'))?;
                return Some(if self.eat(b'?') {
                    union(from, &inside)
                } else {
                    inside
                });
            }
            b'(' | b'*' | b'+' | b'?' | b'{' => return None,
            b'.' => u128::MAX,
            b'[' => self.class()?,
            byte => self.single(byte)?,
        };
        let quantifier = [b'*', b'+', b'?']
            .into_iter()
            .find(|&quantifier| self.eat(quantifier));
        let mut to = vec![false; from.len()];
        for (at, &byte) in self.name.iter().enumerate() {
            let again = to[at] && matches!(quantifier, Some(b'*' | b'+'));
            to[at + 1] = (from[at] || again) && set >> (byte & 127) & 1 == 1;
        }
        Some(if matches!(quantifier, Some(b'*' | b'?')) {
            union(from, &to)
        } else {
            to
        })
    }

    fn single(&mut self, byte: u8) -> Option<u128> {
        let digits = between(b'0', b'9');
        match if byte == b'\\' {
            (true, self.next()?)
        } else {
            (false, byte)
        } {
            (true, b'd') => Some(digits),
            (true, b'w') => {
                Some(digits | between(b'a', b'z') | between(b'A', b'Z') | between(b'_', b'_'))
            }
            (true, byte) if byte.is_ascii_alphanumeric() => None,
            (_, byte) => Some(between(byte, byte)),
        }
    }

    fn class(&mut self) -> Option<u128> {
        let (negated, mut set) = (self.eat(b'^'), 0);
        while !self.eat(b']') {
            set |= match (self.next()?, self.pattern) {
                (b'[' | b'&', _) => return None,
                (first, &[b'-', last, ref rest @ ..]) if last != b']' && first != b'\\' => {
                    self.pattern = rest;
                    Some(between(first, last)).filter(|_| first <= last)?
                }
                (byte, _) => self.single(byte)?,
            };
        }
        Some(if negated { !set } else { set })
    }
}

/// Whether the pattern matches all of the name.
fn matches(pattern: &str, name: &str) -> Option<bool> {
    let mut matcher = Matcher {
        pattern: pattern.as_bytes(),
        name: name.as_bytes(),
    };
    let start: Reached = (0..=name.len()).map(|at| at == 0).collect();
    matcher
        .alternatives(&start, 0)
        .filter(|_| matcher.pattern.is_empty())?
        .pop()
}

/// The topics that match, by name. As in Kafka, a comma also parts alternatives.
pub fn topics<'a>(
    pattern: &str,
    broker: &'a Broker,
    terminal: &mut super::Terminal<'_>,
) -> Result<Vec<&'a Topic>, Refusal> {
    let pattern = pattern.replace(',', "|").replace(' ', "");
    let pattern = pattern.trim_matches(['"', '\'']);
    if pattern == super::OFFSETS_TOPIC {
        return Err(Refusal::ours(Hint::NoInternalTopics));
    }
    if pattern.len() > LONGEST || matches(pattern, "").is_none() {
        return Err(Refusal::ours(Hint::PatternForm));
    }
    terminal.spend(
        broker
            .topics()
            .map(|topic| (topic.name.len() / 16 + 1) * (pattern.len() + 1))
            .sum(),
    )?;
    let mut topics: Vec<&Topic> = broker
        .topics()
        .filter(|topic| matches(pattern, &topic.name) == Some(true))
        .collect();
    topics.arrange_by_key(|topic| &topic.name);
    Ok(topics)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_whole_names_or_declines() {
        for pattern in [
            "orders.v2",
            "^ord.*$",
            r"[a-z]+\.v\d",
            r"x|\w*[._-]v2?",
            "(pay|ord)ers(-dlq)?[^a]v2",
        ] {
            assert_eq!(matches(pattern, "orders.v2"), Some(true), "{pattern}");
        }
        for pattern in [
            "",
            "orders",
            "rders.*",
            r"\w+",
            "orders.v2.+",
            "orders$.v2",
            "é",
        ] {
            assert_eq!(matches(pattern, "orders.v2"), Some(false), "{pattern}");
        }
        for pattern in [
            "*",
            "(a",
            "a)",
            "[a",
            "a{2}",
            "(ab)*",
            "(?i)a",
            r"\b",
            "a\\",
            "[z-a]",
            &"(".repeat(999),
        ] {
            assert_eq!(matches(pattern, "orders.v2"), None, "{pattern}");
        }
    }
}
