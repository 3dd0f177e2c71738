//! Runs a scenario's commands, and keeps the record of what they did. Start at `Execution`.

mod ahead;
mod execution;
mod lag;
mod load;
mod printed;
pub mod replay;
pub mod restart;
mod stops;
mod summary;
pub mod timeline;
mod trace;

pub(crate) use ahead::{Horizon, advance_between, look_ahead};
pub use execution::{Execution, Start};
pub use lag::{LagHistory, LagSample};
pub use load::{LoadHistory, Minute};
pub use summary::{Routine, Summary};
pub use trace::{Trace, TraceEntry};
