//! Chooses the message for each thing that people read about. The sentences are in `public/locales`.
//!
//! Kafka's own output is not translated, and stays in `kafka` and `tools`.

pub mod audit;
pub mod course;
pub mod effect;
pub mod format;
pub mod guidance;
pub mod lag;
pub mod notices;
pub mod problems;
pub mod reasons;
pub mod rebalance;
pub mod remedies;
pub mod settings;
pub mod status;
pub mod steps;
pub mod story;

use crate::session::Interest;
use crate::text::Message;

/// How a sentence should strike the reader, from least to most pressing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    #[default]
    Routine,
    Notable,
    Fault,
    Duplicate,
    Loss,
}

impl Tone {
    /// How long playback should rest on it.
    pub fn interest(self) -> Interest {
        match self {
            Self::Routine => Interest::Routine,
            Self::Duplicate => Interest::Repeat,
            Self::Notable | Self::Fault | Self::Loss => Interest::Notable,
        }
    }

    /// Its class in the style sheet.
    pub fn name(self) -> &'static str {
        match self {
            Self::Routine => "routine",
            Self::Notable => "notable",
            Self::Fault => "fault",
            Self::Duplicate => "duplicate",
            Self::Loss => "loss",
        }
    }
}

/// A message, and how it should strike the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub tone: Tone,
    pub text: Message,
}
