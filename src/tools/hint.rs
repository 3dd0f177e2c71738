//! What Replay Lab adds to the output of Kafka's tools, as data.

use crate::base::RemovedSetting;

/// A word on what a tool wanted, or on what is not modelled. No redirection hides one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A reset was refused because the group has members.
    StopTheGroupFirst,
    /// How `--to-datetime` is written.
    DatetimeForm,
    /// How `--by-duration` is written.
    DurationForm,
    /// How the file of `--from-file` is written.
    PlanForm,
    /// Kafka prints an exception for a good plan that names its groups.
    HarmlessTrace,
    /// The flag that an unknown one is most like.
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
    /// The setting that an unknown one is most like.
    NearestSetting(&'static str),
    Removed(&'static RemovedSetting),
    /// `--zookeeper` or another flag that Kafka once had for the cluster's address.
    OldAddressFlag(String),
    /// This name of a group or a topic holds a variable that no line has set.
    UnsetVariable(String),
    /// What a value with a unit comes to.
    PlainNumber(i64),
    /// Only the language's `topic` can make segments smaller than Kafka allows.
    ToySegmentByTopic,
    OneBroker,
    NoInternalTopics,
    /// Which regular expressions are understood.
    PatternForm,
    /// Deleting a topic that is subscribed to is not modelled.
    TopicInUse,
    /// Nor is the console consumer as a member beside others.
    GroupInUse,
    /// Deleting the topic ended a `produce` that was still running.
    FeedEnded,
    /// The topic does not exist, and the broker will not create it.
    NoAutoCreate,
    NoSuchPartition,
    OnlyTopicConfigs,
    /// The keys of properties that change nothing here.
    PropertiesIgnored(String),
    /// How `--time` is written.
    EpochForm,
    /// How the file of `--offset-json-file` is written.
    OffsetJsonForm,
    NoHeaders,
    /// How to part a key from its value.
    KeySeparator,
    /// The console consumer has read all that there is.
    WouldWait,
    /// Likewise, having begun at the end.
    ReadFromTheEnd,
}
