//! A topic's settings as Kafka checks and describes them: no units, and no toy sizes.

use super::Refusal;
use crate::app::Amount;
use crate::base::{Setting, literal, nearest};
use crate::kafka::config::{TOPIC, topic_settings};
use crate::kafka::{Broker, Topic};
use crate::tools::Hint;

/// A line of `topic_configs.txt`.
struct Definition {
    name: &'static str,
    kind: &'static str,
    /// `LEAST..MOST`, or `ONE|OTHER`.
    allowed: &'static str,
    default: &'static str,
    /// The broker's settings behind it. Of several, only the last has a default, which follows its `=`.
    synonyms: Vec<&'static str>,
}

fn definitions() -> impl Iterator<Item = Definition> {
    include_str!("topic_configs.txt").lines().map(|line| {
        let mut fields = line.split(' ');
        let [name, kind, allowed, default] = [(); 4].map(|()| fields.next().unwrap_or_default());
        Definition {
            name,
            kind,
            allowed,
            default,
            synonyms: fields.collect(),
        }
    })
}

impl Definition {
    /// The value as Kafka keeps it, or what is wrong with it.
    fn check(&self, text: &str) -> Result<String, String> {
        let is_allowed = |word: &str| {
            self.allowed.is_empty() || self.allowed.split('|').any(|known| known == word)
        };
        let one_of = || format!("String must be one of: {}", self.allowed.replace('|', ", "));
        let invalid = |value: &str, why: &str| {
            format!(
                "Invalid value {value} for configuration {}: {why}",
                self.name
            )
        };
        let (least, most) = self.allowed.split_once("..").unwrap_or_default();
        let not_a_number = || invalid(text, &format!("Not a number of type {}", self.kind));
        let ranged = |too_low: bool, too_high: bool, value: String| match (too_low, too_high) {
            (true, _) => Err(invalid(&value, &format!("Value must be at least {least}"))),
            (_, true) => Err(invalid(
                &value,
                &format!("Value must be no more than {most}"),
            )),
            _ => Ok(value),
        };
        match self.kind {
            "STRING" => is_allowed(text)
                .then(|| text.into())
                .ok_or_else(|| invalid(text, &one_of())),
            "BOOLEAN" => Some(text.to_ascii_lowercase())
                .filter(|word| word == "true" || word == "false")
                .ok_or_else(|| invalid(text, "Expected value to be either true or false")),
            "LIST" => {
                let words: Vec<&str> = text
                    .split(',')
                    .map(str::trim)
                    .filter(|_| !text.is_empty())
                    .collect();
                words
                    .iter()
                    .find(|word| !is_allowed(word))
                    .map_or(Ok(words.join(",")), |bad| Err(invalid(bad, &one_of())))
            }
            "DOUBLE" => {
                let number = Amount::parse(text).ok_or_else(not_a_number)?;
                let shown = if text.contains('.') {
                    text.into()
                } else {
                    format!("{text}.0")
                };
                ranged(number < Amount::ZERO, number > Amount::whole(1), shown)
            }
            _ => {
                let fits = |&number: &i64| self.kind == "LONG" || i32::try_from(number).is_ok();
                let number = text.parse().ok().filter(fits).ok_or_else(not_a_number)?;
                let (least, most) = (
                    least.parse().unwrap_or(i64::MIN),
                    most.parse().unwrap_or(i64::MAX),
                );
                ranged(number < least, number > most, number.to_string())
            }
        }
    }
}

/// Reads one setting. A bad value is an exception of `class`, which depends on who checks it.
pub fn read(name: &str, text: &str, class: &str) -> Result<Setting, Refusal> {
    let Some(definition) = definitions().find(|definition| definition.name == name) else {
        if name == "internal.segment.bytes" {
            return Err(Refusal::ours(Hint::ToySegmentByTopic));
        }
        let refusal = Refusal::kafka(
            "InvalidConfiguration",
            &format!("Unknown topic config name: {name}"),
        );
        return Err(Refusal {
            hint: nearest(name, &mut TOPIC.names()).map(Hint::NearestSetting),
            ..refusal
        });
    };
    let value = definition.check(text).map_err(|message| {
        let millis = literal::duration(text)
            .filter(|_| name.ends_with(".ms"))
            .map(|length| length.0);
        let plain = millis
            .or_else(|| literal::size(text))
            .filter(|_| message.contains("Not a number"));
        let hint = match plain.filter(|_| text.parse::<i64>().is_err()) {
            Some(number) => Some(Hint::PlainNumber(number)),
            None => (name == "segment.bytes" && message.contains("at least"))
                .then_some(Hint::ToySegmentByTopic),
        };
        Refusal {
            hint,
            ..Refusal::thrown(format!("{class}: {message}"))
        }
    })?;
    Ok(TOPIC.read(name, &value, &[])?)
}

/// One setting of a topic.
pub struct Entry {
    pub name: &'static str,
    pub value: String,
    /// `SOURCE:name=value` for each place that gives it a value, the one that counts first.
    pub synonyms: Vec<String>,
}

impl Entry {
    pub fn is_default(&self) -> bool {
        self.synonyms
            .first()
            .is_none_or(|first| first.starts_with("DEFAULT"))
    }
}

/// Every setting, by name.
pub fn describe(topic: &Topic, broker: &Broker) -> impl Iterator<Item = Entry> {
    let inherited = topic_settings(&topic.settings, broker.settings());
    definitions().map(
        move |Definition {
                  name,
                  default,
                  synonyms: behind,
                  ..
              }| {
            let given = |synonym: &str| broker.settings().get(synonym).map(|value| value.plain());
            let names = behind
                .iter()
                .map(|synonym| synonym.split('=').next().unwrap_or(synonym));
            let own = topic
                .settings
                .get(name)
                .map(|value| format!("DYNAMIC_TOPIC_CONFIG:{name}={}", value.plain()));
            let first = behind.first().and_then(|first| given(first));
            let mut synonyms = Vec::from_iter(own);
            if name == "min.insync.replicas" {
                // A new cluster stores this one for all its brokers.
                synonyms.push(format!(
                    "DYNAMIC_DEFAULT_BROKER_CONFIG:{name}={}",
                    first.as_deref().unwrap_or(default)
                ));
            }
            // Kafka lists the broker's settings only if the first of them has a value.
            if let Some(last) = behind
                .last()
                .filter(|_| first.is_some() || behind.len() == 1)
            {
                synonyms.extend(names.filter_map(|name| {
                    Some(format!("STATIC_BROKER_CONFIG:{name}={}", given(name)?))
                }));
                let rest = if last.contains('=') {
                    String::new()
                } else {
                    format!("={default}")
                };
                synonyms.push(format!("DEFAULT_CONFIG:{last}{rest}"));
            }
            let value = inherited
                .get(name)
                .map(|value| value.plain())
                .or(first)
                .unwrap_or_else(|| default.into());
            Entry {
                name,
                value,
                synonyms,
            }
        },
    )
}
