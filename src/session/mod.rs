//! A user's work on one scenario: its expectations and questions, checkpoints, undo and playback.

pub mod authoring;
mod checkpoints;
pub(crate) mod editing;
mod expect;
mod gauge;
mod history;
mod job;
mod pace;
mod pacing;
mod passed;
mod rejection;
pub mod removal;
mod run;
mod state;
pub mod story;
mod trial;

pub use expect::{Mismatch, observe};
pub use history::{EntryId, History, Revision};
pub use job::LastMove;
pub use pace::Pace;
pub use pacing::{Interest, Pacing, Speed};
pub use passed::{Passed, Totals, Work};
pub use rejection::Rejection;
pub use run::{Outcome, Run};
pub use state::{Session, Status};
pub use trial::{Flaw, Trial};
