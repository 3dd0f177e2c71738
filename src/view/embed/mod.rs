//! The text that passes between a playground and another site: snippets going out, scenarios coming in.

mod incoming;
mod outgoing;

pub use incoming::{bad_place, blamed_lines, refusal, tidy};
pub use outgoing::{Snippet, folder_of, lesson_snippets, own_lesson_snippets, snippets};
