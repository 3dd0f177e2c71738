//! The questions that can be asked of a run: why, preview, compare and prove. Each runs the engine on copies.

mod answerer;
pub mod compare;
mod draft;
pub mod foresight;
mod incident;
mod inquiry;
pub mod preview;
pub mod prove;
mod rerun;
pub mod why;

pub use answerer::Answerer;
pub use incident::{Change, LoopEdit};
pub use inquiry::{Finding, Inquiry};
