//! `why`: runs the scenario again with an eye on one event, and reads the answer from the happenings' causes.

mod causes;
mod duplicates;
mod evidence;
mod explanation;
mod fates;
mod group_event;
mod losses;
mod reason;
mod runner;
mod segments;
mod stalls;
mod turning_points;

pub use explanation::{Clue, Explanation, Root, Subject};
pub use reason::{KeptBecause, Loss, Reason, Repeat, Stall};
pub use runner::WhyRunner;
