//! Switches: variables that the reader sets. The text says how each stands, so a link or a file needs nothing more.

use super::arguments::Arguments;
use super::quoting::quote;
use super::variables::assignment;
use crate::base::{Limit, Noun, Problem, Trouble, Wanted, variable_name};
use std::fmt;

/// Follows the positions, with the label of the one that is chosen, unless that is the first.
const SET: &str = "--set";
const LONGEST_LABEL: usize = 40;

/// One way in which a switch can stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub label: String,
    pub value: String,
}

/// A `switch` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switch {
    pub name: String,
    pub positions: Vec<Position>,
    chosen: usize,
}

impl Switch {
    /// Reads the words after `switch`.
    pub(super) fn parse(arguments: &mut Arguments<'_>) -> Result<Self, Problem> {
        let name = arguments.name()?;
        if variable_name(&name) != name {
            return Err(Problem::invalid(&name, Wanted::VariableName));
        }
        let mut switch = Self {
            name,
            positions: Vec::new(),
            chosen: 0,
        };
        while !arguments.is_empty() {
            let word = arguments.word()?;
            match word.split_once('=') {
                Some((label, value)) if !label.is_empty() => switch.add(label, value)?,
                None if word == SET => switch.chosen = switch.index_of(arguments.word()?)?,
                _ => return Err(arguments.unexpected(word)),
            }
        }
        if switch.positions.len() < 2 {
            return Err(arguments.incomplete());
        }
        Ok(switch)
    }

    fn add(&mut self, label: &str, value: &str) -> Result<(), Problem> {
        if label.chars().count() > LONGEST_LABEL || label.contains(char::is_control) {
            return Err(Problem::invalid(label, Wanted::ShortText(LONGEST_LABEL)));
        }
        if self.positions.iter().any(|it| it.label == label) {
            return Err(Problem::new(label, Trouble::Repeated));
        }
        Limit::Positions.check(self.positions.len() + 1, label)?;
        self.positions.push(Position {
            label: label.into(),
            value: value.into(),
        });
        Ok(())
    }

    pub fn chosen(&self) -> &Position {
        &self.positions[self.chosen]
    }

    /// The beginning of a line that runs only in the chosen position.
    pub fn when(&self) -> String {
        format!("when {}={}", self.name, quote(&self.chosen().label))
    }

    pub(super) fn index_of(&self, label: &str) -> Result<usize, Problem> {
        let labels = || self.positions.iter().map(|it| it.label.as_str());
        let unknown = || {
            Problem::new(
                label,
                Trouble::NoSuchPosition(labels().collect::<Vec<_>>().join("`, `")),
            )
        };
        labels().position(|own| own == label).ok_or_else(unknown)
    }

    /// The words that choose the position at this index.
    fn choice(&self, index: usize) -> String {
        format!(" {SET} {}", quote(&self.positions[index].label))
    }

    /// Its line as the author wrote it, with the position at this index chosen.
    pub(super) fn respelt(&self, source: &str, index: usize) -> String {
        let kept = source
            .strip_suffix(&self.choice(self.chosen))
            .unwrap_or(source);
        // A choice that is spelt in another way stays, and the last one counts.
        if index == 0 && !kept.contains(SET) {
            kept.into()
        } else {
            format!("{kept}{}", self.choice(index))
        }
    }
}

/// The line that reads back to it.
impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "switch {}", self.name)?;
        for Position { label, value } in &self.positions {
            write!(f, " {}={}", quote(label), quote(value))?;
        }
        if self.chosen > 0 {
            f.write_str(&self.choice(self.chosen))?;
        }
        Ok(())
    }
}

/// The switches that the lines so far have declared.
#[derive(Default)]
pub(super) struct Switches(Vec<Switch>);

impl Switches {
    pub fn declare(&mut self, switch: Switch) -> Result<(), Problem> {
        if self.0.iter().any(|it| it.name == switch.name) {
            return Err(Problem::new(&switch.name, Trouble::Repeated));
        }
        let so_far: usize = self.0.iter().map(|it| it.positions.len()).product();
        Limit::Positions.check(so_far * switch.positions.len(), &switch.name)?;
        self.0.push(switch);
        Ok(())
    }

    /// Whether the `NAME=LABEL` of a `when` is so. `form` is that of `when`.
    pub fn holds(&self, word: &str, form: &'static str) -> Result<bool, Problem> {
        let (name, label) =
            assignment(word).ok_or_else(|| Problem::new(word, Trouble::Unexpected(form)))?;
        let Some(switch) = self.0.iter().find(|it| it.name == name) else {
            return Err(Problem::unknown(
                Noun::Switch,
                name,
                self.0.iter().map(|it| it.name.as_str()),
            ));
        };
        Ok(switch.index_of(label)? == switch.chosen)
    }
}
