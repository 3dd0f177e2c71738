//! The scenario language: reading and printing it, Kafka's command-line tools, and links.

pub(crate) mod arguments;
pub(crate) mod expectation;
pub(crate) mod help;
mod instruction;
pub mod link;
mod loops;
pub(crate) mod parse;
mod print;
pub(crate) mod produce;
mod question;
pub mod shell;
pub(crate) mod words;

pub use expectation::{Check, Comparison, Expectation, Subject, Want};
pub use instruction::{Diagnostic, Instruction, Script, Statement};
pub use loops::parse_loop;
pub use parse::{COMMANDS, decode, parse, refuse_colour_codes};
pub use question::{Alternatives, Bounds, Puzzle, Question, Variation};
pub use words::{quote, shell_quote, wants_more};

/// The version of the language that this release reads and writes.
pub const VERSION: u32 = 1;
