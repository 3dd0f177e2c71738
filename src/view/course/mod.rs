//! A lesson as it is shown: its prose, and the card for the step at hand.

mod card;
pub mod prose;
mod task;

pub use card::{Action, Button, Card, Part};
