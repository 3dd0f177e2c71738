//! The catalogue of sentences that people read. Kafka's own messages stay in `kafka` and `script::tools`.
//!
//! Text between backticks is a name, a setting or a command, which the page sets in a code face.

pub mod audit;
pub mod course;
pub mod dialogs;
pub mod format;
pub mod guidance;
pub mod notices;
pub mod page;
pub mod panels;
pub mod problems;
pub mod reasons;
pub mod rebalance;
pub mod settings;
pub mod status;
pub mod steps;
pub mod story;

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
    pub fn name(self) -> &'static str {
        ["routine", "notable", "fault", "duplicate", "loss"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub tone: Tone,
    pub text: String,
}
