//! `KEY=VALUE` properties, from flags and from Java's properties files.

use super::flags::Flags;
use super::{Refusal, Terminal};
use crate::tools::Hint;

/// What checking a property costs the simulator, as a count of bytes.
const PROPERTY_COST: usize = 256;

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

    pub fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .filter(move |(known, _)| known == key)
            .map(|(_, value)| value.as_str())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0
            .iter()
            .rfind(|(known, _)| known == key)
            .map(|(_, value)| value.as_str())
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        self.get(key)
            .map(|value| value.trim().eq_ignore_ascii_case("true"))
    }

    /// Says which of them change nothing here, since they are not among the `modelled`.
    pub fn remark(&self, modelled: &str, terminal: &mut Terminal<'_>) {
        let others = self
            .0
            .iter()
            .filter(|(key, _)| !modelled.split(' ').any(|known| known == key));
        let others: Vec<&str> = others.map(|(key, _)| key.as_str()).take(8).collect();
        if !others.is_empty() {
            terminal.hint(Hint::PropertiesIgnored(
                others.join(", ").chars().take(200).collect(),
            ));
        }
    }
}

/// Refuses a deprecated flag beside its successor, and otherwise prints Kafka's warning, which begins with `lead`.
pub fn renamed(
    flags: &Flags<'_>,
    renames: &[(&str, &str)],
    lead: &str,
    terminal: &mut Terminal<'_>,
) -> Result<(), Refusal> {
    for &(old, new) in renames.iter().filter(|(old, _)| flags.has(old)) {
        if flags.has(new) {
            // The producer names the new flag first, and the consumer the old.
            let (one, other) = if lead == "Option" {
                (old, new)
            } else {
                (new, old)
            };
            return Err(Refusal::usage(format!(
                "Options --{one} and --{other} cannot be specified together."
            )));
        }
        terminal.out(&format!(
            "{lead} --{old} is deprecated and will be removed in a future version. Use --{new} instead."
        ));
    }
    Ok(())
}
