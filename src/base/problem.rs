//! Bad input, as data. The sentences for it are chosen in a later layer.

use super::{Limit, nearest};

/// What is wrong, and the word that is to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub word: String,
    pub trouble: Trouble,
}

/// The ways in which input can be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Unknown {
        noun: Noun,
        nearest: Option<String>,
    },
    Invalid(Wanted),
    /// The command is cut short; holds its form.
    Incomplete(&'static str),
    /// A word that has no place in the command; holds the command's form.
    Unexpected(&'static str),
    Repeated,
    /// Cannot go with this other option.
    Conflict(&'static str),
    /// A `preview` says where to reset to more than once.
    SecondTarget,
    UnclosedQuote,
    /// Something that a real shell or a real machine would take.
    Foreign(Foreign),
    /// A topic's name holds a variable that no line has set.
    UnsetVariable,
    /// No line ends the here-document.
    UnclosedDocument,
    /// A program would wait for the keyboard.
    NoInput,
    Loop(LoopFlaw),
    Lesson(LessonFlaw),
    /// A fault names a step that the consumer's loop, held here, lacks.
    NotInLoop(String),
    NoSuchPartition {
        topic: String,
        count: u16,
    },
    /// A switch has no such label. Holds those that it has.
    NoSuchPosition(String),
    FewerPartitions(u16),
    /// `bytes=` is under the size, held here, that the batch has unpadded.
    TooFewBytes(u64),
    HeartbeatTooSlow,
    /// A setting or a value that goes only with the other client or group protocol, which this names.
    OnlyWith(&'static str),
    /// librdkafka wants `max.poll.interval.ms` to be no less than the session timeout.
    PollIntervalTooShort,
    MixedProtocols,
    TransactionTooLong,
    CompactionLags,
    /// An `effect` has the name of a step, or of an earlier one.
    StepNameTaken,
    /// `first=` is given to a topic that exists.
    TopicHasBegun,
    /// `first=` has neither one offset nor this many, one for each partition.
    OffsetsForPartitions(u16),
    AlreadyRunning,
    NoSnapshot,
    NoProof,
    /// `seed` or `clock` after something has happened.
    TooLate,
    VersionNotFirst,
    NewerVersion,
    Past(Limit),
    /// So many records are sure to take at least so many steps, which is past `Limit::Steps`.
    TooMuchWork {
        records: u64,
        steps: u64,
    },
    BrokenLink,
    NotUtf8,
    ColourCodes,
    NoCommands,
}

/// The kinds of thing that have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noun {
    Command,
    Option,
    Setting,
    Step,
    Topic,
    Group,
    Consumer,
    Effect,
    Event,
    Key,
    Transaction,
    Expectation,
    Switch,
    /// Of a lesson's file.
    Directive,
    Lesson,
    File,
    /// What can follow a pipe.
    Program,
}

/// What a value should have looked like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Duration,
    Size,
    WholeNumber,
    Number,
    AtLeast(String),
    AtMost(String),
    OneOf(&'static [&'static str]),
    Instant,
    Name,
    TopicName,
    Event,
    Events,
    Offsets,
    TopicPartition,
    Rows,
    ResetPolicy,
    Ratio,
    Assignment,
    OnError,
    Delay,
    SeekTarget,
    EffectName,
    VariableName,
    /// A dotted path into a JSON value.
    Field,
    /// One line of at most this many characters.
    ShortText(usize),
}

/// What a runbook can have, and a scenario cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// A program that only runs another, such as `ssh`.
    Wrapper,
    /// A program or a keyword that has no meaning here, such as `cd`.
    Program,
    /// `for`, `if` and the like.
    Control,
    /// Docker or Kubernetes, for anything but `exec`.
    Container,
    /// `$(...)`, or backticks.
    Substitution,
    Background,
    /// `bash -c`, with more than one pipeline.
    Script,
    /// After `&&` or `||` stands something that is no program.
    Conditional,
    /// One of Kafka's tools that is not simulated.
    Tool,
    /// One of Kafka's older tools, whose work this one does.
    Succeeded(&'static str),
    /// A regular expression outside the subset.
    Pattern,
    /// More of awk than picks and sums columns.
    Awk,
}

/// Why a loop makes no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopFlaw {
    NoPoll,
    SecondPoll,
    NoEach,
    EachBeforePoll,
    NeedsEach,
    /// Cannot stand inside this block.
    Inside(&'static str),
    TakesNoBlock,
    NeedsTopic,
    /// `mark-sent` is written as a step of its own.
    PartOfRelay,
    /// The client runs the loop itself, and has no place for this step.
    NotInListener,
    Unbalanced,
}

/// What is wrong with one of the course's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonFlaw {
    NoHeader,
    Misplaced,
    Empty,
    /// Needs a line that begins with this.
    Lacks(&'static str),
    OpenFence,
    /// Braces hold something that is no sum.
    Sum,
    NotProgress,
    Unreachable,
}

impl Problem {
    pub fn new(word: &str, trouble: Trouble) -> Self {
        Self {
            word: word.into(),
            trouble,
        }
    }

    /// The word is not the kind of value that was wanted.
    pub fn invalid(word: &str, wanted: Wanted) -> Self {
        Self::new(word, Trouble::Invalid(wanted))
    }

    /// The word names nothing. The problem suggests the nearest of the `known` names.
    pub fn unknown<'a>(noun: Noun, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::new(
            word,
            Trouble::Unknown {
                noun,
                nearest: nearest(word, &mut known.into_iter()).map(String::from),
            },
        )
    }
}
