//! Runs scenarios: their expectations, their trace, and a user's session with one.

mod editing;
mod expect;
mod history;
mod lag;
mod load;
mod playback;
pub mod replay;
pub mod restart;
mod run;
mod session;
mod trace;

pub use expect::{Mismatch, observe};
pub use history::History;
pub use lag::{LagHistory, LagSample};
pub use load::{LoadHistory, Minute};
pub use playback::Pace;
pub use run::{Performance, Run};
pub use session::{News, Rejection, Session, Status};
pub use trace::{Entry, Gist, Routine, Trace};
