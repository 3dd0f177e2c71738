//! A user's work on one scenario: its expectations and questions, checkpoints, undo and playback.

mod checkpoints;
pub(crate) mod editing;
mod expect;
mod history;
mod job;
pub(crate) mod playback;
mod run;
mod state;

pub use expect::{Mismatch, observe};
pub use history::History;
pub use playback::Pace;
pub use run::{Outcome, Run};
pub use state::{News, Rejection, Session, Status};
