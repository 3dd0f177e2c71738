//! Reads a tool's flags as Kafka's option parser does, with its messages.

use super::Refusal;
use crate::base::nearest;
use crate::world::Notice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    Value,
}

pub struct Flags<'a> {
    given: Vec<(&'static str, Option<&'a str>)>,
}

impl<'a> Flags<'a> {
    pub fn parse(arguments: &'a [String], known: &'static [(&'static str, Takes)]) -> Result<Self, Refusal> {
        let (mut words, mut given) = (arguments.iter().map(String::as_str), Vec::new());
        while let Some(word) = words.next() {
            // Kafka's tools pass over a word that is no flag.
            let Some(flag) = word.strip_prefix("--").or_else(|| word.strip_prefix('-')) else { continue };
            let (name, attached) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
            let Some(&(name, takes)) = known.iter().find(|(known, _)| *known == name) else {
                let hint = nearest(name, &mut known.iter().map(|(known, _)| *known)).map(Notice::NearestFlag);
                return Err(Refusal::Usage(format!("{name} is not a recognized option"), hint));
            };
            let value = attached.or_else(|| match takes {
                Takes::Nothing => None,
                Takes::Value => words.next(),
            });
            if takes == Takes::Value && value.is_none() {
                return Err(Refusal::usage(format!("Option {name} requires an argument")));
            }
            given.push((name, value));
        }
        Ok(Self { given })
    }

    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|(given, _)| *given == name)
    }

    pub fn values(&self, name: &str) -> Vec<&'a str> {
        self.given.iter().filter(|(given, _)| *given == name).filter_map(|(_, value)| *value).collect()
    }

    pub fn value(&self, name: &str) -> Option<&'a str> {
        self.values(name).pop()
    }

    /// Refuses two of these together.
    pub fn at_most_one(&self, names: &[&str]) -> Result<(), Refusal> {
        let mut given = names.iter().filter(|name| self.has(name));
        match (given.next(), given.next()) {
            (Some(one), Some(other)) => {
                Err(Refusal::usage(format!("Option \"[{one}]\" can't be used with option \"[{other}]\"")))
            }
            _ => Ok(()),
        }
    }
}
