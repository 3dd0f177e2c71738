//! The lesson player. Like the playground that it sits in, it touches nothing global.

mod files;
mod player;
pub mod clicker;
mod markdown;
mod panel;

pub use files::CourseFiles;
pub use markdown::{Link, Markdown, Phrase};
pub use panel::LessonPanel;
pub use player::{Onward, Player};
