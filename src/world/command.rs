//! What a scenario can ask of the world.

use crate::app::program::Program;
use crate::app::{Fault, Point, Production, Repair};
use crate::base::{Millis, Settings, Time};
use crate::kafka::consumer::SeekTarget;
use std::rc::Rc;

/// A line of a scenario that acts on the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Seed(u64),
    Clock(Time),
    Broker(Settings),
    Topic {
        name: String,
        partitions: Option<u16>,
        settings: Settings,
    },
    Group {
        name: String,
        options: Options,
    },
    Produce {
        topic: String,
        production: Production,
    },
    Start {
        name: String,
        group: Option<String>,
        options: Options,
    },
    Stop(String),
    Crash(String),
    Pause(String),
    Resume(String),
    Seek {
        name: String,
        topic: String,
        partition: u16,
        to: SeekTarget,
    },
    Freeze {
        name: String,
        length: Millis,
    },
    /// `output` is the topic of a step named as `publish:TOPIC`, whose place then counts among those to that topic.
    Arm {
        name: String,
        fault: Fault,
        output: Option<String>,
    },
    /// Removes the faults armed at one point, or all.
    Disarm {
        name: String,
        point: Option<Point>,
        output: Option<String>,
    },
    /// With `actions`, it stops after that many actions of its last millisecond.
    Advance {
        length: Millis,
        actions: Option<u32>,
    },
    Repair {
        group: String,
        repair: Repair,
    },
    EndTransaction {
        id: String,
        commits: bool,
    },
    Redrive {
        from: String,
        to: String,
    },
    Settle,
    Next,
    Step(Option<String>),
}

/// What `group` and `start` say about an application.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub topics: Option<Vec<String>>,
    /// A topic, and partitions of it.
    pub assign: Option<(String, Vec<u16>)>,
    pub program: Option<Rc<Program>>,
    pub settings: Settings,
}
