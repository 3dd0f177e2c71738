//! What `kafka-get-offsets.sh` prints. Its lines are the same for every `--time`.

use super::facts::{Facts, PartitionFacts, offset};
use super::recognize::offset_line;
use super::report::Place;
use crate::base::Problem;
use crate::kafka::Offset;
use crate::text::message;

/// Which offsets the tool was asked for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Asked {
    /// Its command line is not in the paste.
    #[default]
    Unknown,
    Earliest,
    Latest,
    /// Those at some time, which say nothing about the ends of a log.
    Other,
}

impl Asked {
    /// For this value of `--time`.
    pub fn at(time: Option<&str>) -> Self {
        match time {
            None | Some("-1" | "latest") => Self::Latest,
            Some("-2" | "earliest") => Self::Earliest,
            Some(_) => Self::Other,
        }
    }

    /// Takes in the line if it is the tool's, and says whether it was.
    pub fn read(self, line: &str, place: &Place, facts: &mut Facts) -> Result<bool, Problem> {
        let Some([topic, partition, text]) = offset_line(line) else {
            return Ok(false);
        };
        if self == Self::Other || text.is_empty() {
            facts.notes.ignore(message!("import-offsets-at-time"));
            return Ok(true);
        }
        let (Some(offset), Ok(number)) = (offset(text), partition.parse()) else {
            facts.flaw(place, message!("import-bad-offset"));
            return Ok(true);
        };
        let partition = facts.topic(topic)?.partition(number);
        match self {
            Self::Earliest => partition.start = Some(offset),
            Self::Latest => partition.end = partition.end.max(Some(offset)),
            Self::Unknown | Self::Other => partition.unlabelled.push(offset),
        }
        Ok(true)
    }
}

/// Decides which end of its log each offset is that came with no command line.
pub(super) fn label(facts: &mut Facts) {
    for topic in &mut facts.topics {
        // The tool prints one kind for all partitions, so an empty one among them decides nothing.
        let is_behind =
            |it: &PartitionFacts| it.unlabelled.iter().any(|&offset| Some(offset) < it.end);
        let are_starts = topic.partitions.iter().any(is_behind);
        for PartitionFacts {
            start,
            end,
            unlabelled,
        } in &mut topic.partitions
        {
            let lowest: Option<Offset> = unlabelled.iter().copied().min();
            let note = match unlabelled.len() {
                0 => continue,
                1 if !are_starts || start.is_some() => message!("import-offsets-are-ends"),
                1 => {
                    *start = lowest;
                    message!("import-offsets-are-starts")
                }
                _ => {
                    *start = start.or(lowest);
                    message!("import-offsets-are-both")
                }
            };
            *end = (*end).max(unlabelled.iter().copied().max());
            facts.notes.assume(note);
        }
    }
}
