//! `compare`: one incident under other settings or another loop.

mod comparison;
mod policies;
mod presets;
mod runner;

pub use comparison::{Alternative, Comparison, PoliciesApply, Side};
pub use presets::{PRESETS, preset_settings, presets_for};
pub use runner::CompareRunner;
