//! `prove`: runs the engine with every choice of faults and of timing, with one more fault allowed in each round.

mod arrival;
mod branch;
mod fault_pass;
mod first_pass;
mod frontier;
mod injection;
mod pace;
mod proof;
mod rules;
mod runner;
mod scene;
mod schedule;
mod scope;
mod search;
mod state;

pub use proof::{Counterexample, HARMS, Proof, Verdict};
pub use runner::ProveRunner;
pub use scope::{Loop, Scope};
