//! Runs a scenario's commands, and keeps the record of what they did. Start at `Execution`.

mod ahead;
mod execution;
mod gist;
mod lag;
mod load;
mod printed;
pub mod replay;
pub mod restart;
mod stops;
pub mod timeline;
mod trace;

pub(crate) use ahead::{Horizon, advance_between, look_ahead};
pub use execution::{Execution, Start};
pub use gist::{Gist, Routine};
pub use lag::{LagHistory, LagSample};
pub use load::{LoadHistory, Minute};
pub use trace::{Trace, TraceEntry};
