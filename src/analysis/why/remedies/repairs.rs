//! What an operator can do now, and the lines that do it.

use super::advice::Measure;
use super::recovery::starts;
use super::{Case, groups_concerned};
use crate::analysis::draft::Draft;
use crate::analysis::incident::Revision;
use crate::analysis::why::harm::is_never_read;
use crate::analysis::why::reason::{Reason, Stall};
use crate::analysis::why::subject::Subject;
use crate::app::ledger::{Entry, Fate};
use crate::app::{Application, Process, Repair};
use crate::kafka::log::Log;
use crate::kafka::{Offset, TopicPartition};
use crate::run::{replay, restart};
use crate::script::{Instruction, Scenario};
use crate::world::{Command, World};

/// One way to repair a harm. Each ends with time for it to work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Wait,
    /// For a group with no consumer that is up.
    Start,
    /// Only to deploy changes.
    Restart,
    AddConsumer,
    CommitTransactions,
    /// Ends the pause of each consumer.
    Unpause,
    /// Resets each partition to its first event that has not had its effect.
    Resume,
    /// Resets to the earliest offset.
    Replay,
    /// As `Replay`, into an empty database.
    Rebuild,
    Redrive,
    Backfill,
    Reload,
}

impl Action {
    pub(super) fn needs_outside_data(self) -> bool {
        matches!(self, Self::Backfill | Self::Reload)
    }

    /// What the action becomes when changes are deployed with it. None if it takes none.
    pub(super) fn with_deploy(self) -> Option<Self> {
        match self {
            Self::Wait => Some(Self::Restart),
            Self::AddConsumer | Self::CommitTransactions | Self::Unpause => None,
            _ => Some(self),
        }
    }
}

/// The actions that might repair the harm, the simplest first.
pub(super) fn possible_actions(case: &Case<'_>) -> Vec<Action> {
    let world = case.world();
    let Some(app) = case.harm.app(world) else {
        return Vec::new();
    };
    let is_up = world.is_up(app.group);
    let is_row = matches!(case.harm.subject(world), Some(Subject::Row(..)));
    let wait = if is_up { Action::Wait } else { Action::Start };
    match case.harm.reason {
        Reason::Pending(Stall::OpenTransaction) => vec![wait, Action::CommitTransactions],
        Reason::Pending(Stall::Unassigned | Stall::Frozen) => vec![wait, Action::AddConsumer],
        Reason::Pending(
            Stall::Working
            | Stall::Rebalancing
            | Stall::Delayed
            | Stall::BackingOff
            | Stall::NoRelay,
        ) => vec![wait],
        Reason::Pending(Stall::Paused) => vec![Action::Unpause],
        Reason::Pending(Stall::CaughtUp) if !is_row => vec![Action::Resume, Action::Backfill],
        Reason::Pending(_) => vec![wait, Action::Resume],
        _ if is_row && app.ledger.tally().of(Fate::Pending) > 0 => {
            vec![wait, Action::Resume, Action::Rebuild, Action::Reload]
        }
        _ if is_row => vec![
            Action::Resume,
            Action::Replay,
            Action::Rebuild,
            Action::Reload,
        ],
        Reason::DeadLettered => vec![Action::Redrive, Action::Backfill],
        Reason::Lost(_) | Reason::Compacted => vec![Action::Resume, Action::Backfill],
        Reason::Duplicated(_) | Reason::Phantom if app.has_table() => vec![Action::Rebuild],
        _ => Vec::new(),
    }
}

/// A repair's first lines, not yet run. None if it makes no sense in this world.
pub(super) fn begin(measure: &Measure, action: Action, case: &Case<'_>) -> Option<Draft> {
    let revision = Revision::of(measure.changes.clone());
    let mut repair = Repairing {
        draft: Draft::of_world(case.world().clone()),
        world: case.world().clone(),
    };
    for command in revision.deploy(case.world()) {
        repair.command(command)?;
    }
    let app = case.harm.app(case.world())?;
    let moves_offsets = matches!(action, Action::Resume | Action::Replay | Action::Rebuild);
    let mut restarts = Vec::new();
    for other in groups_concerned(case.harm, case.world()) {
        let name = Some(case.world().group_name(other.group));
        let is_changed = measure.changes.iter().any(|change| change.group() == name);
        if is_changed || (moves_offsets && other.group == app.group) {
            restarts.extend(repair.stop(other)?);
        }
    }
    repair.act(action, app, case)?;
    for start in restarts {
        repair.command(revision.revised(start, &repair.world))?;
    }
    for start in starts(app, &repair.world) {
        repair.command(revision.revised(start, &repair.world))?;
    }
    Some(repair.draft)
}

/// A repair's lines so far, and the world that they will lead to.
struct Repairing {
    draft: Draft,
    world: World,
}

