//! The table of `kafka-consumer-groups.sh --describe`, in each layout that it has had since Kafka 0.8.

use super::facts::{Commit, Facts, offset};
use super::report::Place;
use crate::base::{Limit, Problem};
use crate::kafka::{Offset, Topic};
use crate::script::arguments::name;
use crate::text::message;

/// Which of a row's words is which.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    /// None from Kafka 0.10.2 to 2.2.
    group: Option<usize>,
    topic: usize,
    partition: usize,
    committed: usize,
    end: usize,
    lag: usize,
    member: Option<usize>,
}

/// What one row says.
struct Row {
    group: Option<String>,
    topic: String,
    partition: usize,
    committed: Option<Offset>,
    end: Option<Offset>,
    lag: Option<i64>,
    member: Option<String>,
}

/// Kafka 0.9 put commas between its columns, and a wiki puts bars.
fn words(line: &str) -> Vec<&str> {
    let words = line.split(|c: char| c.is_whitespace() || c == '|');
    words
        .map(|word| word.trim_end_matches(','))
        .filter(|word| !word.is_empty())
        .collect()
}

fn is_absent(word: &str) -> bool {
    matches!(word, "-" | "–" | "—" | "unknown" | "none" | "-1")
}

/// What `read` makes of a word: `Some(None)` if the word says that there is no value, and None if it is wrong.
fn optional<T>(word: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if is_absent(word) {
        Some(None)
    } else {
        read(word).map(Some)
    }
}

impl Columns {
    /// For rows whose header `grep` has dropped.
    pub const PRESENT: Self = Self {
        group: Some(0),
        topic: 1,
        partition: 2,
        committed: 3,
        end: 4,
        lag: 5,
        member: Some(6),
    };

    /// None if the line is not this table's header.
    pub fn of_header(line: &str) -> Option<Self> {
        let joined = line
            .to_uppercase()
            .replace("CURRENT OFFSET", "CURRENT-OFFSET")
            .replace("LOG END OFFSET", "LOG-END-OFFSET");
        let words = words(&joined);
        let find = |names: &[&str]| words.iter().position(|word| names.contains(word));
        let columns = Self {
            group: find(&["GROUP"]),
            topic: find(&["TOPIC"])?,
            partition: find(&["PARTITION", "PID"])?,
            committed: find(&["CURRENT-OFFSET", "OFFSET"])?,
            end: find(&["LOG-END-OFFSET", "LOGSIZE"])?,
            lag: find(&["LAG"])?,
            member: find(&["CONSUMER-ID", "OWNER"]),
        };
        (columns.topic <= 1).then_some(columns)
    }

    fn row(self, words: &[&str]) -> Option<Row> {
        // A group's name may have spaces in it.
        const MOST_SPACES: usize = 4;
        let most = if self.group == Some(0) {
            MOST_SPACES
        } else {
            0
        };
        (0..=most).find_map(|spaces| {
            let word = |column: usize| words.get(column + spaces).copied();
            let group = match self.group {
                Some(column) => Some(name(&words.get(column..=column + spaces)?.join(" ")).ok()?),
                None => None,
            };
            let row = Row {
                group,
                topic: word(self.topic)
                    .filter(|topic| *topic != "-" && Topic::is_legal_name(topic))?
                    .into(),
                partition: word(self.partition)?.parse().ok()?,
                committed: optional(word(self.committed)?, offset)?,
                end: optional(word(self.end)?, offset)?,
                lag: optional(word(self.lag)?, |text| text.replace(',', "").parse().ok())?,
                member: self
                    .member
                    .and_then(word)
                    .filter(|id| !is_absent(id))
                    .map(String::from),
            };
            // Only a row whose figures agree shows that its words are in their places.
            (spaces == 0 || row.adds_up()).then_some(row)
        })
    }

    /// Whether the line is a row that has no partition, for a member that has none.
    fn is_idle_member(self, words: &[&str]) -> bool {
        [self.topic, self.partition, self.lag]
            .iter()
            .all(|&column| words.get(column) == Some(&"-"))
    }

    /// Takes in the line if it is a row, and says whether it was. `named` is the group that the command named.
    pub fn read(
        self,
        line: &str,
        has_header: bool,
        named: &str,
        place: &Place,
        facts: &mut Facts,
    ) -> Result<bool, Problem> {
        let words = words(line);
        let Some(row) = self.row(&words).filter(|row| has_header || row.adds_up()) else {
            let has_number = |column: usize| {
                words
                    .get(column)
                    .is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()))
            };
            let has_topic = words
                .get(self.topic)
                .is_some_and(|word| Topic::is_legal_name(word));
            let is_damaged = has_header
                && has_topic
                && (has_number(self.partition)
                    || (has_number(self.committed) && has_number(self.end)));
            if is_damaged {
                facts.flaw(place, message!("import-bad-row"));
            }
            return Ok(is_damaged || (has_header && self.is_idle_member(&words)));
        };
        if row.lag.is_some() && !row.adds_up() {
            facts.notes.assume(message!("import-lag-differs"));
        }
        Limit::Partitions.check(row.partition.saturating_add(1), "")?;
        let partition = facts.topic(&row.topic)?.partition(row.partition);
        partition.end = partition.end.max(row.end);
        let group = facts.group(row.group.as_deref().unwrap_or(named))?;
        if !group.topics.contains(&row.topic) {
            group.topics.push(row.topic.clone());
            Limit::Topics.check(group.topics.len(), "")?;
        }
        let has_room = group.members.len() <= Limit::Consumers.most() as usize;
        group.members.extend(
            row.member
                .filter(|id| has_room && !group.members.contains(id)),
        );
        if let Some(offset) = row.committed {
            let was_known = group
                .commit(&row.topic, row.partition)
                .is_some_and(|known| known != offset);
            group
                .commits
                .retain(|it| it.partition != row.partition || it.topic != row.topic);
            group.commits.push(Commit {
                topic: row.topic,
                partition: row.partition,
                offset,
            });
            if was_known {
                facts.notes.assume(message!("import-later-row"));
            }
        }
        Ok(true)
    }
}

impl Row {
    fn adds_up(&self) -> bool {
        match (self.committed, self.end) {
            (Some(committed), Some(end)) => self.lag == Some(end - committed),
            (None, end) => end.is_some() && self.lag.is_none(),
            (Some(_), None) => false,
        }
    }
}
