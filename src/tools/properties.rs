//! `KEY=VALUE` properties, from flags and from Java's properties files.

use super::flags::Flags;
use super::hint::Hint;
use super::refusal::Refusal;
use super::terminal::Terminal;

/// What checking a property costs the simulator, as a count of bytes.
const PROPERTY_COST: usize = 256;

/// Keys with their values, in the order given.
pub struct Properties(Vec<(String, String)>);

/// The lines of the file that a flag names. Of Java's escapes, only `\t` is read.
pub fn of_file(
    flags: &Flags<'_>,
    flag: &str,
    terminal: &mut Terminal<'_>,
) -> Result<Vec<(String, String)>, Refusal> {
    let text = flags.file(flag, terminal)?;
    let lines = text
        .lines()
        .map(str::trim_start)
        .filter(|line| !line.is_empty() && !line.starts_with(['#', '!']));
    terminal.spend(text.lines().count() * PROPERTY_COST)?;
    let pair = |line: &str| {
        let (key, value) = line.split_once(['=', ':']).unwrap_or((line, ""));
        (
            key.trim_end().into(),
            value.trim_start().replace("\\t", "\t"),
        )
    };
    Ok(lines.map(pair).collect())
}

impl Properties {
    /// Those of the files that the flags `files` name, and over them those that the flags `pairs` give.
    pub fn read(
        flags: &Flags<'_>,
        files: &[&str],
        pairs: &[&str],
        terminal: &mut Terminal<'_>,
    ) -> Result<Self, Refusal> {
        let mut all = Vec::new();
        for flag in files {
            all.extend(of_file(flags, flag, terminal)?);
        }
        for pair in pairs.iter().flat_map(|flag| flags.values(flag)) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            all.push((key.into(), value.into()));
        }
        Ok(Self(all))
    }

    /// Every value that a key was given.
    pub fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .filter(move |(known, _)| known == key)
            .map(|(_, value)| value.as_str())
    }

    /// The last value that a key was given.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0
            .iter()
            .rfind(|(known, _)| known == key)
            .map(|(_, value)| value.as_str())
    }

    /// A key's value as a boolean, for which anything but `true` is false.
    pub fn flag(&self, key: &str) -> Option<bool> {
        self.get(key)
            .map(|value| value.trim().eq_ignore_ascii_case("true"))
    }

    /// Says which of them change nothing here, since they are not among the `modelled`.
    pub fn remark(&self, modelled: &[&str], terminal: &mut Terminal<'_>) {
        let keys = self.0.iter().map(|(key, _)| key.as_str());
        let others: Vec<&str> = keys.filter(|key| !modelled.contains(key)).take(8).collect();
        if !others.is_empty() {
            let list = others.join(", ").chars().take(200).collect();
            terminal.hint(Hint::PropertiesIgnored(list));
        }
    }
}

/// The two console clients, which word the same complaints differently.
#[derive(Clone, Copy)]
pub enum ConsoleClient {
    Producer,
    Consumer,
}

/// Refuses a deprecated flag beside its successor, and otherwise prints Kafka's warning about it.
pub fn check_deprecated(
    flags: &Flags<'_>,
    client: ConsoleClient,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    let renames = match client {
        ConsoleClient::Producer => [
            ("producer-property", "command-property"),
            ("producer.config", "command-config"),
            ("property", "reader-property"),
        ],
        ConsoleClient::Consumer => [
            ("consumer-property", "command-property"),
            ("consumer.config", "command-config"),
            ("property", "formatter-property"),
        ],
    };
    for (old, new) in renames {
        if !flags.has(old) {
            continue;
        }
        if flags.has(new) {
            let both = match client {
                ConsoleClient::Producer => format!("--{new} and --{old}"),
                ConsoleClient::Consumer => format!("--{old} and --{new}"),
            };
            return Err(Refusal::usage(format!(
                "Options {both} cannot be specified together."
            )));
        }
        let lead = match client {
            ConsoleClient::Producer => "Warning:",
            ConsoleClient::Consumer => "Option",
        };
        terminal.out(&format!(
            "{lead} --{old} is deprecated and will be removed in a future version. Use --{new} instead."
        ));
    }
    Ok(())
}
