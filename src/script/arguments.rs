//! Reads the words of one command.

use crate::base::{EventId, EventSet, Kind, Millis, Problem, Time, Trouble, Wanted, literal};
use crate::kafka::Topic;

pub struct Arguments<'a> {
    verb: &'a str,
    rest: &'a [String],
    /// The command's form, for when the words do not fit it.
    pub form: &'static str,
}

impl<'a> Arguments<'a> {
    pub fn new(verb: &'a str, rest: &'a [String], form: &'static str) -> Self {
        Self { verb, rest, form }
    }

    pub fn incomplete(&self) -> Problem {
        Problem::new(self.verb, Trouble::Incomplete(self.form))
    }

    pub fn unexpected(&self, word: &str) -> Problem {
        Problem::new(word, Trouble::Unexpected(self.form))
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn word(&mut self) -> Result<&'a str, Problem> {
        self.rest
            .split_off_first()
            .map(String::as_str)
            .ok_or_else(|| self.incomplete())
    }

    /// The name of a group or a consumer.
    pub fn name(&mut self) -> Result<String, Problem> {
        let word = self.word()?;
        if word.contains('=') {
            Err(self.incomplete())
        } else {
            name(word)
        }
    }

    /// All the remaining words, as one text.
    pub fn text(&mut self) -> Result<String, Problem> {
        if self.is_empty() {
            Err(self.incomplete())
        } else {
            Ok(std::mem::take(&mut self.rest).join(" "))
        }
    }

    pub fn remaining(&mut self) -> &'a [String] {
        std::mem::take(&mut self.rest)
    }

    /// All the remaining words, as `KEY=VALUE` pairs. A word among `flags` stands alone.
    pub fn pairs(&mut self, flags: &[&str]) -> Result<Vec<(&'a str, &'a str)>, Problem> {
        let mut pairs: Vec<(&str, &str)> = Vec::new();
        let mut seen = std::collections::BTreeSet::new();
        for word in self.remaining() {
            let (key, value) = match word.split_once('=') {
                Some((key, value)) if !key.is_empty() && !flags.contains(&key) => (key, value),
                None if flags.contains(&word.as_str()) => (word.as_str(), ""),
                _ => return Err(self.unexpected(word)),
            };
            if !seen.insert(key) {
                return Err(Problem::new(key, Trouble::Repeated));
            }
            pairs.push((key, value));
        }
        Ok(pairs)
    }

    pub fn finish(&self) -> Result<(), Problem> {
        self.rest
            .first()
            .map_or(Ok(()), |word| Err(self.unexpected(word)))
    }
}

/// Kafka's own limit on a topic's name, applied to every name.
const LONGEST_NAME: usize = 249;

pub fn name(word: &str) -> Result<String, Problem> {
    let fits = (1..=LONGEST_NAME).contains(&word.len())
        && !word.contains(|c: char| c.is_control() || c == '=');
    fits.then(|| word.into())
        .ok_or_else(|| Problem::invalid(word, Wanted::Name))
}

pub fn topic_name(word: &str) -> Result<String, Problem> {
    Topic::is_legal_name(word)
        .then(|| word.into())
        .ok_or_else(|| Problem::invalid(word, Wanted::TopicName))
}

pub fn count(text: &str, least: i64, most: i64) -> Result<i64, Problem> {
    Kind::Count(least, most)
        .read(text)
        .map(|value| value.number())
}

pub fn duration(text: &str) -> Result<Millis, Problem> {
    literal::duration(text).ok_or_else(|| Problem::invalid(text, Wanted::Duration))
}

pub fn instant(text: &str) -> Result<Time, Problem> {
    literal::instant(text).ok_or_else(|| Problem::invalid(text, Wanted::Instant))
}

pub fn event(text: &str) -> Result<EventId, Problem> {
    EventId::parse(text).ok_or_else(|| Problem::invalid(text, Wanted::Event))
}

/// `orders:0`.
pub fn topic_partition(text: &str) -> Result<(String, u16), Problem> {
    let parts = text
        .split_once(':')
        .and_then(|(topic, number)| Some((topic_name(topic).ok()?, number.parse().ok()?)));
    parts.ok_or_else(|| Problem::invalid(text, Wanted::TopicPartition))
}

/// `orders:0,2`. The partitions come back sorted.
pub fn assignment(text: &str) -> Result<(String, Vec<u16>), Problem> {
    let parts = text.split_once(':').and_then(|(topic, numbers)| {
        let numbers = runs(numbers, |number| number.parse::<u16>().ok().map(u32::from))?;
        Some((
            topic_name(topic).ok()?,
            numbers.events().map(|number| number.0 as u16).collect(),
        ))
    });
    parts.ok_or_else(|| Problem::invalid(text, Wanted::Assignment))
}

/// `0,3..5`, with `number` to read each end.
pub fn runs(text: &str, number: fn(&str) -> Option<u32>) -> Option<EventSet> {
    let run = |item: &str| {
        let (first, last) = item
            .trim()
            .split_once("..")
            .unwrap_or((item.trim(), item.trim()));
        Some((number(first)?, number(last)?)).filter(|(first, last)| first <= last)
    };
    text.split(',')
        .map(run)
        .collect::<Option<_>>()
        .map(EventSet::of_runs)
}

pub fn events(text: &str) -> Result<EventSet, Problem> {
    let set = if text == "none" {
        Some(EventSet::default())
    } else {
        runs(text, |name| Some(EventId::parse(name)?.0))
    };
    set.ok_or_else(|| Problem::invalid(text, Wanted::Events))
}
