//! `compare`: one incident under other settings or another loop.

mod comparison;
mod policies;
mod presets;
mod runner;

pub use comparison::{Alternative, Comparison, PoliciesApply, Side};
pub use presets::{PRESET_COUNT, PRESETS, Preset, Role, presets_for};
pub use runner::CompareRunner;
