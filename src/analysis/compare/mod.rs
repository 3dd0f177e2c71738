//! `compare`: one incident under other settings or another loop.

mod comparison;
mod fired_fault;
mod incident;
mod presets;
mod runner;
mod side_runner;
mod traffic;

pub use comparison::{Comparison, Side};
pub use presets::PRESETS;
pub use runner::CompareRunner;
