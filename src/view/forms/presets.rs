//! The well-known loops, each with the settings that make it what it is.

use super::form::Form;
use crate::analysis::compare::{PRESETS, preset_settings};
use crate::app::GROUP;
use crate::base::Settings;
use crate::script::parse_loop;
use crate::world::World;

/// A preset's loop, as the scenario spells it.
fn steps(preset: usize) -> &'static str {
    let (steps, _) = PRESETS[preset];
    steps
}

/// The value that a preset gives to a key, if it gives one.
fn setting(preset: usize, key: &str) -> Option<&'static str> {
    let (_, value) = preset_settings(preset).find(|&(own, _)| own == key)?;
    Some(value)
}

impl Form {
    /// The index of the most particular preset that the form amounts to.
    pub fn preset(&self) -> Option<usize> {
        let (edited, _) = self.program.as_ref()?;
        let edited = edited.to_string();
        let fits = |&index: &usize| {
            steps(index) == edited
                && preset_settings(index).all(|(key, value)| self.value(key) == value)
        };
        (0..PRESETS.len())
            .filter(fits)
            .max_by_key(|&index| preset_settings(index).count())
    }

    /// Takes on a preset, and puts back the settings that came with the last.
    pub fn choose_preset(&mut self, index: usize) {
        let last = self.preset();
        for field in &mut self.fields {
            if let Some(value) = setting(index, field.key) {
                field.value = value.into();
            } else if last.is_some_and(|last| setting(last, field.key).is_some()) {
                field.value = match field.unset {
                    Some(_) => String::new(),
                    None => GROUP.value(&Settings::default(), field.key).to_string(),
                };
            }
        }
        if let Some((edited, _)) = &mut self.program
            && let Ok(preset) = parse_loop(steps(index))
        {
            *edited = preset;
        }
    }

    /// The topics worth publishing to: those that the group does not read, or else a new one.
    pub fn outputs(&self, world: &World) -> Vec<String> {
        let names = world.broker().topics().map(|topic| topic.name.to_string());
        let unread: Vec<String> = names
            .filter(|name| self.value("topic").split(',').all(|read| read != name))
            .collect();
        if unread.is_empty() {
            vec!["receipts".into()]
        } else {
            unread
        }
    }
}
