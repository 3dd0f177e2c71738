//! The work that a browser keeps: the entries of My scenarios, and what each tab has open.
//!
//! `docs/playground.md` gives the keys and the format.

mod desk;
mod edits;
mod entry;
mod fields;
mod shelf;
mod version1;

pub use desk::{Browser, Desk, Shortage};
pub use edits::Edits;
pub use entry::{Contents, Entry, LessonStep, WallTime};
pub use fields::Fields;
pub use shelf::Store;
