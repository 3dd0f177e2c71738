//! What Replay Lab adds to the output of Kafka's tools, as data.

/// A word on what a tool wanted, or on what is not modelled. No redirection hides one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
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
