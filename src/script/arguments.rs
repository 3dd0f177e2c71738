//! Reads the words of one command.

use crate::app::OwnEffect;
use crate::base::{
    EventId, EventSet, Kind, Millis, Noun, Problem, Time, Trouble, Wanted, has_placeholder, literal,
};
use crate::kafka::Topic;
use std::collections::BTreeSet;
use std::rc::Rc;

/// The words of a command that have not been read yet.
pub(super) struct Arguments<'a> {
    verb: &'a str,
    rest: &'a [String],
    /// The command's form, for when the words do not fit it.
    pub form: &'static str,
    /// Those that earlier lines have declared.
    pub effects: &'a [Rc<OwnEffect>],
}

impl<'a> Arguments<'a> {
    pub fn new(
        verb: &'a str,
        rest: &'a [String],
        form: &'static str,
        effects: &'a [Rc<OwnEffect>],
    ) -> Self {
        Self {
            verb,
            rest,
            form,
            effects,
        }
    }

    /// The problem of a command that is cut short.
    pub fn incomplete(&self) -> Problem {
        Problem::new(self.verb, Trouble::Incomplete(self.form))
    }

    /// The problem of a word that has no place in the command.
    pub fn unexpected(&self, word: &str) -> Problem {
        Problem::new(word, Trouble::Unexpected(self.form))
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// Takes the next word.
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
            return Err(self.incomplete());
        }
        name(word)
    }

    /// All the remaining words, as one text.
    pub fn text(&mut self) -> Result<String, Problem> {
        if self.is_empty() {
            Err(self.incomplete())
        } else {
            Ok(std::mem::take(&mut self.rest).join(" "))
        }
    }

    /// All the remaining words, as `KEY=VALUE` pairs. A word among `flags` stands alone.
    pub fn pairs(&mut self, flags: &[&str]) -> Result<Pairs<'a>, Problem> {
        let mut pairs: Vec<(&str, &str)> = Vec::new();
        let mut seen = BTreeSet::new();
        for word in std::mem::take(&mut self.rest) {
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
        Ok(Pairs(pairs))
    }

    /// All the remaining words, as pairs with no other keys than these.
    pub fn only(&mut self, keys: &[&'static str]) -> Result<Pairs<'a>, Problem> {
        let pairs = self.pairs(&[])?;
        if let Some((key, _)) = pairs.iter().find(|(key, _)| !keys.contains(key)) {
            return Err(Problem::unknown(Noun::Option, key, keys.iter().copied()));
        }
        Ok(pairs)
    }

    /// Refuses a word that is left over.
    pub fn finish(&self) -> Result<(), Problem> {
        match self.rest.first() {
            Some(word) => Err(self.unexpected(word)),
            None => Ok(()),
        }
    }
}

/// A command's `KEY=VALUE` words, in order. No key stands twice.
pub(super) struct Pairs<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Pairs<'a> {
    pub fn as_slice(&self) -> &[(&'a str, &'a str)] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.iter().copied()
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        let (_, text) = self.iter().find(|(given, _)| *given == key)?;
        Some(text)
    }

    /// What `reader` makes of a key's value, if the key is given.
    pub fn read<T>(
        &self,
        key: &str,
        reader: impl Fn(&str) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.get(key).map(reader).transpose()
    }
}

/// Kafka's own limit on a topic's name, applied to every name.
const LONGEST_NAME: usize = 249;

/// The name of a group, a consumer or a transaction.
pub fn name(word: &str) -> Result<String, Problem> {
    let fits = (1..=LONGEST_NAME).contains(&word.len())
        && !word.contains(|c: char| c.is_control() || c == '=');
    if !fits {
        return Err(Problem::invalid(word, Wanted::Name));
    }
    Ok(word.into())
}

pub(super) fn topic_name(word: &str) -> Result<String, Problem> {
    if has_placeholder(word) {
        return Err(Problem::new(word, Trouble::UnsetVariable));
    }
    if !Topic::is_legal_name(word) {
        return Err(Problem::invalid(word, Wanted::TopicName));
    }
    Ok(word.into())
}

/// A dotted path into a JSON value, such as `order.total`.
pub(super) fn field(text: &str) -> Result<String, Problem> {
    let is_path = text.len() <= LONGEST_NAME
        && !text.contains(char::is_control)
        && !text.split('.').any(str::is_empty);
    is_path
        .then(|| text.into())
        .ok_or_else(|| Problem::invalid(text, Wanted::Field))
}

/// A whole number from `least` to `most`.
pub fn count(text: &str, least: i64, most: i64) -> Result<i64, Problem> {
    Kind::Count(least, most)
        .read(text)
        .map(|value| value.number())
}

pub(super) fn duration(text: &str) -> Result<Millis, Problem> {
    literal::duration(text).ok_or_else(|| Problem::invalid(text, Wanted::Duration))
}

pub(super) fn instant(text: &str) -> Result<Time, Problem> {
    literal::instant(text).ok_or_else(|| Problem::invalid(text, Wanted::Instant))
}

pub(super) fn event(text: &str) -> Result<EventId, Problem> {
    EventId::parse(text).ok_or_else(|| Problem::invalid(text, Wanted::Event))
}

/// `orders:0`.
pub(super) fn topic_partition(text: &str) -> Result<(String, u16), Problem> {
    let parts = text
        .split_once(':')
        .and_then(|(topic, number)| Some((topic_name(topic).ok()?, number.parse().ok()?)));
    parts.ok_or_else(|| Problem::invalid(text, Wanted::TopicPartition))
}

/// `orders:0,2`. The partitions come back sorted.
pub(super) fn assignment(text: &str) -> Result<(String, Vec<u16>), Problem> {
    let parts = text.split_once(':').and_then(|(topic, numbers)| {
        let numbers = runs(numbers, |number| number.parse::<u16>().ok().map(u64::from))?;
        let partitions = numbers.events().map(|number| number.0 as u16).collect();
        Some((topic_name(topic).ok()?, partitions))
    });
    parts.ok_or_else(|| Problem::invalid(text, Wanted::Assignment))
}

/// `0,3..5`, with `number` to read each end.
pub(super) fn runs(text: &str, number: fn(&str) -> Option<u64>) -> Option<EventSet> {
    let run = |item: &str| {
        let item = item.trim();
        let (first, last) = item.split_once("..").unwrap_or((item, item));
        Some((number(first)?, number(last)?)).filter(|(first, last)| first <= last)
    };
    text.split(',')
        .map(run)
        .collect::<Option<_>>()
        .map(EventSet::of_runs)
}

/// `e0,e3..e5`, or `none`.
pub(super) fn events(text: &str) -> Result<EventSet, Problem> {
    let set = if text == "none" {
        Some(EventSet::default())
    } else {
        runs(text, |name| Some(EventId::parse(name)?.0.into()))
    };
    set.ok_or_else(|| Problem::invalid(text, Wanted::Events))
}
