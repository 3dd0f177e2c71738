//! `preview`: what a replay would do, found by running it on a copy.

mod forecast;
mod impact;
mod reach;
mod rehearsal;
mod runner;
mod trial;

pub use forecast::{Forecast, Stopping};
pub use impact::{Impact, Repeatable, Setback};
pub use rehearsal::{Expiry, Rehearsal, RehearsalRunner};
pub use runner::PreviewRunner;
pub use trial::{End, Trial};
