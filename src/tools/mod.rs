//! Kafka's command-line tools with Kafka's flags and output, the small shell that runs them, `help` and completion.
//!
//! What a tool refuses is output, not bad input.

mod complete;
mod configs;
mod console;
mod console_consumer;
mod console_producer;
pub mod consumer_groups;
mod delete_records;
mod flag;
mod flags;
mod get_offsets;
mod help;
mod hint;
mod manual;
mod names;
mod output;
mod pattern;
mod properties;
mod refusal;
mod shell;
mod table;
mod terminal;
mod tool;
mod toolbox;
mod topic_configs;
mod topics;
mod utilities;

pub use complete::{Completion, complete};
pub use console::Console;
pub use flag::Flag;
pub use hint::Hint;
pub use output::{Line, Output};
pub use toolbox::Toolbox;
