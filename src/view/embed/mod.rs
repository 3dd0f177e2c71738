//! The text that passes between a playground and another site: snippets going out, scenarios coming in.

mod incoming;
mod options;
mod outgoing;

pub use incoming::{Refusal, tidy};
pub use options::{bad_option, check_option, place};
pub use outgoing::{
    Snippet, challenge_snippets, folder_of, lesson_snippets, own_lesson_snippets, snippets,
};
