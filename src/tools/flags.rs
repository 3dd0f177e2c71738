//! Reads a tool's flags as Kafka's option parser does, with its messages.

use super::{Refusal, Terminal, Tool};
use crate::base::nearest;
use crate::tools::Hint;
use std::rc::Rc;

pub const COMMON: &str = "\
bootstrap-server HOST:PORT = Optional here: there is one broker.
command-config FILE = ignored
version = Print the version of Kafka that is simulated.
help = Print this.";

/// In place of a flag's help: the tool runs as if it were not given.
const IGNORED: &str = "ignored";
/// In place of a flag's help: the tool does not run.
const REFUSED: &str = "refused";

#[derive(Clone, Copy)]
pub struct Flag {
    pub name: &'static str,
    /// The name and what follows it.
    pub usage: &'static str,
    /// The placeholder of its value, or its choices; empty if it takes none.
    pub value: &'static str,
    pub repeats: bool,
    pub help: &'static str,
    optional: bool,
}

impl Flag {
    /// From `NAME VALUE = HELP`, where the value may be absent, `[OPTIONAL]` or `REPEATED...`. One with a
    /// `|` in it is a list of choices.
    pub(super) fn read(line: &'static str) -> Self {
        let (usage, help) = line.split_once(" = ").unwrap_or((line, REFUSED));
        let (name, written) = usage.split_once(' ').unwrap_or((usage, ""));
        let (value, optional) = (written.trim_end_matches("..."), written.starts_with('['));
        let value = if optional {
            value.trim_matches(['[', ']'])
        } else {
            value
        };
        Self {
            name,
            usage,
            value,
            repeats: written.ends_with("..."),
            help,
            optional,
        }
    }

    pub fn works(self) -> bool {
        self.help != IGNORED && self.help != REFUSED
    }
}

pub struct Flags<'a> {
    /// Each flag once, with its values.
    given: Vec<(Flag, Vec<&'a str>)>,
}

fn option_error(class: &str, message: String) -> Refusal {
    Refusal::thrown(format!("joptsimple.{class}Exception: {message}"))
}

impl<'a> Flags<'a> {
    pub fn parse(arguments: &'a [String], tool: Tool) -> Result<Self, Refusal> {
        let (mut words, mut given) = (
            arguments.iter().map(String::as_str).peekable(),
            Vec::<(Flag, Vec<_>)>::new(),
        );
        while let Some(word) = words.next().filter(|&word| word != "--") {
            // Kafka's tools pass over a word that is no flag.
            let text = word.strip_prefix("--").or_else(|| word.strip_prefix('-'));
            let Some(text) = text.filter(|text| !text.is_empty()) else {
                continue;
            };
            let (name, attached) = text
                .split_once('=')
                .map_or((text, None), |(name, value)| (name, Some(value)));
            let flag = tool
                .flag(name)
                .ok_or_else(|| unrecognized(word, name, tool))?;
            let value = match attached {
                None if flag.optional => words.next_if(|next| !next.starts_with('-')),
                None if !flag.value.is_empty() => Some(words.next().ok_or_else(|| {
                    option_error(
                        "OptionMissingRequiredArgument",
                        format!("Option {name} requires an argument"),
                    )
                })?),
                attached => attached.filter(|_| !flag.value.is_empty()),
            };
            match given.iter_mut().find(|(known, _)| known.name == name) {
                Some((_, values)) if value.is_some() && !flag.repeats && !values.is_empty() => {
                    return Err(only_one(name));
                }
                Some((_, values)) => values.extend(value),
                None => given.push((flag, Vec::from_iter(value))),
            }
        }
        Ok(Self { given })
    }

    /// Says which of the flags do not do here what they do in Kafka.
    pub fn remark(&self, terminal: &mut Terminal<'_>) -> Result<(), Refusal> {
        for (flag, _) in &self.given {
            match flag.help {
                IGNORED => terminal.hint(Hint::FlagIgnored(flag.name)),
                REFUSED => return Err(Refusal::ours(Hint::FlagNotModelled(flag.name))),
                _ => {}
            }
        }
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|(flag, _)| flag.name == name)
    }

    pub fn count(&self, names: &[&str]) -> usize {
        names.iter().filter(|name| self.has(name)).count()
    }

    pub fn values(&self, name: &str) -> &[&'a str] {
        self.given
            .iter()
            .find(|(flag, _)| flag.name == name)
            .map_or(&[], |(_, values)| values)
    }

    pub fn value(&self, name: &str) -> Option<&'a str> {
        self.values(name).first().copied()
    }

    pub fn long(&self, name: &str) -> Result<Option<i64>, Refusal> {
        self.value(name)
            .map(|text| text.parse().map_err(|_| not_a_number(name, text)))
            .transpose()
    }

    pub fn integer(&self, name: &str) -> Result<Option<i32>, Refusal> {
        self.value(name)
            .map(|text| text.parse().map_err(|_| not_a_number(name, text)))
            .transpose()
    }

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
            .find(|&&other| self.has(name) && other != name && self.has(other))
        {
            Some(other) => Err(Refusal::usage(format!(
                "Option \"[{name}]\" can't be used with option \"[{other}]\""
            ))),
            None => Ok(()),
        }
    }
}

fn unrecognized(word: &str, name: &str, tool: Tool) -> Refusal {
    // After one dash, each letter is taken for a flag.
    let blamed: String = name
        .chars()
        .take(if word.starts_with("--") {
            usize::MAX
        } else {
            1
        })
        .collect();
    let near = nearest(name, &mut tool.flags().map(|flag| flag.name));
    let hint = near.map_or(Hint::SeeHelp(tool.script()), Hint::NearestFlag);
    option_error(
        "UnrecognizedOption",
        format!("{blamed} is not a recognized option"),
    )
    .hint(hint)
}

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
