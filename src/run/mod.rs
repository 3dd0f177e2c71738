//! Runs a scenario's commands, and keeps the record of what they did.

mod lag;
mod load;
pub mod replay;
pub mod restart;
pub mod timeline;
mod trace;

pub use lag::{LagHistory, LagSample};
pub use load::{LoadHistory, Minute};
pub use trace::{Gist, Routine, Trace, TraceEntry};
