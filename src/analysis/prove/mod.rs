//! `prove`: runs the engine with faults at every place, with one more fault allowed in each round.

mod injection;
mod proof;
mod runner;
mod scene;
mod schedule;

pub use proof::{Counterexample, HARMS, Proof, Verdict};
pub use runner::ProveRunner;
