//! `KEY=VALUE` settings: what each accepts, and the ones that a scenario has given.

use super::{Millis, Noun, Problem, Wanted, literal};
use std::fmt;
use std::rc::Rc;

/// What a setting accepts. Numbers carry their least and greatest value.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Duration(i64, i64),
    Size(i64, i64),
    Count(i64, i64),
    Choice(&'static [&'static str]),
    /// Checked by a function, which returns the value as Kafka spells it.
    Text(fn(&str) -> Result<String, Wanted>),
}

impl Kind {
    pub const FLAG: Self = Self::Choice(&["true", "false"]);

    /// Checks the text against this kind, and returns its value.
    pub fn read(self, text: &str) -> Result<Value, Problem> {
        let plain = text.parse::<i64>().ok();
        let ranged = |number: Option<i64>,
                      wanted: Wanted,
                      least: i64,
                      most: i64,
                      value: fn(i64) -> Value| match number {
            None => Err(wanted),
            Some(number) if number < least => Err(Wanted::AtLeast(value(least).to_string())),
            Some(number) if number > most => Err(Wanted::AtMost(value(most).to_string())),
            Some(number) => Ok(value(number)),
        };
        let value = match self {
            Self::Duration(least, most) => {
                let millis = plain.or_else(|| literal::duration(text).map(|length| length.0));
                ranged(millis, Wanted::Duration, least, most, Value::Duration)
            }
            Self::Size(least, most) => ranged(
                plain.or_else(|| literal::size(text)),
                Wanted::Size,
                least,
                most,
                Value::Size,
            ),
            Self::Count(least, most) => {
                ranged(plain, Wanted::WholeNumber, least, most, Value::Count)
            }
            Self::Choice(choices) => {
                let choice = choices
                    .iter()
                    .find(|choice| choice.eq_ignore_ascii_case(text));
                choice
                    .map(|&choice| Value::Text(choice.into()))
                    .ok_or(Wanted::OneOf(choices))
            }
            Self::Text(check) => check(text).map(|text| Value::Text(text.into())),
        };
        value.map_err(|wanted| Problem::invalid(text, wanted))
    }
}

/// A setting's value. Durations are in milliseconds, and sizes in bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Duration(i64),
    Size(i64),
    Count(i64),
    Text(Rc<str>),
}

impl Value {
    /// 0 for text.
    pub fn number(&self) -> i64 {
        match *self {
            Self::Duration(number) | Self::Size(number) | Self::Count(number) => number,
            Self::Text(_) => 0,
        }
    }

    pub fn millis(&self) -> Millis {
        Millis(self.number())
    }

    /// Whether it is this text.
    pub fn is(&self, word: &str) -> bool {
        matches!(self, Self::Text(text) if &**text == word)
    }

    /// As Kafka spells it: with no units.
    pub fn plain(&self) -> String {
        match self {
            Self::Text(text) => text.to_string(),
            _ => self.number().to_string(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Duration(millis) if (1..i64::MAX).contains(&millis) => {
                literal::print_duration(Millis(millis))
            }
            Self::Size(bytes) => literal::print_size(bytes),
            _ => self.plain(),
        })
    }
}

/// A setting that the simulator models.
#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub kind: Kind,
    pub default: &'static str,
}

impl Spec {
    pub const fn new(name: &'static str, kind: Kind, default: &'static str) -> Self {
        Self {
            name,
            kind,
            default,
        }
    }

    pub fn default_value(&self) -> Value {
        self.read_default(self.default)
    }

    fn read_default(&self, text: &str) -> Value {
        self.kind
            .read(text)
            .unwrap_or_else(|_| Value::Text(text.into()))
    }
}

/// Every name that one kind of thing (a topic, a broker, a consumer) accepts.
#[derive(Debug)]
pub struct Catalog {
    pub modelled: &'static [&'static [Spec]],
    /// Kafka's other names, one a line. They are accepted, with a notice.
    pub others: &'static str,
    /// So are these.
    pub removed: &'static [RemovedSetting],
}

/// A setting that Kafka once had.
#[derive(Debug, PartialEq, Eq)]
pub struct RemovedSetting {
    pub name: &'static str,
    /// The first version of Kafka without it.
    pub version: &'static str,
    /// What to set instead. Empty if nothing has taken its place.
    pub successor: &'static str,
}

impl Catalog {
    pub fn specs(&self) -> impl Iterator<Item = &'static Spec> + use<> {
        self.modelled.iter().copied().flatten()
    }

    pub fn spec(&self, name: &str) -> Option<&'static Spec> {
        self.specs().find(|spec| spec.name == name)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.specs()
            .map(|spec| spec.name)
            .chain(self.others.lines())
    }

    pub fn removed(&self, name: &str) -> Option<&'static RemovedSetting> {
        self.removed.iter().find(|removed| removed.name == name)
    }

    /// Reads one setting. `options` are the command's own keys, for the nearest match.
    pub fn read(
        &self,
        name: &str,
        text: &str,
        options: &[&'static str],
    ) -> Result<Setting, Problem> {
        if let Some(spec) = self.spec(name) {
            return Ok(Setting {
                name: spec.name,
                value: spec.kind.read(text)?,
            });
        }
        let removed = self.removed.iter().map(|removed| removed.name);
        match self
            .others
            .lines()
            .chain(removed)
            .find(|&other| other == name)
        {
            Some(name) => Ok(Setting {
                name,
                value: Value::Text(text.into()),
            }),
            None => Err(Problem::unknown(
                Noun::Setting,
                name,
                options.iter().copied().chain(self.names()),
            )),
        }
    }

    /// The value that `settings` give the modelled setting `name`, or its default.
    pub fn value(&self, settings: &Settings, name: &str) -> Value {
        self.value_or(settings, name, None)
    }

    /// As `value`, where any `default` takes the place of the catalog's.
    pub fn value_or(&self, settings: &Settings, name: &str, default: Option<&str>) -> Value {
        let default = || {
            self.spec(name)
                .map(|spec| spec.read_default(default.unwrap_or(spec.default)))
        };
        settings
            .get(name)
            .cloned()
            .or_else(default)
            .expect("the engine reads only settings of its own catalogs")
    }
}

/// One `KEY=VALUE`, checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    pub name: &'static str,
    pub value: Value,
}

/// Settings in the order first given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<Setting>);

impl Settings {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0
            .iter()
            .find(|setting| setting.name == name)
            .map(|setting| &setting.value)
    }

    pub fn set(&mut self, setting: Setting) {
        match self.0.iter_mut().find(|old| old.name == setting.name) {
            Some(old) => *old = setting,
            None => self.0.push(setting),
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|setting| setting.name != name);
    }

    /// Sets each of `changes`, and keeps the rest.
    pub fn overlay(&mut self, changes: &Settings) {
        for setting in changes.iter() {
            self.set(setting.clone());
        }
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Setting> {
        self.0.iter()
    }
}
