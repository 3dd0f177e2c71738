//! From a scenario's names to the things that they name.

use super::World;
use crate::app::program::Effect;
use crate::app::{Application, Process};
use crate::base::{Noun, Problem, Trouble};
use crate::kafka::log::Log;
use crate::kafka::{ConsumerId, GroupId, Topic};

impl World {
    pub fn find_topic(&self, name: &str) -> Result<&Topic, Problem> {
        let known = self.broker.topics().map(|topic| &*topic.name);
        self.broker
            .find_topic(name)
            .ok_or_else(|| Problem::unknown(Noun::Topic, name, known))
    }

    pub fn find_log(&self, topic: &str, partition: u16) -> Result<&Log, Problem> {
        let found = self.find_topic(topic)?;
        let trouble = || Trouble::NoSuchPartition {
            topic: topic.into(),
            count: found.partition_count(),
        };
        found
            .logs
            .get(usize::from(partition))
            .ok_or_else(|| Problem::new(&partition.to_string(), trouble()))
    }

    pub fn group_name(&self, group: GroupId) -> &str {
        &self.broker.coordinator.group(group).name
    }

    /// Whether the consumer is up, and it or its group is still in the middle of a rebalance.
    pub fn is_joining(&self, consumer: ConsumerId) -> bool {
        let Some(process) = self.processes().get(consumer.index()) else {
            return false;
        };
        let state = self.broker().coordinator.group(process.group).state();
        let running = process.running();
        running.is_some_and(|running| running.is_joining() || state.is_rebalancing())
    }

    /// Whether any consumer of the group is.
    pub fn is_up(&self, group: GroupId) -> bool {
        self.processes
            .iter()
            .any(|process| process.client_in(group).is_some())
    }

    pub fn find_app(&self, name: &str) -> Result<&Application, Problem> {
        let known = self.apps.iter().map(|app| self.group_name(app.group));
        let found = self
            .apps
            .iter()
            .find(|app| self.group_name(app.group) == name);
        found.ok_or_else(|| Problem::unknown(Noun::Group, name, known))
    }

    /// The effect of this name, built in or not.
    pub fn find_effect(&self, name: &str) -> Result<Effect, Problem> {
        let name_of = |effect| self.source.effect_name(effect);
        let mut effects = self.source.effects();
        effects
            .find(|&effect| name_of(effect).eq_ignore_ascii_case(name))
            .ok_or_else(|| Problem::unknown(Noun::Effect, name, self.source.effects().map(name_of)))
    }

    pub fn find_process(&self, name: &str) -> Result<&Process, Problem> {
        let known = self.processes.iter().map(|process| &*process.name);
        let found = self.processes.iter().find(|process| &*process.name == name);
        found.ok_or_else(|| Problem::unknown(Noun::Consumer, name, known))
    }

    /// Every process belongs to a declared group, and no declaration is ever withdrawn.
    #[inline]
    pub fn app_index(&self, group: GroupId) -> usize {
        // The two differ only after a tool has made a group.
        if group.index() < self.apps.len() && self.apps[group.index()].group.0 == group.0 {
            return group.index();
        }
        self.apps
            .iter()
            .position(|app| app.group == group)
            .expect("a process's group is declared")
    }
}
