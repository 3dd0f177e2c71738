//! Runs scenarios: their expectations, their trace, the questions asked of them, and a user's session with one.

mod checkpoints;
pub mod compare;
pub mod course;
mod editing;
mod expect;
mod history;
mod inquiry;
mod job;
mod lag;
mod load;
mod playback;
pub mod preview;
pub mod prove;
pub mod replay;
pub mod restart;
mod run;
mod session;
pub mod timeline;
mod trace;
pub mod why;

pub use expect::{Mismatch, observe};
pub use history::History;
pub use inquiry::{Finding, Inquiry};
pub use lag::{LagHistory, LagSample};
pub use load::{LoadHistory, Minute};
pub use playback::Pace;
pub use run::{Performance, Run};
pub use session::{News, Rejection, Session, Status};
pub use trace::{Entry, Gist, Routine, Trace};
