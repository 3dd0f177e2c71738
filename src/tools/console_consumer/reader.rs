//! Where the console consumer begins, what it reads, and what it commits.

use super::formatter::Formatter;
use crate::base::{Limit, Problem};
use crate::kafka::config::ResetPolicy;
use crate::kafka::{KafkaError, Offset, TopicPartition};
use crate::script::{Tool, arguments};
use crate::tools::flags::Flags;
use crate::tools::hint::Hint;
use crate::tools::names::{check_topic_name, find_log, matching_topics};
use crate::tools::refusal::Refusal;
use crate::tools::terminal::Terminal;
use crate::world::World;

/// The settings by which the console consumer reads.
pub struct Reader<'a> {
    pub group: Option<&'a str>,
    pub policy: ResetPolicy,
    pub reads_committed: bool,
    /// It ends after this many records.
    pub most: i64,
}

/// A partition to read, and where its commit or `--offset` says to begin.
pub struct Start {
    pub partition: TopicPartition,
    pub offset: Option<Offset>,
}

/// How far one partition has been read.
pub struct Position {
    partition: TopicPartition,
    first: Offset,
    next: Offset,
}

impl Reader<'_> {
    /// The partitions that the flags choose. Creates the topic if need be.
    pub fn starts(
        &self,
        flags: &Flags<'_>,
        world: &mut World,
        terminal: &mut Terminal<'_>,
    ) -> Result<Vec<Start>, Refusal> {
        let default = if flags.has("from-beginning") {
            "earliest"
        } else {
            "latest"
        };
        let word = flags.value("offset").unwrap_or(default);
        let number = word.parse().ok().filter(|&offset| offset >= 0).map(Offset);
        let is_latest = word.eq_ignore_ascii_case("latest");
        if number.is_none() && !is_latest && !word.eq_ignore_ascii_case("earliest") {
            return Err(Refusal::usage(format!(
                "The provided offset value '{word}' is incorrect. Valid values are 'earliest', 'latest', or a non-negative long."
            )));
        }
        let topics = if let Some(name) = flags.value("topic") {
            check_topic_name(name)?;
            let id = terminal
                .noticing(|notices| world.ask_for_topic(name, notices))?
                .ok_or(Refusal::ours(Hint::NoAutoCreate))?;
            vec![world.broker().topic(id)]
        } else {
            let pattern = flags.value("include").unwrap_or_default();
            matching_topics(pattern, world.broker(), terminal)?
        };
        if let Some(partition) = flags.integer("partition")? {
            let log = find_log(world.broker(), &topics[0].name, partition)
                .ok_or(Refusal::ours(Hint::NoSuchPartition))?;
            let offset = match number {
                Some(offset) => offset,
                None if is_latest => log.visible_end(self.reads_committed),
                None => log.start(),
            };
            return Ok(vec![Start {
                partition: log.partition(),
                offset: Some(offset),
            }]);
        }
        let coordinator = &world.broker().coordinator;
        let group = self.group.and_then(|name| coordinator.find(name));
        let start = |partition| Start {
            partition,
            offset: group.and_then(|group| group.committed(partition)),
        };
        let partitions = topics.into_iter().flat_map(|topic| topic.partitions());
        Ok(partitions.map(start).collect())
    }

    /// Applies `auto.offset.reset` to the starts that are missing or out of range.
    pub fn positions(&self, starts: &[Start], world: &World) -> Result<Vec<Position>, KafkaError> {
        let undefined: Vec<TopicPartition> = starts
            .iter()
            .filter(|start| start.offset.is_none())
            .map(|start| start.partition)
            .collect();
        let mut positions = Vec::new();
        for &Start { partition, offset } in starts {
            let log = world.broker().log(partition);
            let first = match (offset, self.policy) {
                (Some(offset), _) if (log.start()..=log.end()).contains(&offset) => Some(offset),
                (_, ResetPolicy::Earliest) => Some(log.start()),
                (_, ResetPolicy::Latest) => Some(log.visible_end(self.reads_committed)),
                (_, ResetPolicy::ByDuration(length)) => log.offset_for_time(world.now() - length),
                (Some(offset), _) if undefined.is_empty() => {
                    return Err(KafkaError::OffsetOutOfRange(partition, offset));
                }
                _ => return Err(KafkaError::NoOffsetForPartition(undefined)),
            };
            if let Some(first) = first {
                positions.push(Position {
                    partition,
                    first,
                    next: first,
                });
            }
        }
        Ok(positions)
    }

    /// Prints the records, a partition at a time, moves the positions past them, and says how many.
    pub fn print(
        &self,
        positions: &mut [Position],
        formatter: &Formatter,
        world: &World,
        terminal: &mut Terminal<'_>,
    ) -> Result<i64, Problem> {
        let mut count = 0;
        let mut unfinished = String::new();
        for position in positions {
            let log = world.broker().log(position.partition);
            while position.next < log.visible_end(self.reads_committed) {
                let offset = position.next;
                let event = log.readable(offset, self.reads_committed, u32::MAX);
                // It stops at the first record that it does not print, so past any markers and gaps.
                if count >= self.most && event.is_some() {
                    break;
                }
                position.next = offset + 1;
                terminal.spend(1)?;
                let Some(event) = event else {
                    continue;
                };
                unfinished += &formatter.format(position.partition, offset, event, world);
                // A line is shown only when it is whole, and a separator need not end one.
                if formatter.ends_lines() {
                    terminal.write(&std::mem::take(&mut unfinished));
                }
                Limit::ToolBytes.check(unfinished.len(), Tool::ConsoleConsumer.script())?;
                count += 1;
            }
        }
        terminal.write(&unfinished);
        Ok(count)
    }

    /// Joins and leaves the group, if there is one, and commits these positions.
    pub fn close(&self, positions: &[Position], world: &mut World) -> Result<(), Problem> {
        let Some(name) = self.group else {
            return Ok(());
        };
        let id = world.register_group(&arguments::name(name)?)?;
        world.administer(|broker, journal| {
            let group = broker.coordinator.group_mut(id);
            group.pass_through(journal.now());
            if positions.is_empty() {
                return;
            }
            let mut offsets = Vec::new();
            let mut epochs = Vec::new();
            for &Position {
                partition,
                first,
                next,
            } in positions
            {
                // A client knows the leader's epoch from a record that it read, or from the commit that it began at.
                let old = group.commit(partition);
                let had_epoch = old.is_some_and(|old| old.offset == next && old.has_epoch);
                offsets.push((partition, next));
                epochs.push((partition, next > first || had_epoch));
            }
            group.alter_offsets(&offsets, journal);
            for (partition, has_epoch) in epochs {
                group.store_epoch(partition, has_epoch);
            }
        });
        Ok(())
    }
}
