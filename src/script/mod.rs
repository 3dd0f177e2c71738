//! The scenario language: reading and printing it, and links. Nothing here runs a command.

pub(crate) mod arguments;
mod command;
mod diagnostic;
pub(crate) mod effect;
pub(crate) mod expectation;
pub(crate) mod forms;
mod handout;
mod instruction;
pub(crate) mod line;
pub mod link;
mod loops;
mod parse;
mod pasted;
mod positions;
mod print;
pub(crate) mod produce;
mod program;
mod question;
mod quoting;
mod reset;
pub mod shell;
mod switch;
mod tokens;
mod variables;
pub(crate) mod words;
mod wrappers;

pub use diagnostic::Diagnostic;
pub use expectation::{Check, Comparison, ExpectValue, Expectation, Subject};
pub use handout::Handout;
pub use instruction::{Instruction, Script, Statement};
pub use loops::parse_loop;
pub use parse::{as_text, clean, decode, parse, parse_after, refuse_colour_codes};
pub use pasted::prompt_length;
pub use program::Tool;
pub use question::{Alternatives, Bounds, Question, Variation, WhySubject};
pub use quoting::{quote, shell_quote};
pub use reset::Scenario;
pub use shell::Invocation;
pub use switch::Switch;
pub use words::wants_more;

/// The version of the language that this release reads and writes.
pub const VERSION: u32 = 1;
