//! What the user has chosen in the Replay dialog.

use crate::base::{Millis, Problem, Time, Wanted, literal};
use crate::kafka::log::Log;
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::run::replay;
use crate::script::Scenario;
use crate::text::{Message, message};
use crate::view::words::format::{day, day_number};
use crate::world::World;

/// A way to say where the offsets should go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Earliest,
    Time,
    Duration,
    Offset,
    Shift,
    PerPartition,
    Latest,
}

impl Mode {
    pub const ALL: [Self; 7] = [
        Self::Earliest,
        Self::Time,
        Self::Duration,
        Self::Offset,
        Self::Shift,
        Self::PerPartition,
        Self::Latest,
    ];

    pub fn name(self) -> Message {
        match self {
            Self::Earliest => message!("replay-mode-earliest"),
            Self::Time => message!("replay-mode-time"),
            Self::Duration => message!("replay-mode-duration"),
            Self::Offset => message!("replay-mode-offset"),
            Self::Shift => message!("replay-mode-shift"),
            Self::PerPartition => message!("replay-mode-per-partition"),
            Self::Latest => message!("replay-mode-latest"),
        }
    }

    /// The label of the field for its value. Empty if it has none.
    pub fn value_label(self) -> Message {
        match self {
            Self::Time => message!("replay-value-time"),
            Self::Duration => message!("replay-value-duration"),
            Self::Offset => message!("replay-value-offset"),
            Self::Shift => message!("replay-value-shift"),
            Self::Earliest | Self::PerPartition | Self::Latest => Message::default(),
        }
    }
}

/// A partition whose offset could be reset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub partition: TopicPartition,
    pub is_chosen: bool,
    /// Its own offset, as typed.
    pub offset: String,
}

/// The state of the dialog's controls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayForm {
    pub group: GroupId,
    pub mode: Mode,
    /// By mode, as typed.
    pub values: [String; Mode::ALL.len()],
    pub targets: Vec<Target>,
    pub start_again: bool,
}

impl ReplayForm {
    /// The form as it opens: every partition that the group reads, to the earliest offset.
    pub fn blank(group: GroupId, world: &World) -> Self {
        let logs = replay::logs(world, group);
        let value = |mode| match mode {
            Mode::Time => literal::print_datetime(middle_time(&logs).unwrap_or(world.now())),
            Mode::Duration => "1h".into(),
            Mode::Offset => "0".into(),
            Mode::Shift => "-2".into(),
            Mode::Earliest | Mode::PerPartition | Mode::Latest => String::new(),
        };
        let target = |log: &&Log| Target {
            partition: log.partition(),
            is_chosen: true,
            offset: log.start().to_string(),
        };
        Self {
            group,
            mode: Mode::Earliest,
            values: Mode::ALL.map(value),
            targets: logs.iter().map(target).collect(),
            start_again: true,
        }
    }

    /// The form, set to read one partition again from this offset.
    pub fn aimed_at(mut self, partition: TopicPartition, offset: Offset) -> Self {
        self.mode = Mode::Offset;
        self.values[Mode::Offset as usize] = offset.to_string();
        for target in &mut self.targets {
            target.is_chosen = target.partition == partition;
        }
        self
    }

    /// The chosen time on each day of the run, with that day as the clock names it. The chosen day is always among them.
    pub fn days(&self, world: &World) -> Vec<(String, Message)> {
        const MOST_DAYS: i64 = 400;
        let typed = &self.values[Mode::Time as usize];
        let Some(chosen) = instant(typed) else {
            return Vec::new();
        };
        let own = day_number(chosen, world);
        let today = day_number(world.now(), world);
        let mut numbers = Vec::from_iter((today - MOST_DAYS).max(1)..=today);
        if !numbers.contains(&own) {
            numbers.push(own);
        }
        let option = |number: i64| {
            let time = chosen + Millis((number - own) * Millis::DAY.0);
            let value = if number == own {
                typed.clone()
            } else {
                literal::print_datetime(time)
            };
            (value, day(time, world))
        };
        numbers.into_iter().map(option).collect()
    }

    /// Each ticked partition, with where its offset should go.
    pub fn chosen(&self) -> Result<Vec<(TopicPartition, Scenario)>, Problem> {
        let chosen = self.targets.iter().filter(|target| target.is_chosen);
        chosen
            .map(|target| Ok((target.partition, self.scenario(target)?)))
            .collect()
    }

    fn scenario(&self, target: &Target) -> Result<Scenario, Problem> {
        let text = if self.mode == Mode::PerPartition {
            target.offset.trim()
        } else {
            self.values[self.mode as usize].trim()
        };
        let invalid = |wanted| Problem::invalid(text, wanted);
        let number = || text.parse().map_err(|_| invalid(Wanted::WholeNumber));
        match self.mode {
            Mode::Earliest => Ok(Scenario::Earliest),
            Mode::Latest => Ok(Scenario::Latest),
            Mode::Time => instant(text)
                .map(Scenario::Datetime)
                .ok_or_else(|| invalid(Wanted::Instant)),
            Mode::Duration => literal::duration(text)
                .map(Scenario::Duration)
                .ok_or_else(|| invalid(Wanted::Duration)),
            Mode::Shift => number().map(Scenario::ShiftBy),
            Mode::Offset | Mode::PerPartition => number().map(Scenario::Offset),
        }
    }
}

/// The timestamp of the record in the middle of the first log that has any.
fn middle_time(logs: &[&Log]) -> Option<Time> {
    let log = logs.iter().find(|log| log.start() < log.end())?;
    let middle = log.start() + (log.end() - log.start()) / 2;
    Some(log.record(middle).timestamp)
}

/// Reads a browser's time field, which leaves out seconds that are zero.
fn instant(text: &str) -> Option<Time> {
    literal::instant(&format!("{text}Z")).or_else(|| literal::instant(&format!("{text}:00Z")))
}