impl Repairing {
    fn command(&mut self, command: Command) -> Option<()> {
        self.world.perform(&command).ok()?;
        self.draft.command(command);
        Some(())
    }

    /// Stops a group's consumers, and returns the lines that start them again.
    fn stop(&mut self, app: &Application) -> Option<Vec<Command>> {
        let processes = self.world.processes().iter();
        let up: Vec<&Process> = processes
            .filter(|process| process.client_in(app.group).is_some())
            .collect();
        let restarts = up.iter().map(|&process| restart::start(process)).collect();
        let (commands, stopped) = restart::stop(&self.world, &up, |_| true).ok()?;
        for command in commands {
            self.draft.command(command);
        }
        self.world = stopped;
        Some(restarts)
    }

    fn act(&mut self, action: Action, app: &Application, case: &Case<'_>) -> Option<()> {
        let repair = |repair| Command::Repair {
            group: case.world().group_name(app.group).into(),
            repair,
        };
        let is_missing = missing_events(case);
        match action {
            Action::Wait | Action::Start | Action::Restart | Action::Reload => Some(()),
            Action::Unpause => {
                let mut paused = case.world().consumers_of(app.group).filter(|it| {
                    it.running()
                        .is_some_and(|running| running.client.has_paused())
                });
                paused
                    .try_for_each(|process| self.command(Command::Resume(process.name.to_string())))
            }
            Action::AddConsumer => self.command(restart::start_new(app.group, &self.world)),
            Action::CommitTransactions => {
                let id = self.world.open_transactions().next()?.into();
                self.command(Command::EndTransaction { id, commits: true })?;
                self.act(action, app, case).or(Some(()))
            }
            Action::Resume => self.reset(app, &|log, app| {
                let is_wanted = |entry: &Entry| entry.has(Fate::Pending) || is_missing(entry);
                Scenario::Offset(first_with(log, app, &is_wanted).0)
            }),
            Action::Replay => self.reset(app, &|_, _| Scenario::Earliest),
            Action::Rebuild => {
                self.reset(app, &|_, _| Scenario::Earliest)?;
                self.command(repair(Repair::Wipe))
            }
            Action::Redrive => {
                let mut own = case.world().consumers_of(app.group);
                let from = own.find_map(|process| process.deployment.dead_letter_topic());
                let to = self.world.broker().topic(*app.deployment.topics.first()?);
                self.command(Command::Redrive {
                    from: from.or(app.deployment.dead_letter_topic())?,
                    to: to.name.to_string(),
                })
            }
            Action::Backfill => {
                let events = app.ledger.events(is_missing);
                (!events.is_empty()).then_some(())?;
                self.command(repair(Repair::Backfill(events)))
            }
        }
    }

    /// Resets each of the group's partitions, once the broker has let go of its members.
    fn reset(
        &mut self,
        app: &Application,
        target: &dyn Fn(&Log, &Application) -> Scenario,
    ) -> Option<()> {
        let world = &self.world;
        let present = world.app(app.group)?;
        let topics = app.deployment.topics.iter();
        let logs = topics.flat_map(|&topic| &world.broker().topic(topic).logs);
        let targets: Vec<(TopicPartition, Scenario)> = logs
            .map(|log| (log.partition(), target(log, present)))
            .collect();
        let plan = replay::plan(world, app.group, &targets).ok()?;
        for command in plan.stop {
            self.command(command)?;
        }
        for reset in plan.resets {
            self.draft.write(Instruction::Tool(reset));
        }
        Some(())
    }
}

/// Tells the events that a repair should bring to the handler: those that are missing as the subject is.
fn missing_events(case: &Case<'_>) -> fn(&Entry) -> bool {
    let world = case.world();
    let entry = match case.harm.subject(world) {
        Some(Subject::Event(group, event)) => {
            world.app(group).and_then(|app| app.ledger.entry(event))
        }
        _ => None,
    };
    match entry {
        _ if case.harm.is_delay() => |_| false,
        Some(entry) if entry.has(Fate::DeadLettered) => |entry| entry.has(Fate::DeadLettered),
        Some(entry) if entry.has(Fate::Compacted) => |entry| entry.has(Fate::Compacted),
        Some(entry) if !is_never_read(entry) => Entry::is_harmed,
        _ => |entry| entry.has(Fate::Lost),
    }
}

/// The first offset whose event is `wanted`, or else the log end.
fn first_with(log: &Log, app: &Application, wanted: &dyn Fn(&Entry) -> bool) -> Offset {
    let mut offsets = (log.start().0..log.end().0).map(Offset);
    let is_wanted = |&offset: &Offset| {
        let event = log.readable(offset, false, u32::MAX);
        event
            .and_then(|event| app.ledger.entry(event))
            .is_some_and(wanted)
    };
    offsets.find(is_wanted).unwrap_or(log.end())
}
