//! What a scenario can ask of the world.

use crate::app::program::Program;
use crate::app::{Fault, Point, Production, Repair};
use crate::base::{Millis, Settings, Time};
use std::rc::Rc;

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
    Arm {
        name: String,
        fault: Fault,
    },
    /// Removes the faults armed at one point, or all.
    Disarm {
        name: String,
        point: Option<Point>,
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
    Settle,
    Next,
    Step(Option<String>),
}

/// What `group` and `start` say about an application.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub topics: Option<Vec<String>>,
    pub program: Option<Rc<Program>>,
    pub settings: Settings,
}
