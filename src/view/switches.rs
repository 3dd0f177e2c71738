//! The reader's switches, as the page shows them.

use crate::script::{Script, Switch};

/// One switch: a name, and a button for each position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownSwitch {
    pub name: String,
    /// The name as words: `RESET_POLICY` is "Reset policy".
    pub heading: String,
    /// Each label, and whether it is the chosen one.
    pub positions: Vec<(String, bool)>,
}

impl ShownSwitch {
    pub fn all(script: &Script) -> Vec<Self> {
        script
            .switches()
            .map(|(_, switch)| Self::of(switch))
            .collect()
    }

    fn chosen(&self) -> usize {
        self.positions
            .iter()
            .position(|&(_, is_chosen)| is_chosen)
            .unwrap_or(0)
    }

    pub fn chosen_label(&self) -> &str {
        &self.positions[self.chosen()].0
    }

    /// That of the position after the chosen one, or else of the first.
    pub fn next_label(&self) -> &str {
        &self.positions[(self.chosen() + 1) % self.positions.len()].0
    }

    fn of(switch: &Switch) -> Self {
        let mut heading = switch.name.replace('_', " ");
        // A name is ASCII. One with small letters has its author's own capitals.
        if !heading.contains(|c: char| c.is_ascii_lowercase()) {
            heading[1..].make_ascii_lowercase();
        }
        let positions = switch.positions.iter();
        Self {
            name: switch.name.clone(),
            heading,
            positions: positions
                .map(|it| (it.label.clone(), it == switch.chosen()))
                .collect(),
        }
    }
}

/// As `COMMIT=before, RESET=latest`.
pub fn spelt_positions(positions: &[(&str, &str)]) -> String {
    let words: Vec<String> = positions
        .iter()
        .map(|(name, label)| format!("{name}={label}"))
        .collect();
    words.join(", ")
}
