//! The consumers' card: one consumer with its loop and the lines that its buttons write, and a row for each other.

use super::client_switch;
use super::consumer::{self, ConsumerRow};
use super::focus::Focus;
use super::listing::{self, CodeLine, Dialect};
use super::memory::Memory;
use super::words::rebalance;
use crate::app::{Deployment, Fault, FaultKind, OnAssign, OnRevoke, Process, Side};
use crate::kafka::GroupId;
use crate::run::restart;
use crate::text::{Message, message};
use crate::world::{Command, World};

/// How the user wants the loop written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CodeOptions {
    /// Whether to show the `try` blocks that are usually folded.
    pub is_whole: bool,
    /// Whether to show only the lines that do something.
    pub is_brief: bool,
}

/// The button in a line's margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breakpoint {
    pub label: Message,
    /// The scenario's line that arms a crash there, or disarms it.
    pub toggle: String,
}

/// A line of code, with its margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedLine {
    pub line: CodeLine,
    pub breakpoint: Option<Breakpoint>,
}

/// The consumer whose loop is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownConsumer {
    pub group: GroupId,
    pub row: ConsumerRow,
    pub memory: Memory,
    /// The scenario's line that starts it if it is down, and stops it if not.
    pub start_or_stop: String,
    /// The scenario's line that crashes it.
    pub crash: String,
    pub dialect: Dialect,
    /// The other of Java and Spring, if that can do the same work. `client_switch` has the lines that change to it.
    pub other_dialect: Option<Dialect>,
    /// The link that folds or unfolds what surrounds the loop.
    pub fold_label: Message,
    pub lines: Vec<ListedLine>,
    pub settings: Vec<String>,
}

/// The consumers of the group in focus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConsumerCard {
    pub group: GroupId,
    pub name: String,
    /// None if the group has no consumer.
    pub shown: Option<ShownConsumer>,
    /// How a rebalance among several stands.
    pub rebalance: Option<Message>,
    pub others: Vec<ConsumerRow>,
    pub outbox: Option<Memory>,
}

impl ConsumerCard {
    /// None if there is no group.
    pub fn of(focus: Focus<'_>, options: CodeOptions) -> Option<Self> {
        let world = focus.world;
        let group = focus.app?.group;
        let mut others = consumer::rows(focus);
        let shown_row = others
            .iter()
            .position(|row| row.is_shown)
            .map(|index| others.remove(index));
        let shown = focus
            .process
            .zip(shown_row)
            .map(|(process, row)| ShownConsumer::of(process, row, options, world));
        let rebalance = if others.is_empty() {
            None
        } else {
            rebalance::summary(world.broker().coordinator.group(group), world)
        };
        Some(Self {
            group,
            name: world.group_name(group).into(),
            shown,
            rebalance,
            others,
            outbox: Memory::of_outbox(focus.app?, focus.world),
        })
    }
}

impl ShownConsumer {
    fn of(process: &Process, row: ConsumerRow, options: CodeOptions, world: &World) -> Self {
        let name = process.name.to_string();
        let start_or_stop = if row.badge.is_down {
            restart::start(process)
        } else {
            Command::Stop(name.clone())
        };
        let deployment = world.deployment_of(process);
        let dialect = Dialect::of(&deployment);
        let listed = |line| ListedLine {
            breakpoint: Breakpoint::of(&line, &name, world),
            line,
        };
        let mut lines = listing::of(process, world, options.is_whole);
        // A `catch` around the batch is the point of such a loop, and needs its braces.
        if options.is_brief && !deployment.catches_batch() {
            lines = listing::brief(lines);
        }
        Self {
            group: process.group,
            row,
            memory: Memory::of(process, world),
            start_or_stop: start_or_stop.to_string(),
            crash: Command::Crash(name.clone()).to_string(),
            dialect,
            other_dialect: client_switch::other(&deployment).map(|(dialect, _)| dialect),
            fold_label: fold_label(&deployment, options.is_whole),
            lines: lines.into_iter().map(listed).collect(),
            settings: consumer::settings(process, world),
        }
    }
}

fn fold_label(deployment: &Deployment, is_whole: bool) -> Message {
    let has_listener =
        deployment.on_assign() != OnAssign::Nothing || deployment.on_revoke() != OnRevoke::Nothing;
    match (Dialect::of(deployment), is_whole) {
        (Dialect::Java, true) if has_listener => message!("page-fold-set-up"),
        (Dialect::Java, false) if has_listener => message!("page-unfold-set-up"),
        (Dialect::Java, true) => message!("page-fold-java"),
        (Dialect::Java, false) => message!("page-unfold-java"),
        (Dialect::Python, true) => message!("page-fold-python"),
        (Dialect::Python, false) => message!("page-unfold-python"),
        (Dialect::Spring | Dialect::JavaScript, true) => message!("page-fold-set-up"),
        (Dialect::Spring | Dialect::JavaScript, false) => message!("page-unfold-set-up"),
    }
}

impl Breakpoint {
    /// None for a line at which nothing can stop.
    fn of(line: &CodeLine, consumer: &str, world: &World) -> Option<Self> {
        let point = line.point?;

        let toggle = match line.armed {
            Some(armed) => Command::Disarm {
                name: consumer.into(),
                point: Some(armed),
                detail: world.source().own_name(armed.step),
            },
            None => world.arming(
                consumer,
                Fault {
                    kind: FaultKind::Crash,
                    point,
                    of: None,
                    nth: 1,
                },
            ),
        };
        let step = world.source().spell(point.step);
        let label = match point.side {
            Side::Before => message!("page-breakpoint-before", step),
            Side::After => message!("page-breakpoint-after", step),
        };
        Some(Self {
            label,
            toggle: toggle.to_string(),
        })
    }
}
