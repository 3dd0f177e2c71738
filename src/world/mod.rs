//! One broker, its applications and a clock, as a single cloneable value: commands in, happenings out.

mod admin;
mod agenda;
mod amounts;
mod command;
mod consumers;
mod declare;
mod faults;
mod firing;
mod hold_ups;
mod idle;
mod invariants;
mod ledgers;
mod lookup;
mod notice;
mod producers;
mod redrive;
mod repairs;
mod repeated_failures;
mod routine;
mod steering;
mod stride;
mod task;
mod work;

pub use agenda::Diligence;
pub use command::{Command, Options, RecordOptions};
pub use declare::remark_on;
pub use notice::{Notice, RepeatedFailure};
pub use routine::Touched;
pub use task::{Progress, Task};
pub use work::is_worth_seeing;

use crate::app::{Application, Feed, Happening, Journal, Process, Source};
use crate::base::{Limit, Moment, Problem, Time};
use crate::kafka::transaction::Producer;
use crate::kafka::{self, Broker, ConsumerId, GroupId, Offset, TopicPartition};
use agenda::Agenda;
use idle::IdleTicks;
use litemap::LiteMap;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use routine::Survey;

/// `2026-01-05T00:00:00Z`, a Monday.
pub const DEFAULT_CLOCK: Time = Time(1_767_571_200_000);

/// The whole simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    broker: Broker,
    source: Source,
    apps: Vec<Application>,
    processes: Vec<Process>,
    /// The `produce` commands that have records still to send.
    feeds: Vec<Feed>,
    /// The scenario's own transactional producers.
    producers: Vec<Producer>,
    /// How far each partition of dead letters has been redriven.
    redriven: LiteMap<TopicPartition, Offset>,
    journal: Journal,
    seed: u64,
    /// For the partitions of records with no key.
    random: Pcg32,
    /// Records asked for so far, sent or not. The limits count these, so as to refuse at once.
    records_ordered: u64,
    /// What the scenario has cost so far, against `Limit::Steps`.
    steps: u64,
    agenda: Agenda,
    idle: IdleTicks,
    survey: Survey,
}

impl Default for World {
    fn default() -> Self {
        let mut world = Self {
            broker: Broker::new(DEFAULT_CLOCK, 0),
            source: Source::default(),
            apps: Vec::new(),
            processes: Vec::new(),
            feeds: Vec::new(),
            producers: Vec::new(),
            redriven: LiteMap::new_vec(),
            journal: Journal::starting(DEFAULT_CLOCK),
            seed: 0,
            random: Pcg32::seed_from_u64(0),
            records_ordered: 0,
            steps: 0,
            agenda: Agenda::default(),
            idle: IdleTicks::default(),
            survey: Survey::default(),
        };
        world.reseed(DEFAULT_CLOCK, 0);
        world
    }
}

impl World {
    pub fn now(&self) -> Time {
        self.journal.time()
    }

    pub fn moment(&self) -> Moment {
        self.journal.moment
    }

    pub fn broker(&self) -> &Broker {
        &self.broker
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn apps(&self) -> &[Application] {
        &self.apps
    }

    pub fn app(&self, group: GroupId) -> Option<&Application> {
        self.apps.iter().find(|app| app.group == group)
    }

    pub fn processes(&self) -> &[Process] {
        &self.processes
    }

    /// The group's consumers, up or down.
    pub fn consumers_of(&self, group: GroupId) -> impl Iterator<Item = &Process> {
        let processes = self.processes.iter();
        processes.filter(move |process| process.group == group)
    }

    pub fn process(&self, id: ConsumerId) -> &Process {
        &self.processes[id.index()]
    }

    pub fn feeds(&self) -> &[Feed] {
        &self.feeds
    }

    /// The actions done and records sent so far: a measure of what it cost to get here.
    pub fn effort(&self) -> u64 {
        self.steps + self.source.event_count() as u64
    }

    /// What counts against `Limit::Steps`.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The records that have been asked for so far, sent or not.
    pub fn records_ordered(&self) -> u64 {
        self.records_ordered
    }

    /// Runs a command to its end.
    pub fn perform(&mut self, command: &Command) -> Result<(), Problem> {
        let notices = &mut Vec::new();
        if let Some(mut task) = self.apply(command, notices)? {
            while !self.work(&mut task, notices)?.done {
                self.forget_happenings();
            }
        }
        Ok(())
    }

    /// What has happened since `forget_happenings`.
    pub fn happenings(&self) -> &[Happening] {
        self.journal.fresh()
    }

    pub fn forget_happenings(&mut self) {
        self.journal.forget_fresh();
    }

    /// Applies a command. One that takes many steps returns a task, for `work` to finish.
    /// After a problem the world is as it was.
    pub fn apply(
        &mut self,
        command: &Command,
        notices: &mut Vec<Notice>,
    ) -> Result<Option<Task>, Problem> {
        match command {
            Command::Seed(seed) => self.restart(self.now(), *seed, "seed")?,
            Command::Clock(time) => self.restart(*time, self.seed, "clock")?,
            Command::Broker(settings) => self.configure_broker(settings, notices)?,
            Command::Topic {
                name,
                partitions,
                settings,
                records,
            } => self.declare_topic(name, *partitions, settings, records, notices)?,
            Command::Effect(own) => self.declare_effect(own)?,
            Command::Group { name, options } => self.declare_group(name, options, notices)?,
            Command::Start {
                name,
                group,
                options,
            } => self.start(name, group.as_deref(), options, notices)?,
            Command::Repair { group, repair } => self.repair(group, repair, notices)?,
            Command::Stop(name) => self.stop(name, notices)?,
            Command::Crash(name) => self.crash(name, notices)?,
            Command::Pause(name) => self.set_paused(name, true, notices)?,
            Command::Resume(name) => self.set_paused(name, false, notices)?,
            Command::Seek {
                name,
                topic,
                partition,
                to,
            } => self.seek(name, (topic, *partition), *to, notices)?,
            Command::Freeze { name, length } => self.freeze(name, *length, notices)?,
            Command::Arm {
                name,
                fault,
                detail,
            } => self.arm(name, *fault, detail)?,
            Command::Disarm {
                name,
                point,
                detail,
            } => self.disarm(name, *point, detail)?,
            Command::EndTransaction { id, commits } => {
                self.end_transaction(id, *commits, notices)?
            }
            Command::Redrive { from, to } => self.redrive(from, to, notices)?,
            Command::Produce { topic, production } => {
                let task = self.plan_production(topic, production)?;
                self.remark_on_values(topic, production.value.as_deref(), notices);
                return Ok(Some(task));
            }
            Command::Advance { length, actions } => {
                return self.plan_advance(*length, *actions).map(Some);
            }
            Command::Settle => return Ok(Some(Task::settle())),
            Command::Next => return Ok(Some(Task::next_event())),
            Command::Step(name) => {
                let consumer = name
                    .as_deref()
                    .map(|name| self.find_process(name).map(|process| process.id));
                return Ok(Some(Task::step(consumer.transpose()?)));
            }
        }
        self.catch_up_after_command();
        Ok(None)
    }

    /// Lets an operator's tool change the broker.
    pub fn administer<T>(
        &mut self,
        change: impl FnOnce(&mut Broker, &mut kafka::Journal<'_>) -> T,
    ) -> T {
        let result = change(&mut self.broker, &mut self.journal);
        self.catch_up_after_command();
        result
    }

    /// Refuses to go on, once commands have moved the ledgers too often.
    pub fn check_steps(&self) -> Result<(), Problem> {
        Limit::Steps.check(self.steps, "")
    }
}
