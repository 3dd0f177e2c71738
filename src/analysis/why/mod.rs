//! `why`: runs the scenario again to find the causes, and then on copies to check the blame and each remedy.

mod blame;
mod causes;
mod duplicates;
mod evidence;
mod explanation;
mod fates;
mod group_event;
mod harm;
mod investigation;
mod losses;
mod reason;
mod remedies;
mod row_history;
mod runner;
mod segments;
mod stalls;
mod subject;
mod turning_points;

pub use explanation::{Clue, Explanation, Root};
pub use reason::{KeptBecause, Loss, Reason, Repeat, Stall};
pub use remedies::{Action, Advice, Cost, Measure, Remedy};
pub use runner::WhyRunner;
pub use subject::Subject;
