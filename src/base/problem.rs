//! Bad input, as data. `view::words` holds the sentences.

use super::Limit;

/// What is wrong, and the word that is to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub word: String,
    pub trouble: Trouble,
}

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
    UnclosedQuote,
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
    AlreadyRunning,
    NoSnapshot,
    NoProof,
    /// `seed` or `clock` after something has happened.
    TooLate,
    VersionNotFirst,
    NewerVersion,
    Past(Limit),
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
    Event,
    Key,
    Transaction,
    Expectation,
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

    pub fn invalid(word: &str, wanted: Wanted) -> Self {
        Self::new(word, Trouble::Invalid(wanted))
    }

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

/// The known name that `word` is most likely a slip for, if any is close.
pub fn nearest<'a>(word: &str, known: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_NAME: usize = 250;
    if word.len() > LONGEST_NAME {
        return None;
    }
    let word = word.to_ascii_lowercase();
    let allowed = (word.len() / 3).max(2);
    let rank = |name: &'a str| {
        let lower = name.to_ascii_lowercase();
        let distance = strsim::osa_distance(&word, &lower);
        let cut_short = word.len() >= 3 && (lower.starts_with(&word) || lower.ends_with(&word));
        (distance <= allowed || cut_short).then_some((distance, name))
    };
    known
        .filter_map(rank)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}
