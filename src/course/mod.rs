//! Lessons and challenges: their file format, how an attempt is judged, and a learner's way through them.

mod allow;
pub mod audit;
mod catalog;
mod check;
mod deck;
mod glossary;
mod judge;
mod lesson;
mod passage;
mod progress;
mod provenance;
mod read;
mod remaining;
mod route;
mod standing;
mod state;
mod try_steps;
mod vary;

pub use allow::{Breach, Rule};
pub use catalog::{Catalog, Listing};
pub use check::{Cases, Check, Search};
pub use deck::{Card, Deck, shuffled};
pub use glossary::{define, glossary};
pub use judge::{CheckResult, FailingCase, Judge, SearchFailure};
pub use lesson::{Attempt, Choice, Goal, Lesson, Panel, Shortcut, Step, StepKind};
pub use passage::Passage;
pub use progress::{Mark, Progress};
pub use provenance::with_provenance;
pub use read::is_lesson;
pub use remaining::Unit;
pub use route::{Place, Route, unpack_own};
pub use standing::{Standing, captions, follows};
pub use state::{LessonState, PlayState};
pub use try_steps::try_steps;
