//! A topic's settings as Kafka checks and describes them: no units, and no toy sizes.

use super::hint::Hint;
use super::refusal::Refusal;
use crate::app::Amount;
use crate::base::{Setting, literal, nearest};
use crate::kafka::config::{TOPIC, topic_settings};
use crate::kafka::{Broker, Topic};

/// A line of `topic_configs.txt`.
struct Definition {
    name: &'static str,
    /// Kafka's name for its type, such as `LONG`.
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
        Definition {
            name: fields.next().unwrap_or_default(),
            kind: fields.next().unwrap_or_default(),
            allowed: fields.next().unwrap_or_default(),
            default: fields.next().unwrap_or_default(),
            synonyms: fields.collect(),
        }
    })
}

impl Definition {
    /// The value as Kafka keeps it, or what is wrong with it.
    fn check(&self, text: &str) -> Result<String, String> {
        match self.kind {
            "STRING" => {
                self.check_choice(text)?;
                Ok(text.into())
            }
            "BOOLEAN" => match text.to_ascii_lowercase().as_str() {
                word @ ("true" | "false") => Ok(word.into()),
                _ => Err(self.invalid(text, "Expected value to be either true or false")),
            },
            "LIST" if text.is_empty() => Ok(String::new()),
            "LIST" => {
                let words: Vec<&str> = text.split(',').map(str::trim).collect();
                for word in &words {
                    self.check_choice(word)?;
                }
                Ok(words.join(","))
            }
            _ => self.check_number(text),
        }
    }

    fn check_choice(&self, word: &str) -> Result<(), String> {
        if self.allowed.is_empty() || self.allowed.split('|').any(|known| known == word) {
            return Ok(());
        }
        let choices = self.allowed.replace('|', ", ");
        Err(self.invalid(word, &format!("String must be one of: {choices}")))
    }

    fn check_number(&self, text: &str) -> Result<String, String> {
        let (least, most) = self.allowed.split_once("..").unwrap_or_default();
        let not_a_number = || self.invalid(text, &format!("Not a number of type {}", self.kind));
        let shown;
        let is_too_low;
        let is_too_high;
        if self.kind == "DOUBLE" {
            let number = Amount::parse(text).ok_or_else(not_a_number)?;
            shown = if text.contains('.') {
                text.into()
            } else {
                format!("{text}.0")
            };
            is_too_low = number < Amount::ZERO;
            is_too_high = number > Amount::whole(1);
        } else {
            let fits = |&number: &i64| self.kind == "LONG" || i32::try_from(number).is_ok();
            let number = text.parse().ok().filter(fits).ok_or_else(not_a_number)?;
            shown = number.to_string();
            is_too_low = number < least.parse().unwrap_or(i64::MIN);
            is_too_high = number > most.parse().unwrap_or(i64::MAX);
        }
        if is_too_low {
            return Err(self.invalid(&shown, &format!("Value must be at least {least}")));
        }
        if is_too_high {
            return Err(self.invalid(&shown, &format!("Value must be no more than {most}")));
        }
        Ok(shown)
    }

    /// Kafka's message for a bad value.
    fn invalid(&self, value: &str, why: &str) -> String {
        format!(
            "Invalid value {value} for configuration {}: {why}",
            self.name
        )
    }

    /// This setting of one topic. `inherited` is its value from the topic or the broker, if either sets it.
    fn describe(&self, inherited: Option<String>, topic: &Topic, broker: &Broker) -> Described {
        let Self { name, default, .. } = *self;
        let of_broker = |synonym: &str| broker.settings().get(synonym).map(|value| value.plain());
        let of_first_synonym = self.synonyms.first().and_then(|first| of_broker(first));
        let mut synonyms = Vec::new();
        if let Some(value) = topic.settings.get(name) {
            synonyms.push(format!("DYNAMIC_TOPIC_CONFIG:{name}={}", value.plain()));
        }
        if name == "min.insync.replicas" {
            // A new cluster stores this one for all its brokers.
            let value = of_first_synonym.as_deref().unwrap_or(default);
            synonyms.push(format!("DYNAMIC_DEFAULT_BROKER_CONFIG:{name}={value}"));
        }
        // Kafka lists the broker's settings only if the first of them has a value.
        let lists_broker = of_first_synonym.is_some() || self.synonyms.len() == 1;
        if lists_broker && let Some(last) = self.synonyms.last() {
            for synonym in &self.synonyms {
                let key = synonym.split('=').next().unwrap_or(synonym);
                if let Some(value) = of_broker(key) {
                    synonyms.push(format!("STATIC_BROKER_CONFIG:{key}={value}"));
                }
            }
            if last.contains('=') {
                synonyms.push(format!("DEFAULT_CONFIG:{last}"));
            } else {
                synonyms.push(format!("DEFAULT_CONFIG:{last}={default}"));
            }
        }
        let value = inherited
            .or(of_first_synonym)
            .unwrap_or_else(|| default.into());
        Described {
            name,
            value,
            synonyms,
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
            hint: TOPIC
                .removed(name)
                .map(Hint::Removed)
                .or_else(|| nearest(name, &mut TOPIC.names()).map(Hint::NearestSetting)),
            ..refusal
        });
    };
    let value = definition.check(text).map_err(|message| Refusal {
        hint: hint_for_value(name, text, &message),
        ..Refusal::thrown(format!("{class}: {message}"))
    })?;
    Ok(TOPIC.read(name, &value, &[])?)
}

/// Helps with a value that the scenario language would take, and that Kafka refused with `message`.
fn hint_for_value(name: &str, text: &str, message: &str) -> Option<Hint> {
    if message.contains("Not a number") && text.parse::<i64>().is_err() {
        if let Some(length) = literal::duration(text)
            && name.ends_with(".ms")
        {
            return Some(Hint::PlainNumber(length.0));
        }
        if let Some(bytes) = literal::size(text) {
            return Some(Hint::PlainNumber(bytes));
        }
    }
    if name == "segment.bytes" && message.contains("at least") {
        return Some(Hint::ToySegmentByTopic);
    }
    None
}

/// One setting of a topic, as Kafka describes it.
pub struct Described {
    pub name: &'static str,
    pub value: String,
    /// `SOURCE:name=value` for each place that gives it a value, the one that counts first.
    pub synonyms: Vec<String>,
}

impl Described {
    pub fn is_default(&self) -> bool {
        self.synonyms
            .first()
            .is_none_or(|first| first.starts_with("DEFAULT"))
    }
}

/// Every setting, by name.
pub fn describe(topic: &Topic, broker: &Broker) -> impl Iterator<Item = Described> {
    let inherited = topic_settings(&topic.settings, broker.settings());
    definitions().map(move |definition| {
        let value = inherited.get(definition.name).map(|value| value.plain());
        definition.describe(value, topic, broker)
    })
}
