//! What a scenario can ask of the world.

use crate::app::program::Program;
use crate::app::{Fault, OwnEffect, Point, Production, Repair};
use crate::base::{Millis, Settings, Time};
use crate::kafka::Offset;
use crate::kafka::consumer::SeekTarget;
use std::rc::Rc;
use std::sync::Arc;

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
        records: RecordOptions,
    },
    Effect(Rc<OwnEffect>),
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
    /// `detail` is as in a `Step`. The place of a step named as `publish:TOPIC` counts among those to that topic.
    Arm {
        name: String,
        fault: Fault,
        detail: Option<Arc<str>>,
    },
    /// Removes the faults armed at one point, or all.
    Disarm {
        name: String,
        point: Option<Point>,
        detail: Option<Arc<str>>,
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

/// What `topic` says about its records, beside Kafka's settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecordOptions {
    /// Where the partitions of a new topic begin: nothing, one offset for all, or one for each.
    pub first: Vec<Offset>,
    /// The field of a JSON value that names a record.
    pub show: Option<String>,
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
