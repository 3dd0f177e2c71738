//! `preview`: what a replay would do, found by running it on a copy.

mod forecast;
mod runner;

pub use forecast::{Forecast, Impact};
pub use runner::PreviewRunner;
