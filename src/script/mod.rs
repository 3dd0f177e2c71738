//! The scenario language: reading and printing it, Kafka's command-line tools, and links.

mod arguments;
mod complete;
mod expectation;
mod help;
mod instruction;
pub mod link;
mod loops;
mod parse;
mod print;
mod produce;
mod question;
pub mod shell;
pub mod tools;
mod words;

pub use complete::{Completion, complete};
pub use expectation::{Check, Comparison, Expectation, Subject, Want};
pub use instruction::{Diagnostic, Instruction, Script, Statement};
pub use loops::parse_loop;
pub use parse::{COMMANDS, decode, parse, refuse_colour_codes};
pub use question::{Alternatives, Bounds, Puzzle, Question, Variation};
pub use words::{quote, shell_quote, wants_more};

/// The version of the language that this release reads and writes.
pub const VERSION: u32 = 1;
