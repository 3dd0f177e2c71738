//! Reads a tool's flags as Kafka's option parser does, with its messages.

use super::flag::{Flag, Support};
use super::hint::Hint;
use super::refusal::Refusal;
use super::terminal::Terminal;
use crate::base::{has_placeholder, nearest};
use std::rc::Rc;

/// The flags of one command line, each once.
pub struct Flags<'a>(Vec<Given<'a>>);

/// A flag that was given, with all its values.
struct Given<'a> {
    name: &'static str,
    support: &'static Support,
    values: Vec<&'a str>,
}

/// An exception of Kafka's option parser, by the stem of its name.
fn option_error(stem: &str, message: String) -> Refusal {
    Refusal::thrown(format!("joptsimple.{stem}Exception: {message}"))
}

impl<'a> Flags<'a> {
    /// Reads the arguments of the tool named `script`, which has the flags `known`.
    pub fn parse(
        arguments: &'a [String],
        known: &[&'static Flag],
        script: &'static str,
    ) -> Result<Self, Refusal> {
        let mut words = arguments.iter().map(String::as_str).peekable();
        let mut flags = Self(Vec::new());
        while let Some(word) = words.next().filter(|&word| word != "--") {
            // Kafka's tools pass over a word that is no flag.
            let text = word.strip_prefix("--").or_else(|| word.strip_prefix('-'));
            let Some(text) = text.filter(|text| !text.is_empty()) else {
                continue;
            };
            let (name, attached) = match text.split_once('=') {
                Some((name, value)) => (name, Some(value)),
                None => (text, None),
            };
            let Some(flag) = known.iter().find(|flag| flag.name() == name) else {
                return Err(unrecognized(word, name, known, script));
            };
            let value = if flag.value().is_empty() {
                None
            } else if attached.is_some() {
                attached
            } else if flag.value_is_optional() {
                words.next_if(|next| !next.starts_with('-'))
            } else {
                Some(words.next().ok_or_else(|| missing_value(name))?)
            };
            flags.add(flag, value)?;
        }
        Ok(flags)
    }

    fn add(&mut self, flag: &'static Flag, value: Option<&'a str>) -> Result<(), Refusal> {
        let name = flag.name();
        let Some(given) = self.0.iter_mut().find(|given| given.name == name) else {
            self.0.push(Given {
                name,
                support: &flag.support,
                values: Vec::from_iter(value),
            });
            return Ok(());
        };
        if let Some(value) = value {
            if !flag.repeats() && !given.values.is_empty() {
                return Err(only_one(name));
            }
            given.values.push(value);
        }
        Ok(())
    }

    /// Says which of the flags do not do here what they do in Kafka.
    pub fn remark(&self, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
        for given in &self.0 {
            if matches!(given.name, "group" | "topic" | "entity-name")
                && let Some(name) = given.values.iter().find(|name| has_placeholder(name))
            {
                terminal.hint(Hint::UnsetVariable(name.to_string()));
            }
            match given.support {
                Support::Works(_) => {}
                Support::Ignored => terminal.hint(Hint::FlagIgnored(given.name)),
                Support::Refused => return Err(Refusal::ours(Hint::FlagNotModelled(given.name))),
            }
        }
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|given| given.name == name)
    }

    /// How many of these flags were given.
    pub fn count(&self, names: &[&str]) -> usize {
        names.iter().filter(|name| self.has(name)).count()
    }

    pub fn values(&self, name: &str) -> &[&'a str] {
        let given = self.0.iter().find(|given| given.name == name);
        given.map_or(&[], |given| &given.values)
    }

    pub fn value(&self, name: &str) -> Option<&'a str> {
        self.values(name).first().copied()
    }

    /// The value, as Java's `long`.
    pub fn long(&self, name: &str) -> Result<Option<i64>, Refusal> {
        self.value(name)
            .map(|text| text.parse().map_err(|_| not_a_number(name, text)))
            .transpose()
    }

    /// The value, as Java's `int`.
    pub fn integer(&self, name: &str) -> Result<Option<i32>, Refusal> {
        self.value(name)
            .map(|text| text.parse().map_err(|_| not_a_number(name, text)))
            .transpose()
    }

    /// The value of a flag that must be given.
    pub fn required(&self, name: &str) -> Result<&'a str, Refusal> {
        self.value(name)
            .ok_or_else(|| Refusal::usage(format!("Missing required argument \"[{name}]\"")))
    }

    /// The text of the file that a flag names.
    pub fn file(&self, name: &str, terminal: &mut Terminal<'_>) -> Result<Rc<str>, Refusal> {
        let Some(path) = self.value(name) else {
            return Ok(Rc::default());
        };
        let missing = |_| {
            // Properties are read by other code than the rest.
            let wrapper = match name {
                "from-file" | "offset-json-file" => {
                    format!("java.io.IOException: Unable to read file {path}\nCaused by: ")
                }
                _ => String::new(),
            };
            Refusal::thrown(format!(
                "{wrapper}java.nio.file.NoSuchFileException: {path}"
            ))
            .hint(Hint::NoSuchFile)
        };
        let text = terminal.file(path).map_err(missing)?;
        terminal.spend(text.len())?;
        Ok(text)
    }

    /// Refuses `name` together with any of the others.
    pub fn exclude(&self, name: &str, others: &[&str]) -> Result<(), Refusal> {
        match others
            .iter()
            .find(|&&other| other != name && self.has(other))
        {
            Some(other) if self.has(name) => Err(Refusal::usage(format!(
                "Option \"[{name}]\" can't be used with option \"[{other}]\""
            ))),
            _ => Ok(()),
        }
    }
}

/// The exception for an unknown flag. `word` is all that was typed, and `name` the flag in it.
fn unrecognized(word: &str, name: &str, known: &[&Flag], script: &'static str) -> Refusal {
    let blamed: String = if word.starts_with("--") {
        name.into()
    } else {
        // After one dash, each letter is taken for a flag.
        name.chars().take(1).collect()
    };
    let near = nearest(name, &mut known.iter().map(|flag| flag.name()));
    let hint = match name {
        "zookeeper" | "broker-list" | "new-consumer" => Hint::OldAddressFlag(name.into()),
        _ => near.map_or(Hint::SeeHelp(script), Hint::NearestFlag),
    };
    let message = format!("{blamed} is not a recognized option");
    option_error("UnrecognizedOption", message).hint(hint)
}

fn missing_value(name: &str) -> Refusal {
    let message = format!("Option {name} requires an argument");
    option_error("OptionMissingRequiredArgument", message)
}

/// The exception for a flag that has several values and takes one.
pub fn only_one(name: &str) -> Refusal {
    let message = format!("Found multiple arguments for option {name}, but you asked for only one");
    option_error("MultipleArgumentsForOption", message)
}

fn not_a_number(name: &str, text: &str) -> Refusal {
    let cause = format!("java.lang.NumberFormatException: For input string: \"{text}\"");
    let message = format!(
        "Cannot parse argument '{text}' of option {name}\n\
         Caused by: joptsimple.internal.ReflectionException: {cause}\nCaused by: {cause}"
    );
    option_error("OptionArgumentConversion", message)
}
