//! How partitions are shared out: by a group's leader or, under `group.protocol=consumer`, by the broker.

mod sticky;

use super::{TopicId, TopicPartition};
use crate::base::{Wanted, listed_enum};

listed_enum! {
    /// A way of sharing partitions out among a group's members.
    pub enum Assignor {
        Range,
        RoundRobin,
        Sticky,
        CooperativeSticky,
        /// The broker's default.
        Uniform,
        /// As `RoundRobin`, under a name that no other client knows.
        KafkaJsRoundRobin,
    }
}

/// What an assignor knows of one member.
#[derive(Clone, Copy, Debug)]
pub struct Subscription<'a> {
    pub topics: &'a [TopicId],
    /// What it had before.
    pub previous: &'a [TopicPartition],
}

/// Each member's partitions.
type Shares = Vec<Vec<TopicPartition>>;

impl Assignor {
    pub fn name(self) -> &'static str {
        match self {
            Self::Range => "range",
            Self::RoundRobin => "roundrobin",
            Self::Sticky => "sticky",
            Self::CooperativeSticky => "cooperative-sticky",
            Self::Uniform => "uniform",
            Self::KafkaJsRoundRobin => "RoundRobinAssigner",
        }
    }

    /// Its Java class, without the package.
    fn class_name(self) -> &'static str {
        match self {
            Self::Range => "RangeAssignor",
            Self::RoundRobin | Self::KafkaJsRoundRobin => "RoundRobinAssignor",
            Self::Sticky => "StickyAssignor",
            Self::CooperativeSticky => "CooperativeStickyAssignor",
            Self::Uniform => "UniformAssignor",
        }
    }

    /// Its Java class, with the package.
    pub fn class(self) -> String {
        format!("org.apache.kafka.clients.consumer.{}", self.class_name())
    }

    /// By its name or its Java class.
    pub(super) fn named(text: &str) -> Option<Self> {
        let text = text
            .trim()
            .trim_start_matches("org.apache.kafka.clients.consumer.");
        let text = if text.eq_ignore_ascii_case("round-robin") {
            "roundrobin"
        } else {
            text
        };
        Self::ALL.into_iter().find(|assignor| {
            assignor.name().eq_ignore_ascii_case(text)
                || assignor.class_name().eq_ignore_ascii_case(text)
        })
    }

    /// Checks a `partition.assignment.strategy`.
    pub(super) fn check_list(text: &str) -> Result<String, Wanted> {
        let name = |word| {
            Self::named(word)
                .filter(|assignor| !matches!(assignor, Self::Uniform | Self::KafkaJsRoundRobin))
                .map(Self::name)
        };
        let names: Option<Vec<&str>> = text.split(',').map(name).collect();
        names.map(|names| names.join(",")).ok_or(Wanted::OneOf(&[
            "range",
            "roundrobin",
            "sticky",
            "cooperative-sticky",
        ]))
    }

    /// `members` come in the order of their ids, and `topics`, with their partition counts, in that of their names.
    pub fn assign(self, members: &[Subscription<'_>], topics: &[(TopicId, u16)]) -> Shares {
        let is_read = |at: &TopicPartition| {
            members
                .iter()
                .any(|member| member.topics.contains(&at.topic))
        };
        let all = topics.iter().flat_map(|&(topic, count)| {
            (0..count).map(move |partition| TopicPartition { topic, partition })
        });
        let partitions: Vec<TopicPartition> = all.filter(is_read).collect();
        match self {
            Self::Range => range(members, &partitions),
            Self::RoundRobin | Self::KafkaJsRoundRobin => round_robin(members, &partitions),
            Self::Sticky | Self::CooperativeSticky => {
                sticky::assign(members, &partitions, sticky::Fill::Deal)
            }
            Self::Uniform => sticky::assign(members, &partitions, sticky::Fill::Runs),
        }
    }
}

