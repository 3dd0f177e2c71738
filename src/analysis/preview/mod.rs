//! `preview`: what a replay would do, found by running it on a copy.

mod forecast;
mod impact;
mod reach;
mod runner;
mod trial;

pub use forecast::{Forecast, Stopping};
pub use impact::{Impact, Repeatable, Setback};
pub use runner::PreviewRunner;
pub use trial::{End, Trial};
