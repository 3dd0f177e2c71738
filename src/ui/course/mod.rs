//! The lesson player. Like the playground that it sits in, it touches nothing global.

pub mod clicker;
mod panel;
mod player;
pub mod prose;
mod shelf;

pub use panel::panel;
pub use player::{Onward, Player};
pub use shelf::Shelf;
