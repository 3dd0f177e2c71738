//! What a command prints.

use crate::base::Chunks;
use crate::kafka::ConsumerId;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// A Kafka tool's standard output.
    Out(Rc<str>),
    /// A Kafka tool's standard error, or the exception with which the broker refused a record.
    Err(Rc<str>),
    /// From the log of the broker or of a consumer.
    Log(Rc<str>),
    /// The simulator's own remark.
    Notice(Notice),
}

impl Line {
    /// Its text, if the words are Kafka's.
    pub fn kafka_text(&self) -> Option<&str> {
        match self {
            Self::Out(text) | Self::Err(text) | Self::Log(text) => Some(text),
            Self::Notice(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Kafka has this setting, but it changes nothing here.
    NotModelled(&'static str),
    /// A `segment.bytes` that Kafka would refuse.
    ToySegment,
    /// Consumers that are up keep the settings that they started with.
    DeployPending,
    AlreadyDown(ConsumerId),
    NothingToCome,
    NoStepToTake,
    NeverSettles(ConsumerId, Rut),
    NoOpenTransaction,
    /// The broker had already aborted it.
    TransactionGone,
    NothingToRedrive,
    /// A reset was refused because the group has members.
    StopTheGroupFirst,
    DatetimeForm,
    DurationForm,
    PlanForm,
    /// Kafka prints an exception for a good plan that names its groups.
    HarmlessTrace,
    NearestFlag(&'static str),
    /// Kafka has this flag, and the tool ran without it.
    FlagIgnored(&'static str),
    /// Kafka has this flag, and the tool did not run.
    FlagNotModelled(&'static str),
    /// Stands for the list of flags that Kafka prints after a usage error. Holds the tool's name.
    SeeHelp(&'static str),
    /// The lines that follow are ours, not Kafka's.
    OwnHelp,
    NoSuchFile,
    NearestSetting(&'static str),
    /// What a value with a unit comes to.
    PlainNumber(i64),
    ToySegmentByTopic,
    OneBroker,
    NoInternalTopics,
    PatternForm,
    /// Deleting a topic that is subscribed to is not modelled.
    TopicInUse,
    /// Nor is the console consumer as a member beside others.
    GroupInUse,
    FeedEnded,
    AutoCreated,
    NoAutoCreate,
    NoSuchPartition,
    OnlyTopicConfigs,
    PropertiesIgnored(String),
    EpochForm,
    OffsetJsonForm,
    NoHeaders,
    KeySeparator,
    /// The console consumer has read all that there is.
    WouldWait,
    /// Likewise, having begun at the end.
    ReadFromTheEnd,
}

/// What a consumer does again and again, and never commits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rut {
    Evicted,
    TransactionFails,
    CommitFails,
    Poisoned,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Output {
    lines: Chunks<Line, 64>,
    /// How many of the earliest lines were dropped.
    pub dropped: usize,
}

impl Output {
    const MOST_LINES: usize = 10_000;

    pub fn push(&mut self, line: Line) {
        self.lines.push(line);
        self.dropped += self.lines.trim_front(Self::MOST_LINES);
    }

    pub fn out(&mut self, text: &str) {
        text.split('\n')
            .for_each(|line| self.push(Line::Out(line.into())));
    }

    pub fn err(&mut self, text: &str) {
        text.split('\n')
            .for_each(|line| self.push(Line::Err(line.into())));
    }

    pub fn notice(&mut self, notice: Notice) {
        self.push(Line::Notice(notice));
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.lines.iter()
    }

    /// All of it that is in Kafka's words.
    pub fn kafka_text(&self) -> String {
        self.lines()
            .filter_map(Line::kafka_text)
            .collect::<Vec<_>>()
            .join("\n")
    }
}
