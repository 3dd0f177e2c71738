//! The Replay dialog: what the user has chosen, and what would come of it.

use super::words::format::{counted, listed};
use super::words::guidance;
use super::words::problems::explain;
use crate::base::{Problem, Trouble, Wanted, literal};
use crate::kafka::{GroupId, Offset, TopicPartition};
use crate::run::replay::{self, Plan, Row};
use crate::tools::consumer_groups::Scenario;
use crate::world::{Command, World};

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
    /// Each with its name, and the label of its value.
    pub const ALL: [(Self, &str, &str); 7] = [
        (Self::Earliest, "Earliest", ""),
        (Self::Time, "Time", "The first record at or after (UTC)"),
        (Self::Duration, "Duration", "Go back by"),
        (Self::Offset, "Offset", "The next offset to read"),
        (Self::Shift, "Shift", "Move the commit by"),
        (Self::PerPartition, "Per partition", ""),
        (Self::Latest, "Latest", ""),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub partition: TopicPartition,
    pub is_chosen: bool,
    /// Its own offset, as typed.
    pub offset: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayForm {
    pub group: GroupId,
    pub mode: Mode,
    /// By mode, as typed.
    pub values: [String; Mode::ALL.len()],
    pub targets: Vec<Target>,
    pub start_again: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PreviewRow {
    pub name: String,
    pub log: String,
    pub before: String,
    pub after: String,
    pub outcome: String,
    pub reads_again: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// One for each target.
    pub rows: Vec<PreviewRow>,
    /// What has to happen before Kafka will accept the reset.
    pub first: Option<String>,
    /// Who would be started afterwards.
    pub consumers: Option<String>,
    /// Kafka's warnings, or what is wrong with the choices.
    pub warnings: Vec<String>,
    pub commands: String,
    /// None if there is nothing that could be run.
    pub lines: Option<String>,
}

impl ReplayForm {
    pub fn blank(group: GroupId, world: &World) -> Self {
        let topics = world
            .app(group)
            .into_iter()
            .flat_map(|app| app.deployment.topics.iter());
        let logs: Vec<_> = topics
            .flat_map(|&topic| &world.broker().topic(topic).logs)
            .collect();
        let middle = logs
            .iter()
            .find(|log| log.start() < log.end())
            .map(|log| log.record(log.start() + (log.end() - log.start()) / 2));
        let time = literal::print_datetime(middle.map_or(world.now(), |record| record.timestamp));
        let target = |log: &&crate::kafka::log::Log| Target {
            partition: log.partition(),
            is_chosen: true,
            offset: log.start().to_string(),
        };
        let values = ["", &time, "1h", "0", "-2", "", ""].map(String::from);
        Self {
            group,
            mode: Mode::Earliest,
            values,
            targets: logs.iter().map(target).collect(),
            start_again: true,
        }
    }

    pub fn aimed_at(mut self, partition: TopicPartition, offset: Offset) -> Self {
        (self.mode, self.values[Mode::Offset as usize]) = (Mode::Offset, offset.to_string());
        self.targets
            .iter_mut()
            .for_each(|target| target.is_chosen = target.partition == partition);
        self
    }

    fn scenario(&self, target: &Target) -> Result<Scenario, Problem> {
        let text = if self.mode == Mode::PerPartition {
            &target.offset
        } else {
            &self.values[self.mode as usize]
        }
        .trim();
        let number = || {
            text.parse()
                .map_err(|_| Problem::invalid(text, Wanted::WholeNumber))
        };
        // A browser's time field leaves out seconds that are zero.
        let instant = || {
            literal::instant(&format!("{text}Z"))
                .or_else(|| literal::instant(&format!("{text}:00Z")))
        };
        Ok(match self.mode {
            Mode::Earliest => Scenario::Earliest,
            Mode::Latest => Scenario::Latest,
            Mode::Time => Scenario::Datetime(
                instant().ok_or_else(|| Problem::invalid(text, Wanted::Instant))?,
            ),
            Mode::Duration => Scenario::Duration(
                literal::duration(text).ok_or_else(|| Problem::invalid(text, Wanted::Duration))?,
            ),
            Mode::Shift => Scenario::ShiftBy(number()?),
            Mode::Offset | Mode::PerPartition => Scenario::Offset(number()?),
        })
    }

    pub fn chosen(&self) -> Result<Vec<(TopicPartition, Scenario)>, Problem> {
        let chosen = self.targets.iter().filter(|target| target.is_chosen);
        chosen
            .map(|target| Ok((target.partition, self.scenario(target)?)))
            .collect()
    }

    pub fn preview(&self, world: &World) -> Preview {
        let targets = self.chosen();
        let (plan, problem) =
            match replay::plan(world, self.group, targets.as_deref().unwrap_or_default()) {
                Ok(plan) => (Some(plan), targets.err()),
                Err(problem) => (None, Some(problem)),
            };
        let mut preview = plan
            .map(|plan| self.describe(&plan, world))
            .unwrap_or_default();
        preview.warnings.extend(match problem {
            Some(Problem {
                trouble: Trouble::Invalid(Wanted::Instant),
                ..
            }) => Some(guidance::NO_TIME.into()),
            Some(problem) => {
                Some(explain(&problem)).map(|(message, fix)| format!("{message}. {fix}"))
            }
            None => preview
                .lines
                .is_none()
                .then(|| guidance::NO_PARTITION_TICKED.into()),
        });
        preview
    }

    fn describe(&self, plan: &Plan, world: &World) -> Preview {
        let names = |commands: &[Command]| {
            let name = |command: &Command| match command {
                Command::Stop(name) | Command::Start { name, .. } => Some(name.clone()),
                _ => None,
            };
            Some(listed(commands.iter().filter_map(name))).filter(|names| !names.is_empty())
        };
        let first = (!plan.stop.is_empty()).then(|| {
            let step = names(&plan.stop).map_or(
                "waits for the dead member's session to run out".into(),
                |names| format!("stops {names}, letting any batch in hand finish"),
            );
            format!("Kafka resets only a group with no members, so this first {step}.")
        });
        Preview {
            rows: plan
                .rows
                .iter()
                .map(|row| preview_row(row, self.group, world))
                .collect(),
            first,
            consumers: names(&plan.start),
            warnings: plan.remarks.clone(),
            commands: plan
                .resets
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join("\n"),
            lines: (!plan.resets.is_empty()).then(|| plan.lines(self.start_again)),
        }
    }
}

fn preview_row(row: &Row, group: GroupId, world: &World) -> PreviewRow {
    let offset = |offset: Option<Offset>| offset.map_or("none".into(), |offset| offset.to_string());
    let moved = row
        .after
        .zip(row.before)
        .map(|(after, before)| after - before.max(row.log_start));
    let outcome = match (moved, row.after) {
        _ if row.before == row.after => "no change".into(),
        (Some(back), _) if back < 0 => format!("reads {} again", counted(-back, "record")),
        (Some(skipped @ 1..), _) => format!("skips {}", counted(skipped, "record")),
        (_, after) => format!(
            "reads {}",
            counted(row.log_end - after.unwrap_or(row.log_end), "record")
        ),
    };
    PreviewRow {
        name: world.broker().name(row.partition),
        log: format!("{}\u{a0}to\u{a0}{}", row.log_start, row.log_end),
        before: match world
            .broker()
            .coordinator
            .group(group)
            .committed(row.partition)
        {
            now if now == row.before => offset(now),
            now => format!("{} now, {} once stopped", offset(now), offset(row.before)),
        },
        after: offset(row.after),
        outcome,
        reads_again: moved.is_some_and(|moved| moved < 0),
    }
}
