//! The well-known loops, each with the settings that make it what it is.

use super::form::Form;
use crate::analysis::compare::{PRESETS, Role};
use crate::app::GROUP;
use crate::base::Settings;
use crate::script::parse_loop;
use crate::world::World;

/// The value that a preset gives to a key, if it gives one.
fn setting(preset: usize, key: &str) -> Option<&'static str> {
    let (_, value) = PRESETS[preset].settings().find(|&(own, _)| own == key)?;
    Some(value)
}

/// The topic that a preset reads beside the group's own: the one that it delays.
fn retry_topic(preset: usize) -> Option<&'static str> {
    Some(setting(preset, "delay")?.split_once(':')?.0)
}

impl Form {
    /// The index of the preset that the form amounts to: the one last chosen, or else the most particular.
    pub fn preset(&self) -> Option<usize> {
        let (edited, _) = self.program.as_ref()?;
        let edited = edited.to_string();
        let fits = |&index: &usize| {
            PRESETS[index].steps == edited
                && PRESETS[index]
                    .settings()
                    .all(|(key, value)| self.value(key) == value)
        };
        let rank = |&index: &usize| {
            (
                PRESETS[index].settings().count(),
                self.chosen_preset == Some(index),
                PRESETS[index].role == Role::Plain,
            )
        };
        (0..PRESETS.len()).filter(fits).max_by_key(rank)
    }

    /// Takes on a preset, and puts back the settings that came with the last.
    pub fn choose_preset(&mut self, index: usize) {
        let last = self.preset();
        self.chosen_preset = Some(index);
        for field in &mut self.fields {
            if field.key == "topic" {
                if let Some(topic) = last.and_then(retry_topic)
                    && field.has(topic)
                {
                    field.toggle(topic);
                }
                if let Some(topic) = retry_topic(index)
                    && !field.has(topic)
                {
                    if !field.choices.iter().any(|known| known == topic) {
                        field.choices.push(topic.into());
                    }
                    field.toggle(topic);
                }
            } else if let Some(value) = setting(index, field.key) {
                field.value = value.into();
            } else if last.is_some_and(|last| setting(last, field.key).is_some()) {
                field.value = match field.unset {
                    Some(_) => String::new(),
                    None => GROUP.value(&Settings::default(), field.key).to_string(),
                };
            }
        }
        if let Some((edited, _)) = &mut self.program
            && let Ok(preset) = parse_loop(PRESETS[index].steps)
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
