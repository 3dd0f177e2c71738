//! Warns of a value from which a group's effect will get no amount.

use super::{Notice, World};
use crate::app::Deployment;
use crate::kafka::TopicId;

/// Of a topic's earlier values, only the latest are read. The list of side effects counts all that gave no amount.
const MOST_EARLIER_VALUES: usize = 100;

impl World {
    /// For values that are being sent to a topic.
    pub fn remark_on_values<'a>(
        &self,
        topic: &str,
        values: impl IntoIterator<Item = &'a str>,
        notices: &mut Vec<Notice>,
    ) {
        let Some(topic) = self.broker.find_topic(topic) else {
            return;
        };
        let values = Vec::from_iter(values);
        let deployments = self.apps.iter().map(|app| &app.deployment);
        let mut readers = deployments.filter(|it| it.topics.contains(&topic.id));
        notices.extend(readers.find_map(|reader| self.lack_of_amount(reader, &values)));
    }

    /// The value for a record that a button or a proof makes up, if a group that reads the topic has effects of the
    /// scenario's own: the latest that gives each of them an amount.
    pub fn own_value(&self, topic: TopicId) -> Option<&str> {
        let deployments = self.apps.iter().map(|app| &app.deployment);
        let readers: Vec<&Deployment> = deployments
            .filter(|it| it.topics.contains(&topic))
            .collect();
        readers
            .iter()
            .flat_map(|it| it.program.effects())
            .find(|effect| effect.is_own())?;
        let mut values = self.source.values_of(topic).take(MOST_EARLIER_VALUES);
        values.find(|value| {
            readers
                .iter()
                .all(|reader| self.lack_of_amount(reader, &[value]).is_none())
        })
    }

    /// For a loop that has just been given its topics, or they it.
    pub(super) fn remark_on_reader(&self, reader: &Deployment, notices: &mut Vec<Notice>) {
        let latest = |&topic| self.source.values_of(topic).take(MOST_EARLIER_VALUES);
        let values: Vec<&str> = reader.topics.iter().flat_map(latest).collect();
        notices.extend(self.lack_of_amount(reader, &values));
    }

    fn lack_of_amount(&self, reader: &Deployment, values: &[&str]) -> Option<Notice> {
        reader.program.effects().find_map(|effect| {
            let cause = values
                .iter()
                .find_map(|value| self.source.why_no_amount(effect, value))?;
            Some(Notice::NoAmount(effect, cause))
        })
    }
}
