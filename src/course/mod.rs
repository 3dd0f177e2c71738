//! Lessons and challenges: their file format, how an attempt is judged, and a learner's way through them.

mod allow;
pub mod audit;
mod catalog;
mod deck;
mod judge;
mod lesson;
mod lesson_state;
mod passage;
mod progress;
mod read;
mod route;
mod vary;

pub use allow::{Breach, Rule};
pub use catalog::{Catalog, Listing, define, glossary};
pub use deck::{Card, Deck, shuffled};
pub use judge::{Finding, Judge, Standing, captions, follows, rehearse};
pub use lesson::{Attempt, Choice, Goal, Lesson, Panel, Shortcut, Step, StepKind};
pub use lesson_state::{LessonState, Watch};
pub use passage::Passage;
pub use progress::{Mark, Progress};
pub use read::is_lesson;
pub use route::{Place, Route};