/// Gives each reader of a topic one run of its partitions. The first readers get the extras.
fn range(members: &[Subscription<'_>], partitions: &[TopicPartition]) -> Shares {
    let mut shares = vec![Vec::new(); members.len()];
    for own in partitions.chunk_by(|a, b| a.topic == b.topic) {
        let readers: Vec<usize> = (0..members.len())
            .filter(|&at| members[at].topics.contains(&own[0].topic))
            .collect();
        let mut unassigned = own.iter();
        for (rank, &member) in readers.iter().enumerate() {
            let each = own.len() / readers.len();
            let extras = own.len() % readers.len();
            shares[member].extend(unassigned.by_ref().take(each + usize::from(rank < extras)));
        }
    }
    shares
}

/// Deals the partitions out one at a time, passing over members that do not read the topic.
fn round_robin(members: &[Subscription<'_>], partitions: &[TopicPartition]) -> Shares {
    let mut shares = vec![Vec::new(); members.len()];
    let mut circle = (0..members.len()).cycle();
    for &partition in partitions {
        if let Some(member) = circle.find(|&at| members[at].topics.contains(&partition.topic)) {
            shares[member].push(partition);
        }
    }
    shares
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: TopicId = TopicId(0);
    const B: TopicId = TopicId(1);

    /// Partitions are written as ten times the topic, plus the number.
    fn shares(
        assignor: Assignor,
        members: &[(&[TopicId], &[u16])],
        topics: &[(TopicId, u16)],
    ) -> Vec<Vec<u16>> {
        let partition = |number: &u16| TopicPartition {
            topic: TopicId(number / 10),
            partition: number % 10,
        };
        let previous: Vec<Vec<_>> = members
            .iter()
            .map(|(_, had)| had.iter().map(partition).collect())
            .collect();
        let members: Vec<_> = members
            .iter()
            .zip(&previous)
            .map(|(&(topics, _), previous)| Subscription { topics, previous })
            .collect();
        let numbers = |share: &Vec<TopicPartition>| {
            share
                .iter()
                .map(|at| at.topic.0 * 10 + at.partition)
                .collect()
        };
        assignor
            .assign(&members, topics)
            .iter()
            .map(numbers)
            .collect()
    }

    #[test]
    fn range_gives_the_first_members_every_topics_extras() {
        let members: [(&[TopicId], &[u16]); 3] = [(&[A, B], &[]), (&[A, B], &[]), (&[B], &[])];
        assert_eq!(
            shares(Assignor::Range, &members, &[(A, 5), (B, 2)]),
            [vec![0, 1, 2, 10], vec![3, 4, 11], vec![]]
        );
        assert_eq!(
            shares(Assignor::RoundRobin, &members, &[(A, 5), (B, 2)]),
            [vec![0, 2, 4], vec![1, 3, 10], vec![11]]
        );
    }

    #[test]
    fn sticky_moves_only_what_balance_needs() {
        let members: [(&[TopicId], &[u16]); 3] =
            [(&[A], &[0, 2, 4]), (&[A], &[1, 3, 5]), (&[A], &[])];
        assert_eq!(
            shares(Assignor::Sticky, &members, &[(A, 6)]),
            [vec![0, 2], vec![1, 3], vec![4, 5]]
        );
        let fresh: [(&[TopicId], &[u16]); 2] = [(&[A], &[]), (&[A], &[])];
        assert_eq!(
            shares(Assignor::Sticky, &fresh, &[(A, 5)]),
            [vec![0, 2, 4], vec![1, 3]]
        );
        assert_eq!(
            shares(Assignor::Uniform, &fresh, &[(A, 5)]),
            [vec![0, 1, 2], vec![3, 4]]
        );
        let unequal: [(&[TopicId], &[u16]); 2] = [(&[A, B], &[0, 1, 10, 11]), (&[B], &[])];
        assert_eq!(
            shares(Assignor::Sticky, &unequal, &[(A, 2), (B, 2)]),
            [vec![0, 1], vec![11, 10]]
        );
    }
}
