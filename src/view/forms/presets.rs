//! The well-known loops, each with the settings that make it what it is.

use super::Form;
use crate::analysis::compare::PRESETS;
use crate::app::GROUP;
use crate::base::Settings;
use crate::script::parse_loop;
use crate::world::World;

fn settings(preset: usize) -> impl Iterator<Item = (&'static str, &'static str)> {
    PRESETS[preset]
        .1
        .split_whitespace()
        .filter_map(|pair| pair.split_once('='))
}

impl Form {
    /// The index of the most particular preset that the form amounts to.
    pub fn preset(&self) -> Option<usize> {
        let steps = self.program.as_ref()?.0.to_string();
        let fits = |&index: &usize| {
            PRESETS[index].0 == steps
                && settings(index).all(|(key, value)| self.value(key) == value)
        };
        (0..PRESETS.len())
            .filter(fits)
            .max_by_key(|&index| settings(index).count())
    }

    /// Takes on a preset, and puts back the settings that came with the last.
    pub fn choose_preset(&mut self, index: usize) {
        let old: Vec<&str> = self
            .preset()
            .into_iter()
            .flat_map(settings)
            .map(|(key, _)| key)
            .collect();
        for field in &mut self.fields {
            match settings(index).find(|&(key, _)| key == field.key) {
                Some((_, value)) => field.value = value.into(),
                None if !old.contains(&field.key) => {}
                None if field.unset.is_some() => field.value.clear(),
                None => field.value = GROUP.value(&Settings::default(), field.key).to_string(),
            }
        }
        self.program
            .iter_mut()
            .zip(parse_loop(PRESETS[index].0))
            .for_each(|((edited, _), new)| *edited = new);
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
