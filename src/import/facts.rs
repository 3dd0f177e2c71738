//! What the pastes have said so far.

use super::Flaw;
use super::report::{Notes, Place};
use crate::base::{Limit, Problem, Settings};
use crate::kafka::Offset;
use crate::text::Message;

/// A paste may list far more topics than a scenario can have. Those that no group reads are dropped later.
const MOST_TOPICS_READ: usize = 2000;
const MOST_FLAWS: usize = 10;

#[derive(Default)]
pub(super) struct Facts {
    pub topics: Vec<TopicFacts>,
    pub groups: Vec<GroupFacts>,
    pub clients: Vec<Client>,
    pub broker: Settings,
    /// Settings of a topic that came with no topic's name.
    pub any_topic: Settings,
    pub notes: Notes,
    pub flaws: Vec<Flaw>,
}

#[derive(Default)]
pub(super) struct TopicFacts {
    pub name: String,
    /// As far as the last that was mentioned.
    pub partitions: Vec<PartitionFacts>,
    /// Whether a paste has said how many there are.
    pub is_counted: bool,
    pub settings: Settings,
}

#[derive(Clone, Default)]
pub(super) struct PartitionFacts {
    pub start: Option<Offset>,
    pub end: Option<Offset>,
    /// From `kafka-get-offsets.sh`, where its command line is missing and so does not say which end they are.
    pub unlabelled: Vec<Offset>,
}

#[derive(Default)]
pub(super) struct GroupFacts {
    /// Empty if its table does not name it.
    pub name: String,
    pub topics: Vec<String>,
    pub commits: Vec<Commit>,
    /// The ids of its members. They are only counted, since an id often holds a host's name.
    pub members: Vec<String>,
    pub client: Option<Client>,
}

pub(super) struct Commit {
    pub topic: String,
    pub partition: usize,
    pub offset: Offset,
}

/// The settings of one application.
#[derive(Clone, Default)]
pub(super) struct Client {
    pub group: Option<String>,
    pub settings: Settings,
    /// Spring's `concurrency`.
    pub consumers: Option<usize>,
    /// Whether it has a `group.instance.id`.
    pub is_static: bool,
}

impl Facts {
    pub fn is_empty(&self) -> bool {
        let has_settings = self
            .broker
            .iter()
            .chain(self.any_topic.iter())
            .next()
            .is_some();
        self.topics.is_empty() && self.groups.is_empty() && self.clients.is_empty() && !has_settings
    }

    pub fn flaw(&mut self, place: &Place, text: Message) {
        if self.flaws.len() < MOST_FLAWS {
            self.flaws.push(Flaw {
                line: place.line,
                text: place.says(text),
            });
        }
    }

    /// The topic of this name, new or not.
    pub fn topic(&mut self, name: &str) -> Result<&mut TopicFacts, Problem> {
        let index = self.topics.iter().rposition(|topic| topic.name == name);
        let index = index.unwrap_or(self.topics.len());
        if index == MOST_TOPICS_READ {
            Limit::Topics.check(index, "")?;
        }
        if index == self.topics.len() {
            self.topics.push(TopicFacts {
                name: name.into(),
                ..TopicFacts::default()
            });
        }
        Ok(&mut self.topics[index])
    }

    /// Likewise.
    pub fn group(&mut self, name: &str) -> Result<&mut GroupFacts, Problem> {
        let index = self.groups.iter().position(|group| group.name == name);
        let index = index.unwrap_or(self.groups.len());
        Limit::Groups.check(index + 1, "")?;
        if index == self.groups.len() {
            self.groups.push(GroupFacts {
                name: name.into(),
                ..GroupFacts::default()
            });
        }
        Ok(&mut self.groups[index])
    }
}

impl TopicFacts {
    /// The partition of this number. Those before it are added too.
    pub fn partition(&mut self, number: usize) -> &mut PartitionFacts {
        // One more than the limit is enough to refuse the topic, if a group reads it.
        let number = number.min(Limit::Partitions.most() as usize);
        if self.partitions.len() <= number {
            self.partitions
                .resize(number + 1, PartitionFacts::default());
        }
        &mut self.partitions[number]
    }
}

impl GroupFacts {
    pub fn commit(&self, topic: &str, partition: usize) -> Option<Offset> {
        let mut commits = self.commits.iter();
        commits
            .rfind(|it| it.partition == partition && it.topic == topic)
            .map(|it| it.offset)
    }
}

/// An offset as a tool prints it, or as a person has copied it, with commas between thousands.
pub(super) fn offset(text: &str) -> Option<Offset> {
    let mut groups = text.split(',');
    let is_grouped = groups.next().is_some() && groups.all(|digits| digits.len() == 3);
    let offset = Offset(text.replace(',', "").parse().ok().filter(|_| is_grouped)?);
    (Offset(0)..=Offset::HIGHEST_FIRST)
        .contains(&offset)
        .then_some(offset)
}
