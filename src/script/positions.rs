//! A scenario with its switches in other positions.

use super::instruction::{Instruction, Script};
use super::switch::Switch;
use crate::base::{Noun, Problem};

impl Script {
    /// Its switches, each with the index of its statement.
    pub fn switches(&self) -> impl Iterator<Item = (usize, &Switch)> {
        self.statements
            .iter()
            .enumerate()
            .filter_map(|(index, statement)| match &statement.instruction {
                Instruction::Switch(switch) => Some((index, switch)),
                _ => None,
            })
    }

    /// The text with switches in other positions, given by name and label. Every line keeps its number.
    pub fn with_positions(&self, positions: &[(&str, &str)]) -> Result<String, Problem> {
        let names = || self.switches().map(|(_, switch)| switch.name.as_str());
        if let Some((name, _)) = positions
            .iter()
            .find(|(name, _)| !names().any(|own| own == *name))
        {
            return Err(Problem::unknown(Noun::Switch, name, names()));
        }
        let mut text = String::new();
        let mut copied = 0;
        for (index, switch) in self.switches() {
            let Some((_, label)) = positions.iter().rfind(|(name, _)| *name == switch.name) else {
                continue;
            };
            let span = &self.statements[index].span;
            text += &self.text[copied..span.start];
            text += &switch.respelt(self.source(index), switch.index_of(label)?);
            copied = span.end;
        }
        Ok(text + &self.text[copied..])
    }

    /// Every way in which its switches can stand together. With no switch there is one way, which is empty.
    pub fn combinations(&self) -> Vec<Vec<(&str, &str)>> {
        let mut combinations = vec![Vec::new()];
        for (_, switch) in self.switches() {
            for shorter in std::mem::take(&mut combinations) {
                for position in &switch.positions {
                    combinations
                        .push([&shorter[..], &[(&*switch.name, &*position.label)]].concat());
                }
            }
        }
        combinations
    }
}
